package trajlab.recorder;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The recorder's own thread. It writes each frame's places at once, and its poses once a shot wants them. */
final class RecordingWriterThread implements Runnable {
    private static final int MAX_WAITING = 4096;
    private static final int MAX_IN_RING = 8192;

    private final Writer file;
    private final double ringSeconds;
    private final Deque<QueuedRecord> spare = new ArrayDeque<>();
    private final List<QueuedRecord> ring = new ArrayList<>();
    private final StringBuilder line = new StringBuilder();
    private List<QueuedRecord> queue = new ArrayList<>();
    private double posesUntil = Double.NEGATIVE_INFINITY;
    private int dropped;
    private boolean closing;
    private volatile @Nullable IOException failure;

    RecordingWriterThread(Writer file, double ringSeconds) {
        this.file = file;
        this.ringSeconds = ringSeconds;
    }

    /** Takes an item, and returns an empty one. If the disk stalls, frames are dropped so that memory stays bounded. */
    synchronized QueuedRecord send(QueuedRecord item, QueuedRecord.Kind kind) {
        item.kind = kind;
        QueuedRecord next = item;
        if (closing || (kind == QueuedRecord.Kind.FRAME && queue.size() >= MAX_WAITING)) {
            dropped++;
        } else {
            queue.add(item);
            next = spare.isEmpty() ? new QueuedRecord() : spare.pop();
        }
        next.clear();
        return next;
    }

    synchronized void close() {
        closing = true;
        notifyAll();
    }

    @Nullable
    IOException failure() {
        return failure;
    }

    @Override
    public void run() {
        try (file) {
            // The file may end in a line that a crash cut off.
            file.write('\n');
            List<QueuedRecord> batch = new ArrayList<>();
            for (boolean last = false; !last; batch.clear()) {
                int lost;
                synchronized (this) {
                    pause();
                    last = closing;
                    List<QueuedRecord> full = queue;
                    queue = batch;
                    batch = full;
                    lost = dropped;
                    dropped = 0;
                }
                for (QueuedRecord item : batch) {
                    write(item);
                }
                file.append(lost == 0 ? "" : "{\"type\":\"dropped\",\"frames\":" + lost + "}\n");
                file.flush();
            }
        } catch (IOException broken) {
            failure = broken;
            close();
        }
    }

    // The writer polls, since waking it would cost the game a system call in every frame.
    @SuppressWarnings("WaitNotInLoop") // An early look does no harm.
    private synchronized void pause() {
        try {
            if (!closing) {
                wait(50);
            }
        } catch (InterruptedException stop) {
            closing = true;
        }
    }

    private void write(QueuedRecord item) throws IOException {
        if (item.kind == QueuedRecord.Kind.FRAME) {
            writeFrame(item, !ring.isEmpty() && ring.get(ring.size() - 1).time <= posesUntil);
            ring.add(item);
            while (ring.get(0).time < item.time - ringSeconds || ring.size() > MAX_IN_RING) {
                recycle(ring.remove(0));
            }
            return;
        }
        if (item.kind == QueuedRecord.Kind.SHOT) {
            posesUntil = Math.max(posesUntil, item.until);
            // Frames of equal time merge, so one that is out already gets its poses in a second line.
            for (int i = 0; i < ring.size(); i++) {
                if (!ring.get(i).posed && (i + 1 == ring.size() || ring.get(i + 1).time > item.time)) {
                    writeFrame(ring.get(i), true);
                }
            }
        }
        line.append(item.head);
        if (item.hasActors()) {
            item.appendActors(line.append(",\"tested\":"), true);
        }
        endLine();
        recycle(item);
    }

    private synchronized void recycle(QueuedRecord item) {
        spare.push(item);
    }

    private void writeFrame(QueuedRecord frame, boolean posed) throws IOException {
        frame.posed = posed;
        line.append("{\"type\":\"frame\",\"time\":").append(frame.time).append(",\"actors\":");
        frame.appendActors(line, posed);
        endLine();
    }

    private void endLine() throws IOException {
        file.append(line.append("}\n"));
        line.setLength(0);
    }
}
