package trajlab.ui.shell;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import trajlab.analysis.plot.GifWriter;
import trajlab.analysis.plot.PngWriter;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;
import trajlab.ui.timeline.Clock;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Viewport;

/** The commands that save or copy the viewports in front as a picture, and a stretch of the timeline as a GIF. */
final class ViewPictures {
    private static final int FRAMES_A_SECOND = 20;
    private static final int MAX_FRAMES = 200;
    private static final double MAX_GIF_WIDTH = 800;

    private final Workbench bench;
    private final Supplier<Node> window;

    ViewPictures(Workbench bench, Commands commands, Supplier<Node> window) {
        this.bench = bench;
        this.window = window;
        commands.add(
                        "copy-picture",
                        "Copy the view",
                        () -> withView(area -> {
                            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, snapshot(area, 1)));
                            bench.say("Copied the view");
                        }))
                .in("View/Picture", 9);
        commands.add(
                        "save-picture",
                        "Save the view…",
                        () -> withView(area -> {
                            BufferedImage picture = pixels(snapshot(area, 1));
                            bench.files().create("Save the view", "view.png").ifPresent(file -> {
                                PngWriter.write(file, picture);
                                bench.say("Saved " + file);
                            });
                        }))
                .in("View/Picture", 9);
        commands.add(
                        "save-gif",
                        "Save the timeline as a GIF…",
                        () -> withView(area -> bench.files()
                                .create("Save the timeline as a GIF", "timeline.gif")
                                .ifPresent(file -> record(area, file))))
                .in("View/Picture", 9);
    }

    /** Runs an action on the rectangle around all viewports on show, in the window's coordinates. */
    private void withView(Consumer<Rectangle2D> action) {
        List<Bounds> shown = window.get().lookupAll("*").stream()
                .filter(node -> node instanceof Viewport
                        && Stream.iterate(node, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible))
                .map(node -> node.localToScene(node.getLayoutBounds()))
                .filter(bounds -> bounds.getWidth() > 0 && bounds.getHeight() > 0)
                .toList();
        if (shown.isEmpty()) {
            bench.say("This workspace shows no 3D view.");
            return;
        }
        double left = shown.stream().mapToDouble(Bounds::getMinX).min().orElseThrow();
        double top = shown.stream().mapToDouble(Bounds::getMinY).min().orElseThrow();
        action.accept(new Rectangle2D(
                left,
                top,
                shown.stream().mapToDouble(Bounds::getMaxX).max().orElseThrow() - left,
                shown.stream().mapToDouble(Bounds::getMaxY).max().orElseThrow() - top));
    }

    private WritableImage snapshot(Rectangle2D area, double scale) {
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setTransform(new javafx.scene.transform.Scale(scale, scale));
        parameters.setViewport(new Rectangle2D(
                scale * area.getMinX(), scale * area.getMinY(), scale * area.getWidth(), scale * area.getHeight()));
        return window.get().snapshot(parameters, null);
    }

    private static BufferedImage pixels(WritableImage image) {
        int width = (int) image.getWidth();
        BufferedImage picture = new BufferedImage(width, (int) image.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] data = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        image.getPixelReader()
                .getPixels(0, 0, width, picture.getHeight(), PixelFormat.getIntArgbInstance(), data, 0, width);
        return picture;
    }

    /** Plays the loop's range, or else on from the cursor, at the timeline's speed. */
    private void record(Rectangle2D area, Path file) {
        Clock clock = bench.clock();
        clock.pause();
        double cursor = clock.time().get();
        Clock.Span whole = clock.span().get();
        Clock.Span span =
                clock.range().get().orElse(new Clock.Span(cursor < whole.end() ? cursor : whole.start(), whole.end()));
        double step = clock.speed().get() / FRAMES_A_SECOND;
        int count = (int) Math.min(MAX_FRAMES, 1 + Math.floor(span.length() / step + 1e-6));
        List<BufferedImage> frames = new ArrayList<>();
        clock.seek(span.start());
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                // The views draw a new time in the pulse after the seek.
                if (++pulses % 2 == 1) {
                    return;
                }
                frames.add(pixels(snapshot(area, Math.min(1, MAX_GIF_WIDTH / area.getWidth()))));
                bench.say("Recording frame " + frames.size() + " of " + count + "…");
                clock.seek(frames.size() < count ? span.start() + frames.size() * step : cursor);
                if (frames.size() == count) {
                    stop();
                    bench.jobs()
                            .run(
                                    "Writing the GIF",
                                    progress -> {
                                        GifWriter.write(file, frames, FRAMES_A_SECOND, progress);
                                        return file;
                                    },
                                    saved -> bench.say("Saved " + saved + ": " + Units.time((count - 1) * step)
                                            + " of the timeline in " + count + " frames"),
                                    () -> {});
                }
            }
        }.start();
    }
}
