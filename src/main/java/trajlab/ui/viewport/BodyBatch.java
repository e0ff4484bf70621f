package trajlab.ui.viewport;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import trajlab.geometry.Transform;

/** The nodes that show one set of bodies. A large set is baked in the background and shown a chunk at a time. */
final class BodyBatch {
    private static final int TRIANGLES_AT_ONCE = 8_000;
    private static final Executor BAKERY = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "trajlab-baker");
        thread.setDaemon(true);
        return thread;
    });

    private record Recipe(List<DrawnBody> bodies, Section section, HeightShading shading, boolean simplified) {
        List<MeshMerger.Chunk> bake() {
            return MeshMerger.bake(bodies, section, shading, simplified);
        }
    }

    private static final Recipe NOTHING = new Recipe(List.of(), Section.NONE, HeightShading.NONE, false);

    final Group faces = new Group();
    final Group edges = new Group();
    final Group shadows = new Group();

    private final Affine placement = new Affine();
    private final Function<Look, PhongMaterial> materials;
    private final boolean castsShadow;
    private final Deque<MeshMerger.Chunk> waiting = new ArrayDeque<>();
    private final Set<Node> whole = new HashSet<>();
    private final Set<Node> arriving = new HashSet<>();
    private Recipe wanted = NOTHING;
    private Recipe baked = wanted;
    private Transform placed = Transform.IDENTITY;
    private boolean wholeIsSimplified;
    private boolean baking;
    private boolean stale;

    BodyBatch(Function<Look, PhongMaterial> materials, boolean castsShadow) {
        this.materials = materials;
        this.castsShadow = castsShadow;
        List.of(faces, edges, shadows).forEach(group -> group.getTransforms().add(placement));
    }

    void want(List<DrawnBody> bodies, Section section, Transform place) {
        wanted = new Recipe(
                bodies,
                section,
                bodies.get(0).model().isConvex() ? HeightShading.NONE : HeightShading.of(place),
                isHuge(bodies) && MeshDetail.simplified().get());
        if (!place.equals(placed)) {
            placed = place;
            ViewportScene.set(placement, place);
        }
    }

    /** Shows about so many more triangles and returns how many. It calls back when another frame is needed. */
    int advance(int allowance, Runnable again) {
        if (!baking && !wanted.equals(baked)) {
            Recipe recipe = wanted;
            long triangles = recipe.bodies().stream()
                    .mapToLong(body -> body.model().triangleCount())
                    .sum();
            if (triangles <= Math.min(allowance, TRIANGLES_AT_ONCE)
                    && !hasTextures(recipe.bodies().get(0))) {
                replace(recipe, recipe.bake());
            } else {
                baking = true;
                BAKERY.execute(() -> {
                    List<MeshMerger.Chunk> chunks = recipe.bake();
                    Platform.runLater(() -> {
                        baking = false;
                        replace(recipe, chunks);
                        again.run();
                    });
                });
            }
        }
        baked = wanted.equals(baked) ? wanted : baked;
        if (wanted.simplified() && !baked.simplified()) {
            // More of the whole mesh would only slow the frames until the simplified one is ready.
            waiting.clear();
            baked = NOTHING;
        }
        int shown = allowance > 0 && (stale || !waiting.isEmpty()) ? showSome(allowance) : 0;
        if (stale || !waiting.isEmpty()) {
            again.run();
        }
        return shown;
    }

    private static boolean hasTextures(DrawnBody body) {
        return body.looks().contains(Look.Special.FILE_COLOURS)
                && body.model().parts().stream()
                        .anyMatch(part ->
                                part.fileLook().filter(FileLook::isTextured).isPresent());
    }

    private static boolean isHuge(List<DrawnBody> bodies) {
        return bodies.get(0).model().isHuge();
    }

    boolean isSimplified() {
        return wanted.simplified();
    }

    boolean isSettled() {
        return !baking && !stale && waiting.isEmpty();
    }

    private void replace(Recipe recipe, List<MeshMerger.Chunk> chunks) {
        baked = recipe;
        stale = true;
        waiting.clear();
        chunks.stream()
                .sorted(Comparator.comparing(chunk -> chunk.paint().isLines()))
                .forEach(waiting::add);
    }

    private int showSome(int allowance) {
        if (stale) {
            stale = false;
            // The last whole picture stays under the new one until that is whole too, unless it is the slow one.
            remove(arriving);
            if (baked.simplified() && !wholeIsSimplified) {
                remove(whole);
            }
        }
        int triangles = 0;
        while (triangles < allowance && !waiting.isEmpty()) {
            boolean convex = baked.bodies().get(0).model().isConvex();
            MeshMerger.Chunk chunk = waiting.remove();
            // Simplified meshes are for slow renderers, which are also slow to take a mesh in.
            triangles += chunk.mesh().getFaces().size() / 9 * (baked.simplified() ? 8 : 1);
            MeshView view = new MeshView(chunk.mesh());
            FileLook own = chunk.paint().own();
            view.setMaterial(own == null ? materials.apply(chunk.paint().look()) : own.material());
            arriving.add(view);
            if (chunk.paint().isLines()) {
                view.setDrawMode(DrawMode.LINE);
                view.setCullFace(CullFace.NONE);
                edges.getChildren().add(view);
                continue;
            }
            // Levels have open shells and solids that face inward.
            view.setCullFace(convex ? CullFace.BACK : CullFace.NONE);
            faces.getChildren().add(view);
            if (castsShadow) {
                MeshView shadow = new MeshView(chunk.mesh());
                shadow.setMaterial(materials.apply(Look.Special.SHADOW));
                shadows.getChildren().add(shadow);
                arriving.add(shadow);
            }
        }
        if (waiting.isEmpty()) {
            remove(whole);
            whole.addAll(arriving);
            arriving.clear();
            wholeIsSimplified = baked.simplified();
        }
        return triangles;
    }

    private void remove(Set<Node> views) {
        if (!views.isEmpty()) {
            List.of(faces, edges, shadows).forEach(group -> group.getChildren().removeAll(views));
            views.clear();
        }
    }
}
