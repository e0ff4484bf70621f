package trajlab.netsim;

import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.rewind.Figure;

/** What the level hides. */
final class Sight {
    private Sight() {}

    static boolean isClear(World level, Vec3 from, Vec3 to, double time) {
        return level.raycast(from, to.minus(from), from.distance(to), time) == null;
    }

    /** Whether the middle, both sides and the top of every hitbox are out of sight. */
    static boolean isHidden(World level, Vec3 eye, Figure figure, double time) {
        for (int i = 0; i < figure.rig().size(); i++) {
            Vec3 middle = figure.hitboxInWorld(i, time).position();
            double reach = figure.rig().hitboxes().get(i).reach();
            Vec3 aside = middle.minus(eye).perpendicular().times(reach);
            for (Vec3 point :
                    new Vec3[] {middle, middle.plus(aside), middle.minus(aside), middle.plus(Vec3.Z, reach)}) {
                if (isClear(level, eye, point, time)) {
                    return false;
                }
            }
        }
        return true;
    }
}
