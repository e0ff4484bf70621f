package trajlab.project;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.character.RoutedCharacter;
import trajlab.geometry.Shape;
import trajlab.mesh.MeshFile;
import trajlab.project.SolvedScene.Body;
import trajlab.project.SolvedScene.Cast;
import trajlab.project.SolvedScene.Volley;
import trajlab.rewind.HitboxSolids;

/**
 * Flies a scene's shots. It remembers its last result and reuses whatever an edit left alone, which it tells by
 * identity. It reads no files: load meshes into the cache first. For one thread at a time.
 */
@SuppressWarnings("ReferenceEquality") // An edit replaces only what it touches.
public final class SceneSolver {
    private final MeshCache meshes;
    private final BiFunction<World, List<Launch>, List<Shot>> flight;
    private final IncrementalFilter characterObjects = new IncrementalFilter(ObjectFields::isCharacter);
    private final IncrementalFilter movingObjects = new IncrementalFilter(BodyFields::needsSolver);
    private final IncrementalFilter objectsWithFiles =
            new IncrementalFilter(object -> !ObjectFields.meshPath(object).isEmpty());
    private @Nullable SolvedScene last;
    private @Nullable HitboxSolids movers;
    private @Nullable SolvedScene lastPlayed;

    public SceneSolver(MeshCache meshes) {
        this(meshes, Shot::predictAll);
    }

    /** Flies shots in the caller's own way, such as tick by tick. */
    public SceneSolver(MeshCache meshes, BiFunction<World, List<Launch>, List<Shot>> flight) {
        this.meshes = meshes;
        this.flight = flight;
    }

    /** Solves a scene. Its physics objects move, and its shots meet them where they are at each instant. */
    public SolvedScene solve(Project project, Scene scene) {
        SolvedScene placed = place(project, scene);
        SolvedScene known = lastPlayed;
        if (movingObjects.of(scene.objects()).isEmpty()) {
            lastPlayed = null;
            return placed;
        }
        boolean same = known != null
                && known.project() == project
                && known.scene() == scene
                && known.level() == placed.level()
                && known.figures().equals(placed.figures());
        lastPlayed = known != null && same ? known : BodyTimeline.play(placed);
        return lastPlayed;
    }

    /** Solves a scene with its physics objects standing where they are placed, for a caller that moves them itself. */
    public SolvedScene place(Project project, Scene scene) {
        SolvedScene before = last;
        SolvedScene samePhysics = before != null && before.physics().holdsFor(project) ? before : null;
        ProjectPhysics physics = samePhysics == null ? ProjectPhysics.of(project) : samePhysics.physics();
        SceneSolids known = before == null ? SceneSolids.NONE : before.bodies();
        SceneSolids bodies = known.in(scene, objectsWithFiles.of(scene.objects()), place -> {
            Entry object = scene.objects().get(place);
            return known.of(object.id())
                    .filter(body -> body.object() == object && hasCurrentMesh(project, body))
                    .orElseGet(() -> ObjectFields.isCharacter(object) ? null : body(project, object, place));
        });
        List<Solid> solids = bodies.solids();

        World level = samePhysics != null
                        && samePhysics.level().solids().size() == solids.size()
                        && ListChanges.places(samePhysics.level().solids(), solids).length == 0
                ? samePhysics.level()
                : physics.air()
                        .emptied()
                        .addAll(solids)
                        .like(before == null ? null : before.level())
                        .build();
        Map<String, Cast> characters = characters(project, scene);
        List<RoutedCharacter> figures =
                characters.values().stream().map(Cast::figure).toList();
        boolean sameFigures = before != null && before.figures().equals(figures);
        if (!sameFigures) {
            movers = figures.isEmpty() ? null : HitboxSolids.of(figures);
        }
        SolvedScene reusable = before != null && sameFigures && before.level() == level ? before : null;
        World world = reusable != null ? reusable.world() : movers == null ? level : level.with(movers);
        List<Volley> volleys = fire(
                project,
                scene,
                physics,
                world,
                characters,
                samePhysics == null ? List.of() : samePhysics.volleys(),
                reusable != null);
        SolvedScene solved =
                new SolvedScene(project, scene, physics, world, level, bodies, characters, volleys, Optional.empty());
        last = solved;
        return solved;
    }

    private Map<String, Cast> characters(Project project, Scene scene) {
        String rigs = ProjectFields.RIGS.key();
        Map<String, Cast> known = last != null
                        && last.project().settings().json(rigs)
                                == project.settings().json(rigs)
                ? last.characters()
                : Map.of();
        Map<String, Cast> characters = new LinkedHashMap<>();
        List<String> ids = new ArrayList<>();
        for (Entry object : characterObjects.of(scene.objects())) {
            String id = Names.free(object.name().isEmpty() ? "Character" : object.name(), ids);
            ids.add(id);
            Optional<MeshFile> model = SceneChecks.meshOf(project, object, meshes);
            Cast cast = known.get(object.id());
            if (cast != null
                    && cast.object() == object
                    && cast.model().equals(model)
                    && cast.figure().id().equals(id)) {
                characters.put(object.id(), cast);
            } else if (SceneChecks.isSound(object, model)) {
                Characters.walker(project, object, id, model)
                        .ifPresent(figure -> characters.put(object.id(), new Cast(object, figure, model)));
            }
        }
        return Collections.unmodifiableMap(characters);
    }

    private boolean hasCurrentMesh(Project project, Body body) {
        return body.meshes().isEmpty()
                || SceneChecks.meshOf(project, body.object(), meshes)
                        .equals(Optional.of(body.meshes().get(0).file()));
    }

    private @Nullable Body body(Project project, Entry object, int index) {
        Optional<MeshFile> file = SceneChecks.meshOf(project, object, meshes);
        if (BlockoutFields.isZone(object) || !SceneChecks.isSound(object, file)) {
            return null;
        }
        if (BlockoutFields.isBuilt(object)) {
            BlockoutMesh mesh = BlockoutMesh.of(object);
            List<@Nullable String> materials = new ArrayList<>();
            mesh.pieces().forEach(piece -> materials.add(orNull(piece.material())));
            Solid built = solid(object, index, mesh.triangles())
                    .tagMaterials(materials)
                    .tagNodes(
                            mesh.pieces().stream().map(BlockoutMesh.Piece::node).toList())
                    .build();
            return new Body(object, List.of(built), List.of());
        }
        if (file.isEmpty()) {
            return new Body(
                    object,
                    List.of(solid(object, index, ObjectFields.primitive(object)).build()),
                    List.of());
        }
        List<MeshShape> shapes = meshes.shapes(file.get(), object);
        return new Body(
                object,
                shapes.stream().map(shape -> meshSolid(object, index, shape)).toList(),
                shapes);
    }

    private static Solid.Builder solid(Entry object, int index, Shape shape) {
        return Solid.builder(object.name().isEmpty() ? "Object " + (index + 1) : object.name(), shape)
                .id(object.id())
                .actor(object.id())
                .motion(ObjectFields.motion(object))
                .material(orNull(object.get(ObjectFields.MATERIAL)))
                .channel(object.get(ObjectFields.CHANNEL))
                .hitbox(object.get(ObjectFields.HITBOX));
    }

    private static Solid meshSolid(Entry object, int index, MeshShape mesh) {
        Solid.Builder solid = solid(object, index, mesh.triangles());
        List<@Nullable String> materials = new ArrayList<>();
        List<@Nullable Double> thicknesses = new ArrayList<>();
        for (MeshShape.Part part : mesh.parts()) {
            materials.add(orNull(MeshOverrides.material(object, part.node(), part.materialInFile())));
            OptionalDouble thickness = MeshOverrides.thickness(object, part.node());
            thicknesses.add(thickness.isPresent() ? thickness.getAsDouble() : null);
        }
        mesh.parts().stream()
                .findFirst()
                .ifPresent(part -> solid.channel(MeshOverrides.channel(object, part.node(), part.materialInFile())));
        return solid.tagMaterials(materials)
                .tagThicknesses(thicknesses)
                .tagNodes(mesh.parts().stream().map(part -> part.node().name()).toList())
                .build();
    }

    private List<Volley> fire(
            Project project,
            Scene scene,
            ProjectPhysics physics,
            World world,
            Map<String, Cast> characters,
            List<Volley> earlier,
            boolean sameWorld) {
        LauncherLaunches launchers = new LauncherLaunches(scene, physics, characters);
        Map<String, Volley> known = new HashMap<>();
        earlier.forEach(volley -> known.put(volley.launcher().id(), volley));
        List<Volley> volleys = new ArrayList<>();
        List<Launch> launches = new ArrayList<>();
        for (Entry launcher : scene.launchers()) {
            Volley volley = known.get(launcher.id());
            if (volley != null && volley.launcher() == launcher && sameWorld) {
                volleys.add(volley);
                continue;
            }
            if (volley != null && volley.launcher() == launcher && launchers.stillHolds(launcher, volley.launch())) {
                volleys.add(new Volley(launcher, volley.type(), volley.launch(), List.of()));
                volley.shots().forEach(shot -> launches.add(shot.launch()));
                continue;
            }
            launchers.of(launcher).ifPresent(launch -> {
                Entry type = project.classes().named(launch.type().name()).orElseThrow();
                Entry resolved = project.classes().resolved(type);
                Entry fired = launcher.get(LauncherFields.SPEED).isEmpty()
                        ? resolved
                        : resolved.override(
                                ClassFields.LAUNCH_SPEED, launch.type().speed());
                volleys.add(new Volley(launcher, fired, launch, List.of()));
                launches.addAll(launch.pellets());
            });
        }
        List<Shot> shots = flight.apply(world, launches);
        int next = 0;
        for (int i = 0; i < volleys.size(); i++) {
            Volley volley = volleys.get(i);
            if (volley.shots().isEmpty()) {
                int first = next;
                next += volley.launch().type().pellets();
                volleys.set(
                        i,
                        new Volley(
                                volley.launcher(),
                                volley.type(),
                                volley.launch(),
                                List.copyOf(shots.subList(first, next))));
            }
        }
        return List.copyOf(volleys);
    }

    private static @Nullable String orNull(String name) {
        return name.isEmpty() ? null : name;
    }
}
