package trajlab.ui.display;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import trajlab.ballistics.EventType;
import trajlab.project.Entry;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Workbench;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.BodyRenderer;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Painter;

/** Says in a corner of the viewport what the colours of paths and solids mean. */
public final class Legend implements Layer {
    private static final double WIDTH = 188;
    private static final int MAX_MATERIALS = 12;
    private static final List<EventType> SHAPES = List.of(
            EventType.PENETRATE,
            EventType.EXIT,
            EventType.BOUNCE,
            EventType.EMBED,
            EventType.SLIDE,
            EventType.STOP,
            EventType.EXPLODE,
            EventType.TUNNEL);

    private final Workbench bench;
    private final BodyRenderer solids;
    private final ObservableValue<ViewMode> mode;
    private final Map<String, Color> colours = new HashMap<>();
    private Entry colouredFrom = Entry.EMPTY;

    public Legend(Workbench bench, BodyRenderer solids, ObservableValue<ViewMode> mode) {
        this.bench = bench;
        this.solids = solids;
        this.mode = mode;
    }

    @Override
    public void draw(Painter painter) {
        SceneSolution solution = bench.shots().solution().get();
        boolean byToughness = mode.getValue() == ViewMode.TOUGHNESS;
        List<Look> all = byToughness ? List.of() : solids.drawnLooks();
        List<Look> listed = all.size() > MAX_MATERIALS ? all.subList(0, MAX_MATERIALS - 1) : all;
        int rows = (listed.size() + 1) / 2;
        List<EventType> shapes = painter.view().height() < 460 ? List.of() : SHAPES;
        int shapeRows = solution.traces().isEmpty() ? 0 : shapes.size() / 2;
        double height = 12
                + 16 * (rows + shapeRows)
                + (byToughness ? 30 : 0)
                + (solution.traces().isEmpty() ? 0 : 30);
        if (height <= 12) {
            return;
        }
        double x = painter.view().width() - WIDTH + 2;
        double y = painter.view().height() - height - 2;
        GraphicsContext g = painter.canvas();
        painter.reserve(new Rectangle2D(x - 10, y - 6, WIDTH, height));
        g.setFill(painter.theme().colour("tag"));
        g.fillRoundRect(x - 10, y - 6, WIDTH, height, 12, 12);
        for (int i = 0; i < listed.size(); i++) {
            int row = i / 2;
            swatch(painter, listed.get(i), x + (i % 2) * 86, y + 16 * row);
        }
        if (all.size() > listed.size()) {
            painter.text(
                    "+ " + (all.size() - listed.size()) + " more",
                    x + 100,
                    y + 16 * rows - 8.5,
                    painter.theme().colour("muted"));
        }
        y += 16 * rows;
        for (int i = 0; i < 2 * shapeRows; i++) {
            int row = i / 2;
            double left = x + (i % 2) * 86;
            EventRow.marker(shapes.get(i)).draw(g, painter.theme(), left + 4.5, y + 16 * row + 7.5, 3.4);
            painter.text(
                    EventRow.title(shapes.get(i)),
                    left + 14,
                    y + 16 * row + 7.5,
                    painter.theme().colour("muted"));
        }
        y += 16 * shapeRows;
        if (byToughness) {
            List<Color> steps = IntStream.rangeClosed(0, 16)
                    .mapToObj(i -> MaterialColours.ofToughness(Math.pow(10, i / 4.0)))
                    .toList();
            ramp(painter, x, y, steps, "1", "100", "10000 MPa");
            y += 30;
        }
        if (!solution.traces().isEmpty()) {
            double fastest = solution.fastest();
            String middle = Units.digits(painter.units().toShown(Measure.SPEED, fastest / 4), 2);
            List<Color> steps = new SpeedColours(painter.theme(), fastest).steps();
            ramp(painter, x, y, steps, "0", middle, painter.units().format(Measure.SPEED, fastest));
        }
    }

    private void swatch(Painter painter, Look look, double x, double y) {
        if (!bench.project().settings().equals(colouredFrom)) {
            colouredFrom = bench.project().settings();
            colours.clear();
        }
        String material = look instanceof Look.OfMaterial own ? own.name() : "";
        painter.canvas()
                .setFill(
                        look instanceof Look.Tint tint
                                ? tint.colour()
                                : colours.computeIfAbsent(material, name -> MaterialColours.of(bench.project(), name)));
        painter.canvas().fillRoundRect(x, y + 3, 9, 9, 4, 4);
        String name = look instanceof Look.Tint tint ? tint.title() : MaterialColours.title(material);
        painter.text(
                name.length() > 11 ? name.substring(0, 10) + "…" : name,
                x + 14,
                y + 7.5,
                painter.theme().colour("text"));
    }

    private static void ramp(
            Painter painter, double x, double y, List<Color> steps, String low, String middle, String high) {
        double width = WIDTH - 20;
        for (int i = 0; i < steps.size(); i++) {
            painter.canvas().setFill(steps.get(i));
            painter.canvas()
                    .fillRect(Math.floor(x + i * width / steps.size()), y + 6, Math.ceil(width / steps.size()), 6);
        }
        Color ink = painter.theme().colour("muted");
        painter.text(low, x, y + 22, ink);
        painter.text(middle, x + width / 2 - Painter.textWidth(middle) / 2 - 4, y + 22, ink);
        painter.text(high, x + width - Painter.textWidth(high), y + 22, ink);
    }
}
