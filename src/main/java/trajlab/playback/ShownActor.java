package trajlab.playback;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Aabb;
import trajlab.geometry.Primitive;
import trajlab.geometry.Vec3;
import trajlab.netsim.PosedActor;
import trajlab.rewind.Hitbox;

/**
 * An actor as a view draws it.
 *
 * @param objectId the id of its scene object, or else its own
 * @param shapes one for each hitbox. A body's may be a cylinder, which a hitbox cannot be
 * @param team those of one team share a colour; null to colour it as a hitbox, or by its material
 * @param piece its number if it is a piece of a broken object, else 0
 * @param label what is written above it, if anything
 */
public record ShownActor(
        PosedActor posed,
        String objectId,
        List<Primitive> shapes,
        Drawing drawing,
        @Nullable String team,
        int piece,
        String label) {

    /** How its shapes are drawn. Those at rest are merged into one mesh, and the level draws a simulated door. */
    public enum Drawing {
        MOVING,
        AT_REST,
        BY_LEVEL
    }

    /** An actor that is drawn as its hitboxes. */
    public static ShownActor of(PosedActor posed, Drawing drawing, @Nullable String team, String label) {
        List<Primitive> shapes =
                posed.rig().hitboxes().stream().map(Hitbox::shape).toList();
        return new ShownActor(posed, posed.id(), shapes, drawing, team, 0, label);
    }

    /** Those of some actors that another picture has elsewhere, or not at all. */
    public static List<ShownActor> differing(List<ShownActor> actors, List<ShownActor> picture) {
        Map<String, PosedActor> others = new HashMap<>();
        picture.forEach(other -> others.put(other.id(), other.posed));
        return actors.stream()
                .filter(one -> !others.containsKey(one.id()) || !one.posed.coincidesWith(others.get(one.id())))
                .toList();
    }

    public String id() {
        return posed.id();
    }

    /** The box around all of its hitboxes. */
    public Aabb bounds() {
        return IntStream.range(0, posed.rig().size())
                .mapToObj(i -> posed.rig()
                        .hitboxes()
                        .get(i)
                        .shape()
                        .bounds()
                        .transformed(posed.hitboxes().get(i).toTransform()))
                .reduce(Aabb::union)
                .orElse(Aabb.around(position(), Vec3.ZERO));
    }

    public Vec3 position() {
        return posed.root().position();
    }
}
