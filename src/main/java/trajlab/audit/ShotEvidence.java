package trajlab.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.audit.StagedActor.Difference;
import trajlab.audit.StagedActor.Held;
import trajlab.audit.StagedActor.Moment;
import trajlab.ballistics.TimedArc;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest;
import trajlab.rewind.HitTest.Encounter;
import trajlab.rewind.HitboxTimeline;
import trajlab.session.ActorSample;
import trajlab.session.HitRecord;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;
import trajlab.session.Recording;
import trajlab.session.ShotRecord;

/** All that a recording says of one shot, and the hit tests that can be staged from it. It holds no frames itself. */
public final class ShotEvidence {
    /** Rewind times are tried in steps of this, in s, and the ends of a window found by halving. */
    private static final double WINDOW_STEP = 0.004;

    /** A projectile's pass by an actor lasts at most this long to either side of its nearest point, in s. */
    private static final double PASS = 0.25;

    private static final World OPEN_SPACE = World.builder().build();

    private final Recording recording;
    private final @Nullable MachineShot client;
    private final @Nullable MachineShot server;
    private final @Nullable ClientClock clock;
    private final @Nullable ClientView view;
    private final Supplier<ReplaySettings> settings;

    /** A range of rewind times. */
    public record Window(double from, double to) {
        public double length() {
            return to - from;
        }
    }

    ShotEvidence(
            Recording recording,
            @Nullable MachineShot client,
            @Nullable MachineShot server,
            @Nullable ClientClock clock,
            Supplier<ReplaySettings> settings) {
        this.recording = recording;
        this.client = client;
        this.server = server;
        this.clock = clock;
        this.view = client == null ? null : new ClientView(recording, client);
        this.settings = settings;
    }

    /** The same shot, replayed under other settings. */
    ShotEvidence with(ReplaySettings other) {
        return new ShotEvidence(recording, client, server, clock, () -> other);
    }

    ReplaySettings settings() {
        return settings.get();
    }

    /** How far a machine's hit test may be from the exact shapes, in m. */
    double tolerance(MachineShot machine) {
        return settings().tolerance(machine.log());
    }

    /** Whether both machines recorded it, with the same verdict. */
    boolean isAgreed() {
        return client != null && server != null && !verdictsDiffer();
    }

    boolean verdictsDiffer() {
        return client != null
                && server != null
                && !StagedHitTest.same(client.verdict(), server.verdict(), shot().blast());
    }

    /** Whether either machine counted a hit on an actor. */
    boolean wasHit(String actor) {
        return Stream.concat(client().stream(), server().stream())
                .flatMap(machine -> machine.verdict().stream())
                .anyMatch(hit -> hit.actor().equals(actor));
    }

    Optional<MachineShot> on(MachineLog log) {
        return (log.header().isServer() ? server() : client())
                .filter(machine -> machine.log().equals(log));
    }

    /** Whether a machine's result ought to follow from its record: it tested the shot itself, and we can replay it. */
    boolean isCheckableOn(MachineLog log) {
        MachineShot machine = on(log).orElse(null);
        if (machine == null
                || machine.refusal().isPresent()
                || machine.shot().isEstimated()
                || log.header().hasStandIns()
                || log.frameCount() == 0
                || !canFly(machine)
                || machine.hits().stream().anyMatch(HitRecord::claimed)) {
            return false;
        }
        // Games differ on whether a life that has ended since can be hit.
        ShotRecord shot = machine.shot();
        boolean lifeEnded = log.actors().stream()
                .anyMatch(actor -> wasHit(actor.id()) && !actor.livesThrough(shot.rewindTo(), shot.time()));
        return !lifeEnded
                && (machine.finalWorldHit().isEmpty()
                        || (!flies() && machine.worldStop().isPresent()));
    }

    /** A machine's own test. Its recorded hits, not the level, say where the world stopped a plain ray. */
    StagedHitTest replay(MachineShot machine) {
        boolean plain = machine.shot().className() == null && !machine.hits().isEmpty();
        World level = plain ? OPEN_SPACE : recording.world();
        StagedHitTest test =
                machine.log().header().isServer() ? serverTrial(Set.of(), any -> true, level) : clientTrial(level);
        return machine.worldStop()
                .filter(any -> test.isRay())
                .map(test::stoppedAt)
                .orElse(test);
    }

    ReplayError error(MachineLog log) {
        MachineShot machine = on(log).orElseThrow();
        return ReplayError.of(replay(machine), machine);
    }

    /** Whether the server recorded where it put the actors. */
    boolean hasTested() {
        return server != null && server.log().hasTested(server.shot().id());
    }

    /** Whether that record lists an actor. A server often lists only those that it rewinds, and so leaves out a door. */
    boolean hasTested(String actor) {
        return server != null && server.log().hasTested(server.shot().id(), actor);
    }

    List<RecordedHitboxes> serverActors() {
        return serverActors(any -> true);
    }

    List<RecordedHitboxes> serverActors(Predicate<String> wanted) {
        MachineShot side = Objects.requireNonNull(server);
        return recording.figures(side.log(), side.shot().rewindTo(), wanted);
    }

    /** Where the server put some actors: as {@code tested} says, or else by the mistakes that the whole match shows. */
    Map<String, ActorSample> placed(List<RecordedHitboxes> actors) {
        MachineShot side = Objects.requireNonNull(server);
        Map<String, RewindMistake> mistakes = mistakes();
        Map<String, ActorSample> placed = new HashMap<>();
        for (RecordedHitboxes actor : actors) {
            ActorSample tested = side.log().tested(side.shot().id(), actor.id());
            RewindMistake mistake = mistakes.get(actor.spawn().rig());
            if (tested != null) {
                placed.put(actor.id(), tested);
            } else if (mistake != null) {
                placed.put(actor.id(), mistake.place(actor, side.shot()));
            }
        }
        return placed;
    }

    /** Whether the server may have put any actor elsewhere than its history has it. */
    boolean hasPlaced() {
        Map<String, RewindMistake> mistakes = mistakes();
        return hasTested()
                || serverActors().stream()
                        .anyMatch(actor -> mistakes.containsKey(actor.spawn().rig()));
    }

    private Map<String, RewindMistake> mistakes() {
        Map<String, RewindMistake> mistakes = settings().mistakes();
        return mistakes.isEmpty() || flies() ? Map.of() : mistakes;
    }

    /** An actor as the client's trace met it; empty if the client did not have it. */
    Optional<StagedActor> drawn(String actor) {
        return view == null ? Optional.empty() : view.actor(actor);
    }

    public Recording recording() {
        return recording;
    }

    /** The shooter's own record. */
    public Optional<MachineShot> client() {
        return Optional.ofNullable(client);
    }

    public Optional<MachineShot> server() {
        return Optional.ofNullable(server);
    }

    /** The server's record, or else the client's. */
    public ShotRecord shot() {
        return Objects.requireNonNull(server == null ? client : server).shot();
    }

    /** When the server got it or, if it did not, about when the client fired it, on the server's clock. */
    public double time() {
        return server != null || clock == null ? shot().time() : shot().time() + clock.roughShift(shot().time());
    }

    /** About when the server would have got a shot that it lacks. */
    double expectedAt() {
        return time() + (clock == null ? 0 : clock.usualDelay());
    }

    /** The server time at which the client drew an actor as it fired; NaN without the client's record. */
    double drawnTime(String actor) {
        return view == null || clock == null ? Double.NaN : clock.drawnTime(actor, view.seenTime(actor));
    }

    /** How that time was found, for a client that writes its own clock. */
    public Optional<ClientClock.Fit> fit(String actor) {
        return client == null || clock == null
                ? Optional.empty()
                : clock.fit(actor, client.shot().time());
    }

    /** Whether it is a projectile, and not hitscan or a blast. */
    public boolean flies() {
        return course(Objects.requireNonNull(server == null ? client : server)).flies();
    }

    /** How long its path is in time; 0 for hitscan. */
    double flightTime() {
        HitTest test = (server == null ? clientTrial() : serverTrial()).test();
        return test.flies()
                ? test.path().stream()
                        .mapToDouble(part -> part.start() + part.duration())
                        .max()
                        .orElse(0)
                : 0;
    }

    /** Whether our flight model can fly it, or has no need to. */
    boolean canFly(MachineShot side) {
        ShotPathModel course = course(side);
        return !course.flies()
                || course.type() != null
                || side.log().path(side.shot().id()) != null;
    }

    /** The test as the client made it, against what it drew. */
    public StagedHitTest clientTrial() {
        return clientTrial(recording.world());
    }

    StagedHitTest clientTrial(World level) {
        MachineShot side = Objects.requireNonNull(client);
        ShotRecord shot = side.shot();
        List<HitboxTimeline> figures =
                new ArrayList<>(Objects.requireNonNull(view).actors(any -> true));
        double instant = shot.time() + (clock == null ? 0 : clock.roughShift(shot.time()));
        return trial(side, side, shot.origin(), shot.direction(), level, instant, figures);
    }

    /** The test as the server made it. */
    public StagedHitTest serverTrial() {
        return serverTrial(Set.of(), actor -> true, recording.world());
    }

    /** The server's test with some of its inputs replaced by the client's, against some of the actors. */
    StagedHitTest serverTrial(Set<SwappedInput> replaced, Predicate<String> actors, World level) {
        double rewindTo = Objects.requireNonNull(server).shot().rewindTo();
        return staged(
                replaced, actors, level, replaced.contains(SwappedInput.TIME) ? this::drawnTime : actor -> rewindTo);
    }

    /** The server's test had it rewound to another time. For the shot's own time, that is without any rewind. */
    public StagedHitTest serverTrialAt(double rewindTo) {
        return staged(Set.of(), actor -> true, recording.world(), actor -> rewindTo);
    }

    /** The server's test against its own history at a time, ignoring where it put the actors for the shot. */
    StagedHitTest historyTrialAt(double time) {
        return staged(Set.of(SwappedInput.HISTORY), actor -> true, recording.world(), actor -> time);
    }

    private StagedHitTest staged(
            Set<SwappedInput> replaced, Predicate<String> actors, World level, ToDoubleFunction<String> instant) {
        MachineShot side = Objects.requireNonNull(server);
        MachineShot other = client == null ? side : client;
        Vec3 origin =
                (replaced.contains(SwappedInput.ORIGIN) ? other : side).shot().origin();
        Vec3 direction = (replaced.contains(SwappedInput.DIRECTION) ? other : side)
                .shot()
                .direction();
        double levelTime = instant.applyAsDouble("");
        List<RecordedHitboxes> chosen = serverActors(actors);
        Map<String, ActorSample> tested = replaced.contains(SwappedInput.HISTORY) ? Map.of() : placed(chosen);
        List<HitboxTimeline> figures = figures(side, replaced, chosen, tested, instant);
        return replaced.contains(SwappedInput.PATH)
                ? trial(side, other, other.shot().origin(), other.shot().direction(), level, levelTime, figures)
                : trial(side, side, origin, direction, level, levelTime, figures);
    }

    private List<HitboxTimeline> figures(
            MachineShot side,
            Set<SwappedInput> replaced,
            List<RecordedHitboxes> actors,
            Map<String, ActorSample> tested,
            ToDoubleFunction<String> instant) {
        List<HitTarget> verdict = side.verdict();
        List<HitboxTimeline> figures = new ArrayList<>();
        for (RecordedHitboxes figure : actors) {
            ActorSample put = tested.get(figure.id());
            boolean positions = replaced.contains(SwappedInput.POSITION);
            boolean poses = replaced.contains(SwappedInput.POSE);
            Difference difference = positions || poses ? difference(figure) : null;
            // Some games test the earlier life of an actor that has respawned. Their record then lists or hits it.
            boolean kept = (figure.isAliveAt(side.shot().time()) && hasTested(figure.id()))
                    || verdict.stream().anyMatch(hit -> hit.actor().equals(figure.id()));
            StagedActor staged = new StagedActor(
                    new Moment(figure, instant.applyAsDouble(figure.id())),
                    kept ? Double.NEGATIVE_INFINITY : side.shot().time(),
                    put == null ? null : new Held(put, side.shot().rewindTo()),
                    positions ? difference : null,
                    poses ? difference : null);
            Optional<StagedActor> shapes = replaced.contains(SwappedInput.RIG) ? drawn(figure.id()) : Optional.empty();
            figures.add(shapes.isPresent() ? ReshapedActor.withRigOf(staged, shapes.get()) : staged);
        }
        return figures;
    }

    /** What the client drew of an actor beside the server's history then; null if it did not draw it. */
    @Nullable
    Difference difference(RecordedHitboxes history) {
        return drawn(history.id())
                .filter(drawn -> RigComparison.haveSameNames(drawn.rig(), history.rig()))
                .map(drawn -> new Difference(drawn, new Moment(history, drawnTime(history.id()))))
                .orElse(null);
    }

    /** A machine's test along the path that the given recorder recorded, or else along our model's. */
    private StagedHitTest trial(
            MachineShot side,
            MachineShot recorder,
            Vec3 origin,
            Vec3 direction,
            World level,
            double time,
            List<HitboxTimeline> figures) {
        List<TimedArc> recorded = recorder.log().path(recorder.shot().id());
        ShotPathModel course = course(side);
        return recorded == null
                ? trial(
                        side,
                        course.modelled(level, origin, direction, time),
                        course.amongActors(level, origin, direction, time),
                        figures)
                : trial(side, course.recorded(recorded, recorder.shot(), origin, direction), null, figures);
    }

    private ShotPathModel course(MachineShot side) {
        String name = side.shot().className();
        return new ShotPathModel(
                side.shot(),
                name == null ? null : recording.projectileClass(name).orElse(null));
    }

    private StagedHitTest trial(
            MachineShot side, HitTest test, @Nullable ModelledFlight model, List<HitboxTimeline> figures) {
        ShotRecord shot = side.shot();
        figures.removeIf(figure -> shot.ignore().contains(figure.id()));
        // Recorders often list all that a blast reached without giving a limit.
        boolean unlimited = shot.blast() && !shot.fields().containsKey("maxHits");
        int listed = Math.max(
                client().map(MachineShot::verdict).map(List::size).orElse(0),
                server().map(MachineShot::verdict).map(List::size).orElse(0));
        int maxHits = unlimited ? Math.max(1, listed) : shot.maxHits();
        return new StagedHitTest(
                test,
                figures,
                shot.shooter(),
                shot.blast() ? null : course(side).type(),
                model,
                maxHits,
                shot.blast());
    }

    /** The rewind times, between two, at which the server's test would have hit one actor as wanted. */
    public List<Window> windows(String actor, Predicate<List<HitTarget>> wanted, double from, double to) {
        MachineShot side = Objects.requireNonNull(server);
        StagedHitTest own = serverTrial(Set.of(), actor::equals, recording.world());
        List<RecordedHitboxes> chosen = serverActors(actor::equals);
        Map<String, ActorSample> tested = placed(chosen);
        // A grenade's path has hundreds of parts, and only those around its pass by the actor matter.
        double pass = own.nearest(any -> true, 1).map(Encounter::age).orElse(Double.NaN);
        HitTest whole = own.test();
        HitTest near = new HitTest(
                whole.path().stream()
                        .filter(part -> !whole.flies()
                                || !(part.start() > pass + PASS || part.start() + part.duration() < pass - PASS))
                        .toList(),
                whole.radius(),
                whole.instant(),
                whole.flies());
        // At most times a ray is clear of the actor's history, which is much quicker to see than a full test.
        boolean plain = own.isRay() && tested.isEmpty();
        Predicate<Double> hits = time -> wanted.test(
                plain && chosen.stream().noneMatch(history -> own.rayComesNear(history, time))
                        ? List.of()
                        : trial(side, near, own.model(), figures(side, Set.of(), chosen, tested, any -> time))
                                .verdict());
        List<Window> windows = new ArrayList<>();
        int steps = (int) Math.min(2000, Math.max(1, Math.ceil((to - from) / WINDOW_STEP)));
        boolean inside = hits.test(from);
        double start = from;
        for (int i = 1; i <= steps; i++) {
            double before = from + (to - from) * (i - 1) / steps;
            double after = from + (to - from) * i / steps;
            if (hits.test(after) != inside) {
                for (int halving = 0; halving < 5; halving++) {
                    double middle = (before + after) / 2;
                    boolean changed = hits.test(middle) != inside;
                    after = changed ? middle : after;
                    before = changed ? before : middle;
                }
                if (inside) {
                    windows.add(new Window(start, before));
                }
                start = after;
                inside = !inside;
            }
        }
        if (inside) {
            windows.add(new Window(start, to));
        }
        return windows;
    }
}
