package trajlab.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyLayout;
import trajlab.geometry.Vec3;

/**
 * What a player holds in one frame.
 *
 * @param jump whether the button goes down in this frame
 * @param fireAt the point that it fires at in this frame; null if it does not fire
 */
public record PlayerControls(
        double throttle,
        double steering,
        double direction,
        boolean jump,
        @Nullable Vec3 fireAt) {
    public static final PlayerControls NONE = new PlayerControls(0, 0, 0, false, null);

    /** Nothing is pressed, and forward is a direction in degrees. */
    public static PlayerControls facing(double direction) {
        return new PlayerControls(0, 0, direction, false, null);
    }

    /** The controls by frame that an object's script gives. Jumps and shots that fall in one frame take one frame each. */
    public static IntFunction<PlayerControls> scripted(Entry object, double tickRate) {
        TreeMap<Integer, PlayerControls> changes = new TreeMap<>(Map.of(-1, NONE));
        List<Entry> inputs = new ArrayList<>(object.get(BodyFields.INPUTS));
        inputs.sort(Comparator.comparingDouble(input -> input.get(BodyFields.TIME)));
        for (Entry input : inputs) {
            Map.Entry<Integer, PlayerControls> last = changes.lastEntry();
            int frame = Math.max(
                    BodyLayout.frameAt(input.get(BodyFields.TIME), tickRate),
                    last.getKey() + (last.getValue().equals(last.getValue().held()) ? 0 : 1));
            changes.put(
                    frame,
                    new PlayerControls(
                            input.get(BodyFields.THROTTLE),
                            input.get(BodyFields.STEERING),
                            input.get(BodyFields.DIRECTION),
                            input.get(BodyFields.JUMP),
                            input.get(BodyFields.FIRE) ? input.get(BodyFields.AIM) : null));
        }
        return frame ->
                changes.getOrDefault(frame, changes.floorEntry(frame).getValue().held());
    }

    /** The script that plays these controls again, one for each frame from 0. */
    public static List<Entry> script(List<PlayerControls> frames, double tickRate) {
        List<Entry> script = new ArrayList<>();
        PlayerControls before = NONE;
        for (int frame = 0; frame < frames.size(); frame++) {
            PlayerControls now = frames.get(frame);
            if (!now.equals(before)) {
                script.add(Entry.EMPTY
                        .with(BodyFields.TIME, Math.floor(frame / tickRate * 1000) / 1000)
                        .with(BodyFields.THROTTLE, now.throttle())
                        .with(BodyFields.STEERING, now.steering())
                        .with(BodyFields.DIRECTION, now.direction())
                        .with(BodyFields.JUMP, now.jump())
                        .with(BodyFields.FIRE, now.fireAt() != null)
                        .with(BodyFields.AIM, Objects.requireNonNullElse(now.fireAt(), Vec3.ZERO)));
            }
            before = now.held();
        }
        return script;
    }

    private PlayerControls held() {
        return new PlayerControls(throttle, steering, direction, false, null);
    }
}
