package trajlab.ui.tools;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import trajlab.geometry.Vec3;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Ray;
import trajlab.ui.viewport.Tool;

/** Draws a room, a floor, a ramp, stairs or a zone over a rectangle that is dragged out on a surface. */
public final class FootprintTool implements Tool, Layer {
    private static final double SLAB = 0.2;
    private static final double ZONE_HEIGHT = 2;

    private final SceneEditor editor;
    private final WallTool walls;
    private final String kind;

    /** Takes "room" or a shape's name. Heights and layers are those of the wall tool. */
    public FootprintTool(SceneEditor editor, WallTool walls, String kind) {
        this.editor = editor;
        this.walls = walls;
        this.kind = kind;
    }

    @Override
    public Drag press(Pointer start) {
        Scene scene = editor.bench().scene();
        Entry named = Entry.named(scene.freeName(kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1)));
        Entry ceiling = Entry.named(scene.freeName(named.name() + " ceiling"));
        return editor.pointAt(start)
                .map(point -> kind.equals("zone") ? floorBelow(point, start) : point)
                .<Drag>map(from -> new EntryDrag(
                        editor.bench(),
                        "Draw " + named.name(),
                        pointer -> editor.vertexAt(pointer, Set.of(named.id(), ceiling.id()))
                                .or(() -> pointer.ray()
                                        .onPlane(from, Vec3.Z)
                                        .map(to -> editor.snap(pointer).along(to, Vec3.Z)))
                                .map(to -> Units.rounded(to.minus(from).with(2, 0)))
                                .filter(run ->
                                        Math.min(Math.abs(run.x()), Math.abs(run.y())) > 0.04 && run.length() < 1e4)
                                .map(run -> build(named, ceiling, from, run))
                                .orElse(List.of())))
                .orElse(Drag.NONE);
    }

    /** A zone holds floors, so one that is begun on a wall begins at that wall's foot. */
    private Vec3 floorBelow(Vec3 point, Pointer pointer) {
        return editor.solids()
                .pick(pointer.ray())
                .flatMap(hit -> {
                    boolean wall = editor.bench()
                            .scene()
                            .find(hit.id())
                            .filter(BlockoutFields::isWall)
                            .isPresent();
                    Ray down = new Ray(hit.point().plus(hit.normal(), wall ? -0.01 : 0.01), Vec3.Z.times(-1));
                    return wall || hit.normal().z() < 0.5
                            ? editor.solids().pickOrGround(down, id -> !wall || !id.equals(hit.id()))
                            : Optional.<Pick>empty();
                })
                .map(floor -> Units.rounded(point.with(2, floor.point().z())))
                .orElse(point);
    }

    private List<Entry> build(Entry named, Entry ceiling, Vec3 from, Vec3 run) {
        Vec3 middle = from.plus(run, 0.5);
        Vec3 size = run.abs();
        double height = walls.height().get();
        return switch (kind) {
            case "room" -> {
                Entry wall = walls.wall(
                                named.name(),
                                from.min(from.plus(run)),
                                List.of(Vec3.ZERO, size.with(1, 0), size, size.with(0, 0)))
                        .with(ObjectFields.CLOSED, true);
                double thick = walls.plies().get().stream()
                        .mapToDouble(WallTool.Ply::thickness)
                        .sum();
                yield List.of(
                        new Entry(named.id(), wall.values()),
                        block(
                                ceiling,
                                "floor",
                                middle.plus(Vec3.Z, height),
                                size.plus(Vec3.ONE, thick).with(2, SLAB)));
            }
            case "floor" -> List.of(block(named, kind, middle, size.with(2, SLAB)));
            case "zone" ->
                List.of(block(named, kind, middle, size.with(2, ZONE_HEIGHT)).without(ObjectFields.MATERIAL));
            default -> {
                boolean alongX = size.x() >= size.y();
                double yaw = alongX ? (run.x() > 0 ? 0 : 180) : Math.copySign(90, run.y());
                yield List.of(block(
                                named,
                                kind,
                                middle,
                                new Vec3(Math.max(size.x(), size.y()), Math.min(size.x(), size.y()), height + SLAB))
                        .with(ObjectFields.ROTATION, Vec3.Z.times(yaw)));
            }
        };
    }

    private Entry block(Entry named, String shape, Vec3 foot, Vec3 size) {
        boolean concrete = editor.material().isEmpty()
                && Materials.all(editor.bench().project()).contains("Concrete");
        return ObjectFields.withShape(named, shape)
                .with(ObjectFields.SIZE, Units.rounded(size))
                .with(ObjectFields.POSITION, Units.rounded(foot.plus(Vec3.Z, size.z() / 2)))
                .with(ObjectFields.MATERIAL, concrete ? "Concrete" : editor.material());
    }

    @Override
    public void draw(Painter painter) {
        for (Entry entry : editor.selected()) {
            if (ObjectFields.SIZE.appliesTo(entry) && entry.has(ObjectFields.SIZE)) {
                Vec3 size = entry.get(ObjectFields.SIZE);
                painter.label(
                        entry.get(ObjectFields.POSITION),
                        painter.units().format(Measure.LENGTH, size.x()) + " × "
                                + painter.units().format(Measure.LENGTH, size.y()),
                        painter.theme().colour("handle"));
            }
        }
    }
}
