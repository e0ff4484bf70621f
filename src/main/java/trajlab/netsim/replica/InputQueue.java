package trajlab.netsim.replica;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.replica.FrameInput.Source;

/** The server's buffer of one player's inputs. It gives one for every frame, whatever has arrived. */
final class InputQueue {
    private final boolean counter;
    private final int patience;
    private final TreeMap<Integer, DriveInput> waiting = new TreeMap<>();
    private DriveInput last = DriveInput.IDLE;
    private int lastFrame = -1;
    private int lastTaken;
    private int clamped;

    /** After so many frames without an input it lets go of the controls. */
    InputQueue(boolean counter, int patience) {
        this.counter = counter;
        this.patience = patience;
    }

    /** Takes the inputs of the frames up to one. Those that it has had already are dropped. */
    void receive(int frame, List<DriveInput> inputs) {
        for (int i = 0; i < inputs.size(); i++) {
            int at = frame - inputs.size() + 1 + i;
            DriveInput sound = inputs.get(i).clamped();
            if (at > lastFrame && waiting.putIfAbsent(at, sound) == null && !sound.equals(inputs.get(i))) {
                clamped++;
            }
        }
    }

    FrameInput take(int frame) {
        NavigableMap<Integer, DriveInput> due = waiting.headMap(frame, true);
        if (!due.isEmpty()) {
            Source source = due.size() > 1 ? Source.MERGED : due.lastKey() < frame ? Source.LATE : Source.ON_TIME;
            DriveInput merged = due.firstEntry().getValue();
            int count = 0;
            for (DriveInput input : due.values()) {
                merged = ++count == 1 ? input : merged.toward(input, 1f / count).withJumps(input.jumps());
            }
            lastFrame = due.lastKey();
            lastTaken = frame;
            last = counter ? merged : merged.withJumps(0);
            due.clear();
            return new FrameInput(frame, merged, source);
        }
        Map.Entry<Integer, DriveInput> later = waiting.firstEntry();
        if (lastFrame < 0) {
            return new FrameInput(frame, last, Source.NONE);
        } else if (later != null) {
            float share = (frame - lastFrame) / (float) (later.getKey() - lastFrame);
            return new FrameInput(frame, last.toward(later.getValue(), share), Source.INTERPOLATED);
        }
        return frame - lastTaken > patience
                ? new FrameInput(frame, new DriveInput(0, 0, last.direction(), last.jumps()), Source.NONE)
                : new FrameInput(frame, last, Source.HELD);
    }

    /** The newest frame whose input has been used. */
    int settled() {
        return lastFrame;
    }

    /** How many inputs were out of range or not finite. */
    int clamped() {
        return clamped;
    }
}
