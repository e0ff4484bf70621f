package trajlab.ui.tools;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.paint.Color;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.ui.app.Workbench;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/** Draws a wall of several layers along a drag on the floor. Each layer is a box, and together they are a group. */
public final class WallTool implements Tool, Layer {
    /** One layer of the wall. One without a material is a gap. */
    public record Ply(String material, double thickness) {}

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
        String name = SceneEdits.freeGroup(before, "Wall");
        Optional<Vec3> from = editor.solids()
                .pickOrGround(start.ray(), id -> true)
                .map(pick -> editor.snap(start).along(pick.point(), Vec3.Z));
        return from.isEmpty()
                ? Drag.NONE
                : new Drag() {
                    @Override
                    public void move(Pointer pointer) {
                        pointer.ray()
                                .onPlane(from.get(), Vec3.Z)
                                .map(to -> from.get().plus(editor.snap(pointer).run(to.minus(from.get()))))
                                .filter(to -> to.distance(from.get()) > 0.01)
                                .ifPresent(to -> {
                                    ends = List.of(from.get(), to);
                                    Scene built = build(before, name, from.get(), to, height.get(), plies.get());
                                    bench.document()
                                            .edit(
                                                    "Draw " + name,
                                                    this,
                                                    project -> project.withScene(before.name(), scene -> built));
                                });
                    }

                    @Override
                    public void release(Pointer pointer) {
                        bench.selection().setItems(SceneEdits.members(bench.scene(), name));
                        ends = List.of();
                    }

                    @Override
                    public void cancel() {
                        bench.document().cancel(this);
                        ends = List.of();
                    }
                };
    }

    static Scene build(Scene scene, String group, Vec3 from, Vec3 to, double height, List<Ply> plies) {
        Vec3 run = to.minus(from);
        Vec3 left = run.perpendicular();
        double offset = -plies.stream().mapToDouble(Ply::thickness).sum() / 2;
        Scene built = scene;
        for (Ply ply : plies) {
            // Not rounded: layers must meet exactly, or a shot would find air between them.
            Vec3 centre =
                    from.lerp(to, 0.5).plus(left, offset + ply.thickness() / 2).plus(Vec3.Z, height / 2);
            offset += ply.thickness();
            if (!ply.material().isEmpty()) {
                built = built.addObject(ObjectFields.withShape(
                                Entry.named(built.freeName(group + " " + ply.material())), "box")
                        .with(ObjectFields.SIZE, Units.rounded(new Vec3(run.length(), ply.thickness(), height)))
                        .with(
                                ObjectFields.POSITION,
                                new Vec3(Units.tidy(centre.x()), Units.tidy(centre.y()), Units.tidy(centre.z())))
                        .with(
                                ObjectFields.ROTATION,
                                Vec3.Z.times(Units.tidy(Math.toDegrees(Math.atan2(run.y(), run.x())))))
                        .with(ObjectFields.MATERIAL, ply.material())
                        .with(ObjectFields.GROUP, group));
            }
        }
        return built;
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
