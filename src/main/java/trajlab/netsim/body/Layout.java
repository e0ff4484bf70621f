package trajlab.netsim.body;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Movers;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Vec3;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.SolvedScene;

/** A scene as every machine loads it: its bodies with their pieces, the scenery, and what is attached when. */
public final class Layout {
    /** A body is gone once it is this far, in m, below all else. */
    private static final double ABYSS = 50;

    private final List<BodySpec> bodies = new ArrayList<>();
    private final Map<String, Integer> indexOfObject = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final double tickRate;
    private final World scenery;
    private final @Nullable Movers characters;
    private final double bottom;
    private final Attachments attachments;

    /** Takes a scene in which {@link trajlab.project.BodyChecks} finds no error. */
    public Layout(SolvedScene solved, double tickRate) {
        this.tickRate = tickRate;
        solved.figures().forEach(figure -> names.add(figure.id().toLowerCase(Locale.ROOT)));
        World.Builder rest = solved.level().emptied();
        double lowest = Double.POSITIVE_INFINITY;
        for (Solid solid : solved.level().solids()) {
            Entry object = solved.objectOf(solid).orElseThrow();
            lowest = Math.min(lowest, solid.bounds().min().z());
            if (BodyFields.isBody(object) && solid.shape() instanceof Primitive shape) {
                add(solid.name(), object, shape);
            } else {
                rest.add(solid);
            }
        }
        scenery = rest.build();
        characters = solved.world().movers();
        bottom = lowest - ABYSS;
        attachments = new Attachments(List.copyOf(bodies), indexOfObject, solved, tickRate);
    }

    private void add(String name, Entry object, Primitive shape) {
        BodySpec whole = new BodySpec(
                bodies.size(),
                free(name),
                object,
                shape,
                ObjectFields.pose(object),
                object.get(BodyFields.MASS),
                object.get(BodyFields.FRICTION),
                object.get(BodyFields.BOUNCE),
                shape instanceof Box
                        ? 0
                        : object.get(BodyFields.ROLLING) * shape.bounds().max().x(),
                null);
        indexOfObject.put(object.id(), whole.index());
        bodies.add(whole);
        if (BodyFields.isDestructible(object)) {
            addPieces(whole, object);
        }
    }

    private void addPieces(BodySpec whole, Entry object) {
        List<Fracture.Cell> cells = Fracture.of(
                whole.shape(),
                object.get(BodyFields.PIECES).intValue(),
                object.get(BodyFields.LEVELS).intValue(),
                BodyFields.isDynamic(object)
                        ? 0
                        : object.get(BodyFields.SUPPORT_DEPTH).intValue(),
                object.get(BodyFields.SEED).longValue());
        double volume = cells.stream().mapToDouble(Layout::volume).sum();
        Map<Integer, Integer> firstOfChunk = new HashMap<>();
        for (Fracture.Cell cell : cells) {
            int index = bodies.size();
            Vec3 centre = cell.box().centre();
            bodies.add(new BodySpec(
                    index,
                    free(whole.name() + " piece " + (index - whole.index())),
                    object,
                    new Box(cell.box().size()),
                    whole.start().times(Pose.at(centre)),
                    whole.mass() * volume(cell) / volume,
                    whole.friction(),
                    whole.bounce(),
                    0,
                    new BodySpec.Origin(
                            whole.index(), centre, firstOfChunk.computeIfAbsent(cell.chunk(), key -> index))));
        }
    }

    private static double volume(Fracture.Cell cell) {
        Vec3 size = cell.box().size();
        return size.x() * size.y() * size.z();
    }

    private String free(String name) {
        String free = name;
        for (int i = 2; !names.add(free.toLowerCase(Locale.ROOT)); i++) {
            free = name + " " + i;
        }
        return free;
    }

    public int size() {
        return bodies.size();
    }

    /** Each object is followed by its pieces. */
    public BodySpec body(int index) {
        return bodies.get(index);
    }

    public List<BodySpec> bodies() {
        return List.copyOf(bodies);
    }

    /** The body of the object with this id, or -1. */
    public int indexOf(String objectId) {
        return indexOfObject.getOrDefault(objectId, -1);
    }

    /** The level without the bodies. */
    public World scenery() {
        return scenery;
    }

    public Attachments attachments() {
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

    @Nullable
    Movers characters() {
        return characters;
    }

    double bottom() {
        return bottom;
    }
}
