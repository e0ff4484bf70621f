package trajlab.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trajlab.geometry.Quat;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/**
 * A glTF file's skeleton and animations, in its own axes.
 *
 * @param joints the skins' joints and their ancestors, parents first
 * @param faults why animations were left out
 */
public record Skin(List<Joint> joints, List<Clip> clips, List<String> faults) {
    /** A node's place within its parent. */
    public record Local(Vec3 position, Quat rotation, Vec3 scale) {
        public Transform toTransform() {
            return Transform.of(position, rotation, scale);
        }

        public Local blend(Local to, double share) {
            return new Local(
                    position.lerp(to.position, share), rotation.slerp(to.rotation, share), scale.lerp(to.scale, share));
        }
    }

    /**
     * One bone.
     *
     * @param parent an earlier joint, or -1
     * @param flesh the vertices that follow it more than any other, where they are at rest
     */
    public record Joint(String name, int parent, Local rest, List<Vec3> flesh) {}

    /** One animation. */
    public record Clip(String name, double duration, List<Channel> channels) {}

    /** The keys of one joint's translation, rotation or scale. */
    public static final class Channel {
        private final int joint;
        private final String path;
        private final boolean stepped;
        private final double[] times;
        private final double[] values;

        Channel(int joint, String path, boolean stepped, double[] times, double[] values) {
            this.joint = joint;
            this.path = path;
            this.stepped = stepped;
            this.times = times;
            this.values = values;
        }

        private Local applied(Local local, double time) {
            int found = Arrays.binarySearch(times, time);
            int key = Math.max(0, found >= 0 ? found : -found - 2);
            int next = Math.min(key + 1, times.length - 1);
            double share = stepped || times[next] <= times[key]
                    ? 0
                    : Math.max(0, (time - times[key]) / (times[next] - times[key]));
            if (path.equals("rotation")) {
                return new Local(local.position(), turn(key).slerp(turn(next), share), local.scale());
            }
            Vec3 value = Vec3.of(values, at(key, 3)).lerp(Vec3.of(values, at(next, 3)), share);
            return path.equals("scale")
                    ? new Local(local.position(), local.rotation(), value)
                    : new Local(value, local.rotation(), local.scale());
        }

        /** A cubic spline keeps each value between two tangents, which are passed over. */
        private int at(int key, int width) {
            return values.length == width * times.length ? width * key : width * (3 * key + 1);
        }

        private Quat turn(int key) {
            int at = at(key, 4);
            return new Quat(values[at], values[at + 1], values[at + 2], values[at + 3]).normalized();
        }
    }

    public List<Local> rest() {
        return joints.stream().map(Joint::rest).toList();
    }

    /** Returns every joint's place at a time of a clip. */
    public List<Local> sample(Clip clip, double time) {
        List<Local> locals = new ArrayList<>(rest());
        for (Channel channel : clip.channels()) {
            locals.set(channel.joint, channel.applied(locals.get(channel.joint), time));
        }
        return locals;
    }
}
