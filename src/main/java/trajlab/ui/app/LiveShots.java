package trajlab.ui.app;

import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import trajlab.project.MeshShape;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;

/** Solves the shown scene off the UI thread after every edit. The latest edit wins. */
public final class LiveShots implements AutoCloseable {
    private final Document document;
    private final LatestOnlyExecutor thread = new LatestOnlyExecutor("solver");
    private final SceneSolver solver;
    private final ReadOnlyObjectWrapper<SceneSolution> solution = new ReadOnlyObjectWrapper<>();

    // What the last solve made, for the solver's thread alone.
    private final ShotMemory memory = new ShotMemory();
    private IdentityHashMap<MeshShape, Set<String>> open = new IdentityHashMap<>();

    LiveShots(Document document, MeshLoader meshes) {
        this.document = document;
        solver = new SceneSolver(meshes.cache(), memory::fly);
        solution.set(solve(document.project().get(), document.scene().get()));
        document.project().subscribe((before, after) -> request());
        document.opened().subscribe((before, after) -> request());
        meshes.version().subscribe((before, after) -> request());
    }

    /** It may lag the document by an edit or two; its own project and scene say what it is the answer to. */
    public ReadOnlyObjectProperty<SceneSolution> solution() {
        return solution.getReadOnlyProperty();
    }

    public boolean isIdle() {
        return thread.isIdle();
    }

    private void request() {
        Project project = document.project().get();
        Scene scene = document.scene().get();
        thread.submit(() -> solve(project, scene), solution::set);
    }

    private SceneSolution solve(Project project, Scene scene) {
        SolvedScene solved = solver.solve(project, scene);
        IdentityHashMap<MeshShape, Set<String>> knownOpen = open;
        open = new IdentityHashMap<>();
        Map<String, Set<String>> openNodes = new HashMap<>();
        solved.bodies()
                .meshes()
                .forEach(body -> body.meshes().forEach(mesh -> {
                    open.put(mesh, knownOpen.computeIfAbsent(mesh, LiveShots::openNodes));
                    openNodes.merge(
                            body.object().id(),
                            open.getOrDefault(mesh, Set.of()),
                            (some, more) ->
                                    Stream.concat(some.stream(), more.stream()).collect(Collectors.toSet()));
                }));
        return SceneSolution.of(solved, memory.traces(solved), openNodes);
    }

    private static Set<String> openNodes(MeshShape mesh) {
        BitSet tags = new BitSet();
        for (int face = 0; face < mesh.triangles().faceCount(); face++) {
            if (!mesh.triangles().isClosed(mesh.triangles().part(face))) {
                tags.set(mesh.triangles().tag(face));
            }
        }
        return tags.stream()
                .mapToObj(tag -> mesh.parts().get(tag).node().name())
                .collect(Collectors.toSet());
    }

    @Override
    public void close() {
        thread.close();
    }
}
