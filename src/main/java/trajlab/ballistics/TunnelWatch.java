package trajlab.ballistics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.movement.SurfaceContact;
import trajlab.ballistics.movement.SweepHit;
import trajlab.ballistics.movement.Tick;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** Notices when a rigid body's centre has gone into a solid and has not come back out on the same side. */
final class TunnelWatch {
    private @Nullable SurfaceContact entered;

    /** In the entered solid's frame. */
    private Vec3 entryPoint = Vec3.ZERO;

    /** Looks at a tick's move, and returns the surface that it has now passed for good, if any. */
    @Nullable
    SurfaceContact passed(FilteredWorld around, Tick tick, Vec3 from, Vec3 to, double time) {
        SurfaceContact known = entered;
        double radius = around.type().radius();
        if (known == null) {
            Vec3 move = to.minus(from);
            List<SweepHit> hits =
                    move.lengthSquared() > radius * radius / 4 ? tick.sweep(from, move, 0, 0, 1) : List.of();
            if (hits.isEmpty()) {
                return null;
            }
            known = hits.get(0).contact();
            entryPoint = around.pose(known.solid(), time)
                    .toLocal(from.plus(move, hits.get(0).fraction()));
        }
        double height =
                to.minus(around.pose(known.solid(), time).toWorld(entryPoint)).dot(known.normal());
        boolean inReach = known.solid().shape() instanceof TriangleMesh
                ? height > -radius
                : around.touches(known.solid(), to, time);
        entered = height < 0 && inReach ? known : null;
        return height < 0 && !inReach ? known : null;
    }
}
