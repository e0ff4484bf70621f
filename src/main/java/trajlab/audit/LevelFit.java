package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.World;
import trajlab.files.Json;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.session.HitRecord;
import trajlab.session.MachineLog;
import trajlab.session.Recording;
import trajlab.session.ShotRecord;

/** Checks a recording's level against the places where its shots hit the world. */
final class LevelFit {
    /** A hit this close to a surface, in m, is on it. */
    private static final double ON_SURFACE = 0.05;

    /** A level fits unless one hit in this many does not. */
    private static final int HITS_PER_MISFIT = 20;

    private record WorldHit(ShotRecord shot, String name, Vec3 position) {}

    private record Remedy(String reason, UnaryOperator<Vec3> intoLevel) {}

    private LevelFit() {}

    /** Whether a surface of the level is at a point where a shot hit. */
    static boolean touches(World level, Vec3 point, ShotRecord shot) {
        // A moving part of the level may be tested in the past or in the present.
        return touches(level, point, shot, shot.rewindTo()) || touches(level, point, shot, shot.time());
    }

    private static boolean touches(World level, Vec3 point, ShotRecord shot, double time) {
        double reach = ON_SURFACE + (Double.isNaN(shot.radius()) ? 0 : shot.radius());
        // From both sides, since a ray that starts inside a solid may not see its surface.
        return Stream.of(Vec3.X, Vec3.Y, Vec3.Z)
                .flatMap(axis -> Stream.of(axis, axis.negated()))
                .map(axis -> level.raycast(point.plus(axis, -2 * reach), axis, 4 * reach, time))
                .anyMatch(hit -> hit != null && hit.distance() > 0);
    }

    /** What is wrong with the level, if anything. Only the server's rays count, whose times are the level's. */
    static Optional<String> problem(Recording recording, MachineLog server) {
        World level = recording.world();
        List<ShotRecord> rays = HypothesisSearch.spread(
                server.shots().stream()
                        .filter(shot -> shot.className() == null && !shot.blast() && !shot.isEstimated())
                        .filter(shot -> server.hits(shot.id()).stream().anyMatch(hit -> hit.position() != null))
                        .toList(),
                ReplaySettings.SAMPLE);
        List<WorldHit> hits = new ArrayList<>();
        int passedThrough = 0;
        for (ShotRecord shot : rays) {
            HitRecord first = server.hits(shot.id()).get(0);
            Vec3 point = first.position();
            if (point != null && first.world() != null) {
                hits.add(new WorldHit(shot, first.world(), point));
            }
            RayHit wall = point == null
                    ? null
                    : level.raycast(shot.origin(), shot.direction(), point.distance(shot.origin()), shot.rewindTo());
            // A ray at a flat angle meets a surface long before a point that is just behind it.
            passedThrough += wall != null
                            && point != null
                            && wall.position().minus(point).dot(wall.normal()) > ON_SURFACE
                    ? 1
                    : 0;
        }
        List<WorldHit> stray = hits.stream()
                .filter(hit -> !touches(level, hit.position(), hit.shot()))
                .toList();
        if (isMany(stray.size(), hits.size())) {
            return Optional.of("its level does not fit: " + stray.size() + " of " + hits.size()
                    + " hits on the world lie on no surface of it; " + reason(level, hits, stray));
        }
        return isMany(passedThrough, rays.size())
                ? Optional.of(
                        "its level does not fit: " + passedThrough + " of " + rays.size()
                                + " shots passed through it before they hit; is it turned, or does it have shapes that the game's shots ignore?")
                : Optional.empty();
    }

    private static boolean isMany(int misfits, int all) {
        return misfits >= HypothesisSearch.MIN_SHOTS && misfits * HITS_PER_MISFIT >= all;
    }

    private static boolean endsThere(World level, WorldHit hit, UnaryOperator<Vec3> intoLevel) {
        Vec3 origin = intoLevel.apply(hit.shot().origin());
        Vec3 line = intoLevel.apply(hit.position()).minus(origin);
        RayHit wall =
                level.raycast(origin, line, 1.02 * line.length(), hit.shot().rewindTo());
        return wall != null && wall.distance() > 0.98 * line.length();
    }

    private static String reason(World level, List<WorldHit> hits, List<WorldHit> stray) {
        List<Remedy> remedies = new ArrayList<>();
        for (int degrees : new int[] {90, 180, -90}) {
            Quat back = Quat.aboutAxis(Vec3.Z, Math.toRadians(-degrees));
            remedies.add(new Remedy("it fits if it is turned by " + degrees + "° about the up axis", back::rotate));
        }
        for (int degrees : new int[] {90, -90}) {
            remedies.add(new Remedy(
                    "it fits with another up axis", Quat.aboutAxis(Vec3.X, Math.toRadians(degrees))::rotate));
        }
        for (UnaryOperator<Vec3> mirror : List.<UnaryOperator<Vec3>>of(
                p -> p.with(0, -p.x()),
                p -> p.with(1, -p.y()),
                p -> new Vec3(p.y(), p.x(), p.z()),
                p -> new Vec3(-p.y(), -p.x(), p.z()))) {
            remedies.add(new Remedy("it fits if it is mirrored", mirror));
        }
        for (double scale : new double[] {0.01, 100, 0.0254, 39.37}) {
            remedies.add(
                    new Remedy("it fits if it is scaled by " + Json.number(scale), point -> point.times(1 / scale)));
        }
        return remedies.stream()
                .filter(remedy -> 4
                                * hits.stream()
                                        .filter(hit -> !endsThere(level, hit, remedy.intoLevel()))
                                        .count()
                        <= stray.size())
                .map(Remedy::reason)
                .findFirst()
                .orElse("the first is on " + Json.quote(stray.get(0).name())
                        + ", which may be missing from it or have moved");
    }
}
