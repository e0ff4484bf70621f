package trajlab.ui.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.project.SolvedScene;

/**
 * The shown scene, solved and ready to draw.
 *
 * @param openNodes for each mesh object by id, the nodes with faces that enclose nothing
 * @param fastest the greatest launch speed
 * @param withBlasts the traces whose class has a blast
 */
public record SceneSolution(
        SolvedScene solved,
        List<ShotTrace> traces,
        Map<String, Set<String>> openNodes,
        double fastest,
        double firstFireTime,
        List<ShotTrace> withBlasts) {
    /** Works out, off the UI thread, what every frame would otherwise search the shots for. */
    static SceneSolution of(SolvedScene solved, List<ShotTrace> traces, Map<String, Set<String>> openNodes) {
        double fastest = traces.isEmpty() ? 1 : 0;
        double first = Double.POSITIVE_INFINITY;
        List<ShotTrace> withBlasts = new ArrayList<>();
        for (ShotTrace trace : traces) {
            Launch launch = trace.volley().launch();
            fastest = Math.max(fastest, launch.type().speed());
            first = Math.min(first, launch.time());
            if (launch.type().blastRadius() > 0) {
                withBlasts.add(trace);
            }
        }
        return new SceneSolution(solved, traces, openNodes, fastest, first, withBlasts);
    }

    public Optional<ShotTrace> trace(Selected.Moment moment) {
        return traces.stream()
                .filter(trace -> trace.pellet() == moment.pellet() && trace.id().equals(moment.id()))
                .filter(trace -> moment.index() < trace.shot().events().size())
                .findFirst();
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
