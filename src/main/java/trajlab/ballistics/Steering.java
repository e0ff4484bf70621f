package trajlab.ballistics;

import java.util.function.DoubleFunction;
import trajlab.geometry.Vec3;

/** Thrust and homing, as an acceleration that holds for one step. */
final class Steering {
    private final ProjectileClass type;
    private final Launch launch;

    Steering(Launch launch) {
        this.launch = launch;
        type = launch.type();
    }

    boolean isActive() {
        return !type.hitscan() && (type.thrust() > 0 || homes());
    }

    private boolean homes() {
        return launch.target() != null && (type.homingAcceleration() > 0 || type.homingTurnRate() > 0);
    }

    Vec3 acceleration(Vec3 position, Vec3 velocity, double age, double step) {
        double speed = velocity.length();
        Vec3 heading = speed > 0 ? velocity.times(1 / speed) : launch.direction();
        Vec3 pull = Vec3.ZERO;
        DoubleFunction<Vec3> target = launch.target();
        if (target != null && homes()) {
            Vec3 toTarget = target.apply(launch.time() + age).minus(position).normalized();
            heading = turned(heading, toTarget, Math.toRadians(type.homingTurnRate()) * step);
            pull = toTarget.times(type.homingAcceleration());
        }
        Vec3 next = heading.times(speed + type.thrust() * step).plus(pull, step);
        double limit = type.speedLimit();
        return (next.length() > limit ? next.normalized().times(limit) : next)
                .minus(velocity)
                .times(1 / step);
    }

    /** Turns one unit vector toward another, by no more than an angle. */
    private static Vec3 turned(Vec3 heading, Vec3 wanted, double angle) {
        if (angle == 0 || wanted.lengthSquared() == 0) {
            return heading;
        }
        if (angle >= Math.PI || heading.dot(wanted) >= StrictMath.cos(angle)) {
            return wanted;
        }
        Vec3 aside = wanted.across(heading).normalized();
        return heading.times(StrictMath.cos(angle))
                .plus(aside.lengthSquared() == 0 ? heading.perpendicular() : aside, StrictMath.sin(angle));
    }
}
