package trajlab.netsim;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import trajlab.files.TextFile;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.Fixture;
import trajlab.project.LauncherFields;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.Scene;
import trajlab.rewind.Actor;
import trajlab.rewind.History;
import trajlab.rewind.Hitbox;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;
import trajlab.table.DataTable;

/** A shooter at the origin with a ping of 200 ms, who fires at the head of a runner 20 m away. */
final class Duel {
    private static final Rig RIG = Rig.of(List.of(
            Hitbox.of("head", new Sphere(0.1), Pose.at(Vec3.Z.times(1.7))),
            Hitbox.of("body", new Capsule(0.2, 0.8), Pose.at(Vec3.Z.times(0.9)))));

    Entry settings = Entry.EMPTY.with(NetworkFields.DURATION, 4.0);
    Entry shooter = character("Shooter").with(NetworkFields.PING, 0.2);
    Entry runner = character("Runner").with(NetworkFields.HEALTH, 1e9);
    Entry type = Entry.named("Gun").override(ClassFields.HITSCAN, true).override(ClassFields.PENETRATION, 0.0);
    Entry launcher = Entry.named("Launcher")
            .with(LauncherFields.CLASS, "Gun")
            .with(LauncherFields.OWNER, "Shooter")
            .with(LauncherFields.FIRE_TIME, 0.1)
            .with(LauncherFields.POSITION, Vec3.Z.times(1.6))
            .with(NetworkFields.TARGET, "Runner")
            .with(NetworkFields.SHOTS, 40.0)
            .with(NetworkFields.INTERVAL, 0.071);
    DoubleFunction<Vec3> route = time -> new Vec3(20, 7 * time - 14, 0);
    private final List<Entry> solids = new ArrayList<>();

    private static Entry character(String name) {
        return ObjectFields.withShape(Entry.named(name), "character");
    }

    private static Entry box(String name, Vec3 size) {
        return ObjectFields.withShape(Entry.named(name), "box").with(ObjectFields.SIZE, size);
    }

    private static Entry keyframe(double time, Pose pose) {
        return Entry.EMPTY
                .override(ObjectFields.KEY_TIME, time)
                .override(ObjectFields.POSITION, pose.position())
                .override(ObjectFields.ROTATION, pose.rotation().toDegrees());
    }

    <T> Duel set(Property<T> property, T value) {
        settings = settings.with(property, value);
        return this;
    }

    Duel weapon(UnaryOperator<Entry> edit) {
        type = edit.apply(type);
        return this;
    }

    Duel withBolts() {
        return weapon(gun -> gun.override(ClassFields.HITSCAN, false)
                .override(ClassFields.LAUNCH_SPEED, 60.0)
                .override(ClassFields.LIFETIME, 0.7));
    }

    /** A wall that hides the runner from 2 s on. */
    Duel withCover() {
        solids.add(box("Cover", new Vec3(0.3, 30, 6)).with(ObjectFields.POSITION, new Vec3(19, 15, 2)));
        return this;
    }

    Duel withDoor(Vec3 size, Pose from, Pose to) {
        solids.add(box("Door", size).with(ObjectFields.KEYFRAMES, List.of(keyframe(0, from), keyframe(4, to))));
        return this;
    }

    /** The head bobs from side to side, so that its pose matters. */
    private static HitboxTimeline figure(String id, DoubleFunction<Vec3> route) {
        History history = new History(20);
        Actor actor = history.add(id, RIG);
        for (int tick = -60; tick <= 600; tick++) {
            double time = tick / 60.0;
            history.beginFrame(time);
            actor.record(
                    Pose.at(route.apply(time)),
                    new double[] {0, 0.15 * Math.sin(9 * time), 1.7, 0, 0, 0, 1, 0, 0, 0.9, 0, 0, 0, 1});
        }
        return actor;
    }

    /** The scene's characters are replaced by the figures of two hitboxes. */
    MatchScenario scenario() {
        Project project = Project.untitled()
                .addClass(type)
                .withTable(
                        "damage.csv",
                        DataTable.parse(
                                "damage.csv",
                                TextFile.decode("damage.csv", "---,Multiplier\nhead,2\n".getBytes(UTF_8))))
                .withSettings(blank -> new Entry(blank.id(), settings.values())
                        .withJson("format", blank.json("format"))
                        .withJson("tables.damage", "damage.csv"));
        Scene scene = Scene.empty("main")
                .withObjects(solids)
                .addObject(shooter)
                .addObject(runner)
                .addLauncher(launcher);
        MatchScenario read = MatchScenario.of(Fixture.solve(project, scene));
        List<MatchScenario.Player> players = List.of(
                new MatchScenario.Player("Shooter", shooter, -1, figure("Shooter", time -> Vec3.ZERO)),
                new MatchScenario.Player("Runner", runner, -1, figure("Runner", route)));
        return new MatchScenario(read.solved(), read.settings(), read.layout(), players, read.weapons());
    }

    MatchRun play() {
        return MatchRun.play(scenario());
    }
}
