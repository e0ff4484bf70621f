package trajlab.rewind;

import trajlab.geometry.Tolerance;

/** A mutable ray that is transformed into an actor's frame, and then a hitbox's, without allocating. */
final class LocalRay {
    double x;
    double y;
    double z;
    double dx;
    double dy;
    double dz;

    /** Whether the ray, up to a length, comes within reach of a point. */
    boolean passes(double px, double py, double pz, double reach, double length) {
        double ox = px - x;
        double oy = py - y;
        double oz = pz - z;
        double along = ox * dx + oy * dy + oz * dz;
        // Written as a cross product, since a difference of squares loses the near misses of far actors.
        double cx = oy * dz - oz * dy;
        double cy = oz * dx - ox * dz;
        double cz = ox * dy - oy * dx;
        return cx * cx + cy * cy + cz * cz <= reach * reach && along >= -reach && along <= length + reach;
    }

    /** The same for the position that lies a share of the way between two flat poses. */
    boolean passes(double[] poses, int a, int b, double share, double reach, double length) {
        return passes(
                mix(poses, a, b, share),
                mix(poses, a + 1, b + 1, share),
                mix(poses, a + 2, b + 2, share),
                reach,
                length);
    }

    /** Whether the ray's line surely stays farther than a distance from a box: its centre, then its half lengths. */
    boolean misses(double[] box, double distance) {
        double ox = box[0] - x;
        double oy = box[1] - y;
        double oz = box[2] - z;
        double halfX = box[3] + distance;
        double halfY = box[4] + distance;
        double halfZ = box[5] + distance;
        return Math.abs(ox * dy - oy * dx) > halfX * Math.abs(dy) + halfY * Math.abs(dx)
                || Math.abs(oy * dz - oz * dy) > halfY * Math.abs(dz) + halfZ * Math.abs(dy)
                || Math.abs(oz * dx - ox * dz) > halfZ * Math.abs(dx) + halfX * Math.abs(dz);
    }

    private static double mix(double[] values, int a, int b, double share) {
        return values[a] + (values[b] - values[a]) * share;
    }

    /** Becomes the outer ray as seen from the pose that lies a share of the way between two flat poses. */
    void enter(LocalRay outer, double[] poses, int a, int b, double share) {
        double cosine = 0;
        for (int i = 3; i < 7; i++) {
            cosine += poses[a + i] * poses[b + i];
        }
        double from = 1 - share;
        double to = share;
        if (share > 0 && Math.abs(cosine) < 1 - 1e-9) {
            double angle = ArcCosine.of(Math.abs(cosine));
            from = StrictMath.sin(from * angle);
            to = StrictMath.sin(to * angle);
        }
        to = Math.copySign(to, cosine);
        double qx = -(from * poses[a + 3] + to * poses[b + 3]);
        double qy = -(from * poses[a + 4] + to * poses[b + 4]);
        double qz = -(from * poses[a + 5] + to * poses[b + 5]);
        double qw = from * poses[a + 6] + to * poses[b + 6];
        double px = outer.x - mix(poses, a, b, share);
        double py = outer.y - mix(poses, a + 1, b + 1, share);
        double pz = outer.z - mix(poses, a + 2, b + 2, share);
        setTurned(qx, qy, qz, qw, px, py, pz, outer.dx, outer.dy, outer.dz);
    }

    /** Becomes the ray from p along v, turned by a quaternion that need not have length 1. */
    void setTurned(
            double qx,
            double qy,
            double qz,
            double qw,
            double px,
            double py,
            double pz,
            double vx,
            double vy,
            double vz) {
        double twice = 2 / (qx * qx + qy * qy + qz * qz + qw * qw);
        double tx = twice * (qy * pz - qz * py);
        double ty = twice * (qz * px - qx * pz);
        double tz = twice * (qx * py - qy * px);
        x = px + qw * tx + qy * tz - qz * ty;
        y = py + qw * ty + qz * tx - qx * tz;
        z = pz + qw * tz + qx * ty - qy * tx;

        tx = twice * (qy * vz - qz * vy);
        ty = twice * (qz * vx - qx * vz);
        tz = twice * (qx * vy - qy * vx);
        dx = vx + qw * tx + qy * tz - qz * ty;
        dy = vy + qw * ty + qz * tx - qx * tz;
        dz = vz + qw * tz + qx * ty - qy * tx;
    }

    /** How far along the ray a sphere first touches a hitbox, by Newton's method from outside; infinite if never. */
    double cast(double[] measures, int at, double radius, double length) {
        double t = 0;
        for (int step = 0; step < 100 && t <= length; step++) {
            double ox = beyond(x + dx * t, measures[at]);
            double oy = beyond(y + dy * t, measures[at + 1]);
            double oz = beyond(z + dz * t, measures[at + 2]);
            double distance = Math.sqrt(ox * ox + oy * oy + oz * oz);
            double gap = distance - measures[at + 3] - radius;
            if (gap <= Tolerance.TOUCH) {
                return t;
            }
            double closing = -(ox * dx + oy * dy + oz * dz) / distance;
            if (closing <= 0) {
                break;
            }
            t += gap / closing;
        }
        return Double.POSITIVE_INFINITY;
    }

    /** From the ray's origin to a hitbox; 0 inside it. */
    double distance(double[] measures, int at) {
        double ox = beyond(x, measures[at]);
        double oy = beyond(y, measures[at + 1]);
        double oz = beyond(z, measures[at + 2]);
        return Math.max(0, Math.sqrt(ox * ox + oy * oy + oz * oz) - measures[at + 3]);
    }

    private static double beyond(double value, double half) {
        return value > half ? value - half : value < -half ? value + half : 0;
    }
}
