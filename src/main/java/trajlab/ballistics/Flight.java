package trajlab.ballistics;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.FilteredWorld.Strike;
import trajlab.ballistics.ShotEvent.Subject;
import trajlab.ballistics.VolumeCrossings.Change;
import trajlab.ballistics.VolumeCrossings.Crossing;
import trajlab.ballistics.VolumeLookup.Volume;
import trajlab.geometry.Arc;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Vec3;

/**
 * Flies one shot by the exact model, from event to event.
 *
 * <p>The next event is always searched for from the last one, never from the caller's time, and is carried out only
 * once the caller has reached it. That is why the tick rate changes no bit of the result.
 */
final class Flight implements FlightModel {
    /** A bounce slower than this, in m/s, is a slide whatever the class says, or bouncing would never end. */
    private static final double MIN_BOUNCE_SPEED = 1e-3;

    /** After this many bounces on one spot the shot is wedged. */
    private static final int WEDGED = 64;

    /** How often, in metres of flight, to check whether the shot has cleared its owner. */
    private static final double GRACE_STEP = 0.02;

    private final ShotContext shot;
    private final ProjectileClass type;
    private final ShotLog log;
    private final PenetrationState penetration;
    private final VolumeCrossings crossings;
    private final SweepFilter filter;
    private final ImpactResolver impacts;
    private final ShotEnding ending;

    private AirFlight.Leg leg;
    private PathSegment segment;
    /** The time on the segment's arc up to which all has been carried out. */
    private double t;

    /** The state then, once it has been asked for: its distance takes a quadrature. */
    private @Nullable ShotState now;

    private Step next;
    private int bouncesOnTheSpot;
    /** A landing before this time, after a slide has lifted off, is still that slide. */
    private double slideGoesOnUntil = -1;

    private enum Cause {
        LAUNCH,
        /** The last step has been carried out, and the next is yet to be found. */
        UNKNOWN,
        SEGMENT_END,
        DEADLINE,
        GRACE_END,
        REVIEW,
        CROSSING,
        STRIKE
    }

    private record Step(
            Cause cause,
            double time,
            @Nullable Crossing crossing,
            @Nullable SolidPiece struck) {
        static final Step UNKNOWN = new Step(Cause.UNKNOWN, 0, null, null);

        Step orSooner(Cause other, double otherTime) {
            return otherTime < time ? new Step(other, otherTime, null, null) : this;
        }
    }

    /** Starts from a state, in which the shot may already be inside solids. */
    Flight(ShotContext shot, ShotState start) {
        this.shot = shot;
        type = shot.type;
        log = shot.log;
        penetration = shot.penetration;
        crossings = new VolumeCrossings(penetration);
        filter = shot.filter;
        impacts = shot.impacts;
        ending = shot.ending;
        appear(start);
    }

    /** Starts anew from a state, as at a launch. */
    void appear(ShotState state) {
        leg = shot.air.first(state.position(), state.velocity(), state.time());
        segment = new PathSegment(state.time(), leg.arc(), leg.duration(), Medium.AIR, state.distance());
        moveOnTo(0);
        log.add(segment);
        filter.newArc(List.of());
        next = new Step(Cause.LAUNCH, 0, null, null);
    }

    @Override
    public void resume(ShotState state, @Nullable SolidPiece struck) {
        segment = new PathSegment(
                state.time(), Arc.line(state.position(), state.velocity()), 0, Medium.SLIDING, state.distance());
        moveOnTo(0);
        log.add(segment);
        filter.newArc(List.of());
        next = Step.UNKNOWN;
        if (struck != null) {
            strike(struck);
        }
    }

    /** Whether the shot, which has been advanced to an age, is clear of every solid that it has gone through. */
    boolean isInFreeAirAt(double age) {
        filter.review(shot.around, segment, age - segment.start());
        return segment.medium() == Medium.AIR
                && penetration.visits().isEmpty()
                && penetration.passing().isEmpty();
    }

    @Override
    public void advanceTo(double age) {
        while (!ending.hasStopped()) {
            if (next.cause() == Cause.UNKNOWN) {
                double settled = shot.around.settledUntil(time(), age);
                if (settled <= time()) {
                    return;
                }
                next = plan(settled - segment.start());
            }
            Step step = next;
            if ((step.cause() == Cause.DEADLINE && !type.hitscan() ? ending.deadline() : segment.start() + step.time())
                    > age) {
                return;
            }
            moveOnTo(step.time());
            next = Step.UNKNOWN;
            carryOut(step);
            String cap = shot.countStep();
            if (cap != null && !ending.hasStopped()) {
                ending.cap(now(), cap);
            }
        }
    }

    @Override
    public void worldChanged(double age, Predicate<Solid> gone) {
        if (ending.hasStopped() || next.cause() == Cause.LAUNCH) {
            return;
        }
        moveOnTo(Math.max(t, age - segment.start()));
        next = Step.UNKNOWN;

        filter.forget(gone);
        if (penetration.forget(gone)) {
            restart(position(), velocity());
        } else if (segment.medium() == Medium.SLIDING) {
            slide(null);
        }
    }

    private Step plan(double settled) {
        Step step = new Step(Cause.DEADLINE, Math.max(t, ending.deadlineOn(segment)), null, null)
                .orSooner(Cause.SEGMENT_END, segment.duration())
                .orSooner(Cause.REVIEW, Math.min(settled, filter.nextReview(shot.around, segment, t)));
        if (shot.around.inGrace() && type.graceUntilClear()) {
            step = step.orSooner(Cause.GRACE_END, t + segment.arc().timeWithin(t, GRACE_STEP));
        } else if (shot.around.inGrace() && !type.hitscan()) {
            step = step.orSooner(Cause.GRACE_END, Math.max(t, type.gracePeriod() - segment.start()));
        }
        Crossing crossing = crossings.next(shot.around, segment, t, step.time());
        if (crossing != null) {
            step = new Step(Cause.CROSSING, Math.max(t, crossing.time()), crossing, null);
        }
        Strike strike = shot.around.sweep(segment, t, step.time(), filter);
        return strike == null ? step : new Step(Cause.STRIKE, Math.max(t, strike.time()), null, strike.piece());
    }

    private void carryOut(Step step) {
        filter.review(shot.around, segment, t);
        switch (step.cause()) {
            case LAUNCH -> {
                appearAmong(solid -> filter.piecesOf(solid) != null);
                if (type.graceUntilClear()) {
                    endGrace();
                }
            }
            case SEGMENT_END -> endSegment();
            case DEADLINE -> ending.runOut(shot.around, now(), entryPoint());
            case GRACE_END -> endGrace();
            case CROSSING -> cross(Objects.requireNonNull(step.crossing()));
            case STRIKE -> strike(Objects.requireNonNull(step.struck()));
            case REVIEW, UNKNOWN -> {}
        }
    }

    /** Meets the chosen solids that it is already in: at the launch, and its owner's at the end of the grace. */
    private void appearAmong(Predicate<Solid> chosen) {
        Vec3 centre = position();
        boolean entered = false;
        for (Solid solid : shot.around.solidsNear(centre, type.radius(), time())) {
            Response response = chosen.test(solid) ? shot.around.response(solid) : Response.IGNORE;
            if (response == Response.OVERLAP && shot.around.touches(solid, centre, time())) {
                overlap(shot.around.nearestPiece(solid, centre, time(), piece -> true));
            } else if (response == Response.BLOCK) {
                for (Volume volume : penetration
                        .volumes()
                        .startIn(solid, shot.around.pose(solid, time()).toLocal(centre))) {
                    SolidPiece piece = shot.around.nearestPiece(
                            solid,
                            centre,
                            time(),
                            one -> penetration.volumes().of(one).is(volume));
                    if (endsAt(piece, null)) {
                        return;
                    }
                    VolumeVisit visit = penetration.startIn(shot.around, volume, piece, impacts.drawResistance(type));
                    report(EventType.PENETRATE, velocity(), visit.subject(null));
                    entered |= visit.toughness > 0;
                }
            }
        }
        if (entered) {
            restart(centre, velocity());
        }
    }

    private void endGrace() {
        if (shot.around.inGrace()
                && !ending.hasStopped()
                && !(type.graceUntilClear() && shot.around.touchesOwner(position(), time()))) {
            shot.around.endGrace();
            appearAmong(shot.around::isOwners);
        }
    }

    private void endSegment() {
        VolumeVisit toughest = penetration.toughest();
        if (toughest != null) {
            Vec3 carried = shot.around.velocityOf(toughest.solid(), segment.positionAt(0), segment.start());
            if (velocity().distance(carried) > 1e-9 * segment.arc().velocity().distance(carried)) {
                restart(position(), velocity());
            } else {
                embed(toughest);
            }
        } else if (segment.medium() == Medium.SLIDING) {
            slide(null);
        } else {
            fly(shot.air.after(leg, time()));
        }
    }

    private void embed(VolumeVisit visit) {
        Double most = type.maxEmbedToughness();
        VolumeVisit.EntryPoint entryPoint = visit.entryPoint;
        if (most == null || visit.toughness <= most || entryPoint == null) {
            Vec3 carried = shot.around.velocityOf(visit.solid(), position(), time());
            report(EventType.EMBED, carried, visit.subject(null));
            ending.stop(stateAfter(position(), carried), carried, visit.subject(null), entryPoint);
            return;
        }
        Vec3 outside = entryPoint.inWorld(shot.around, time());
        Vec3 carried = shot.around.velocityOf(entryPoint.piece().solid(), outside, time());
        log.add(EventType.EJECT, now(), outside, carried, visit.subject(null));
        impacts.ejectedBy(visit.entered);
        impacts.ejectedBy(entryPoint.piece());
        penetration.ejectTo(shot.around, outside, time());
        restart(outside, carried);
    }

    private void cross(Crossing crossing) {
        Change change = crossings.settle(shot.around, segment, crossing);
        if (change == null) {
            return;
        }
        VolumeVisit visit = change.visit();
        boolean scatters = !change.entered() && visit.toughness > 0 && type.scatter() > 0;
        Vec3 velocity = velocity();
        if (change.entered()) {
            visit.enteredAt = now().distance();
        } else if (type.wallRule() == WallRule.BUDGET && visit.toughness > 0) {
            double unpaid = Math.max(0, type.budgetMinThickness() - (now().distance() - visit.enteredAt));
            double left = velocity.lengthSquared() - 2 * visit.deceleration * unpaid;
            if (left <= 0) {
                report(EventType.EMBED, Vec3.ZERO, visit.subject(null));
                ending.stop(now(), Vec3.ZERO, visit.subject(null), visit.entryPoint);
                return;
            }
            velocity = velocity.normalized().times(Math.sqrt(left));
        }
        if (scatters) {
            Vec3 carried = shot.around.velocityOf(visit.solid(), position(), time());
            velocity = impacts.scattered(type, velocity.minus(carried), change.normal())
                    .plus(carried);
        }
        report(change.entered() ? EventType.PENETRATE : EventType.EXIT, velocity, visit.subject(change.normal()));
        if (visit.toughness > 0) {
            restart(position(), velocity);
        }
        if (scatters) {
            crossings.redirect(shot.around, segment);
        }
    }

    private void strike(SolidPiece struck) {
        if (shot.around.response(struck.solid()) == Response.OVERLAP) {
            overlap(struck);
            return;
        }
        Vec3 position = position();
        Vec3 velocity = velocity();
        Contact contact = impacts.choose(shot.around, struck, position, velocity, time());
        if (contact == null) {
            if (!penetration.passes(struck)) {
                filter.skipSeam(shot.around, segment, t, struck);
            }
        } else if (!endsAt(contact.piece(), contact.normal())
                && impacts.bounces(shot.around, contact, position, velocity, time())) {
            bounce(contact, position, velocity);
        }
    }

    private void overlap(SolidPiece piece) {
        filter.beginOverlap(piece.solid());
        report(EventType.OVERLAP, velocity(), Subject.of(piece, null, null));
    }

    /** Ends the shot at a piece if it is a hitbox or the shot goes off on contact. */
    private boolean endsAt(SolidPiece piece, @Nullable Vec3 normal) {
        boolean hitbox = ImpactResolver.endsShot(piece);
        if (!hitbox && !type.explodeOnContact()) {
            return false;
        }
        Subject subject = Subject.of(piece, normal, null);
        if (hitbox) {
            report(EventType.PENETRATE, velocity(), subject);
        }
        if (type.explodeOnContact()) {
            ending.explodeOnContact(shot.around, now(), subject);
        } else {
            ending.stop(now(), shot.around.velocityOf(piece.solid(), position(), time()), subject, null);
        }
        return true;
    }

    private void bounce(Contact contact, Vec3 position, Vec3 velocity) {
        double restitution = shot.around.restitution(contact.piece());
        boolean slow = restitution * contact.closingSpeed(velocity) < Math.max(type.slideSpeed(), MIN_BOUNCE_SPEED);
        boolean lands = slow
                && segment.medium() == Medium.AIR
                && new SlideStep(shot.around, shot.air.pull(), time()).presses(contact, position, velocity);
        boolean slides = lands || (slow && segment.medium() == Medium.SLIDING);
        Subject subject = Subject.of(contact.piece(), contact.normal(), null);
        if (ending.endsAtImpact(shot.around, now(), subject, !slides)) {
            return;
        }
        if (slides) {
            slide(contact);
            return;
        }
        boolean onTheSpot = position.distance(segment.positionAt(0)) < 1000 * Tolerance.touchAt(position);
        bouncesOnTheSpot = onTheSpot ? bouncesOnTheSpot + 1 : 0;
        Vec3 leaving = impacts.rebound(type, contact, velocity, restitution);
        if (bouncesOnTheSpot >= WEDGED || shot.around.world().anyMoves()) {
            Vec3 free = impacts.unjammed(shot.around, position, leaving, time());
            if (free == null) {
                ending.pinch(shot.around, now(), subject);
                return;
            }
            leaving = bouncesOnTheSpot >= WEDGED ? free : leaving;
        }
        report(EventType.BOUNCE, leaving, subject);
        restart(position, leaving);
        crossings.redirect(shot.around, segment);
    }

    private void slide(@Nullable Contact struck) {
        SlideStep slide = new SlideStep(shot.around, shot.air.pull(), time());
        SlideStep.Outcome outcome = slide.plan(
                position(),
                velocity(),
                struck == null ? null : struck.piece(),
                piece -> impacts.carries(shot.around, piece),
                Math.max(0, ending.deadline() - time()) + 1);
        if (struck != null && segment.medium() != Medium.SLIDING && time() > slideGoesOnUntil) {
            Vec3 along = outcome instanceof SlideStep.Stops
                    ? velocity().plus(struck.normal(), struck.closingSpeed(velocity()))
                    : outcome.velocity();
            report(EventType.SLIDE, along, Subject.of(struck.piece(), struck.normal(), null));
        }
        if (outcome instanceof SlideStep.Glides glides) {
            begin(glides.arc(), glides.duration(), Medium.SLIDING, glides.touched());
        } else if (outcome instanceof SlideStep.Stops stops) {
            Subject subject = Subject.of(stops.on().piece(), stops.on().normal(), null);
            ShotState last = stateAfter(stops.position(), velocity());
            if (stops.pinched()) {
                ending.pinch(shot.around, last, subject);
            } else {
                ending.rest(shot.around, last, stops.velocity(), subject, this::staysAtRest);
            }
        } else {
            slideGoesOnUntil = time() + slide.shortestHop();
            restart(outcome.position(), outcome.velocity());
        }
    }

    private boolean staysAtRest(ShotState state) {
        return new SlideStep(shot.around, shot.air.pull(), state.time())
                        .plan(state.position(), state.velocity(), null, piece -> impacts.carries(shot.around, piece), 1)
                instanceof SlideStep.Stops;
    }

    /** Starts the motion anew: against the toughest solid around it, or else in the air. */
    private void restart(Vec3 position, Vec3 velocity) {
        VolumeVisit toughest = penetration.toughest();
        if (toughest == null) {
            fly(shot.air.first(position, velocity, time()));
            return;
        }
        Vec3 carried = shot.around.velocityOf(toughest.solid(), position, time());
        Vec3 relative = velocity.minus(carried);
        if (Double.isInfinite(toughest.deceleration) || relative.length() <= 1e-9 * (1 + carried.length())) {
            begin(Arc.line(position, carried), 0, Medium.INSIDE, List.of());
            return;
        }
        Arc arc = Arc.parabola(position, velocity, relative.normalized().times(-toughest.deceleration));
        double duration =
                Math.min(relative.length() / toughest.deceleration, shot.around.steadyFor(toughest.solid(), time()));
        begin(arc, duration, Medium.INSIDE, List.of());
    }

    private void fly(AirFlight.Leg value) {
        leg = value;
        begin(leg.arc(), leg.duration(), Medium.AIR, List.of());
    }

    private void begin(Arc arc, double duration, Medium medium, List<SolidPiece> slidOn) {
        segment = new PathSegment(time(), arc, duration, medium, segment.distanceAt(t));
        moveOnTo(0);
        log.add(segment);
        filter.newArc(slidOn);
    }

    private void report(EventType event, Vec3 velocity, Subject subject) {
        ShotState before = now();
        log.add(event, before, before.position(), velocity, subject);
    }

    private VolumeVisit.@Nullable EntryPoint entryPoint() {
        VolumeVisit toughest = penetration.toughest();
        return toughest == null ? null : toughest.entryPoint;
    }

    private ShotState stateAfter(Vec3 position, Vec3 velocity) {
        return new ShotState(time(), position, velocity, now().distance(), segment.medium());
    }

    private ShotState now() {
        if (now == null) {
            now = segment.stateAt(t);
        }
        return now;
    }

    private void moveOnTo(double arcTime) {
        t = arcTime;
        now = null;
    }

    private double time() {
        return segment.start() + t;
    }

    private Vec3 position() {
        return segment.positionAt(t);
    }

    private Vec3 velocity() {
        return segment.arc().velocityAt(t);
    }
}
