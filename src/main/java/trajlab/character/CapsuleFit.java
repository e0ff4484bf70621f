package trajlab.character;

import java.util.ArrayList;
import java.util.List;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Sphere;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.Skin;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Skeleton.Attachment;

/** Fits a capsule around the vertices that follow each bone. */
final class CapsuleFit {
    /** A bone with less flesh than this share of the model's size, such as a finger's, joins its parent. */
    private static final double SMALLEST = 0.05;

    /** The share of a bone's vertices that lie within the radius, so that a few strays do not swell it. */
    private static final double HELD = 0.8;

    private CapsuleFit() {}

    static List<Attachment> of(Skin skin, Transform actorFromFile, List<Pose> rest) {
        List<List<Vec3>> flesh = skin.joints().stream()
                .<List<Vec3>>map(joint -> new ArrayList<>(
                        joint.flesh().stream().map(actorFromFile::point).toList()))
                .toList();
        double least = SMALLEST * size(flesh.stream().flatMap(List::stream).toList());
        double[] sizes = flesh.stream().mapToDouble(CapsuleFit::size).toArray();
        List<Attachment> fitted = new ArrayList<>();
        for (int i = flesh.size() - 1; i >= 0; i--) {
            Skin.Joint joint = skin.joints().get(i);
            if (sizes[i] < least && joint.parent() >= 0) {
                flesh.get(joint.parent()).addAll(flesh.get(i));
            } else if (!flesh.get(i).isEmpty()) {
                String name = CharacterBody.plainName(joint.name());
                List<Vec3> points =
                        flesh.get(i).stream().map(rest.get(i)::toLocal).toList();
                fitted.add(0, new Attachment(joint.name(), around(name, points)));
            }
        }
        return List.copyOf(fitted);
    }

    private static double size(List<Vec3> points) {
        return points.stream()
                .reduce(Vec3::max)
                .orElse(Vec3.ZERO)
                .distance(points.stream().reduce(Vec3::min).orElse(Vec3.ZERO));
    }

    private static Hitbox around(String name, List<Vec3> points) {
        Quat turn = Quat.between(Vec3.Z, longestAxis(points));
        List<Vec3> upright = points.stream().map(turn.inverse()::rotate).toList();
        Vec3 low = upright.stream().reduce(Vec3::min).orElseThrow();
        Vec3 high = upright.stream().reduce(Vec3::max).orElseThrow();
        Vec3 centre = low.lerp(high, 0.5);
        double[] distances = upright.stream()
                .mapToDouble(point -> point.minus(centre).with(2, 0).length())
                .sorted()
                .toArray();
        double radius = Math.max(0.005, distances[(int) (HELD * (distances.length - 1))]);
        // The caps reach a little past the flesh, which closes the gaps at the joints.
        double length = high.z() - low.z() - 1.6 * radius;
        return Hitbox.of(
                name,
                length < 1e-3 ? new Sphere(radius) : new Capsule(radius, length),
                new Pose(turn.rotate(centre), turn));
    }

    /** The direction in which the points spread most, by power iteration. */
    private static Vec3 longestAxis(List<Vec3> points) {
        Vec3 mean = points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / points.size());
        Vec3 axis = new Vec3(0.48, 0.6, 0.64);
        for (int round = 0; round < 24; round++) {
            Vec3 next = Vec3.ZERO;
            for (Vec3 point : points) {
                next = next.plus(point.minus(mean), point.minus(mean).dot(axis));
            }
            axis = next.lengthSquared() > 0 ? next.normalized() : axis;
        }
        return axis;
    }
}
