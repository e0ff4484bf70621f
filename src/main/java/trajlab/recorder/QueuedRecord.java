package trajlab.recorder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trajlab.geometry.Pose;

/** What the game's thread hands to the writer's: a line, a frame or a shot. Frames and shots are used again. */
final class QueuedRecord {
    enum Kind {
        LINE,
        FRAME,
        SHOT
    }

    Kind kind = Kind.LINE;
    /** A line or a shot, without its closing brace. */
    String head = "";
    /** A frame's time, or the time from which a shot wants poses. */
    double time;

    double until;
    boolean posed;
    private final List<String> ids = new ArrayList<>();
    private int[] ends = new int[0];
    private double[] numbers = new double[0];

    /** Adds an actor, and returns where in {@link #numbers} its hitboxes go. */
    int add(String id, Pose root, int hitboxes) {
        int start = ids.isEmpty() ? 0 : ends[ids.size() - 1];
        int end = start + Pose.SIZE * (1 + hitboxes);
        ends = ends.length > ids.size() ? ends : Arrays.copyOf(ends, 2 * ids.size() + 2);
        numbers = numbers.length >= end ? numbers : Arrays.copyOf(numbers, 2 * end);
        ends[ids.size()] = end;
        ids.add(id);
        root.write(numbers, start);
        return start + Pose.SIZE;
    }

    double[] numbers() {
        return numbers;
    }

    void add(String id, Pose root, List<Pose> hitboxes) {
        int at = add(id, root, hitboxes.size());
        for (int i = 0; i < hitboxes.size(); i++) {
            hitboxes.get(i).write(numbers, at + i * Pose.SIZE);
        }
    }

    boolean hasActors() {
        return !ids.isEmpty();
    }

    void clear() {
        ids.clear();
    }

    void appendActors(StringBuilder out, boolean withPoses) {
        out.append('[');
        for (int actor = 0, start = 0; actor < ids.size(); start = ends[actor++]) {
            JsonAppender.quote(out.append(actor == 0 ? "{\"id\":" : ",{\"id\":"), ids.get(actor));
            JsonAppender.numbers(out.append(",\"position\":"), numbers, start, 3);
            JsonAppender.numbers(out.append(",\"rotation\":"), numbers, start + 3, 4);
            for (int at = start + Pose.SIZE; withPoses && at < ends[actor]; at += Pose.SIZE) {
                JsonAppender.numbers(out.append(at == start + Pose.SIZE ? ",\"pose\":[" : ","), numbers, at, Pose.SIZE)
                        .append(at + Pose.SIZE == ends[actor] ? "]" : "");
            }
            out.append('}');
        }
        out.append(']');
    }
}
