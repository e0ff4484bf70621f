package trajlab.audit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.session.ActorLog;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;
import trajlab.session.Recording;
import trajlab.session.ShotRecord;

/**
 * Tells which server time a client was drawing. Most clients write that time. For one that writes its own clock, the
 * drawn motion of each actor is fitted to the server's history, starting from the shots that both files share.
 */
public final class ClientClock {
    /** Motion is fitted this far to either side, in s. */
    private static final double WINDOW = 1.5;

    /** The search goes this far from where the shared shots point, in these steps, in s. */
    private static final double SEARCH = 0.6;

    private static final double SEARCH_STEP = 0.01;
    private static final int SAMPLES = 32;

    /** The time cannot be fitted to an actor that is slower than this, in m/s. */
    private static final double MIN_SPEED = 0.05;

    /** A sample counts at most as this far off, in m, so that a teleport or a glitch does not bend the fit. */
    private static final double WORST_SAMPLE = 0.5;

    /** Hitboxes closer than this to the server's, in m, when the actors are matched, do not trail their actor. */
    private static final double MIN_TRAIL = 0.005;

    private static final int HITBOXES = 4;

    private final Recording recording;
    private final MachineLog client;
    private final @Nullable MachineLog server;
    /** The server's rewind time less the client's time, for each shared shot, by the client's time. */
    private final TreeMap<Double, Double> anchors = new TreeMap<>();

    private final double usualDelay;
    private final Map<List<Object>, Fit> fits = new HashMap<>();

    /**
     * How an actor's drawn motion fits the server's history.
     *
     * @param shift server time less the client's own
     * @param residual the median distance that is left, in m
     * @param settled false if it moved too little to tell; the shift is then borrowed
     */
    public record Fit(double shift, double residual, boolean settled) {}

    ClientClock(Recording recording, MachineLog client) {
        MachineLog server = recording.server().orElse(null);
        this.recording = recording;
        this.client = client;
        this.server = server;
        double[] delays = client.shots().stream()
                .flatMap(shot -> Stream.ofNullable(server == null ? null : server.shot(shot.id())))
                .filter(shot -> shot.shooter().equals(client.header().player()))
                .mapToDouble(shot -> shot.time()
                        - (client.header().localClock()
                                ? shot.rewindTo()
                                : Objects.requireNonNull(client.shot(shot.id())).time()))
                .toArray();
        usualDelay = delays.length == 0 ? 0 : Math.max(0, median(delays));
        if (client.header().localClock() && server != null) {
            for (ShotRecord shot : client.shots()) {
                ShotRecord other = server.shot(shot.id());
                if (other != null && shot.shooter().equals(client.header().player())) {
                    anchors.put(shot.time(), other.rewindTo() - shot.time());
                }
            }
        }
    }

    /** How long after the time that it drew its shots mostly reach the server. */
    double usualDelay() {
        return usualDelay;
    }

    /** What to add to the client's clock to get about the server time that it was drawing. */
    double roughShift(double time) {
        double[] near = Stream.concat(
                        anchors.headMap(time, true).descendingMap().values().stream()
                                .limit(5),
                        anchors.tailMap(time, false).values().stream().limit(5))
                .mapToDouble(Double::doubleValue)
                .toArray();
        if (near.length > 0) {
            return median(near);
        }
        // With no shot to go by, the two files are taken to begin together.
        double lead = server == null ? 0 : server.start() - client.start();
        return client.header().localClock() && Double.isFinite(lead) ? lead : 0;
    }

    /** The server time at which it drew an actor, at a time on its own clock. */
    double drawnTime(String actor, double time) {
        ActorLog drawn = client.actor(actor);
        double viewTime = drawn == null ? Double.NaN : drawn.viewTimeAt(time);
        return Double.isNaN(viewTime) ? time + fit(actor, time).map(Fit::shift).orElse(0.0) : viewTime;
    }

    /** Empty for a client that writes the server's time. */
    public synchronized Optional<Fit> fit(String actor, double time) {
        if (!client.header().localClock()) {
            return Optional.empty();
        }
        Fit own = ownFit(actor, time);
        if (own.settled()) {
            return Optional.of(own);
        }
        double[] others = client.actors().stream()
                .filter(other -> !other.id().equals(client.header().player()))
                .map(other -> ownFit(other.id(), time))
                .filter(Fit::settled)
                .mapToDouble(Fit::shift)
                .toArray();
        return Optional.of(others.length == 0 ? own : new Fit(median(others), own.residual(), false));
    }

    private Fit ownFit(String actor, double time) {
        double centre = Math.rint(time * 4) / 4;
        return fits.computeIfAbsent(List.of(actor, centre), key -> fitted(actor, centre));
    }

    private Fit fitted(String actor, double centre) {
        double rough = roughShift(centre);
        ActorLog drawn = client.actor(actor);
        ActorLog truth = server == null ? null : server.actor(actor);
        if (drawn == null || truth == null) {
            return new Fit(rough, Double.NaN, false);
        }
        double[] all = Arrays.stream(drawn.sightingsBetween(centre - WINDOW, centre + WINDOW))
                .filter(drawn::isAliveAt)
                .toArray();
        Fit byRoot = fit(spread(all), List.of(drawn::rootAt), List.of(truth::rootAt), truth, rough);
        RecordedHitboxes ours = recording.figure(drawn, centre).orElse(null);
        RecordedHitboxes theirs = recording.figure(truth, centre + rough).orElse(null);
        if (ours == null || theirs == null || !RigComparison.haveSameNames(ours.rig(), theirs.rig())) {
            return byRoot;
        }
        // A smoothed mesh trails its actor, and shots meet the mesh. The hitboxes decide where they fit clearly better.
        List<Double> posed = spread(Arrays.stream(all)
                .filter(time -> ours.hasPoseAt(time) && theirs.hasPoseAt(time + byRoot.shift()))
                .toArray());
        double atRoot = median(gaps(posed, hitboxes(ours), hitboxes(theirs)).apply(byRoot.shift()));
        if (!(atRoot > MIN_TRAIL)) {
            return byRoot;
        }
        Fit byHitboxes = fit(posed, hitboxes(ours), hitboxes(theirs), truth, byRoot.shift());
        return byHitboxes.settled() && byHitboxes.residual() < atRoot / 3 ? byHitboxes : byRoot;
    }

    private static List<Double> spread(double[] times) {
        return IntStream.iterate(0, i -> i < times.length, i -> i + 1 + times.length / SAMPLES)
                .mapToObj(i -> times[i])
                .toList();
    }

    /** A few of an actor's hitboxes, each as its pose in the world by time. */
    private static List<DoubleFunction<Pose>> hitboxes(RecordedHitboxes actor) {
        return HypothesisSearch.spread(
                        IntStream.range(0, actor.rig().size()).boxed().toList(), HITBOXES)
                .stream()
                .<DoubleFunction<Pose>>map(index -> time -> actor.hitboxInWorld(index, time))
                .toList();
    }

    /** For a shift of the clock, the mean distance between the drawn and the true parts at each time. */
    private static DoubleFunction<double[]> gaps(
            List<Double> times, List<DoubleFunction<Pose>> drawn, List<DoubleFunction<Pose>> truth) {
        List<List<Pose>> poses = times.stream()
                .map(time -> drawn.stream().map(part -> part.apply(time)).toList())
                .toList();
        return shift -> IntStream.range(0, times.size())
                .mapToDouble(i -> IntStream.range(0, truth.size())
                        .mapToDouble(part -> Math.min(
                                WORST_SAMPLE,
                                gap(poses.get(i).get(part), truth.get(part).apply(times.get(i) + shift))))
                        .average()
                        .orElse(0))
                .toArray();
    }

    private static Fit fit(
            List<Double> times,
            List<DoubleFunction<Pose>> drawn,
            List<DoubleFunction<Pose>> truth,
            ActorLog history,
            double rough) {
        if (times.size() < 3) {
            return new Fit(rough, Double.NaN, false);
        }
        DoubleFunction<double[]> gaps = gaps(times, drawn, truth);
        double shift = least(at -> Arrays.stream(gaps.apply(at)).sum(), rough);
        double speed = times.stream()
                .filter(time -> !history.jumpsWithin(time + shift - 0.1, time + shift + 0.1))
                .mapToDouble(time ->
                        gap(history.rootAt(time + shift), history.rootAt(time + shift + SEARCH_STEP)) / SEARCH_STEP)
                .average()
                .orElse(0);
        double residual = median(gaps.apply(shift));
        boolean settled = speed >= MIN_SPEED && residual < WORST_SAMPLE;
        return new Fit(settled ? shift : rough, residual, settled);
    }

    // A point off the origin counts too, so that the time can be fitted to a door that only turns.
    private static double gap(Pose a, Pose b) {
        Vec3 arm = new Vec3(0.3, 0, 0.3);
        return (a.position().distance(b.position()) + a.toWorld(arm).distance(b.toWorld(arm))) / 2;
    }

    /** Scans the whole range, since the cost has many local minima, and then refines the lowest. */
    private static double least(DoubleUnaryOperator cost, double around) {
        double best = around;
        double lowest = cost.applyAsDouble(best);
        for (double step = SEARCH_STEP, reach = SEARCH; step > 1e-6; reach = step, step /= 4) {
            double centre = best;
            for (int i = (int) -Math.rint(reach / step); i <= Math.rint(reach / step); i++) {
                double value = cost.applyAsDouble(centre + i * step);
                if (value < lowest) {
                    lowest = value;
                    best = centre + i * step;
                }
            }
        }
        return best;
    }

    private static double median(double[] values) {
        return Amounts.quantile(Arrays.stream(values), 0.5);
    }
}
