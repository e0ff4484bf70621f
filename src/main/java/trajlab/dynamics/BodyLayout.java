package trajlab.dynamics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.World;
import trajlab.character.RoutedCharacter;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitboxTimeline;

/**
 * What the solver knows of a scene before it starts: the bodies with their pieces, then the characters' colliders, the
 * level around them, and what is attached when.
 */
public final class BodyLayout {
    /** A body is gone once it is this far, in m, below all else. */
    private static final double FALL_LIMIT = 50;

    private final List<BodySpec> bodies = new ArrayList<>();
    private final List<CharacterCollider> characters = new ArrayList<>();
    private final Map<String, Integer> indexOfObject = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final double tickRate;
    private final World scenery;
    private final double bottom;
    private final AttachmentScript attachments;

    /**
     * Lays out a scene.
     *
     * @param scenery the level without the bodies
     * @param walkers the characters, in order, each with the definition of its collider
     */
    public BodyLayout(
            World scenery,
            List<BodyDefinition> objects,
            Map<RoutedCharacter, BodyDefinition> walkers,
            double tickRate) {
        this.scenery = scenery;
        this.tickRate = tickRate;
        walkers.keySet().forEach(walker -> freeName(walker.id()));
        objects.forEach(object -> addPieces(add(freeName(object.solid().name()), object)));
        walkers.forEach((walker, definition) -> {
            add(walker.id(), definition);
            characters.add(new CharacterCollider(walker, definition, scenery, tickRate));
        });
        DoubleStream.Builder heights = DoubleStream.builder();
        scenery.solids().forEach(solid -> heights.add(solid.bounds().min().z()));
        objects.forEach(object -> heights.add(object.solid().bounds().min().z()));
        walkers.keySet()
                .forEach(walker -> heights.add(walker.rootAt(0).position().z()));
        bottom = heights.build().min().orElse(0) - FALL_LIMIT;
        attachments = new AttachmentScript(this);
    }

    private BodySpec add(String name, BodyDefinition object) {
        indexOfObject.put(object.solid().id(), bodies.size());
        bodies.add(new BodySpec(
                bodies.size(), name, object, (Primitive) object.solid().shape(), object.start(), object.mass(), null));
        return bodies.get(bodies.size() - 1);
    }

    private void addPieces(BodySpec whole) {
        BodyDefinition.Breakage breakage = whole.definition().breakage();
        if (breakage == null) {
            return;
        }
        List<BoxFracture.Cell> cells = BoxFracture.of(whole.shape(), breakage);
        double volume = cells.stream().mapToDouble(BodyLayout::volume).sum();
        Map<Integer, Integer> firstOfChunk = new HashMap<>();
        for (BoxFracture.Cell cell : cells) {
            int index = bodies.size();
            Vec3 centre = cell.box().centre();
            bodies.add(new BodySpec(
                    index,
                    freeName(whole.name() + " piece " + (index - whole.index())),
                    whole.definition(),
                    new Box(cell.box().size()),
                    whole.start().times(Pose.at(centre)),
                    whole.mass() * volume(cell) / volume,
                    new BodySpec.Origin(
                            whole.index(), centre, firstOfChunk.computeIfAbsent(cell.chunk(), key -> index))));
        }
    }

    private static double volume(BoxFracture.Cell cell) {
        Vec3 size = cell.box().size();
        return size.x() * size.y() * size.z();
    }

    private String freeName(String name) {
        String free = name;
        for (int i = 2; !names.add(free.toLowerCase(Locale.ROOT)); i++) {
            free = name + " " + i;
        }
        return free;
    }

    /** How many states a frame has: one for each body, then one for each character. */
    public int size() {
        return bodies.size();
    }

    public int bodyCount() {
        return bodies.size() - characters.size();
    }

    /** Each object is followed by its pieces. From {@link #bodyCount} on come the characters' capsules. */
    public BodySpec body(int index) {
        return bodies.get(index);
    }

    /** Without the characters. */
    public List<BodySpec> bodies() {
        return List.copyOf(bodies.subList(0, bodyCount()));
    }

    /** The indices of a destructible object's pieces. */
    List<Integer> piecesOf(int whole) {
        return IntStream.range(whole + 1, size())
                .takeWhile(i -> body(i).origin() != null)
                .boxed()
                .toList();
    }

    /** The character that has this index; null for a body. */
    public @Nullable CharacterCollider character(int index) {
        return index < bodyCount() ? null : characters.get(index - bodyCount());
    }

    /** A character's hitboxes through time, where a machine's frames have it. */
    public HitboxTimeline figure(int index, FrameHistory frames) {
        return new SolvedCharacter(Objects.requireNonNull(character(index)), index, frames);
    }

    /** A state with its position in the world. That differs only for a character. */
    public BodyState inWorld(int index, BodyState state, int frame) {
        CharacterCollider character = character(index);
        return character == null ? state : state.withPose(Pose.at(character.centre(state, frame)));
    }

    /** The body or the character of the object with this id, or -1. */
    public int indexOf(String objectId) {
        return indexOfObject.getOrDefault(objectId, -1);
    }

    /** The level without the bodies. */
    public World scenery() {
        return scenery;
    }

    public AttachmentScript attachments() {
        return attachments;
    }

    public double tickRate() {
        return tickRate;
    }

    /** The first frame at or after a time. */
    public static int frameAt(double time, double tickRate) {
        return (int) Math.ceil(time * tickRate - 1e-6);
    }

    /** The states of frame 0, before any event. */
    public BodyState[] start() {
        return bodies.stream().map(BodySpec::first).toArray(BodyState[]::new);
    }

    double bottom() {
        return bottom;
    }
}
