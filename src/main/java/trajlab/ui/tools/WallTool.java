package trajlab.ui.tools;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.paint.Color;
import trajlab.geometry.Vec3;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.project.WallRun;
import trajlab.ui.app.Workbench;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/** Draws a layered wall along a drag on the floor. A drag from the last corner of a wall adds a side to it. */
public final class WallTool implements Tool, Layer {
    /** One layer of the wall. One without a material is a gap. */
    public record Ply(String material, double thickness) {}

    private static final double GRAB = 12;

    private final SceneEditor editor;
    private final ObjectProperty<List<Ply>> plies = new SimpleObjectProperty<>(
            List.of(new Ply("Plaster", 0.015), new Ply("Pine", 0.09), new Ply("Plaster", 0.015)));
    private final DoubleProperty height = new SimpleDoubleProperty(2.5);
    private List<Vec3> ends = List.of();

    public WallTool(SceneEditor editor) {
        this.editor = editor;
    }

    /** From the right of the drag to its left. */
    public ObjectProperty<List<Ply>> plies() {
        return plies;
    }

    public DoubleProperty height() {
        return height;
    }

    @Override
    public Drag press(Pointer start) {
        Workbench bench = editor.bench();
        if (Math.abs(start.ray().direction().z()) <= 1e-3) {
            bench.say("The floor is seen on edge. Orbit, or press 7 to draw the wall from above.");
            return Drag.NONE;
        }
        Scene before = bench.scene();
        Optional<Entry> continued = before.objects().stream()
                .filter(object -> BlockoutFields.isWall(object)
                        && !WallRun.of(object).closed()
                        && !object.get(ObjectFields.LOCKED)
                        && !object.get(ObjectFields.HIDDEN)
                        && WallRun.of(object).sides() > 0
                        && start.distanceTo(corner(object, -1)) < GRAB)
                .findFirst();
        Optional<Vec3> from = continued.map(wall -> corner(wall, -1)).or(() -> editor.pointAt(start));
        if (from.isEmpty()) {
            return Drag.NONE;
        }
        Entry wall = continued.orElseGet(() -> wall(before.freeName("Wall"), from.get(), List.of(Vec3.ZERO)));
        return new Drag() {
            @Override
            public void move(Pointer pointer) {
                boolean closes =
                        wall.get(ObjectFields.CORNERS).size() > 2 && pointer.distanceTo(corner(wall, 0)) < GRAB;
                Optional<Vec3> end = closes
                        ? Optional.of(corner(wall, 0))
                        : editor.vertexAt(pointer, Set.of(wall.id()))
                                .map(vertex -> vertex.with(2, from.get().z()))
                                .or(() -> pointer.ray()
                                        .onPlane(from.get(), Vec3.Z)
                                        .map(to -> from.get()
                                                .plus(editor.snap(pointer).run(to.minus(from.get())))));
                end.filter(to -> to.distance(from.get()) > 0.01).ifPresent(to -> {
                    ends = List.of(from.get(), to);
                    Vec3 added = Units.rounded(
                            SceneEdits.worldFromObject(wall).inverse().point(to));
                    Entry built = closes
                            ? wall.with(ObjectFields.CLOSED, true)
                            : wall.with(
                                    ObjectFields.CORNERS,
                                    Stream.concat(wall.get(ObjectFields.CORNERS).stream(), Stream.of(added))
                                            .toList());
                    bench.document()
                            .edit(
                                    "Draw " + wall.name(),
                                    this,
                                    project -> project.withScene(
                                            before.name(),
                                            scene -> continued.isPresent()
                                                    ? before.replace(List.of(built))
                                                    : before.addObject(built)));
                });
            }

            @Override
            public void release(Pointer pointer) {
                if (!ends.isEmpty()) {
                    bench.selection().setItems(List.of(wall.id()));
                }
                ends = List.of();
            }

            @Override
            public void cancel() {
                bench.document().cancel(this);
                ends = List.of();
            }
        };
    }

    /** A corner in the world; -1 is the last. */
    private static Vec3 corner(Entry wall, int index) {
        List<Vec3> corners = wall.get(ObjectFields.CORNERS);
        return SceneEdits.worldFromObject(wall).point(corners.get(Math.floorMod(index, corners.size())));
    }

    /** A wall with the tool's height and layers. */
    Entry wall(String name, Vec3 position, List<Vec3> corners) {
        return ObjectFields.withShape(Entry.named(name), "wall")
                .with(ObjectFields.POSITION, position)
                .with(ObjectFields.WALL_HEIGHT, height.get())
                .with(ObjectFields.CORNERS, corners)
                .with(
                        ObjectFields.LAYERS,
                        plies.get().stream()
                                .map(ply -> BlockoutFields.layer(ply.material(), ply.thickness()))
                                .toList());
    }

    @Override
    public void draw(Painter painter) {
        if (!ends.isEmpty()) {
            Color colour = painter.theme().colour("handle");
            painter.line(ends.get(0), ends.get(1), colour, 2, LineDepth.ON_TOP);
            painter.label(
                    ends.get(1),
                    painter.units().format(Measure.LENGTH, ends.get(0).distance(ends.get(1))),
                    colour);
        }
    }
}
