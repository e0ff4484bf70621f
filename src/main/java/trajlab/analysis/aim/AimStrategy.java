package trajlab.analysis.aim;

import java.util.List;
import trajlab.ballistics.aim.Aim;
import trajlab.geometry.Vec3;

/**
 * Chooses among the flights that reach a target, such as the low or the high arc.
 *
 * @param value the speed, time, height or angle, for the kinds that take one
 * @param via the waypoint, for {@link By#WAYPOINT}
 */
public record AimStrategy(By by, double value, Vec3 via) {
    /** What picks the flight. */
    public enum By {
        SPEED,
        MIN_SPEED,
        TIME,
        ARC_HEIGHT,
        LAUNCH_ANGLE,
        ARRIVAL_ANGLE,
        WAYPOINT
    }

    public static AimStrategy of(By by, double value) {
        return new AimStrategy(by, value, Vec3.ZERO);
    }

    List<Aim.Solution> solve(Aim aim) {
        return switch (by) {
            case SPEED -> aim.atSpeed(value);
            case MIN_SPEED -> aim.atLeastSpeed();
            case TIME -> aim.inTime(value);
            case ARC_HEIGHT -> aim.withArcHeight(value);
            case LAUNCH_ANGLE -> aim.withLaunchAngle(value);
            case ARRIVAL_ANGLE -> aim.withArrivalAngle(value);
            case WAYPOINT -> aim.through(via);
        };
    }
}
