package trajlab.ui.tools;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.Camera;

/** The smallest scene that shows lag compensation: a floor, cover, a shooter with a rifle, and a runner. */
public final class DuelTemplate {
    private static final String RIFLE = "Duel rifle";
    private static final Vec3 FLOOR_SIZE = new Vec3(18, 16, 0.2);
    private static final Vec3 MUZZLE = new Vec3(-5.65, -0.15, 1.5);
    private static final Vec3 RUN_START = new Vec3(6, -6, 0);
    private static final Vec3 RUN_END = new Vec3(6, 3, 0);

    private DuelTemplate() {}

    /** Adds a duel to the shown scene as one undo step, selects its launcher, and returns the places of its parts. */
    public static List<Vec3> addTo(Workbench bench) {
        Set<String> before = bench.scene().entries().map(Entry::id).collect(Collectors.toSet());
        String scene = bench.scene().name();
        double edge = bench.shots().solution().get().solved().level().solids().stream()
                .mapToDouble(solid -> solid.bounds().max().y())
                .max()
                .orElse(0);
        bench.document()
                .edit(
                        "Add a duel",
                        project -> withRifle(project)
                                .withScene(scene, old -> withDuel(Samples.withoutStarterObjects(old), edge)));
        List<Entry> added = bench.scene()
                .entries()
                .filter(entry -> !before.contains(entry.id()))
                .toList();
        bench.selection()
                .setItems(added.stream()
                        .map(Entry::id)
                        .filter(bench.scene()::isLauncher)
                        .toList());
        return added.stream()
                .flatMap(entry ->
                        Camera.corners(Aabb.around(entry.get(ObjectFields.POSITION), Vec3.ONE.times(2))).stream())
                .toList();
    }

    private static Project withRifle(Project project) {
        return project.classes().named(RIFLE).isPresent()
                ? project
                : project.addClass(Entry.named(RIFLE)
                        .with(ClassFields.HITSCAN, true)
                        .override(ClassFields.PENETRATION, 0.0)
                        .override(ClassFields.DAMAGE, 12.0));
    }

    /** It brings its own floor, so it stands beyond the other objects, which end at {@code y = edge}. */
    private static Scene withDuel(Scene scene, double edge) {
        Vec3 centre = Vec3.Y.times(scene.objects().stream()
                .mapToDouble(other -> Math.ceil(
                                Math.max(edge, other.get(ObjectFields.POSITION).y()))
                        + FLOOR_SIZE.y())
                .max()
                .orElse(0));
        Entry shooter =
                object(scene, "Shooter", "character", centre.plus(Vec3.X, -6)).with(NetworkFields.PING, 0.15);
        Entry runner = SceneEdits.withKeyframes(
                object(scene, "Runner", "character", centre.plus(RUN_START)),
                List.of(keyframe(0, centre.plus(RUN_START)), keyframe(2, centre.plus(RUN_END))));
        return scene.addObject(object(scene, "Floor", "box", centre.plus(Vec3.Z, -FLOOR_SIZE.z() / 2))
                        .with(ObjectFields.SIZE, FLOOR_SIZE))
                .addObject(object(scene, "Cover", "box", centre.plus(new Vec3(5, 2, 1.1)))
                        .with(ObjectFields.SIZE, new Vec3(0.3, 4, 2.2)))
                .addObject(shooter)
                .addObject(runner)
                .addLauncher(Entry.named(scene.freeName("Rifle"))
                        .with(LauncherFields.CLASS, RIFLE)
                        .with(LauncherFields.POSITION, centre.plus(MUZZLE))
                        .with(LauncherFields.DIRECTION, new Vec3(11.65, -4.05, 0))
                        .with(LauncherFields.FIRE_TIME, 0.4)
                        .with(LauncherFields.OWNER, shooter.name())
                        .with(NetworkFields.TARGET, runner.name())
                        .with(NetworkFields.SHOTS, 6.0)
                        .with(NetworkFields.INTERVAL, 0.22));
    }

    private static Entry object(Scene scene, String name, String shape, Vec3 position) {
        return ObjectFields.withShape(Entry.named(scene.freeName(name)), shape).with(ObjectFields.POSITION, position);
    }

    private static Entry keyframe(double time, Vec3 position) {
        return Entry.EMPTY.override(ObjectFields.KEY_TIME, time).override(ObjectFields.POSITION, position);
    }
}
