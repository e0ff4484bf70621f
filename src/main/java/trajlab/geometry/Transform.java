package trajlab.geometry;

/** An affine map, given by where it takes the three axes and the origin. */
public record Transform(Vec3 xAxis, Vec3 yAxis, Vec3 zAxis, Vec3 origin) {
    /** The transform that changes nothing. */
    public static final Transform IDENTITY = new Transform(Vec3.X, Vec3.Y, Vec3.Z, Vec3.ZERO);

    /** Scales, then turns, then moves. */
    public static Transform of(Vec3 position, Quat rotation, Vec3 scale) {
        return new Transform(
                rotation.rotate(Vec3.X).times(scale.x()),
                rotation.rotate(Vec3.Y).times(scale.y()),
                rotation.rotate(Vec3.Z).times(scale.z()),
                position);
    }

    /** Returns the transform that scales along each axis about the origin. */
    public static Transform scaling(Vec3 scale) {
        return of(Vec3.ZERO, Quat.IDENTITY, scale);
    }

    /** Transforms a point. */
    public Vec3 point(Vec3 p) {
        return direction(p).plus(origin);
    }

    /** Transforms a direction: it is turned and scaled, but not moved. */
    public Vec3 direction(Vec3 d) {
        return xAxis.times(d.x()).plus(yAxis, d.y()).plus(zAxis, d.z());
    }

    /** Maps a flat x, y, z array of points into a new one. */
    public double[] points(double[] xyz) {
        double[] out = new double[xyz.length];
        for (int i = 0; i < xyz.length; i += 3) {
            map(xyz, i, out);
        }
        return out;
    }

    private void map(double[] xyz, int at, double[] out) {
        double x = xyz[at];
        double y = xyz[at + 1];
        double z = xyz[at + 2];
        out[at] = xAxis.x() * x + yAxis.x() * y + zAxis.x() * z + origin.x();
        out[at + 1] = xAxis.y() * x + yAxis.y() * y + zAxis.y() * z + origin.y();
        out[at + 2] = xAxis.z() * x + yAxis.z() * y + zAxis.z() * z + origin.z();
    }

    /** Returns the map that applies {@code o} first and then this one. */
    public Transform times(Transform o) {
        return new Transform(direction(o.xAxis), direction(o.yAxis), direction(o.zAxis), point(o.origin));
    }

    /** How much it stretches each of the three axes. */
    public Vec3 scale() {
        return new Vec3(xAxis.length(), yAxis.length(), zAxis.length());
    }

    /** The rigid part: Z keeps its direction and X its plane, and scale, shear and mirroring are dropped. */
    public Pose pose() {
        Vec3 up = zAxis.normalized();
        Quat tilt = Quat.between(Vec3.Z, up);
        Vec3 x = tilt.inverse().rotate(xAxis.across(up));
        return new Pose(origin, tilt.times(Quat.aboutAxis(Vec3.Z, StrictMath.atan2(x.y(), x.x()))));
    }

    /** Negative when the map mirrors, and so reverses the winding of triangles. */
    public double determinant() {
        return xAxis.dot(yAxis.cross(zAxis));
    }

    /** Returns the transform that undoes this one. The determinant must not be 0. */
    public Transform inverse() {
        double factor = 1 / determinant();
        Vec3 a = yAxis.cross(zAxis).times(factor);
        Vec3 b = zAxis.cross(xAxis).times(factor);
        Vec3 c = xAxis.cross(yAxis).times(factor);
        return new Transform(
                new Vec3(a.x(), b.x(), c.x()),
                new Vec3(a.y(), b.y(), c.y()),
                new Vec3(a.z(), b.z(), c.z()),
                new Vec3(-a.dot(origin), -b.dot(origin), -c.dot(origin)));
    }
}
