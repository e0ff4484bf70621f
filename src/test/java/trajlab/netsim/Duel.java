package trajlab.netsim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Keyframe;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.Physics;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.rewind.Actor;
import trajlab.rewind.Figure;
import trajlab.rewind.History;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;

/** A shooter at the origin with a ping of 200 ms, who fires at the head of a runner 20 m away. */
final class Duel {
    private static final Rig RIG = Rig.of(List.of(
            Hitbox.of("head", new Sphere(0.1), Pose.at(Vec3.Z.times(1.7))),
            Hitbox.of("body", new Capsule(0.2, 0.8), Pose.at(Vec3.Z.times(0.9)))));

    Entry settings = Entry.EMPTY.with(NetworkFields.DURATION, 4.0);
    Entry shooter = Entry.named("Shooter").with(NetworkFields.PING, 0.2);
    Entry runner = Entry.named("Runner").with(NetworkFields.HEALTH, 1e9);
    Entry type = Entry.named("Gun").override(ClassFields.HITSCAN, true).override(ClassFields.PENETRATION, 0.0);
    Entry launcher = Entry.named("Launcher")
            .with(NetworkFields.TARGET, "Runner")
            .with(NetworkFields.SHOTS, 40.0)
            .with(NetworkFields.INTERVAL, 0.071);
    DoubleFunction<Vec3> route = time -> new Vec3(20, 7 * time - 14, 0);
    final List<Solid> solids = new ArrayList<>();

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
        solids.add(Solid.builder("Cover", new Box(new Vec3(0.3, 30, 6)))
                .pose(Pose.at(new Vec3(19, 15, 2)))
                .build());
        return this;
    }

    Duel withDoor(Vec3 size, Pose from, Pose to) {
        Motion motion = Motion.keyframes(List.of(new Keyframe(0, from), new Keyframe(4, to)), false);
        solids.add(Solid.builder("Door", new Box(size)).motion(motion).build());
        return this;
    }

    /** The head bobs from side to side, so that its pose matters. */
    private static Figure figure(String id, DoubleFunction<Vec3> route) {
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

    Scenario scenario() {
        Scenario.Player one = new Scenario.Player(figure("Shooter", time -> Vec3.ZERO), shooter);
        Scenario.Player two = new Scenario.Player(figure("Runner", route), runner);
        Launch launch = Launch.of(
                        Physics.of(Project.untitled().addClass(type))
                                .type("Gun")
                                .orElseThrow(),
                        Vec3.Z.times(1.6),
                        Vec3.X)
                .withTime(0.1);
        Scenario scenario = new Scenario(
                settings,
                World.builder().addAll(solids).build(),
                List.of(one, two),
                List.of(new Scenario.Weapon(launcher, type, launch, one)),
                hitbox -> hitbox.equals("head") ? 2 : 1);
        scenario.check("project.json", "main.json");
        return scenario;
    }

    Run play() {
        return Run.play(scenario());
    }
}
