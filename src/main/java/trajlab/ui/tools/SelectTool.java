package trajlab.ui.tools;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import trajlab.analysis.map.Zone;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.ShotTrace;
import trajlab.ui.app.Workbench;
import trajlab.ui.display.EventRow;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/** Selects by click and by box. Shift or Ctrl adds; a second click on a mesh takes its part; a double click, the group. */
public final class SelectTool implements Tool, Layer {
    private static final double NEAR_PIXELS = 9;
    private static final double OUTLINE_PIXELS = 6;
    private static final double COVERED_PIXELS = 3.5;

    private final SceneEditor editor;
    private final Workbench bench;
    private List<Pointer> box = List.of();

    public SelectTool(SceneEditor editor) {
        this.editor = editor;
        bench = editor.bench();
    }

    @Override
    public Drag press(Pointer start) {
        return new Drag() {
            @Override
            public void move(Pointer pointer) {
                box = box.isEmpty() && pointer.isNear(start) ? List.of() : List.of(start, pointer);
            }

            @Override
            public void release(Pointer pointer) {
                if (box.isEmpty()) {
                    click(start);
                } else {
                    boolean adding = start.shift() || start.control();
                    List<Selected> chosen =
                            new ArrayList<>(adding ? bench.selection().all().get() : List.of());
                    chosen.addAll(inside(start, pointer));
                    bench.selection().set(chosen);
                }
                cancel();
            }

            @Override
            public void cancel() {
                box = List.of();
            }
        };
    }

    private void click(Pointer pointer) {
        Optional<Selected> found = at(pointer);
        String group = found.flatMap(one -> bench.scene().find(one.id()))
                .map(entry -> entry.get(ObjectFields.GROUP))
                .orElse("");
        if (pointer.shift() || pointer.control()) {
            found.ifPresent(bench.selection()::toggle);
        } else if (pointer.clicks() == 2 && !group.isEmpty() && found.orElseThrow() instanceof Selected.Item) {
            bench.selection().setItems(SceneEdits.members(bench.scene(), group));
        } else {
            bench.selection().set(found.stream().toList());
        }
    }

    /** Selects what is under the pointer, unless it is selected already. */
    public void selectForMenu(Pointer pointer) {
        at(pointer)
                .filter(found -> !bench.selection().ids().contains(found.id()))
                .ifPresent(bench.selection()::set);
    }

    private Optional<Selected> at(Pointer pointer) {
        return launcherAt(pointer)
                .or(() -> markerAt(pointer))
                .or(() -> zoneAt(pointer))
                .or(() -> solidAt(pointer));
    }

    /** A zone is picked by its outline, so that the floor within it can still be picked. */
    private Optional<Selected> zoneAt(Pointer pointer) {
        ToDoubleFunction<Entry> pixels = zone -> {
            List<Vec3> outline = Zone.of(zone).outline();
            return IntStream.range(0, outline.size())
                    .mapToDouble(i -> pointer.distanceTo(outline.get(i), outline.get((i + 1) % outline.size())))
                    .min()
                    .orElseThrow();
        };
        return bench.scene().zones().stream()
                .filter(zone -> isFree(zone) && pixels.applyAsDouble(zone) < OUTLINE_PIXELS)
                .min(Comparator.comparingDouble(pixels))
                .map(zone -> new Selected.Item(zone.id()));
    }

    private Optional<Selected> launcherAt(Pointer pointer) {
        ToDoubleFunction<Entry> pixels = launcher -> {
            Vec3 at = launcher.get(LauncherFields.POSITION);
            Vec3 back = launcher.get(LauncherFields.DIRECTION)
                    .normalized()
                    .times(-17 * pointer.view().metresPerPixel(at));
            return pointer.distanceTo(at, at.plus(back));
        };
        return bench.scene().launchers().stream()
                .filter(launcher -> isFree(launcher) && pixels.applyAsDouble(launcher) < NEAR_PIXELS)
                .min(Comparator.comparingDouble(pixels))
                .map(launcher -> new Selected.Item(launcher.id()));
    }

    private Optional<Selected> markerAt(Pointer pointer) {
        Selected nearest = null;
        double best = 6;
        for (ShotTrace trace : bench.shots().solution().get().traces()) {
            List<ShotEvent> events = trace.volley().launcher().get(ObjectFields.HIDDEN)
                    ? List.of()
                    : trace.shot().events();
            // Of markers that cover each other, the last is the one on show.
            for (int i = events.size() - 1; i >= 0; i--) {
                double pixels = pointer.distanceTo(events.get(i).position());
                if (pixels < best && !EventRow.isAfterword(events, i)) {
                    best = pixels - COVERED_PIXELS;
                    nearest = trace.moment(i);
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    private Optional<Selected> solidAt(Pointer pointer) {
        Optional<Pick> pick = editor.solids().pick(pointer.ray());
        return pick.flatMap(hit -> bench.scene().find(hit.id()))
                .filter(SelectTool::isFree)
                .map(object -> {
                    boolean hasParts = bench.meshes()
                            .of(object)
                            .map(mesh -> mesh.file().nodes().size() > 1)
                            .orElse(false);
                    return hasParts && bench.selection().ids().equals(Set.of(object.id()))
                            ? new Selected.MeshPart(
                                    object.id(), pick.orElseThrow().node())
                            : new Selected.Item(object.id());
                });
    }

    /** What lies wholly within the box, so that a floor behind it is not caught. */
    private List<Selected> inside(Pointer a, Pointer b) {
        Predicate<Vec3> within = point -> {
            Vec3 pixel = b.view().project(point);
            return pixel.z() > 0
                    && (pixel.x() - a.x()) * (pixel.x() - b.x()) <= 0
                    && (pixel.y() - a.y()) * (pixel.y() - b.y()) <= 0;
        };
        Set<String> ids = editor.solids().bodies().stream()
                .filter(body -> Camera.corners(body.model().bounds()).stream()
                        .map(body.worldFromModel()::point)
                        .allMatch(within))
                .map(DrawnBody::id)
                .collect(Collectors.toCollection(HashSet::new));
        bench.scene().launchers().stream()
                .filter(launcher -> within.test(launcher.get(LauncherFields.POSITION)))
                .forEach(launcher -> ids.add(launcher.id()));
        bench.scene().zones().stream()
                .filter(zone -> Zone.of(zone).outline().stream().allMatch(within))
                .forEach(zone -> ids.add(zone.id()));
        return bench.scene()
                .entries()
                .filter(entry -> ids.contains(entry.id()) && isFree(entry))
                .<Selected>map(entry -> new Selected.Item(entry.id()))
                .toList();
    }

    private static boolean isFree(Entry entry) {
        return !entry.get(ObjectFields.LOCKED) && !entry.get(ObjectFields.HIDDEN);
    }

    @Override
    public void draw(Painter painter) {
        if (!box.isEmpty()) {
            double x = Math.min(box.get(0).x(), box.get(1).x());
            double y = Math.min(box.get(0).y(), box.get(1).y());
            double width = Math.abs(box.get(0).x() - box.get(1).x());
            double height = Math.abs(box.get(0).y() - box.get(1).y());
            GraphicsContext g = painter.canvas();
            g.setFill(painter.theme().colour("selection"));
            g.fillRect(x, y, width, height);
            g.setStroke(painter.theme().colour("accent"));
            g.setLineWidth(1);
            g.strokeRect(x + 0.5, y + 0.5, width, height);
        }
    }
}
