package trajlab.bench;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.Shape;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import trajlab.engines.JoltEngine;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Samples;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.rewind.Actor;
import trajlab.rewind.Crowd;
import trajlab.rewind.Query;

/**
 * Recording hitboxes and resolving rewound shots, against moving Jolt's bodies back and forth. An argument is the jar of
 * another build of the product, whose tick is timed too.
 */
public class RewindBenchmark {
    private static final double TICK = 1.0 / 60;
    private static final int SHOTS = 1000;
    private static final int JOLT_SHOTS = 50;
    private static final double RANGE = 200;

    /** The poses of a second of play, made ahead, which are recorded over and over. */
    private static final int FRAMES = 60;

    private record Aimed(double ago, Vec3 origin, Vec3 direction) {}

    /** A crowd with a second of history, and shots that are aimed at its players as they were 50 to 250 ms ago. */
    private static final class Match {
        final Crowd crowd;
        final Query query;
        final Pose[][] roots;
        final double[][][] poses;
        final Aimed[] shots = new Aimed[SHOTS];
        int tick;

        Match(int players) {
            Random random = new Random(1);
            crowd = new Crowd(players, 1, random);
            query = crowd.history.query();
            roots = new Pose[FRAMES][players];
            poses = new double[FRAMES][players][];
            for (int frame = 0; frame < FRAMES; frame++) {
                // There and back again, so that the loop has no jump.
                double time = Math.min(frame, FRAMES - frame) * TICK;
                for (int player = 0; player < players; player++) {
                    roots[frame][player] = crowd.root(player, time);
                    poses[frame][player] = crowd.poses(player, time);
                }
            }
            while (tick < 2 * FRAMES) {
                record();
            }
            for (int i = 0; i < SHOTS; i++) {
                double ago = Samples.between(random, 0.05, 0.25);
                Vec3 target = crowd.actors
                        .get(i % players)
                        .rootAt(crowd.history.now() - ago)
                        .position()
                        .plus(Vec3.Z, 1.2);
                Vec3 origin = target.plus(Level.heading(random, -3, 3), Samples.between(random, 5, 50));
                shots[i] = new Aimed(
                        ago,
                        origin,
                        target.plus(Samples.point(random, 0.3)).minus(origin).normalized());
            }
        }

        void record() {
            crowd.history.beginFrame(tick * TICK);
            for (int player = 0; player < roots[0].length; player++) {
                crowd.actors.get(player).record(roots[tick % FRAMES][player], poses[tick % FRAMES][player]);
            }
            tick++;
        }

        int resolve(Aimed shot) {
            return query.raycast(crowd.history.now() - shot.ago(), shot.origin(), shot.direction(), RANGE);
        }

        int resolveAll() {
            int hits = 0;
            for (Aimed shot : shots) {
                hits += resolve(shot);
            }
            return hits;
        }
    }

    /** A thousand players. */
    @State(Scope.Benchmark)
    public static class Large {
        private final Match match = new Match(1000);
    }

    /** Fifty players. */
    @State(Scope.Benchmark)
    public static class Small {
        private final Match match = new Match(50);
    }

    /** The fifty as Jolt bodies. Their past poses are worked out ahead, so Jolt pays only to move, cast and restore. */
    @State(Scope.Benchmark)
    public static class InJolt {
        private final PhysicsSystem system = JoltEngine.newSystem(2000);
        private final BodyInterface bodies = system.getBodyInterfaceNoLock();
        private final NarrowPhaseQuery query = system.getNarrowPhaseQueryNoLock();
        private final BroadPhaseLayerFilter anyBroadLayer = new BroadPhaseLayerFilter();
        private final ObjectLayerFilter anyLayer = new ObjectLayerFilter();
        private final BodyFilter anyBody = new BodyFilter();
        private final List<Integer> ids = new ArrayList<>();
        private final List<List<Placed>> pasts = new ArrayList<>();
        private final List<RRayCast> rays = new ArrayList<>();
        private List<Placed> present;

        private record Placed(RVec3 position, com.github.stephengold.joltjni.Quat rotation) {}

        @Setup
        public void setUp(Small small) {
            Crowd crowd = small.match.crowd;
            present = placed(crowd, crowd.history.now());
            for (Placed at : present) {
                Shape shape = shape(
                        crowd.rig.hitboxes().get(ids.size() % Crowd.HITBOXES).shape());
                ids.add(bodies.createAndAddBody(
                        new BodyCreationSettings(shape, at.position(), at.rotation(), EMotionType.Kinematic, 0),
                        EActivation.DontActivate));
            }
            system.optimizeBroadPhase();
            for (int i = 0; i < JOLT_SHOTS; i++) {
                Aimed shot = small.match.shots[i];
                pasts.add(placed(crowd, crowd.history.now() - shot.ago()));
                Vec3 span = shot.direction().times(RANGE);
                rays.add(new RRayCast(
                        point(shot.origin()), new com.github.stephengold.joltjni.Vec3(span.x(), span.y(), span.z())));
                double ours = small.match.resolve(shot) > 0 ? small.match.query.distance(0) : RANGE;
                if (Math.abs(ours - resolve(i)) > 0.01) {
                    throw new IllegalStateException("Jolt gives another hit for shot " + i);
                }
            }
        }

        private static Shape shape(Primitive ours) {
            if (ours instanceof Box box) {
                // Jolt's capsules lie along Y, so every body is turned a quarter, and a box's Y and Z swap.
                Vec3 half = box.size().times(0.5);
                return new BoxShape(new com.github.stephengold.joltjni.Vec3(half.x(), half.z(), half.y()), 0f);
            }
            return ours instanceof Capsule capsule
                    ? new CapsuleShape((float) capsule.length() / 2, (float) capsule.radius())
                    : new SphereShape((float) ((Sphere) ours).radius());
        }

        private static List<Placed> placed(Crowd crowd, double time) {
            List<Placed> all = new ArrayList<>();
            for (Actor actor : crowd.actors) {
                for (int i = 0; i < Crowd.HITBOXES; i++) {
                    Pose pose = actor.hitboxInWorld(i, time);
                    Quat q = pose.rotation().times(Quat.aboutAxis(Vec3.X, Math.PI / 2));
                    all.add(new Placed(
                            point(pose.position()),
                            new com.github.stephengold.joltjni.Quat(
                                    (float) q.x(), (float) q.y(), (float) q.z(), (float) q.w())));
                }
            }
            return all;
        }

        private static RVec3 point(Vec3 p) {
            return new RVec3(p.x(), p.y(), p.z());
        }

        double resolve(int shot) {
            move(pasts.get(shot));
            try (RayCastResult result = new RayCastResult()) {
                boolean hit = query.castRay(rays.get(shot), result, anyBroadLayer, anyLayer, anyBody);
                move(present);
                return hit ? result.getFraction() * RANGE : RANGE;
            }
        }

        private void move(List<Placed> to) {
            for (int i = 0; i < ids.size(); i++) {
                bodies.setPositionAndRotation(
                        ids.get(i), to.get(i).position(), to.get(i).rotation(), EActivation.DontActivate);
            }
        }
    }

    @Benchmark
    public int tick(Large large) {
        large.match.record();
        return large.match.resolveAll();
    }

    @Benchmark
    @OperationsPerInvocation(SHOTS)
    public int shot(Small small) {
        return small.match.resolveAll();
    }

    @Benchmark
    @OperationsPerInvocation(JOLT_SHOTS)
    public double shotJolt(InJolt jolt) {
        double sum = 0;
        for (int i = 0; i < JOLT_SHOTS; i++) {
            sum += jolt.resolve(i);
        }
        return sum;
    }

    public static void main(String[] args) throws RunnerException {
        Scores scores = Scores.run(Scores.options(RewindBenchmark.class, ".*"));
        System.out.printf(
                Locale.ROOT,
                "  1,000 players and 1,000 shots: %.2f ms a tick, %.2f of a 60 Hz tick; %d bytes allocated a tick%n",
                scores.of("tick") / 1000,
                scores.of("tick") / 1e6 / TICK,
                bytesPerTick());
        scores.compare("a shot among 50 players", "shot", "Jolt", "shotJolt");
        if (args.length > 0) {
            // JMH gives this class path to the JVM that it starts.
            System.setProperty("java.class.path", args[0] + File.pathSeparator + System.getProperty("java.class.path"));
            scores.add(
                    "tickOther",
                    Scores.run(Scores.options(RewindBenchmark.class, "tick")).of("tick"));
            scores.compare("a tick of 1,000 players", "tick", "that jar", "tickOther");
        }
    }

    private static long bytesPerTick() {
        Large large = new Large();
        RewindBenchmark benchmark = new RewindBenchmark();
        com.sun.management.ThreadMXBean thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = 0;
        for (int tick = -20; tick < 100; tick++) {
            before = tick == 0 ? thread.getCurrentThreadAllocatedBytes() : before;
            benchmark.tick(large);
        }
        return (thread.getCurrentThreadAllocatedBytes() - before) / 100;
    }
}
