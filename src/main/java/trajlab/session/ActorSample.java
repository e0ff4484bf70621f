package trajlab.session;

import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Axes;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

/**
 * What one frame, or a shot's {@code tested}, says of one actor. What it leaves out is null, or NaN.
 *
 * @param pose of each hitbox, before the actor's scale
 * @param worstNorm the length of the quaternion in it that was farthest from 1, before it was normalised
 */
public record ActorSample(
        @Nullable Vec3 position,
        @Nullable Quat rotation,
        @Nullable List<Pose> pose,
        double viewTime,
        double worstNorm) {

    /** Reads an actor's object, which the index has checked. Its pose is most of the work, and can be left out. */
    static ActorSample read(byte[] bytes, Axes axes, boolean withPose) throws IOException {
        Vec3 position = null;
        Quat rotation = null;
        List<Pose> pose = null;
        double viewTime = Double.NaN;
        double[] worst = {1};
        double[] numbers = new double[Pose.SIZE];
        try (LineParser parser = LineParser.of(bytes, 0, bytes.length)) {
            parser.nextToken();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                boolean list = parser.nextToken() == JsonToken.START_ARRAY;
                if (list && key.equals("position")) {
                    position = axes.toInternal(Vec3.of(IndexedLine.numbers(parser, key, numbers, 0, 3), 0));
                } else if (list && key.equals("rotation")) {
                    rotation = rotation(IndexedLine.numbers(parser, key, numbers, 3, 4), axes, worst);
                } else if (list && key.equals("pose") && withPose) {
                    pose = new ArrayList<>();
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        Vec3 at = axes.toInternal(Vec3.of(IndexedLine.numbers(parser, key, numbers, 0, Pose.SIZE), 0));
                        pose.add(new Pose(at.isFinite() ? at : Vec3.ZERO, rotation(numbers, axes, worst)));
                    }
                } else if (list && key.equals("pose")) {
                    parser.skipPlainPose();
                    parser.skipChildren();
                } else if (key.equals("viewTime") && parser.currentToken().isNumeric()) {
                    viewTime = Double.isFinite(parser.getDoubleValue()) ? parser.getDoubleValue() : Double.NaN;
                } else {
                    parser.skipChildren();
                }
            }
        }
        return new ActorSample(position, rotation, pose, viewTime, worst[0]);
    }

    private static Quat rotation(double[] pose, Axes axes, double[] worstNorm) {
        double norm = Math.sqrt(pose[3] * pose[3] + pose[4] * pose[4] + pose[5] * pose[5] + pose[6] * pose[6]);
        if (!(Math.abs(norm - 1) <= Math.abs(worstNorm[0] - 1))) {
            worstNorm[0] = norm;
        }
        return Double.isFinite(norm)
                ? axes.toInternal(Pose.of(pose, 0).rotation()).normalized()
                : Quat.IDENTITY;
    }
}
