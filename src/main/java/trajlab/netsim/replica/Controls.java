package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import trajlab.netsim.body.Layout;
import trajlab.project.BodyFields;
import trajlab.project.Entry;

/**
 * What a player holds in one frame.
 *
 * @param jump whether the button goes down in this frame
 */
public record Controls(double throttle, double steering, double direction, boolean jump) {
    public static final Controls NONE = new Controls(0, 0, 0, false);

    /** The controls by frame that an object's script gives. Jumps that fall in one frame take one frame each. */
    static IntFunction<Controls> scripted(Entry object, double tickRate) {
        TreeMap<Integer, Controls> changes = new TreeMap<>(Map.of(-1, NONE));
        List<Entry> inputs = new ArrayList<>(object.get(BodyFields.INPUTS));
        inputs.sort(Comparator.comparingDouble(input -> input.get(BodyFields.TIME)));
        for (Entry input : inputs) {
            Map.Entry<Integer, Controls> last = changes.lastEntry();
            int frame = Math.max(
                    Layout.frameAt(input.get(BodyFields.TIME), tickRate),
                    last.getKey() + (last.getValue().jump() ? 1 : 0));
            changes.put(
                    frame,
                    new Controls(
                            input.get(BodyFields.THROTTLE),
                            input.get(BodyFields.STEERING),
                            input.get(BodyFields.DIRECTION),
                            input.get(BodyFields.JUMP)));
        }
        return frame ->
                changes.getOrDefault(frame, changes.floorEntry(frame).getValue().held());
    }

    /** The script that plays these controls again, one for each frame from 0. */
    public static List<Entry> script(List<Controls> frames, double tickRate) {
        List<Entry> script = new ArrayList<>();
        Controls before = NONE;
        for (int frame = 0; frame < frames.size(); frame++) {
            Controls now = frames.get(frame);
            if (!now.equals(before)) {
                script.add(Entry.EMPTY
                        .with(BodyFields.TIME, Math.floor(frame / tickRate * 1000) / 1000)
                        .with(BodyFields.THROTTLE, now.throttle())
                        .with(BodyFields.STEERING, now.steering())
                        .with(BodyFields.DIRECTION, now.direction())
                        .with(BodyFields.JUMP, now.jump()));
            }
            before = now.held();
        }
        return script;
    }

    private Controls held() {
        return new Controls(throttle, steering, direction, false);
    }
}
