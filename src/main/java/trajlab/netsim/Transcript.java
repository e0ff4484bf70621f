package trajlab.netsim;

import static trajlab.project.NetworkFields.CAP;
import static trajlab.project.NetworkFields.HISTORY;
import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.SEED;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Stretch;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.rewind.Figure;
import trajlab.rewind.HitTest.Encounter;
import trajlab.session.Mark;
import trajlab.session.SessionWriter;
import trajlab.session.SessionWriter.Part;

/** Writes a run as a recording, a file for each machine. Paths are written out, so the files need no level. */
public final class Transcript {
    /** A path is written this far, in m, beyond the actor that is farthest from its muzzle. */
    private static final double BEYOND = 20;

    /** Its lines stay within this of the curve, in m. */
    private static final double PATH_TOLERANCE = 2e-4;

    private final Run run;
    private final Scenario scenario;
    private final Machine history;
    private final List<Client> clients;

    private record Timed(double time, Part record) {}

    Transcript(Run run, Machine history, List<Client> clients) {
        this.run = run;
        this.scenario = run.scenario();
        this.history = history;
        this.clients = clients;
    }

    Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("server.jsonl", file(history, null));
        for (Client client : clients) {
            String safe = client.player.id().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
            files.put("client-" + (client.member + 1) + "-" + safe + ".jsonl", file(client.view, client));
        }
        return files;
    }

    private String file(Machine machine, @Nullable Client client) {
        StringBuilder text = new StringBuilder();
        SessionWriter out = new SessionWriter(text, Axes.TRAJLAB);
        Entry settings = scenario.settings();
        Part header = out.header(client == null ? null : machine.name(), scenario.tickRate())
                .put("match", "simulated-" + settings.get(SEED).longValue());
        if (client == null) {
            header.put("gravity", scenario.level().gravity())
                    .put("maxRewind", settings.get(CAP))
                    .put("history", settings.get(HISTORY));
        }
        header.write();
        machine.cast.members.forEach(
                member -> out.rig(member.id(), member.rig()).write());
        scenario.weapons().stream().map(Scenario.Weapon::type).distinct().forEach(type -> projectileClass(out, type));
        List<Timed> records = new ArrayList<>();
        for (Mark mark : machine.marks) {
            Part line = out.mark(mark.kind().name().toLowerCase(Locale.ROOT), mark.time(), mark.actor());
            records.add(new Timed(mark.time(), line.put("rig", mark.kind() == Mark.Kind.SPAWN ? mark.actor() : null)));
        }
        for (int i = 0; i < machine.frameTimes.size(); i++) {
            double time = machine.frameTimes.get(i);
            records.add(new Timed(time, out.frame(time, actors(out, machine.actors, time))));
        }
        for (ShotStory shot : run.shots()) {
            if (run.isSettled(shot)
                    && (client == null
                            ? !Double.isNaN(shot.arrivedAt())
                            : shot.shooter().equals(machine.name()))) {
                double time = client == null ? shot.arrivedAt() : shot.client().instant();
                shot(out, shot, time, client == null).forEach(line -> records.add(new Timed(time, line)));
            }
        }
        records.sort(Comparator.comparingDouble(Timed::time));
        records.forEach(timed -> timed.record().write());
        return text.toString();
    }

    /** Writes a class's entry, with its inherited values. */
    public static void projectileClass(SessionWriter out, Entry type) {
        Part line = out.record("class");
        ClassFields.ALL.stream()
                .filter(field ->
                        !field.equals(ClassFields.PARENT) && !field.key().endsWith("Table"))
                .forEach(field -> line.put(field.key(), type.json(field.key())));
        line.write();
    }

    private static List<Part> actors(SessionWriter out, List<? extends Figure> figures, double time) {
        return figures.stream()
                .filter(figure -> figure.isAliveAt(time))
                .map(figure -> out.actor(
                        figure.id(),
                        figure.rootAt(time),
                        IntStream.range(0, figure.rig().size())
                                .mapToObj(i -> figure.hitboxAt(i, time))
                                .toList()))
                .toList();
    }

    private List<Part> shot(SessionWriter out, ShotStory shot, double time, boolean server) {
        Attempt attempt = server ? shot.server().orElse(shot.client()) : shot.client();
        Launch launch = attempt.flight().launch();
        boolean hitscan = launch.type().hitscan();
        // A projectile's bounces off doors are in its path.
        List<String> ignored = history.cast.members.stream()
                .filter(member -> member.id().equals(shot.shooter()) || (member.door() && !hitscan))
                .map(Cast.Member::id)
                .toList();
        Part line = out.shot(
                        shot.id(),
                        shot.shooter(),
                        time,
                        launch.position(),
                        attempt.flight().stateAtFlightTime(0).velocity().normalized())
                .put("class", launch.type().name())
                .put("seed", launch.seed())
                .put("ignore", ignored);
        List<Part> lines = new ArrayList<>(List.of(line));
        if (server) {
            line.put("rewindTo", attempt.instant())
                    .put(
                            "ping",
                            scenario.player(shot.shooter())
                                    .orElseThrow()
                                    .entry()
                                    .get(PING));
            List<Figure> misplaced = attempt.figures.stream()
                    .filter(figure -> figure instanceof ServerFigure put && (put.rootStays() || put.poseStays()))
                    .toList();
            if (!misplaced.isEmpty()) {
                line.all("tested", actors(out, misplaced, attempt.instant()));
            }
            if (shot.server().isEmpty()) {
                return List.of(line.put("rejected", shot.refusal));
            }
        }
        lines.add(out.path(shot.id(), points(attempt)));
        if (server && scenario.policy().takesClaims()) {
            shot.client()
                    .hit()
                    .filter(claim -> shot.claimed)
                    .ifPresent(claim -> lines.add(
                            hit(out, shot.id(), claim).put("claimed", true).put("rejected", shot.refusal)));
        } else {
            attempt.hit().ifPresent(hit -> lines.add(hit(out, shot.id(), hit).point("position", hit.surface())));
            attempt.obstacle()
                    .ifPresent(event ->
                            lines.add(out.worldHit(shot.id(), String.valueOf(event.solid()), event.position())));
        }
        attempt.explosion().ifPresent(blast -> lines.addAll(blast(out, shot, attempt, blast, time, server)));
        return lines;
    }

    private List<Part> blast(
            SessionWriter out, ShotStory shot, Attempt attempt, Attempt.Explosion blast, double fired, boolean server) {
        String id = shot.id() + "-blast";
        double instant = attempt.instant() + blast.age();
        List<String> ignored = new ArrayList<>(blast.covered());
        history.cast.members.stream().skip(attempt.figures.size()).forEach(door -> ignored.add(door.id()));
        List<Part> lines = new ArrayList<>();
        lines.add(out.shot(id, shot.shooter(), Math.max(fired, instant), blast.centre(), Vec3.X)
                .put("kind", "overlap")
                .length("radius", attempt.flight().launch().type().blastRadius())
                .put("parent", shot.id())
                .put("ignore", ignored)
                .put("maxHits", 1000)
                .put("rewindTo", server ? instant : null));
        blast.touched().stream()
                .filter(near -> !near.figure().id().equals(shot.shooter()))
                .forEach(near -> lines.add(hit(out, id, near)));
        return lines;
    }

    private static Part hit(SessionWriter out, String shot, Encounter hit) {
        return out.hit(shot, hit.figure().id(), hit.hitboxName());
    }

    private Map<Double, Vec3> points(Attempt attempt) {
        Shot flight = attempt.flight();
        Vec3 muzzle = flight.launch().position();
        double reach = BEYOND
                + attempt.figures.stream()
                        .mapToDouble(figure ->
                                figure.rootAt(attempt.instant()).position().distance(muzzle))
                        .max()
                        .orElse(0);
        Map<Double, Vec3> points = new TreeMap<>(Map.of(0.0, muzzle));
        for (Stretch stretch : flight.stretches()) {
            double bend = stretch.arc().mostAcceleration(0, stretch.duration());
            int steps =
                    (int) Math.min(10_000, Math.ceil(stretch.duration() * Math.sqrt(bend / 8 / PATH_TOLERANCE)) + 1);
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
