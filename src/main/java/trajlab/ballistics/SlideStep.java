package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.numeric.PlaneConstraints;
import trajlab.ballistics.numeric.PlaneConstraints.Plane;
import trajlab.ballistics.numeric.PlaneConstraints.Solution;
import trajlab.geometry.Arc;
import trajlab.geometry.NearestPoint.Feature;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Vec3;

/**
 * Plans one step of a slide: finds the surfaces that carry the sphere, the normal forces and friction, and the
 * parabola that it follows until those change. On flat faces without turning friction a step is exact.
 */
final class SlideStep {
    /** Surfaces within this share of the radius still carry it, and it is set back on them at each step. */
    static final double BAND = 2e-3;

    /** Friction may turn by this much in a step, in radians. */
    private static final double FRICTION_TURN = 0.05;

    /** Slower than this, in m/s, it has no direction of travel. */
    private static final double STILL = 1e-6;

    /** A slope of less than this is level: float coordinates tilt a floor by as much. */
    private static final double LEVEL = 1e-6;

    /** Normals nearer than this are one surface. */
    private static final double SAME_NORMAL = 1e-5;

    private static final Comparator<Contact> NEAREST_FIRST = Comparator.comparingDouble(Contact::distance);

    private final FilteredWorld around;
    private final ProjectileClass type;
    private final Vec3 pull;
    private final double time;
    private final double band;
    /** Leaving slower than this, it would hop by less than the band. */
    private final double restingSpeed;

    /** What comes next. */
    sealed interface Outcome {
        Vec3 position();

        Vec3 velocity();
    }

    /** Nothing carries it any more. */
    record Falls(Vec3 position, Vec3 velocity) implements Outcome {}

    /** It stops: on a surface that holds it, or pinched between moving ones. */
    record Stops(Vec3 position, Vec3 velocity, Contact on, boolean pinched) implements Outcome {}

    /** It goes on. The step looks after the {@code touched} pieces, so sweeps leave them out. */
    record Glides(Arc arc, double duration, List<SolidPiece> touched) implements Outcome {
        @Override
        public Vec3 position() {
            return arc.start();
        }

        @Override
        public Vec3 velocity() {
            return arc.velocity();
        }
    }

    SlideStep(FilteredWorld around, Vec3 pull, double time) {
        this.around = around;
        this.type = around.type();
        this.pull = pull;
        this.time = time;
        this.band = BAND * type.radius();
        this.restingSpeed = Math.sqrt(2 * Math.max(1, pull.length()) * band);
    }

    /**
     * Plans a step.
     *
     * @param struck a piece that it has just run into, too slowly to bounce
     * @param carries which pieces can carry it
     * @param longest the time that the shot has left
     */
    Outcome plan(
            Vec3 position, Vec3 velocity, @Nullable SolidPiece struck, Predicate<SolidPiece> carries, double longest) {
        List<Contact> near = around.blockersNear(position, type.radius() + band + Tolerance.touchAt(position), time);
        near.removeIf(contact -> !contact.piece().equals(struck) && !carries.test(contact.piece()));
        near.sort(NEAREST_FIRST);
        List<Contact> surfaces = new ArrayList<>(near.size());
        List<Contact> touched = new ArrayList<>(near.size());
        List<Contact> bearing = new ArrayList<>(near.size());
        for (Contact contact : near) {
            boolean isStruck = contact.piece().equals(struck);
            boolean hidden = !isStruck && around.hider(near, contact, time) != null;
            // A fast approach is left to the sweep, since it may bounce.
            boolean slow = isStruck || contact.closingSpeed(velocity) <= (hidden ? 0 : restingSpeed + STILL);
            if (!hidden) {
                addDistinct(surfaces, contact);
            }
            if (slow) {
                touched.add(contact);
            }
            if (slow && !hidden) {
                addDistinct(bearing, contact);
            }
        }
        Solution allowed = PlaneConstraints.within(velocity, planes(bearing, SlideStep::surfaceSpeed));
        if (allowed == null) {
            return new Stops(position, bearing.get(0).surfaceVelocity(), bearing.get(0), true);
        }
        Vec3 moving = allowed.value();
        bearing.removeIf(contact -> contact.closingSpeed(moving) < -restingSpeed - STILL);
        return settle(position, moving, bearing, surfaces, touched, longest);
    }

    private static void addDistinct(List<Contact> contacts, Contact added) {
        for (int i = 0; i < contacts.size(); i++) {
            Contact known = contacts.get(i);
            if (known.normal().distance(added.normal()) < SAME_NORMAL
                    && Math.abs(surfaceSpeed(known) - surfaceSpeed(added)) < STILL) {
                contacts.set(i, known.feature() != Feature.FLAT && added.feature() == Feature.FLAT ? added : known);
                return;
            }
        }
        contacts.add(added);
    }

    private Outcome settle(
            Vec3 position,
            Vec3 velocity,
            List<Contact> bearing,
            List<Contact> surfaces,
            List<Contact> touched,
            double longest) {
        Solution forces =
                PlaneConstraints.within(pull, planes(bearing, contact -> -curving(contact, position, velocity)));
        if (forces == null) {
            return new Stops(position, bearing.get(0).surfaceVelocity(), bearing.get(0), false);
        }
        if (forces.active().isEmpty()) {
            return new Falls(position, velocity);
        }
        List<Contact> supports = new ArrayList<>(forces.active().size());
        for (Plane plane : forces.active()) {
            supports.add(bearing.get(plane.index()));
        }
        Vec3 moving = onto(velocity, supports, SlideStep::surfaceSpeed);
        Vec3 shift = onto(Vec3.ZERO, supports, contact -> Math.min(0, type.radius() - contact.distance()));
        // In a shallow crease, holding on to a face that it is leaving would cost all its speed across the crease.
        boolean tooFast = moving.distance(velocity) > 2 * restingSpeed + STILL;
        if (supports.size() > 1 && (tooFast || shift.length() > 4 * band)) {
            supports.sort(Comparator.comparingDouble(c -> tooFast ? c.closingSpeed(velocity) : -c.distance()));
            bearing.remove(supports.get(0));
            return settle(position, velocity, bearing, surfaces, touched, longest);
        }
        Solution clear =
                PlaneConstraints.within(shift, planes(surfaces, contact -> type.radius() - contact.distance()));
        boolean fits = clear != null && clear.value().length() <= type.radius() * (1 + BAND);
        Vec3 start = clear != null && fits ? position.plus(clear.value()) : position;

        Vec3 relative = onto(moving.minus(supports.get(0).surfaceVelocity()), supports, contact -> 0);
        double coefficient = around.friction(supports.get(0).piece());
        boolean held = holds(bearing, coefficient) && nothingPushes(supports.get(0), bearing);
        double stopSpeed = Math.max(type.stopSpeed(), STILL);
        if (held && relative.length() <= stopSpeed * (1 + 1e-6)) {
            return new Stops(start, supports.get(0).surfaceVelocity(), supports.get(0), false);
        }
        Vec3 drive = onto(forces.value(), supports, contact -> 0);
        double friction = coefficient * forces.push();
        double duration = Math.min(longest, steadyFor(relative, drive, friction, held ? stopSpeed : 0));
        // Friction opposes the velocity at the middle of the step, which keeps it stable at low speed.
        Vec3 heading = relative.plus(drive, duration / 2).normalized();
        Vec3 rubbing = (heading.dot(relative) < 0 ? relative.normalized() : heading).times(-friction);
        Arc arc = Arc.parabola(start, moving, forces.value().plus(rubbing));
        List<SolidPiece> pieces = new ArrayList<>(touched.size());
        for (Contact contact : touched) {
            pieces.add(contact.piece());
        }
        return new Glides(arc, new SupportWatch(around, arc, time, supports, touched).holdsFor(duration), pieces);
    }

    /** How long one parabola serves, as far as the forces go: until it stops, turns back, or has turned a little. */
    private double steadyFor(Vec3 velocity, Vec3 drive, double friction, double stopSpeed) {
        double speed = velocity.length();
        if (speed <= STILL) {
            return Double.POSITIVE_INFINITY;
        }
        Vec3 heading = velocity.times(1 / speed);
        double slowing = friction - drive.dot(heading);
        double sideways = drive.across(heading).length();
        double duration = Math.sqrt(type.radius() / sideways);
        if (slowing > 0) {
            duration = Math.min(duration, (speed - stopSpeed) / slowing);
        }
        return friction > 0 ? Math.min(duration, FRICTION_TURN * speed / sideways) : duration;
    }

    private boolean holds(List<Contact> bearing, double coefficient) {
        Solution still = PlaneConstraints.within(pull, planes(bearing, contact -> 0));
        return still == null || still.value().length() <= coefficient * still.push() + LEVEL * pull.length();
    }

    /** Whether no other solid closes on a sphere that rides on the support. */
    private static boolean nothingPushes(Contact support, List<Contact> bearing) {
        for (Contact contact : bearing) {
            if (contact.solid() != support.solid() && contact.closingSpeed(support.surfaceVelocity()) > STILL) {
                return false;
            }
        }
        return true;
    }

    /** A hop that is over sooner than this never left the band. */
    double shortestHop() {
        return 4 * band / restingSpeed;
    }

    /** Whether the air, or the turning of the solid, presses the sphere onto a surface. */
    boolean presses(Contact contact, Vec3 position, Vec3 velocity) {
        Vec3 along = velocity.plus(contact.normal(), contact.closingSpeed(velocity));
        return pull.dot(contact.normal()) + Math.min(0, curving(contact, position, along)) < -1e-9 * pull.length();
    }

    /** How fast a surface falls away from a straight path, in m/s²: by its curve, or as its solid turns. */
    private double curving(Contact contact, Vec3 position, Vec3 velocity) {
        double speed = velocity.distance(contact.surfaceVelocity());
        boolean turns = around.span(contact.solid(), time).turns();
        if (!turns && (contact.feature() == Feature.FLAT || speed <= STILL)) {
            return 0;
        }
        double moment =
                Math.min(1e-3 * type.radius() / speed, Math.min(1e-3, around.steadyFor(contact.solid(), time) / 2));
        Contact ahead = around.contact(contact.piece(), position.plus(velocity, moment), time + moment);
        double falling = (contact.closingSpeed(velocity) - ahead.closingSpeed(velocity)) / moment;
        return turns ? falling : Math.max(0, falling);
    }

    private static double surfaceSpeed(Contact contact) {
        return contact.normal().dot(contact.surfaceVelocity());
    }

    private static Vec3 onto(Vec3 wanted, List<Contact> supports, ToDoubleFunction<Contact> value) {
        // Nearly every step has one support, which needs no list and no solution.
        if (supports.size() == 1) {
            return plane(supports, 0, value).projected(wanted);
        }
        Solution solution = PlaneConstraints.onto(wanted, planes(supports, value));
        return solution == null ? wanted : solution.value();
    }

    private static Plane plane(List<Contact> contacts, int index, ToDoubleFunction<Contact> least) {
        return new Plane(index, contacts.get(index).normal(), least.applyAsDouble(contacts.get(index)));
    }

    private static List<Plane> planes(List<Contact> contacts, ToDoubleFunction<Contact> least) {
        if (contacts.size() == 1) {
            return List.of(plane(contacts, 0, least));
        }
        List<Plane> planes = new ArrayList<>(contacts.size());
        for (int i = 0; i < contacts.size(); i++) {
            planes.add(plane(contacts, i, least));
        }
        return planes;
    }
}
