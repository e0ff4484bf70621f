package trajlab.ui.tools;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.geometry.Vec3;
import trajlab.project.Classes;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Pick;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Ray;
import trajlab.ui.viewport.Tool;
import trajlab.ui.viewport.View;

/** Puts a new shape or launcher on the surface under the pointer, and keeps it there as the pointer moves. */
public final class Placement implements Tool.Drag {
    public static final String LAUNCHER = "launcher";

    private static final double MUZZLE_HEIGHT = 1.5;
    private static final double STAND_OFF = 3;
    private static final double CHARACTER_WIDTH = 0.6;

    private final SceneEditor editor;
    private final Workbench bench;
    private final Entry entry;
    private final boolean launcher;

    /** Takes a shape's name as scene files have it, or {@link #LAUNCHER}. */
    public Placement(SceneEditor editor, String kind) {
        this.editor = editor;
        bench = editor.bench();
        launcher = kind.equals(LAUNCHER);
        Entry named =
                Entry.named(bench.scene().freeName(kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1)));
        entry = launcher
                ? named.with(LauncherFields.CLASS, className())
                : ObjectFields.withShape(named, kind)
                        .with(ObjectFields.MATERIAL, kind.equals("character") ? "" : editor.material());
    }

    /** The selected class, else that of the last launcher, else the first; or the name of one to make. */
    private String className() {
        Classes classes = bench.project().classes();
        List<Entry> launchers = bench.scene().launchers();
        return bench.selection().ids().stream()
                .flatMap(id -> classes.byId(id).stream())
                .findFirst()
                .or(() -> launchers.isEmpty()
                        ? Optional.empty()
                        : classes.named(launchers.get(launchers.size() - 1).get(LauncherFields.CLASS)))
                .or(() -> classes.all().stream().findFirst())
                .map(Entry::name)
                .orElse("Projectile");
    }

    /** Places it in the middle of the view at once. */
    public void inMiddle(View view) {
        Pointer middle = new Pointer(view, view.width() / 2, view.height() / 2, false, false, 1);
        move(middle);
        release(middle);
    }

    @Override
    public void move(Pointer pointer) {
        Ray ray = pointer.ray();
        Camera camera = pointer.view().camera();
        Map<String, Vec3> characters = bench.scene().objects().stream()
                .filter(other -> ObjectFields.isCharacter(other) && !other.id().equals(entry.id()))
                .collect(
                        Collectors.toMap(Entry::id, other -> other.get(ObjectFields.POSITION), (first, same) -> first));
        Pick pick = editor.solids()
                .pickOrGround(ray, id -> !id.equals(entry.id()) && !(isCharacter() && characters.containsKey(id)))
                .filter(hit -> !hit.id().isEmpty() || hit.point().distance(camera.eye()) < 10 * camera.distance())
                .orElse(new Pick(
                        "", "", "", pointer.levelWith(camera.target()).orElse(ray.at(camera.distance())), Vec3.Z));
        // A level's floors are level only to the precision of its floats.
        Vec3 normal = Units.rounded(pick.normal().times(1e-3)).times(1e3).normalized();
        Vec3 level = camera.facing(camera.yaw(), 0).forward();
        Vec3 surface = editor.snap(pointer).along(pick.point(), normal);
        // A launcher that is put on a wall stands back from it, and fires at it as the camera looks.
        Vec3 at = Units.rounded(
                launcher && Math.abs(normal.z()) <= 0.7
                        ? surface.plus(level, -Math.min(STAND_OFF, surface.distance(camera.eye()) / 2))
                        : surface.plus(normal, clearance(normal)));
        Entry placed = entry.with(
                ObjectFields.POSITION, isCharacter() ? clearOf(characters.values(), at, camera.right()) : at);
        Vec3 ahead = Units.rounded(level);
        bench.document().edit("Add " + entry.name(), this, project -> {
            Project without = project.remove(Set.of(entry.id()));
            if (!launcher) {
                return without.withScene(bench.scene().name(), scene -> scene.addObject(placed));
            }
            String type = entry.get(LauncherFields.CLASS);
            return (without.classes().named(type).isEmpty() ? without.addClass(Entry.named(type)) : without)
                    .withScene(
                            bench.scene().name(),
                            scene -> scene.addLauncher(placed.with(LauncherFields.DIRECTION, ahead)));
        });
    }

    private boolean isCharacter() {
        return !launcher && ObjectFields.isCharacter(entry);
    }

    /** Steps aside, along the world axis nearest to a direction, until no other character stands there. */
    private static Vec3 clearOf(Collection<Vec3> others, Vec3 wanted, Vec3 aside) {
        Vec3 step = Math.abs(aside.x()) > Math.abs(aside.y())
                ? Vec3.X.times(Math.signum(aside.x()))
                : Vec3.Y.times(Math.signum(aside.y()));
        return Stream.iterate(wanted, place -> place.plus(step))
                .filter(place -> others.stream().allMatch(other -> other.distance(place) >= CHARACTER_WIDTH))
                .findFirst()
                .orElseThrow();
    }

    /** How far its centre stands off a surface. */
    private double clearance(Vec3 normal) {
        if (launcher) {
            return normal.z() > 0.7 ? MUZZLE_HEIGHT : 0.3;
        }
        double radius = entry.get(ObjectFields.RADIUS);
        double upright = Math.abs(normal.z()) * entry.get(ObjectFields.LENGTH_ALONG_Z) / 2;
        return switch (entry.get(ObjectFields.SHAPE)) {
            case "character" -> normal.z() > 0.7 ? 0 : 0.3;
            case "sphere" -> radius;
            case "capsule" -> radius + upright;
            case "cylinder" -> radius * Math.hypot(normal.x(), normal.y()) + upright;
            default -> normal.abs().dot(entry.get(ObjectFields.SIZE)) / 2;
        };
    }

    @Override
    public void release(Pointer pointer) {
        bench.selection().set(new Selected.Item(entry.id()));
    }

    @Override
    public void cancel() {
        bench.document().cancel(this);
    }
}
