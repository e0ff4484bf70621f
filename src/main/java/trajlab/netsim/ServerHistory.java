package trajlab.netsim;

import static trajlab.project.NetworkFields.DOORS_NOT_REWOUND;
import static trajlab.project.NetworkFields.HISTORY;
import static trajlab.project.NetworkFields.POSES_NOT_REWOUND;
import static trajlab.project.NetworkFields.RECORD_EVERY;

import java.util.List;
import java.util.function.IntPredicate;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.dynamics.BodyMovers;
import trajlab.geometry.Aabb;
import trajlab.geometry.Motion;
import trajlab.geometry.MotionSpan;
import trajlab.geometry.Pose;
import trajlab.rewind.Actor;
import trajlab.rewind.History;
import trajlab.rewind.HitboxSolids;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.SortedTimes;
import trajlab.session.LifeEvent;

/** What the server rewinds: the library's {@link History} of the characters, and the doors and bodies around them. */
final class ServerHistory {
    final History history;
    final SimulatedMachine view;
    final ActorRoster roster;
    /** The times of the frames that it has kept, which may be fewer than its ticks. */
    final SortedTimes kept = new SortedTimes();

    private final MatchScenario scenario;
    private final World world;
    private double now;

    ServerHistory(SimulatedMachine view) {
        this.view = view;
        scenario = view.scenario;
        roster = view.roster;
        history = new History(scenario.settings().get(HISTORY));
        roster.truth.forEach(figure -> history.add(figure.id(), figure.rig()));
        world = view.level.plus(movers(history.actors()));
    }

    private HitboxSolids movers(List<? extends HitboxTimeline> figures) {
        return new HitboxSolids(figures, history::frameAfter, () -> now, hitbox -> true);
    }

    /** Begins a tick with the characters that are alive in it, and keeps its frame if one is due. */
    void beginTick(int tick, IntPredicate alive) {
        now = scenario.timeOf(tick);
        view.frameTimes.add(now);
        boolean due = now >= history.now() + scenario.settings().get(RECORD_EVERY) - NetworkLink.SAME_TIME;
        for (int i = 0; i < view.actors.size(); i++) {
            boolean had = view.has(i);
            if (alive.test(i) && view.show(i, tick)) {
                Actor actor = history.actors().get(i);
                if (had) {
                    actor.teleport(now);
                } else {
                    actor.respawn(now);
                }
                due = true;
            }
        }
        if (due) {
            keepFrame();
        }
    }

    /** Adds the present to the history, unless it is there. */
    void keepFrame() {
        if (history.now() < now) {
            history.beginFrame(now);
            kept.add(now);
            for (int i = 0; i < view.actors.size(); i++) {
                if (view.has(i)) {
                    HitboxTimeline truth = roster.truth.get(i);
                    double[] poses = new double[Pose.SIZE * truth.rig().size()];
                    for (int hitbox = 0; hitbox < truth.rig().size(); hitbox++) {
                        truth.hitboxAt(hitbox, now).write(poses, Pose.SIZE * hitbox);
                    }
                    history.actors().get(i).record(truth.rootAt(now), poses);
                }
            }
        }
    }

    void remove(int member, LifeEvent.Kind why, double time) {
        view.remove(member, why, time);
        history.actors().get(member).die(time);
    }

    /** The world for a shot that arrives now, and is tested from its launch time on. */
    World worldFor(Launch launch) {
        boolean hitscan = launch.type().hitscan();
        boolean faulty = holdsScenery() || holdsPoses(hitscan);
        if (faulty || !hitscan || launch.time() > history.now()) {
            keepFrame();
        }
        return faulty ? levelFor(now).plus(movers(actorsFor(now, hitscan))) : world;
    }

    /** The fault of doors and bodies that stay in the present. */
    boolean holdsScenery() {
        return scenario.settings().get(DOORS_NOT_REWOUND);
    }

    /** The fault of characters that go back, but keep their present pose. */
    boolean holdsPoses(boolean hitscan) {
        return hitscan && scenario.settings().get(POSES_NOT_REWOUND);
    }

    /** The characters as a shot that arrived at a time met them. Unlike the history, these last for the whole run. */
    List<ReplicatedActor> actorsFor(double arrived, boolean hitscan) {
        boolean held = holdsPoses(hitscan);
        ReplicatedActor.Sampler poses = (member, hitbox, tick) ->
                roster.pose(member, hitbox, held && hitbox != ReplicatedActor.ROOT ? scenario.frameAt(arrived) : tick);
        return view.actors.stream()
                .map(actor -> new ReplicatedActor(roster, actor.member(), actor.life(), kept, poses))
                .toList();
    }

    /** The level and the bodies as a shot that arrived at a time met them. */
    World levelFor(double arrived) {
        if (!holdsScenery()) {
            return view.level;
        }
        List<Solid> solids = view.level.solids().stream()
                .map(solid ->
                        solid.motion().isFixed() ? solid : solid.withMotion(new HeldMotion(solid.motion(), arrived)))
                .toList();
        World held = view.level.emptied().addAll(solids).like(view.level).build();
        return held.with(new BodyMovers(scenario.layout(), view.bodyFrames, arrived));
    }

    /** A motion that, before a time, stands where it is then. */
    private record HeldMotion(Motion motion, double until) implements Motion {
        @Override
        public MotionSpan spanAt(double time) {
            return time < until ? MotionSpan.still(motion.poseAt(until), until) : motion.spanAt(time);
        }

        @Override
        public Aabb sweptBounds(Aabb local) {
            return motion.sweptBounds(local);
        }
    }
}
