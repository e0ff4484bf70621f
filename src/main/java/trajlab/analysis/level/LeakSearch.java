package trajlab.analysis.level;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.map.AimedShooter;
import trajlab.analysis.map.Zone;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.SolvedScene;

/**
 * Fires from the eye at one standing place to the legs, chest or head at another, and credits what arrives to each solid
 * that it passed. The pairs come in a fixed scattered order, so any number of them is an even sample and no pair repeats.
 */
public final class LeakSearch {
    public static final int USUAL_SHOTS = 200_000;
    public static final int MAX_SHOTS = 100_000_000;
    private static final double[] BODY_HEIGHTS = {0.5, 1.1, 1.6};
    private static final int FIRST_PASS = 4096;
    private static final int LARGEST_PASS = 262_144;
    private static final int CHUNK = 256;
    private static final int KEPT = 600;

    /**
     * The ranking so far.
     *
     * @param shots for each class
     * @param pairs how many shots would try every pair of places
     * @param mostDamage of any shot, through cover or in the open
     */
    public record Ranking(
            List<Leak> leaks, long shots, long pairs, double spacing, double mostDamage, boolean finished) {
        public String summary() {
            return leaks.isEmpty()
                    ? (finished ? "Nothing lets damage through." : "Searching for leaks…")
                    : DisplayUnits.count(leaks.size(), "leak") + (finished ? "" : " so far") + ". The worst is "
                            + leaks.get(0).title() + ".";
        }

        public String sampling(DisplayUnits units) {
            return String.format(
                    Locale.ROOT,
                    "%,d of the %,d possible shots for each class, between places %s apart. A weak spot narrower than that can be missed%s.",
                    shots,
                    pairs,
                    units.text(spacing, "m"),
                    shots < pairs ? ", and so can a leak that exposes very little" : "");
        }

        /** Says which leaks opened and closed since another search. */
        public List<String> changesSince(Ranking before) {
            List<String> now = leaks.stream().map(Leak::title).toList();
            List<String> then = before.leaks.stream().map(Leak::title).toList();
            return Stream.concat(
                            now.stream().filter(title -> !then.contains(title)).map(title -> "Opened: " + title),
                            then.stream().filter(title -> !now.contains(title)).map(title -> "Closed: " + title))
                    .toList();
        }
    }

    private record Key(String id, String node) {}

    private record Hit(
            Key key, int gun, Vec3 from, Vec3 to, Vec3 foot, ShotEvent entry, double thickness, double damage) {}

    private record Chunk(List<Hit> hits, double mostDamage) {}

    private static final class Tally {
        private final List<Hit> kept = new ArrayList<>();
        private Hit worst;
        private long count;
        private double damage;

        Tally(Hit first) {
            worst = first;
        }

        void add(Hit hit) {
            count++;
            damage += hit.damage();
            worst = hit.damage() > worst.damage() ? hit : worst;
            if (kept.size() < KEPT) {
                kept.add(hit);
            }
        }
    }

    private final List<AimedShooter> guns;
    private final StandingPlaces shooters;
    private final StandingPlaces targets;
    private final long pairs;
    private final long stride;

    /** Finds the places. A zone that is left out stands for the whole level. */
    public LeakSearch(
            SolvedScene solved,
            List<ProjectileClass> classes,
            Optional<Zone> from,
            Optional<Zone> to,
            Progress progress) {
        guns = classes.stream()
                .map(type -> new AimedShooter(solved.project(), solved.level(), type, 0))
                .toList();
        shooters = places(guns.get(0), from, ParallelBatch.part(progress, 0, 0));
        targets = to.equals(from) ? shooters : places(guns.get(0), to, ParallelBatch.part(progress, 0, 0));
        pairs = (long) shooters.feet().size() * targets.feet().size() * BODY_HEIGHTS.length;
        long step = (long) (pairs * (Math.sqrt(5) - 1) / 2);
        while (!BigInteger.valueOf(step).gcd(BigInteger.valueOf(pairs)).equals(BigInteger.ONE)) {
            step++;
        }
        stride = step;
    }

    /** Refuses an area without places, in which a search would find nothing whatever the walls are. */
    static StandingPlaces places(AimedShooter gun, Optional<Zone> zone, Progress progress) {
        StandingPlaces places = StandingPlaces.of(gun, zone, progress);
        if (places.feet().isEmpty()) {
            throw new BadInputException(
                    zone.map(one -> "the zone " + Json.quote(one.name())).orElse("the level"),
                    "",
                    "it has no floor with room to stand");
        }
        return places;
    }

    /** The classes that can get through a wall at all. */
    public static List<ProjectileClass> piercing(SolvedScene solved) {
        return solved.project().classes().names().stream()
                .flatMap(name -> solved.physics().type(name).stream())
                .filter(type -> type.penetration() > 0 && !type.explodeOnContact() && !LineUpSearch.isThrown(type))
                .toList();
    }

    /** Runs on all cores, and hands over the ranking after each pass but the last. */
    public Ranking run(int maxShots, Progress progress, Consumer<Ranking> soFar) {
        long total = Math.min(maxShots, pairs);
        Map<Key, Tally> tallies = new LinkedHashMap<>();
        double most = 0;
        long done = 0;
        while (true) {
            long start = done;
            long end = Math.min(total, start + Math.max(FIRST_PASS, Math.min(LARGEST_PASS, start)));
            for (Chunk chunk : ParallelBatch.map(
                    (int) ((end - start + CHUNK - 1) / CHUNK),
                    i -> fire(start + (long) i * CHUNK, Math.min(end, start + (i + 1L) * CHUNK)),
                    ParallelBatch.part(progress, start / (double) total, end / (double) total))) {
                most = Math.max(most, chunk.mostDamage());
                chunk.hits()
                        .forEach(hit -> tallies.computeIfAbsent(hit.key(), key -> new Tally(hit))
                                .add(hit));
            }
            done = end;
            Ranking ranking = new Ranking(
                    tallies.values().stream()
                            .map(tally -> leak(tally, end))
                            .sorted(Comparator.comparingDouble(Leak::severity).reversed())
                            .toList(),
                    end,
                    pairs,
                    Math.max(shooters.spacing(), targets.spacing()),
                    most,
                    end == total);
            if (ranking.finished()) {
                return ranking;
            }
            soFar.accept(ranking);
        }
    }

    private Chunk fire(long first, long end) {
        List<Hit> hits = new ArrayList<>();
        List<ShotEvent> crossings = new ArrayList<>();
        List<Hit> strongest = new ArrayList<>();
        double most = 0;
        long pair = BigInteger.valueOf(first)
                .multiply(BigInteger.valueOf(stride))
                .mod(BigInteger.valueOf(pairs))
                .longValue();
        for (long i = first; i < end; i++, pair = (pair + stride) % pairs) {
            long places = pair / BODY_HEIGHTS.length;
            Vec3 from =
                    shooters.feet().get((int) (places / targets.feet().size())).plus(Vec3.Z, StandingPlaces.EYE);
            Vec3 foot = targets.feet().get((int) (places % targets.feet().size()));
            Vec3 to = foot.plus(Vec3.Z, BODY_HEIGHTS[(int) (pair % BODY_HEIGHTS.length)]);
            double best = 0;
            strongest.clear();
            for (int gun = 0; gun < guns.size(); gun++) {
                crossings.clear();
                double damage = guns.get(gun).fire(from, to, crossings::add).damage();
                if (damage > best) {
                    best = damage;
                    strongest.clear();
                    credit(crossings, gun, from, to, foot, damage, strongest);
                }
            }
            most = Math.max(most, best);
            hits.addAll(strongest);
        }
        return new Chunk(hits, most);
    }

    /** Adds one hit for each solid that a shot passed, however many of its layers or sides that was. */
    private static void credit(
            List<ShotEvent> crossings, int gun, Vec3 from, Vec3 to, Vec3 foot, double damage, List<Hit> hits) {
        for (int i = 0; i < crossings.size(); i++) {
            ShotEvent entry = crossings.get(i);
            Solid solid = entry.solid();
            if (entry.type() != EventType.PENETRATE || solid == null) {
                continue;
            }
            Key key = new Key(
                    solid.id(), LabShots.nodeSuffix(entry).isEmpty() ? "" : Objects.requireNonNull(entry.node()));
            if (hits.stream().anyMatch(hit -> hit.key().equals(key))) {
                continue;
            }
            int exit = i;
            while (exit < crossings.size() - 1
                    && !(crossings.get(exit).type() == EventType.EXIT
                            && solid.equals(crossings.get(exit).solid()))) {
                exit++;
            }
            double thickness = Math.abs(crossings
                    .get(exit)
                    .position()
                    .minus(entry.position())
                    .dot(Objects.requireNonNullElse(entry.normal(), Vec3.Z)));
            hits.add(new Hit(key, gun, from, to, foot, entry, thickness, damage));
        }
    }

    private Leak leak(Tally tally, long shots) {
        Hit worst = tally.worst;
        return new Leak(
                worst.key().id(),
                Objects.requireNonNull(worst.entry().solid()).name(),
                worst.key().node(),
                targets.area() * tally.count / shots,
                worst.damage(),
                tally.damage / tally.count,
                LabShots.median(tally.kept.stream().mapToDouble(Hit::thickness)),
                new Leak.Crossing(
                        guns.get(worst.gun()).aim(worst.from(), worst.to()).orElseThrow(), worst.to(), worst.entry()),
                tally.kept.stream().map(hit -> hit.entry().position()).toList(),
                tally.kept.stream().map(Hit::foot).distinct().toList());
    }
}
