package trajlab.netsim;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Blast;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Response;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.TimedArc;
import trajlab.ballistics.World;
import trajlab.dynamics.BodyMovers;
import trajlab.dynamics.BodyState;
import trajlab.geometry.Axes;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.netsim.replica.BodyRecords;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.rewind.Hitbox;
import trajlab.rewind.HitboxSolids;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.ShotResolver;
import trajlab.session.LifeEvent;
import trajlab.session.SessionWriter;
import trajlab.session.SessionWriter.Part;

/** Writes one machine's part of a run as a recording. Characters, doors and bodies are all actors in it. */
final class RunRecorder {
    /** A path is written this far, in m, beyond the actor that is farthest from its muzzle. */
    private static final double BEYOND = 20;
    /** Its lines stay within this of the curve, in m. */
    private static final double PATH_TOLERANCE = 2e-4;
    /** As {@code maxHits}: as many as the materials let it pass through. */
    private static final int ANY_NUMBER = 1000;

    private record Timed(double time, Part record) {}

    private final MatchRun run;
    private final Excerpt excerpt;
    private final MatchScenario scenario;
    private final ServerHistory history;
    private final ActorRoster roster;
    private final SimulatedMachine machine;
    private final boolean ofServer;
    /** Whether a shot can pass through any actor, or bounce off it. */
    private final boolean passable;

    private final StringBuilder text = new StringBuilder();
    private final SessionWriter out = new SessionWriter(text, Axes.TRAJLAB);
    private final List<Timed> records = new ArrayList<>();

    /** Only these shots are written, and only the frames between the two times. */
    private record Excerpt(List<SimulatedShot> shots, double from, double to) {}

    private RunRecorder(MatchRun run, SimulatedMachine machine, Excerpt excerpt) {
        this.excerpt = excerpt;
        this.run = run;
        this.machine = machine;
        scenario = run.scenario();
        history = run.server.history;
        roster = history.roster;
        ofServer = machine.isServer();
        passable = !roster.doors.isEmpty()
                || scenario.layout().bodyCount() > 0
                || roster.truth.stream()
                        .flatMap(figure -> figure.rig().hitboxes().stream())
                        .anyMatch(box -> !box.endsShots());
    }

    static Map<String, String> files(MatchRun run, @Nullable String level) {
        return files(run, run.machines(), new Excerpt(run.shots(), 0, Double.POSITIVE_INFINITY), level);
    }

    static Map<String, String> filesOf(MatchRun run, SimulatedShot shot) {
        Shot onServer = shot.server().orElse(shot.client());
        double earliest =
                Math.min(shot.client().launch().time(), onServer.launch().time());
        double latest = shot.firedAt() + shot.ping() + Math.max(shot.client().age(), onServer.age());
        // The audit also tries rewinds that go further back, and flights that go on past their target.
        double margin = 1
                + (shot.firedAt() + shot.ping() - earliest)
                + run.scenario().settings().get(NetworkFields.RECORD_EVERY);
        List<SimulatedMachine> machines = run.machines().stream()
                .filter(machine -> machine.isServer() || machine.name().equals(shot.shooter()))
                .toList();
        return files(run, machines, new Excerpt(List.of(shot), earliest - margin, latest + margin), null);
    }

    private static Map<String, String> files(
            MatchRun run, List<SimulatedMachine> machines, Excerpt excerpt, @Nullable String level) {
        Map<String, String> files = new LinkedHashMap<>();
        for (SimulatedMachine machine : machines) {
            String safe = machine.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
            String name = files.isEmpty() ? "server" : "client-" + files.size() + "-" + safe;
            if (machine.isServer()
                    || run.scenario().player(machine.name()).orElseThrow().joinsAt() < run.duration()) {
                files.put(name + ".jsonl", new RunRecorder(run, machine, excerpt).write(level));
            }
        }
        return files;
    }

    private String write(@Nullable String level) {
        Entry settings = scenario.settings();
        Part header = out.header(ofServer ? null : machine.name(), scenario.tickRate())
                .put("match", "simulated-" + scenario.seed());
        if (ofServer) {
            header.put("gravity", machine.level.gravity())
                    .put("maxRewind", settings.get(NetworkFields.CAP))
                    .put("history", settings.get(NetworkFields.HISTORY))
                    .put("level", level);
        }
        header.write();
        roster.truth.forEach(figure -> out.rig(figure.id(), figure.rig()).write());
        roster.doorsAt(0).forEach(door -> {
            out.rig(door.id(), door.rig()).write();
            add(0, out.mark("spawn", 0, door.id()).put("rig", door.id()));
        });
        scenario.weapons().stream().map(MatchScenario.Weapon::type).distinct().forEach(this::projectileClass);
        for (LifeEvent mark : machine.marks()) {
            add(mark.time(), out.mark(NetworkFields.choice(mark.kind()), mark.time(), mark.actor()))
                    .put("rig", mark.kind() == LifeEvent.Kind.SPAWN ? mark.actor() : null);
        }
        frames(new BodyRecords(run, machine.name(), out, this::add));
        for (SimulatedShot shot : excerpt.shots()) {
            boolean known =
                    ofServer ? !Double.isNaN(shot.arrivedAt()) : shot.shooter().equals(machine.name());
            if (known && run.isSettled(shot)) {
                double time =
                        ofServer ? shot.arrivedAt() : shot.client().launch().time();
                shot(shot, time).forEach(line -> add(time, line));
            }
        }
        records.sort(Comparator.comparingDouble(Timed::time));
        records.forEach(timed -> timed.record().write());
        return text.toString();
    }

    private Part add(double time, Part record) {
        records.add(new Timed(time, record));
        return record;
    }

    /** Writes a class's entry, with its inherited values. */
    private void projectileClass(Entry type) {
        Part line = out.record("class");
        ClassFields.ALL.stream()
                .filter(field ->
                        !field.equals(ClassFields.PARENT) && !field.key().endsWith("Table"))
                .forEach(field -> line.put(field.key(), type.json(field.key())));
        line.write();
    }

    /** The server's file has only the frames that it kept for rewinding, and a client's those after it joined. */
    private void frames(BodyRecords bodies) {
        List<ReplicatedActor> characters = ofServer ? history.actorsFor(0, false) : machine.actors;
        double joins = scenario.player(machine.name())
                .map(MatchScenario.Player::joinsAt)
                .orElse(0.0);
        for (int frame = 0; frame < machine.frameTimes.size(); frame++) {
            double time = machine.frameTimes.get(frame);
            bodies.advanceTo(frame, scenario.hasPhysics() ? machine.bodyFrames.at(frame) : new BodyState[0]);
            if (time >= Math.max(excerpt.from(), joins - machine.lag())
                    && time <= excerpt.to()
                    && (!ofServer || history.kept.atOrBefore(time) == time)) {
                List<Part> actors = new ArrayList<>(bodies.changedActors());
                PosedActor.living(characters, time).map(this::actor).forEach(actors::add);
                roster.doorsAt(time).map(this::actor).forEach(actors::add);
                add(time, out.frame(time, actors).put("tick", frame));
            }
        }
    }

    private Part actor(PosedActor actor) {
        Pose back = actor.root().inverse();
        List<Pose> hitboxes = actor.scenery() ? List.of() : actor.hitboxes();
        return out.actor(
                actor.id(), actor.root(), hitboxes.stream().map(back::times).toList());
    }

    private List<Part> shot(SimulatedShot shot, double time) {
        Shot flight = ofServer ? shot.server().orElse(shot.client()) : shot.client();
        Launch launch = flight.launch();
        ProjectileClass type = launch.type();
        // A projectile's bounces off doors are in its path.
        Stream<String> doors =
                type.hitscan() ? Stream.empty() : roster.doors.values().stream().map(ActorRoster.Door::name);
        Vec3 direction = flight.stateAt(-1).velocity().normalized();
        Part line = out.shot(shot.id(), shot.shooter(), time, launch.position(), direction)
                .put("class", type.name())
                .put("seed", launch.seed())
                .put("ignore", doors.toList())
                .put("maxHits", passable ? ANY_NUMBER : null);
        List<Part> lines = new ArrayList<>(List.of(line));
        if (ofServer) {
            line.put("rewindTo", launch.time()).put("ping", shot.ping());
            if (shot.server().isEmpty()) {
                return List.of(line.put("rejected", shot.refusal));
            }
            boolean scenery = history.holdsScenery();
            boolean poses = history.holdsPoses(type.hitscan());
            if (scenery || poses) {
                Stream<PosedActor> held = shot.tested(0).stream().filter(actor -> actor.scenery() ? scenery : poses);
                line.all("tested", held.map(this::actor).toList());
            }
        }
        // Without a path the audit flies the shot itself, so it can tell what would have happened behind a door.
        if (!type.hitscan() || !passable || type.scatter() + type.randomness() > 0 || type.toughness() != null) {
            lines.add(out.path(shot.id(), points(shot, flight)));
        }
        lines.addAll(hits(shot, flight));
        flight.events().stream()
                .filter(event -> event.blast() != null)
                .forEach(event -> lines.addAll(blast(shot, flight, event, time)));
        return lines;
    }

    /** The recorded actor that a solid is a part of; null for the level. */
    private @Nullable String actorOf(Solid solid, boolean hitscan) {
        ActorRoster.Door door = roster.doors.get(solid.id());
        if (door != null) {
            return hitscan ? door.name() : null;
        }
        return BodyMovers.bodyOf(solid) >= 0 ? solid.name() : roster.indexOf(solid.actor()) >= 0 ? solid.actor() : null;
    }

    private List<Part> hits(SimulatedShot shot, Shot flight) {
        boolean hitscan = shot.isHitscan();
        boolean claims = ofServer && scenario.policy().takesClaims() && !shot.isServers();
        List<ShotEvent> events = new ArrayList<>(ShotResolver.contacts(flight));
        if (claims) {
            events.removeIf(shot::isHitOnPlayer);
            events.addAll(shot.claims.keySet());
            events.sort(Comparator.comparingDouble(ShotEvent::distance));
        }
        List<Part> lines = new ArrayList<>();
        for (ShotEvent event : events) {
            Solid solid = Objects.requireNonNull(event.solid());
            String actor = actorOf(solid, hitscan);
            if (actor != null) {
                Part hit = out.hit(shot.id(), actor, roster.indexOf(actor) < 0 ? PosedActor.BODY : solid.name())
                        .point("position", event.position());
                Optional<String> refusal = claims ? shot.claims.get(event) : null;
                lines.add(refusal == null ? hit : hit.put("claimed", true).put("rejected", refusal.orElse(null)));
            }
        }
        shot.obstacle(flight)
                .filter(event -> shot.claims.isEmpty() || !claims)
                .filter(event -> actorOf(Objects.requireNonNull(event.solid()), hitscan) == null)
                .ifPresent(
                        event -> lines.add(out.worldHit(shot.id(), String.valueOf(event.solid()), event.position())));
        return lines;
    }

    /** A blast is an overlap test of the characters that have no cover from it. */
    private List<Part> blast(SimulatedShot shot, Shot flight, ShotEvent event, double fired) {
        Blast blast = Objects.requireNonNull(event.blast());
        String id = shot.id() + "-blast";
        double instant = flight.launch().time() + event.time();
        Set<String> reached = ShotResolver.perActor(blast).stream()
                .filter(hit -> hit.cover() == null)
                .map(hit -> ShotResolver.actorOf(hit.solid()))
                .filter(actor -> roster.indexOf(actor) >= 0 && !actor.equals(shot.shooter()))
                .collect(Collectors.toSet());
        Stream<String> scenery = machine.sceneryAt(instant).stream()
                .filter(actor -> actor.root().position().distance(blast.centre())
                        <= BEYOND + blast.radius() + actor.rig().restReach())
                .map(PosedActor::id);
        Stream<String> spared = flight.launch().type().response(Hitbox.DEFAULT_CHANNEL) == Response.IGNORE
                ? roster.truth.stream().map(HitboxTimeline::id)
                : blast.hits().stream()
                        .map(hit -> ShotResolver.actorOf(hit.solid()))
                        .filter(actor -> roster.indexOf(actor) >= 0 && !reached.contains(actor));
        List<Part> lines = new ArrayList<>();
        lines.add(out.shot(id, shot.shooter(), Math.max(fired, instant), blast.centre(), Vec3.X)
                .put("kind", "overlap")
                .length("radius", blast.radius())
                .put("parent", shot.id())
                .put("ignore", Stream.concat(spared.distinct(), scenery).toList())
                .put("maxHits", ANY_NUMBER)
                .put("rewindTo", ofServer ? instant : null));
        blast.hits().stream()
                .filter(hit -> reached.contains(ShotResolver.actorOf(hit.solid())))
                .forEach(hit -> lines.add(out.hit(
                        id, ShotResolver.actorOf(hit.solid()), hit.solid().name())));
        return lines;
    }

    /** The path goes on through a hitbox that ended the shot, so that the audit can test it at other times too. */
    private Map<Double, Vec3> points(SimulatedShot shot, Shot flight) {
        Launch launch = flight.launch();
        List<ReplicatedActor> actors =
                ofServer ? history.actorsFor(shot.arrivedAt(), shot.isHitscan()) : machine.actors;
        World level = ofServer ? history.levelFor(shot.arrivedAt()) : machine.level;
        HitboxSolids hitboxes = new HitboxSolids(actors, machine.frameTimes::after, () -> 0, box -> !box.endsShots());
        boolean whole = flight.hasEnded() && shot.hitsOnPlayers(flight).noneMatch(hit -> hit.material() == null);
        Shot onward = whole ? flight : Shot.predict(level.plus(hitboxes), launch);
        Vec3 muzzle = launch.position();
        Stream<Pose> roots = Stream.concat(
                actors.stream().map(actor -> actor.rootAt(launch.time())),
                machine.sceneryAt(launch.time()).stream().map(PosedActor::root));
        double reach = BEYOND
                + roots.mapToDouble(pose -> pose.position().distance(muzzle)).reduce(0, Math::max);
        Map<Double, Vec3> points = new TreeMap<>(Map.of(0.0, muzzle));
        for (TimedArc stretch : onward.stretches()) {
            int steps = (int) Math.min(10_000, stretch.arc().stepsWithin(stretch.duration(), PATH_TOLERANCE) + 1);
            for (int i = 1; i <= steps; i++) {
                double t = stretch.duration() * i / steps;
                points.put(stretch.start() + t, stretch.arc().positionAt(t));
                if (stretch.arc().positionAt(t).distance(muzzle) > reach) {
                    return points;
                }
            }
        }
        // A path needs two ages, also if the shot ends where it starts.
        points.putIfAbsent(points.size() == 1 ? 1e-6 : 0.0, muzzle);
        return points;
    }
}
