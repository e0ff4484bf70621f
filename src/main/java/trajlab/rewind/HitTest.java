package trajlab.rewind;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.TimedArc;
import trajlab.geometry.Arc;
import trajlab.geometry.MotionSpan;
import trajlab.geometry.NearestPoint;
import trajlab.geometry.PathChord;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Sweeps;
import trajlab.geometry.SweptPath;
import trajlab.geometry.Vec3;

/**
 * Sweeps a sphere along a given path against actors' hitboxes. The hitboxes do not deflect it.
 *
 * @param path its times are ages, or for an instant test any rising measure
 * @param instant the figures' time at age 0
 * @param flies whether time passes along the path; if not, the figures stand as they do at the instant
 */
public record HitTest(List<TimedArc> path, double radius, double instant, boolean flies) {
    /** A flight is taken in pieces this long at most, in s, to be all but straight. */
    private static final double LONGEST_PIECE = 0.05;

    /**
     * Where the sphere touches a hitbox, or passes nearest to it.
     *
     * @param age the path's time
     * @param centre of the sphere
     * @param surface the nearest point of the hitbox
     * @param gap between the sphere and the hitbox; not above 0 where they touch
     */
    public record Encounter(HitboxTimeline figure, int hitbox, double age, Vec3 centre, Vec3 surface, double gap) {
        /** The hitbox itself. */
        public Hitbox box() {
            return figure.rig().hitboxes().get(hitbox);
        }

        /** The name of the hitbox. */
        public String hitboxName() {
            return box().name();
        }
    }

    private interface Visitor {
        void visit(TimedArc stretch, double from, double to);
    }

    /** An instant test along a line, on which the measure is the distance. */
    public static HitTest ray(Vec3 origin, Vec3 direction, double length, double radius, double instant) {
        return new HitTest(
                List.of(new TimedArc(0, length, Arc.line(origin, direction.normalized()))), radius, instant, false);
    }

    /** The same test with a sphere of another radius, in m. */
    public HitTest withRadius(double value) {
        return new HitTest(path, value, instant, flies);
    }

    /** The same test, cut off at an age. */
    public HitTest until(double age) {
        List<TimedArc> cut = path.stream()
                .filter(stretch -> stretch.start() <= age)
                .map(stretch -> new TimedArc(
                        stretch.start(), Math.min(stretch.duration(), age - stretch.start()), stretch.arc()))
                .toList();
        return new HitTest(cut, radius, instant, flies);
    }

    /** The figures' time at an age. */
    public double timeAt(double age) {
        return flies ? instant + age : instant;
    }

    /** Returns the first touch of each hitbox of a figure while it is alive, from an age on, soonest first. */
    public List<Encounter> touches(HitboxTimeline figure, double fromAge) {
        @Nullable Encounter[] first = new Encounter[figure.rig().size()];
        pieces(figure, fromAge, () -> radius, (stretch, from, to) -> {
            for (int i = 0; i < first.length; i++) {
                SweptPath local = first[i] == null ? localPath(figure, i, stretch, from, to, radius) : null;
                double t = local == null ? Sweeps.NEVER : Sweeps.arrival(shape(figure, i), local, radius, from, to);
                if (t <= to) {
                    first[i] = encounter(figure, i, stretch, t);
                }
            }
        });
        List<Encounter> touches = new ArrayList<>();
        for (Encounter encounter : first) {
            if (encounter != null) {
                touches.add(encounter);
            }
        }
        touches.sort(Comparator.comparingDouble(Encounter::age).thenComparingDouble(Encounter::gap));
        return touches;
    }

    /** Returns where it passes nearest to the wanted hitboxes of a figure, if that is within a distance. */
    public @Nullable Encounter nearest(HitboxTimeline figure, IntPredicate wanted, double within) {
        @Nullable Encounter[] best = {null};
        double[] reach = {radius + within};
        pieces(figure, 0, () -> reach[0], (stretch, from, to) -> {
            for (int i = 0; i < figure.rig().size(); i++) {
                SweptPath local = wanted.test(i) ? localPath(figure, i, stretch, from, to, reach[0]) : null;
                Encounter near = local == null
                        ? null
                        : encounter(figure, i, stretch, Sweeps.closestApproach(shape(figure, i), local, from, to));
                if (near != null && radius + near.gap() < reach[0]) {
                    best[0] = near;
                    reach[0] = radius + near.gap();
                }
            }
        });
        return best[0];
    }

    private void pieces(HitboxTimeline figure, double fromAge, DoubleSupplier reach, Visitor visitor) {
        for (TimedArc stretch : path) {
            double t = Math.max(0, fromAge - stretch.start());
            for (boolean more = t <= stretch.duration(); more; more = t < stretch.duration()) {
                double to = flies ? Math.min(stretch.duration(), t + LONGEST_PIECE) : stretch.duration();
                PathChord chord = stretch.arc().chord(t, to);
                double pad = reach.getAsDouble() + chord.slack().length();
                if (figure.boundsBetween(timeAt(stretch.start() + t), timeAt(stretch.start() + to))
                        .map(box -> box.centre().distanceToLine(chord.start(), chord.end())
                                <= pad + box.size().length() / 2)
                        .orElse(true)) {
                    betweenKeys(figure, stretch, t, to, pad, visitor);
                }
                t = to;
            }
        }
    }

    private void betweenKeys(
            HitboxTimeline figure, TimedArc stretch, double from, double to, double pad, Visitor visitor) {
        double t = from;
        do {
            double start = timeAt(stretch.start() + t);
            double step = flies ? figure.keyAfter(start + HitboxMotion.INSET) - start : Sweeps.NEVER;
            double next = Math.min(to, t + Math.max(step, HitboxMotion.INSET));
            double end = timeAt(stretch.start() + next);
            if (figure.isAliveAt((start + end) / 2)
                    && mayTouch(
                            figure,
                            stretch.arc().positionAt(t),
                            stretch.arc().positionAt(next),
                            pad + sag(stretch, t, next),
                            start,
                            end)) {
                visitor.visit(stretch, t, next);
            }
            t = next;
        } while (t < to);
    }

    private static double sag(TimedArc stretch, double from, double to) {
        return stretch.arc().w().length() * (to - from) * (to - from) / 4;
    }

    /** The early-out: whether a line comes within reach of a figure's proximity sphere, between two of its keys. */
    static boolean mayTouch(HitboxTimeline figure, Vec3 from, Vec3 to, double reach, double start, double end) {
        double middle = (start + end) / 2;
        Vec3 origin = figure.rootAt(middle).position();
        double travel = end > start
                ? 2 * origin.distance(figure.rootAt((start + middle) / 2).position())
                : 0;
        return origin.distanceToLine(from, to) <= reach + travel + figure.reachAt(middle);
    }

    /** The piece of path as the hitbox sees it, or null if it stays out of reach. */
    private @Nullable SweptPath localPath(
            HitboxTimeline figure, int hitbox, TimedArc stretch, double from, double to, double reach) {
        MotionSpan span = flies
                ? new HitboxMotion(figure, hitbox).spanAt(timeAt(stretch.start() + (from + to) / 2))
                : MotionSpan.still(figure.hitboxInWorld(hitbox, instant), Sweeps.NEVER);
        SweptPath local = span.localPath(stretch.arc(), timeAt(stretch.start()));
        PathChord chord = local.chord(from, to);
        double distance = Vec3.ZERO.distanceToLine(chord.start(), chord.end());
        return distance
                        <= reach
                                + chord.slack().length()
                                + figure.rig().hitboxes().get(hitbox).reach()
                ? local
                : null;
    }

    private Encounter encounter(HitboxTimeline figure, int hitbox, TimedArc stretch, double t) {
        Vec3 centre = stretch.arc().positionAt(t);
        Pose pose = figure.hitboxInWorld(hitbox, timeAt(stretch.start() + t));
        NearestPoint nearest = shape(figure, hitbox).nearest(pose.toLocal(centre));
        Vec3 surface = centre.plus(pose.rotation().rotate(nearest.normal()), -nearest.distance());
        return new Encounter(figure, hitbox, stretch.start() + t, centre, surface, nearest.distance() - radius);
    }

    private static Primitive shape(HitboxTimeline figure, int hitbox) {
        return figure.rig().hitboxes().get(hitbox).shape();
    }
}
