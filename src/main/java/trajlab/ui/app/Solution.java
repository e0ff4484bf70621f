package trajlab.ui.app;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trajlab.project.SolvedScene;

/**
 * The shown scene, solved and ready to draw.
 *
 * @param openNodes for each mesh object by id, the nodes with faces that enclose nothing
 */
public record Solution(SolvedScene solved, List<Trace> traces, Map<String, Set<String>> openNodes) {
    public Optional<Trace> trace(Selected.Moment moment) {
        return traces.stream()
                .filter(trace -> trace.pellet() == moment.pellet() && trace.id().equals(moment.id()))
                .filter(trace -> moment.index() < trace.shot().events().size())
                .findFirst();
    }

    /** The greatest launch speed. */
    public double fastest() {
        return traces.stream()
                .mapToDouble(trace -> trace.volley().launch().type().speed())
                .max()
                .orElse(1);
    }

    // Comparing two solutions by value would walk every path.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
