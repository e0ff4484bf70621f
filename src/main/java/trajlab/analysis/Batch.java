package trajlab.analysis;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import trajlab.mesh.Progress;

/** Work on all cores that reports as it goes, and so stops soon after its progress throws. */
public final class Batch {
    private Batch() {}

    public static <T> List<T> map(int count, IntFunction<T> work, Progress progress) {
        AtomicInteger done = new AtomicInteger();
        return IntStream.range(0, count)
                .parallel()
                .mapToObj(index -> {
                    T result = work.apply(index);
                    progress.report(done.incrementAndGet() / (double) count);
                    return result;
                })
                .toList();
    }

    /** Reports a part of the work as the stretch between two shares of the whole. */
    public static Progress part(Progress whole, double from, double to) {
        return share -> whole.report(from + (to - from) * share);
    }
}
