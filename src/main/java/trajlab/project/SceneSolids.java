package trajlab.project;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Solid;
import trajlab.project.SolvedScene.Body;

/**
 * The collision solids of a scene's objects, in the objects' order, so that an edit rebuilds only the solids that it
 * changed.
 */
public final class SceneSolids {
    static final SceneSolids NONE = new SceneSolids(Scene.empty("none"), new Body[0], new Solid[0], List.of());

    private final Scene scene;
    private final @Nullable Body[] bodies;
    private final @Nullable Solid[] solids;
    private final List<Entry> withFiles;

    private SceneSolids(Scene scene, @Nullable Body[] bodies, @Nullable Solid[] solids, List<Entry> withFiles) {
        this.scene = scene;
        this.bodies = bodies;
        this.solids = solids;
        this.withFiles = withFiles;
    }

    /** Those of a later scene. It asks for the body at each replaced place, and of each object that names a file. */
    SceneSolids in(Scene later, List<Entry> laterWithFiles, IntFunction<@Nullable Body> bodyAt) {
        int count = later.objects().size();
        SceneSolids next =
                new SceneSolids(later, Arrays.copyOf(bodies, count), Arrays.copyOf(solids, count), laterWithFiles);
        for (int place : ListChanges.places(scene.objects(), later.objects())) {
            next.set(place, bodyAt.apply(place));
        }
        for (Entry object : laterWithFiles) {
            int place = later.placeOf(object.id());
            if (next.bodies[place] == null || (place < bodies.length && next.solids[place] == solids[place])) {
                next.set(place, bodyAt.apply(place));
            }
        }
        return next;
    }

    private void set(int place, @Nullable Body body) {
        bodies[place] = body;
        solids[place] = body == null ? null : body.solid();
    }

    /** The body of the object with this id, unless that is a character, has a fault or waits for its mesh. */
    public Optional<Body> of(String id) {
        int place = scene.placeOf(id);
        return Optional.ofNullable(place >= 0 && place < bodies.length ? bodies[place] : null);
    }

    /** Those that are meshes. */
    public List<Body> meshes() {
        return withFiles.stream()
                .flatMap(object -> of(object.id()).stream())
                .filter(body -> !body.meshes().isEmpty())
                .toList();
    }

    List<Solid> solids() {
        List<Solid> first = ListChanges.present(solids);
        List<Solid> further = meshes().stream()
                .flatMap(body -> body.solids().stream().skip(1))
                .toList();
        return further.isEmpty()
                ? first
                : Stream.concat(first.stream(), further.stream()).toList();
    }
}
