package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Arc;
import trajlab.geometry.MotionSpan;
import trajlab.geometry.Vec3;

/**
 * What a shot has done so far. Segments run on flight time, which is the shot's age, but for hitscan: that flies on
 * a clock of its own, and all of it is shown at age 0.
 */
final class ShotLog {
    /** Speed changes by at most this share along one drawn line, since a line has one colour. */
    private static final double SPEED_STEP = 0.1;

    private static final int MAX_HALVINGS = 10;

    private final Launch launch;
    private final List<PathSegment> segments = new ArrayList<>();
    private final List<ShotEvent> events = new ArrayList<>();
    private final List<ShotEvent> eventView = Collections.unmodifiableList(events);
    private @Nullable ShotState rest;
    private @Nullable Solid carrier;
    /** Where it rests in the carrier's frame. It is kept, because a history forgets the carrier's pose of that time. */
    private Vec3 onCarrier = Vec3.ZERO;

    ShotLog(Launch launch) {
        this.launch = launch;
    }

    List<ShotEvent> events() {
        return eventView;
    }

    void add(PathSegment segment) {
        segments.add(segment);
    }

    void add(EventType type, ShotState before, Vec3 position, Vec3 velocity, ShotEvent.Subject subject) {
        events.add(new ShotEvent(type, shown(before), position, velocity, subject));
    }

    /** Ends the motion, in or on the solid if one is given. */
    void rest(ShotState last, Vec3 velocity, @Nullable Solid on) {
        rest = new ShotState(last.time(), last.position(), velocity, last.distance(), Medium.REST);
        carrier = on == null || on.motion().isFixed() || launch.type().hitscan() ? null : on;
        if (carrier != null) {
            onCarrier = carrier.motion().poseAt(launch.time() + last.time()).toLocal(last.position());
        }
    }

    /** Turns the rest into segments through the states of its ride, so that more can follow. */
    void endRest(List<ShotState> ride) {
        for (int i = 0; i < ride.size(); i++) {
            ShotState from = ride.get(i);
            ShotState to = ride.get(Math.min(i + 1, ride.size() - 1));
            double duration = to.time() - from.time();
            Vec3 velocity = duration > 0 ? to.position().minus(from.position()).times(1 / duration) : from.velocity();
            add(new PathSegment(
                    from.time(), Arc.line(from.position(), velocity), duration, Medium.REST, from.distance()));
        }
        rest = null;
        carrier = null;
    }

    ShotState stateAt(double age) {
        return age < 0 ? shown(segments.get(0).stateAt(0)) : shown(atFlightTime(isInstant() ? Double.MAX_VALUE : age));
    }

    ShotState atFlightTime(double time) {
        if (rest != null && time >= rest.time()) {
            return resting(rest, Double.isFinite(time) ? time : rest.time());
        }
        int low = 0;
        int high = segments.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (segments.get(middle).start() <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        PathSegment segment = segments.get(low);
        ShotState state = segment.stateAt(time - segment.start());
        return new ShotState(time, state.position(), state.velocity(), state.distance(), state.medium());
    }

    private boolean isInstant() {
        return launch.type().hitscan() && rest != null;
    }

    private ShotState resting(ShotState end, double time) {
        if (carrier == null) {
            return new ShotState(time, end.position(), end.velocity(), end.distance(), Medium.REST);
        }
        double now = launch.time() + time;

        MotionSpan span = carrier.motion().spanAt(now);
        Vec3 position = span.poseAt(now).toWorld(onCarrier);
        return new ShotState(time, position, span.velocityOf(position, now), end.distance(), Medium.REST);
    }

    private ShotState shown(ShotState state) {
        return launch.type().hitscan()
                ? new ShotState(0, state.position(), state.velocity(), state.distance(), state.medium())
                : state;
    }

    private double durationOf(int index, double age) {
        double end = index + 1 < segments.size() ? segments.get(index + 1).start() : rest == null ? age : rest.time();
        return Math.max(0, end - segments.get(index).start());
    }

    List<TimedArc> stretches(double age) {
        return IntStream.range(0, segments.size())
                .mapToObj(i -> new TimedArc(
                        segments.get(i).start(),
                        durationOf(i, age),
                        segments.get(i).arc()))
                .toList();
    }

    List<ShotState> path(double from, double tolerance, double age) {
        List<ShotState> states = new ArrayList<>();
        for (int i = 0; i < segments.size(); i++) {
            PathSegment segment = segments.get(i);
            double duration = durationOf(i, age);
            if (segment.start() >= from && (duration > 0 || states.isEmpty())) {
                ShotState first = segment.stateAt(0);
                if (!states.isEmpty() && continues(states.get(states.size() - 1), first)) {
                    states.remove(states.size() - 1);
                }
                states.add(first);
                subdivide(segment, first, segment.stateAt(duration), tolerance, MAX_HALVINGS, states);
            }
        }
        states.replaceAll(this::shown);
        return states;
    }

    // Where nothing changes at a joint, one state serves for both sides.
    private static boolean continues(ShotState end, ShotState start) {
        return end.medium() == start.medium()
                && end.position().distance(start.position()) < 1e-3
                && end.velocity().distance(start.velocity()) <= 0.02 * end.speed();
    }

    private static void subdivide(
            PathSegment segment, ShotState from, ShotState to, double tolerance, int halvings, List<ShotState> out) {
        Vec3 chord = to.position().minus(from.position());
        double t = (from.time() + to.time()) / 2 - segment.start();
        Vec3 bulge = segment.positionAt(t).minus(from.position());
        double along = Math.max(0, Math.min(chord.length(), bulge.dot(chord.normalized())));
        boolean curved = bulge.plus(chord.normalized(), -along).length() > tolerance;
        boolean slowing = Math.abs(from.speed() - to.speed()) > SPEED_STEP * Math.max(from.speed(), to.speed())
                && chord.length() > tolerance
                && halvings > MAX_HALVINGS / 2;
        if (halvings > 0 && (curved || slowing)) {
            ShotState middle = segment.stateAt(t);
            subdivide(segment, from, middle, tolerance, halvings - 1, out);
            subdivide(segment, middle, to, tolerance, halvings - 1, out);
        } else {
            out.add(to);
        }
    }
}
