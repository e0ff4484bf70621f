package trajlab.ballistics;

import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ShotEvent.Subject;
import trajlab.ballistics.movement.SphereBody;
import trajlab.ballistics.movement.SurfaceContact;
import trajlab.ballistics.movement.SweepHit;
import trajlab.ballistics.movement.TickRule;
import trajlab.geometry.Arc;
import trajlab.geometry.Vec3;

/**
 * Flies one shot tick by tick, by an engine's {@link TickRule}.
 *
 * <p>The rule plans a whole tick against the colliders. That plan is then played as far as the caller's time, as
 * straight moves and impacts, so the caller's own steps change no bit. Engines have no rule for hitboxes or for going
 * through walls: from the moment that the shot meets one until it is in free air again, {@link Flight} flies it.
 */
final class TickedFlight implements FlightModel {
    /** It is still rolling or sliding if it last touched a surface within this many ticks. */
    private static final int SLIDE_TICKS = 3;

    private final ShotContext shot;
    private final ProjectileClass type;
    private final TickRule rule;
    private final SphereBody body;
    private final TunnelWatch tunnels = new TunnelWatch();
    private NearbyColliders colliders;
    private final TickRecord tick;
    private final MovingContacts moving;
    private @Nullable Flight exact;
    private boolean exactFlies;

    /** The number of the planned tick, from 1, and the age at its start. */
    private long number;

    private double tickStart;
    private int nextStep;
    private @Nullable SurfaceContact tunnelled;

    /** Where and when the moves played so far have left it. */
    private Vec3 position;

    private double time;
    private double distance;

    /** The move that is being played, the time on it that has been checked, and where it leads. */
    private @Nullable PathSegment move;

    private double checked;
    private Vec3 moveEnd;
    private double moveEndTime;
    private double moveLength;
    private double lastImpact;
    private long slidingUntil = -1;

    TickedFlight(ShotContext shot) {
        this.shot = shot;
        type = shot.type;
        rule = type.movement().newRule(type);
        colliders = new NearbyColliders(shot.around, rule);
        tick = new TickRecord(shot, colliders);
        moving = new MovingContacts(type, rule, tick);
        position = shot.start.position();
        moveEnd = position;
        Vec3 left = Vec3.Z.cross(shot.launch.direction()).normalized();
        body = new SphereBody(
                position, shot.start.velocity(), left.times(type.topSpin()).plus(Vec3.Z, type.sideSpin()));
        shot.log.add(new PathSegment(0, Arc.line(position, body.velocity), 0, Medium.AIR, 0));
    }

    @Override
    public void advanceTo(double age) {
        while (!shot.ending.hasStopped()) {
            if (exactFlies) {
                if (!flyExactly(age)) {
                    return;
                }
            } else if (move != null) {
                if (!play(move, age)) {
                    return;
                }
            } else if (nextStep < tick.steps().size()) {
                begin(tick.steps().get(nextStep++));
            } else if (!endTick()) {
                if (shot.around.settledUntil(time, age) <= time) {
                    return;
                }
                planTick();
            }
        }
    }

    @Override
    public void resume(ShotState state, @Nullable SolidPiece struck) {
        goOnFrom(state);
        body.spin = Vec3.ZERO;
        // A sleeping body has no velocity, whatever its support has begun to do.
        body.velocity = type.movement().isRigid() ? Vec3.ZERO : state.velocity();
    }

    private void goOnFrom(ShotState state) {
        position = state.position();
        time = state.time();
        distance = state.distance();
        body.position = position;
        body.velocity = state.velocity();
        number = (long) Math.floor(time * type.tickRate() + shot.launch.tickPhase() + 1e-6);
        lastImpact = time;
        exactFlies = false;
        move = null;
        nextStep = 0;
        tick.begin(body, time, 1, 0);
    }

    @Override
    public void worldChanged(double age, Predicate<Solid> gone) {
        // The planned tick stands, as it does in an engine.
        colliders = new NearbyColliders(shot.around, rule);
        tick.use(colliders);
        shot.filter.forget(gone);
        if (exactFlies && exact != null) {
            exact.worldChanged(age, gone);
        }
    }

    private double endOfTick(long tickNumber) {
        return (tickNumber - shot.launch.tickPhase()) / type.tickRate();
    }

    private void planTick() {
        String cap = shot.countStep();
        if (cap != null) {
            shot.ending.cap(state(body.velocity), cap);
            return;
        }
        boolean whole = time == endOfTick(number);
        tickStart = time;
        number++;
        nextStep = 0;
        tick.begin(body, time, whole ? 1 / type.tickRate() : endOfTick(number) - time, time - lastImpact);
        if (appears() || isPinched() || entersWall()) {
            return;
        }
        Vec3 from = body.position;
        rule.step(body, tick);
        if (colliders.anyMoves()) {
            moving.mend(body, from);
        }
        if (tick.stoppedOn() == null || type.movement().isRigid()) {
            tick.finishAt(body.position);
        }
        if (type.movement().isRigid() && !type.continuous()) {
            tunnelled = tunnels.passed(shot.around, tick, from, body.position, time);
        }
    }

    /** Meets what it is already in, at the launch and at the end of its grace. Returns whether Flight takes over. */
    private boolean appears() {
        FilteredWorld around = shot.around;
        boolean graceEnds = around.inGrace()
                && (type.graceUntilClear() ? !around.touchesOwner(position, time) : time >= type.gracePeriod());
        if (graceEnds) {
            around.endGrace();
            colliders = new NearbyColliders(around, rule);
            tick.use(colliders);
        }
        if (time > 0 && !graceEnds) {
            return false;
        }
        for (Solid solid : around.solidsNear(position, type.radius(), time)) {
            if ((time == 0 || around.isOwners(solid))
                    && around.response(solid) != Response.IGNORE
                    && around.touches(solid, position, time)) {
                SolidPiece piece = around.nearestPiece(solid, position, time, any -> true);
                if (!colliders.collidesWith(piece) && meet(piece, state(body.velocity))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isPinched() {
        SurfaceContact against = colliders.anyMoves() ? moving.pinching(body) : null;
        if (against != null) {
            shot.ending.pinch(shot.around, state(body.velocity), subject(against));
        }
        return against != null;
    }

    /** Hands the shot to Flight if the class's wall rule takes it into what lies ahead. */
    private boolean entersWall() {
        if (type.penetration() == 0) {
            return false;
        }
        Vec3 velocity = body.velocity.plus(tick.acceleration(), tick.duration());
        Vec3 ahead = velocity.times(tick.duration());
        List<SweepHit> hits = tick.sweep(position, ahead, type.radius(), 0, 1);
        if (hits.isEmpty()) {
            return false;
        }
        double fraction = hits.get(0).fraction();
        double then = time + fraction * tick.duration();
        Contact contact = shot.around.contact(pieceOf(hits.get(0).contact()), position.plus(ahead, fraction), then);
        if (shot.impacts.tooShallow(shot.around, contact, velocity, 1, then)) {
            return false;
        }
        handOver(state(body.velocity));
        return true;
    }

    private void begin(TickRecord.Step step) {
        if (step instanceof TickRecord.Impact impact) {
            report(impact);
        } else if (step instanceof TickRecord.Move next) {
            moveEnd = next.position();
            moveEndTime = next.share() >= 1 - 1e-9 ? endOfTick(number) : tickStart + next.share() * tick.duration();
            double duration = moveEndTime - time;
            if (duration > 1e-12) {
                Vec3 way = moveEnd.minus(position);
                moveLength = way.length();
                move = new PathSegment(time, Arc.line(position, way.times(1 / duration)), duration, medium(), distance);
                checked = 0;
                shot.log.add(move);
            } else {
                position = moveEnd;
            }
        }
    }

    /** Plays a move up to an age, and returns whether something has been carried out. */
    private boolean play(PathSegment segment, double age) {
        double deadline = shot.ending.deadline();
        double end = Math.min(moveEndTime, deadline);
        if (colliders.mayMeetOthers(position, moveLength, time)) {
            while (time + checked < end - 1e-12) {
                double settled = shot.around.settledUntil(time + checked, age);
                if (settled <= time + checked || time + checked > age) {
                    return false;
                }
                double until = Math.min(end, settled) - time;
                FilteredWorld.Strike strike = shot.around.sweep(segment, checked, until, this::others);
                if (time + (strike == null ? until : strike.time()) > age) {
                    return false;
                }
                checked = strike == null ? until : Math.max(checked, strike.time());
                shot.filter.review(shot.around, segment, checked);
                if (strike != null && meet(strike.piece(), segment.stateAt(checked))) {
                    return true;
                }
            }
        }
        if (end > age) {
            return false;
        }
        if (deadline <= moveEndTime) {
            shot.ending.runOut(shot.around, segment.stateAt(deadline - time), null);
        }
        position = moveEnd;
        time = moveEndTime;
        distance += moveLength;
        move = null;
        return true;
    }

    private @Nullable IntPredicate others(Solid solid) {
        return shot.filter.piecesOf(solid) == null
                ? null
                : index -> !colliders.collidesWith(new SolidPiece(solid, index));
    }

    /** Meets a piece that is no collider, and returns whether Flight takes over. */
    private boolean meet(SolidPiece piece, ShotState state) {
        if (shot.around.response(piece.solid()) == Response.OVERLAP) {
            shot.filter.beginOverlap(piece.solid());
            shot.log.add(EventType.OVERLAP, state, state.position(), state.velocity(), Subject.of(piece, null, null));
            return false;
        }
        handOver(state);
        return true;
    }

    private void handOver(ShotState state) {
        if (exact == null) {
            exact = new Flight(shot, state);
        } else {
            exact.appear(state);
        }
        exactFlies = true;
        tunnelled = null;
    }

    /** Lets Flight fly to the end of the tick, and takes the shot back if it is then in free air. */
    private boolean flyExactly(double age) {
        Flight flight = Objects.requireNonNull(exact);
        double end = endOfTick(number);
        flight.advanceTo(Math.min(age, end));
        if (shot.ending.hasStopped() || age < end) {
            return shot.ending.hasStopped();
        }
        if (flight.isInFreeAirAt(end)) {
            goOnFrom(shot.log.atFlightTime(end));
        } else {
            number++;
        }
        return true;
    }

    /** Reports a rebound as a bounce, and the first of a run of ticks in contact as the start of a slide. */
    private void report(TickRecord.Impact impact) {
        SurfaceContact contact = impact.contact();
        // Gravity and the solver's push-out make a resting body leave at about one tick's worth of gravity.
        double noise = Math.max(0.05, 1.5 * Math.abs(tick.acceleration().dot(contact.normal())) / type.tickRate());
        boolean bounces = contact.separation(impact.after()) > noise && contact.separation(impact.before()) < 0;
        lastImpact = time;
        if (bounces || number > slidingUntil) {
            ShotState before = state(impact.before());
            // An engine may have let it sink in, and a blast from inside a wall would reach nothing.
            Vec3 outside = position.plus(contact.normal(), Math.max(0, -contact.gap()));
            ShotState touching = new ShotState(time, outside, impact.before(), distance, before.medium());
            if (shot.ending.endsAtImpact(shot.around, touching, subject(contact), bounces)) {
                return;
            }
            if (bounces || tick.stoppedOn() == null) {
                shot.log.add(
                        bounces ? EventType.BOUNCE : EventType.SLIDE,
                        before,
                        position,
                        impact.after(),
                        subject(contact));
            }
        }
        if (!bounces) {
            slidingUntil = number + SLIDE_TICKS;
        }
    }

    /** Reports what a tick ended with, and returns whether the shot has stopped. */
    private boolean endTick() {
        SurfaceContact through = tunnelled;
        if (through != null) {
            tunnelled = null;
            String warning =
                    "the engine lets it tunnel through " + through.solid().name();
            Subject subject = new Subject(pieceOf(through), through.normal(), null, null, warning);
            shot.log.add(EventType.TUNNEL, state(body.velocity), position, body.velocity, subject);
        }
        SurfaceContact on = tick.stoppedOn();
        if (on == null) {
            return false;
        }
        ShotState state = state(body.velocity);
        if (type.movement() == Movement.UNREAL && !type.shouldBounce()) {
            shot.ending.stop(state, on.velocity(), subject(on), null);
            return true;
        }
        SolidPiece support = pieceOf(on);
        shot.ending.rest(
                shot.around,
                state,
                on.velocity(),
                subject(on),
                now -> type.movement().isRigid()
                        ? staysAsleep(now)
                        : shot.around
                                        .contact(support, now.position(), now.time())
                                        .normal()
                                        .z()
                                >= Math.min(rule.minFloorNormal(), on.normal().z() - 1e-6));
        return true;
    }

    /** A rigid body is woken by any moving solid that it touches. */
    private boolean staysAsleep(ShotState state) {
        return shot.around.blockersNear(state.position(), 2 * type.radius(), state.time()).stream()
                .allMatch(contact ->
                        contact.surfaceVelocity().lengthSquared() == 0 || ImpactResolver.endsShot(contact.piece()));
    }

    private Medium medium() {
        return number + SLIDE_TICKS - 1 <= slidingUntil ? Medium.SLIDING : Medium.AIR;
    }

    private ShotState state(Vec3 velocity) {
        return new ShotState(time, position, velocity, distance, medium());
    }

    private static SolidPiece pieceOf(SurfaceContact contact) {
        return new SolidPiece(contact.solid(), contact.piece());
    }

    private static Subject subject(SurfaceContact contact) {
        return Subject.of(pieceOf(contact), contact.normal(), null);
    }
}
