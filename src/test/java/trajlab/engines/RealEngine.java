package trajlab.engines;

import java.util.List;
import trajlab.ballistics.Launch;
import trajlab.geometry.Vec3;

/** A running physics engine that holds a level, and in which spheres can be thrown. */
public interface RealEngine {
    /** Throws each launch alone, and returns its centre at each tick from 0, until its lifetime ends or it sleeps. */
    List<List<Vec3>> fly(List<Launch> launches);

    /** The spin that a launch starts with. */
    static Vec3 spinOf(Launch launch) {
        return Vec3.Z
                .cross(launch.direction())
                .normalized()
                .times(launch.type().topSpin())
                .plus(Vec3.Z, launch.type().sideSpin());
    }

    static Vec3 velocityOf(Launch launch) {
        return launch.direction().times(launch.type().speed());
    }

    static int ticksOf(Launch launch) {
        return (int) Math.round(launch.type().lifetime() * launch.type().tickRate());
    }
}
