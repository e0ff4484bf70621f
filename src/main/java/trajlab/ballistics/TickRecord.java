package trajlab.ballistics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.movement.SphereBody;
import trajlab.ballistics.movement.SurfaceContact;
import trajlab.ballistics.movement.SweepHit;
import trajlab.ballistics.movement.Tick;
import trajlab.geometry.Vec3;

/** The {@link Tick} that a rule is given. It keeps the path and the impacts that the rule reports, in order. */
final class TickRecord implements Tick {
    private final ShotContext shot;
    private NearbyColliders colliders;
    private double reached;
    private final List<Step> steps = new ArrayList<>();
    private double start;
    private double duration;
    private Vec3 acceleration = Vec3.ZERO;
    private double fade;
    private @Nullable SurfaceContact stoppedOn;

    /** One thing that the rule reported. */
    sealed interface Step {}

    record Move(Vec3 position, double share) implements Step {}

    record Impact(SurfaceContact contact, Vec3 before, Vec3 after) implements Step {}

    TickRecord(ShotContext shot, NearbyColliders colliders) {
        this.shot = shot;
        this.colliders = colliders;
    }

    /**
     * Starts a tick at an age.
     *
     * @param airTime since the launch or the last impact, over which analytic drag fades
     */
    void begin(SphereBody body, double age, double seconds, double airTime) {
        start = age;
        duration = seconds;
        fade = shot.air.fadeAfter(airTime);
        acceleration = fade == 1 ? shot.air.gravity() : shot.air.gravity().times(fade);
        if (shot.steering.isActive()) {
            acceleration = acceleration.plus(shot.steering.acceleration(body.position, body.velocity, age, seconds));
        }
        steps.clear();
        reached = 0;
        stoppedOn = null;
    }

    void use(NearbyColliders value) {
        colliders = value;
    }

    /** Adds the last move of the tick, unless the rule has reported it. */
    void finishAt(Vec3 position) {
        if (reached < 1 - 1e-9) {
            reach(position, 1);
        }
    }

    /** Takes back the rule's stop. */
    void keepMoving() {
        stoppedOn = null;
    }

    List<Step> steps() {
        return steps;
    }

    @Nullable
    SurfaceContact stoppedOn() {
        return stoppedOn;
    }

    @Override
    public double duration() {
        return duration;
    }

    @Override
    public Vec3 acceleration() {
        return acceleration;
    }

    @Override
    public Vec3 damped(Vec3 velocity, double seconds) {
        double loss = shot.air.dragRate(velocity) * fade * seconds;
        return loss == 0 ? velocity : velocity.lerp(shot.around.world().wind(), Math.min(1, loss));
    }

    @Override
    public List<SurfaceContact> contacts(Vec3 centre, double margin) {
        return colliders.contacts(centre, margin, start);
    }

    @Override
    public List<SweepHit> sweep(Vec3 from, Vec3 move, double radius, double startShare, double endShare) {
        return colliders.sweep(from, move, radius, start, startShare * duration, (endShare - startShare) * duration);
    }

    @Override
    public void reach(Vec3 position, double share) {
        steps.add(new Move(position, share));
        reached = share;
    }

    @Override
    public void impact(SurfaceContact contact, Vec3 before, Vec3 after) {
        steps.add(new Impact(contact, before, after));
    }

    @Override
    public void stop(SurfaceContact on) {
        stoppedOn = on;
    }
}
