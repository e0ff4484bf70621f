package trajlab.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import trajlab.ui.app.FilePicker;

/** Answers file dialogs from a queue, and cancels them while it is empty. Any thread may fill it. */
public final class QueuedFilePicker implements FilePicker {
    private final Queue<Path> answers = new ConcurrentLinkedQueue<>();

    public void add(Path answer) {
        answers.add(answer);
    }

    public void clear() {
        answers.clear();
    }

    @Override
    public Optional<Path> open(String title, List<String> extensions) {
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<Path> create(String title, String suggestedName) {
        return Optional.ofNullable(answers.poll());
    }
}
