package trajlab.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import trajlab.mesh.Progress;

/** Runs numbered tasks on all cores and reports progress. A progress listener cancels it by throwing. */
public final class ParallelBatch {
    private ParallelBatch() {}

    public static <T> List<T> map(int count, IntFunction<T> work, Progress progress) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        AtomicInteger next = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        // Pieces differ much in cost, so each core takes the next one, where a stream would split them up front.
        IntStream.range(0, Math.min(count, Runtime.getRuntime().availableProcessors()))
                .parallel()
                .forEach(core -> {
                    try {
                        for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                            results.set(index, work.apply(index));
                            progress.report(done.incrementAndGet() / (double) count);
                        }
                    } finally {
                        next.set(count);
                    }
                });
        return results;
    }

    /** Reports a part of the work as the stretch between two shares of the whole. */
    public static Progress part(Progress whole, double from, double to) {
        return share -> whole.report(from + (to - from) * share);
    }
}
