package trajlab.analysis.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.LabShots;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Shape;
import trajlab.geometry.Triangle;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** A solid's triangles in the world, as it stands at time 0. Round shapes are approximated. */
public final class SolidFaces {
    private static final int SEGMENTS = 48;
    private static final int ARC = 12;

    private SolidFaces() {}

    /** For a mesh, the triangles are in the order of its pieces. */
    public static List<Triangle> of(Solid solid) {
        Pose pose = solid.motion().poseAt(0);
        return local(solid.shape())
                .map(face -> new Triangle(pose.toWorld(face.a()), pose.toWorld(face.b()), pose.toWorld(face.c())))
                .toList();
    }

    private static Stream<Triangle> local(Shape shape) {
        if (shape instanceof TriangleMesh mesh) {
            return IntStream.range(0, mesh.faceCount()).mapToObj(mesh::piece);
        }
        Vec3 half = shape.bounds().max();
        List<Vec3> profile = new ArrayList<>();
        if (shape instanceof Box || shape instanceof Cylinder) {
            profile.addAll(List.of(
                    new Vec3(0, 0, -half.z()),
                    new Vec3(1, 0, -half.z()),
                    new Vec3(1, 0, half.z()),
                    new Vec3(0, 0, half.z())));
        } else {
            for (int sign : List.of(-1, 1)) {
                for (int i = 0; i <= ARC; i++) {
                    int step = sign < 0 ? i - ARC : i;
                    Vec3 way = LabShots.heading(0, 90.0 * step / ARC);
                    profile.add(new Vec3(
                            Math.abs(step) == ARC ? 0 : way.x(), 0, sign * (half.z() - half.x()) + half.x() * way.z()));
                }
            }
        }
        List<Vec3> ring = (shape instanceof Box
                        ? Stream.of(new Vec3(1, 1, 0), new Vec3(-1, 1, 0), new Vec3(-1, -1, 0), new Vec3(1, -1, 0))
                        : IntStream.range(0, SEGMENTS).mapToObj(i -> LabShots.heading(360.0 * i / SEGMENTS, 0)))
                .map(half::times)
                .toList();
        BiFunction<Integer, Integer, Vec3> at = (i, j) -> ring.get(i % ring.size())
                .times(profile.get(j).x())
                .with(2, profile.get(j).z());
        return IntStream.range(0, ring.size())
                .boxed()
                .flatMap(i -> IntStream.range(1, profile.size())
                        .boxed()
                        .flatMap(j -> Stream.of(
                                new Triangle(at.apply(i, j - 1), at.apply(i + 1, j - 1), at.apply(i + 1, j)),
                                new Triangle(at.apply(i, j - 1), at.apply(i + 1, j), at.apply(i, j)))))
                .filter(face ->
                        face.b().minus(face.a()).cross(face.c().minus(face.a())).lengthSquared() > 0);
    }

    /** The outline of a level where a level plane cuts it, as pairs of points. */
    public static List<List<Vec3>> section(World world, double height) {
        List<List<Vec3>> lines = new ArrayList<>();
        for (Solid solid : world.solids()) {
            if (solid.isHitbox()
                    || solid.bounds().min().z() > height
                    || solid.bounds().max().z() < height) {
                continue;
            }
            for (Triangle face : of(solid)) {
                List<Vec3> corners = List.of(face.a(), face.b(), face.c(), face.a());
                List<Vec3> cut = new ArrayList<>();
                for (int i = 0; i < 3; i++) {
                    Vec3 from = corners.get(i);
                    Vec3 to = corners.get(i + 1);
                    if ((from.z() > height) != (to.z() > height)) {
                        cut.add(from.lerp(to, (height - from.z()) / (to.z() - from.z())));
                    }
                }
                if (cut.size() == 2) {
                    lines.add(cut);
                }
            }
        }
        return lines;
    }
}
