package trajlab.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.character.RoutedCharacter;
import trajlab.mesh.MeshFile;
import trajlab.rewind.HitboxTimeline;

/**
 * A scene with every shot flown to its end. What has a fault, or waits for its mesh, is left out.
 *
 * @param world a solid's {@link Solid#id id} is that of its object
 * @param level the world without its characters, and with the physics objects where they are placed
 * @param characters by the id of their object, in the scene's order
 * @param timeline how the physics objects move; empty if there are none, or they stand where they are placed
 */
public record SolvedScene(
        Project project,
        Scene scene,
        ProjectPhysics physics,
        World world,
        World level,
        SceneSolids bodies,
        Map<String, Cast> characters,
        List<Volley> volleys,
        Optional<BodyTimeline> timeline) {
    /**
     * An object as the physics has it. The same value is reused until the object or its mesh changes.
     *
     * @param solids one, or for a mesh one for each of its collision meshes
     * @param meshes those collision meshes; none for a primitive
     */
    public record Body(Entry object, List<Solid> solids, List<MeshShape> meshes) {
        /** The one on the object's own channel. */
        public Solid solid() {
            return solids.get(0);
        }
    }

    /**
     * What one launcher fired: a shot for each pellet.
     *
     * @param type its class, with inherited values
     */
    public record Volley(Entry launcher, Entry type, Launch launch, List<Shot> shots) {}

    /** A character as the physics has it. Its figure's id is the object's name, made unique. */
    public record Cast(Entry object, RoutedCharacter figure, Optional<MeshFile> model) {}

    /** Returns the characters on their routes. */
    public List<HitboxTimeline> figures() {
        return characters.values().stream().<HitboxTimeline>map(Cast::figure).toList();
    }

    /** Returns the object that a solid stands for. */
    public Optional<Entry> objectOf(Solid solid) {
        return bodies.of(solid.id())
                .map(Body::object)
                .or(() -> characters.values().stream()
                        .filter(cast -> cast.figure().id().equals(solid.actor()))
                        .map(Cast::object)
                        .findFirst());
    }
}
