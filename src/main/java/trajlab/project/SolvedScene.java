package trajlab.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;

/**
 * A scene with every shot flown to its end. What has a fault, or waits for its mesh, is left out.
 *
 * @param world a solid's {@link Solid#id id} is that of its object
 * @param bodies by the id of their object
 */
public record SolvedScene(
        Project project, Scene scene, Physics physics, World world, Map<String, Body> bodies, List<Volley> volleys) {
    /** An object as the physics has it. The same value is reused until the object or its mesh changes. */
    public record Body(Entry object, Solid solid, Optional<MeshShape> mesh) {}

    /**
     * What one launcher fired: a shot for each pellet.
     *
     * @param type its class, with inherited values
     */
    public record Volley(Entry launcher, Entry type, Launch launch, List<Shot> shots) {}

    /** Returns the object that a solid stands for. */
    public Optional<Entry> objectOf(Solid solid) {
        return Optional.ofNullable(bodies.get(solid.id())).map(Body::object);
    }
}
