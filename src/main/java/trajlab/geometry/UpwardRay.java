package trajlab.geometry;

/**
 * A watertight test of a vertical ray against a triangle. The signs of the edge functions are exact, and a ray that
 * lies exactly on an edge or a vertex is moved aside by an infinitesimal, so it crosses a surface just once there.
 */
final class UpwardRay {
    private UpwardRay() {}

    /** Returns 1 if the ray leaves through the front of the triangle, -1 if through its back, and 0 if it misses. */
    static int crossing(Vec3 origin, Triangle triangle) {
        Vec3 a = triangle.a().minus(origin);
        Vec3 b = triangle.b().minus(origin);
        Vec3 c = triangle.c().minus(origin);
        double side = side(a, b);
        if (side == 0 || side != side(b, c) || side != side(c, a)) {
            return 0;
        }
        return side * a.dot(b.minus(a).cross(c.minus(a))) > 0 ? (int) side : 0;
    }

    private static double side(Vec3 a, Vec3 b) {
        double left = a.x() * b.y();
        double right = a.y() * b.x();
        double difference =
                left != right ? left - right : Math.fma(a.x(), b.y(), -left) - Math.fma(a.y(), b.x(), -right);
        if (difference == 0) {
            difference = a.y() != b.y() ? a.y() - b.y() : b.x() - a.x();
        }
        return Math.signum(difference);
    }
}
