package trajlab.analysis.level;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.PenetrationMatrix;
import trajlab.analysis.ResultTable;
import trajlab.analysis.WallPenetration;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.project.SolvedScene;

/** Works out what closes a leak against a head-on shot at the muzzle, which is the worst that a wall can meet. */
public final class LeakFixes {
    private static final double MARGIN = 1.05;
    /** A fix is not offered if it needs more than this, in m. */
    private static final double THICKEST = 5;

    /** Each edit changes the leak's object. A closed part of a mesh has a thickness to aim for, and no edit. */
    public record Fix(
            boolean onlyAtEdges,
            OptionalDouble thickness,
            Optional<UnaryOperator<Entry>> thicken,
            Optional<String> material,
            UnaryOperator<Entry> replace) {}

    /** The part that a fix changes, and the share of the shot that the other layers already stop. */
    private record Core(
            String material,
            double thickness,
            double stopped,
            Optional<BiFunction<Entry, Double, Entry>> resize,
            BiFunction<Entry, String, Entry> repaint) {}

    private final Scene scene;
    private final PenetrationMatrix matrix;
    private final List<ProjectileClass> classes;
    private final Map<String, Double> depths = new HashMap<>();
    private final List<String> materials;

    public LeakFixes(SolvedScene solved, List<ProjectileClass> classes) {
        scene = solved.scene();
        matrix = new PenetrationMatrix(solved.project(), 0, 0);
        materials = matrix.materials();
        this.classes = classes;
    }

    /** The most of a material that any of the classes passes. */
    private double depth(String material) {
        return depths.computeIfAbsent(
                material,
                key -> classes.stream()
                        .flatMap(type -> matrix.cell(type, material).stream())
                        .mapToDouble(WallPenetration::greatestThickness)
                        .max()
                        .orElse(0));
    }

    public Fix of(Leak leak) {
        Core core = core(scene.find(leak.objectId()).orElseThrow(), leak);
        double left = MARGIN - core.stopped();
        double needed = Math.ceil(1000 * left * depth(core.material())) / 1000;
        // Otherwise it stops such a shot already, and leaks only at its edges.
        boolean weak = core.thickness() < (1 - core.stopped()) * depth(core.material());
        boolean sensible = weak && needed <= THICKEST;
        Optional<String> material = materials.stream()
                .filter(name -> weak && left * depth(name) <= core.thickness())
                .max(Comparator.comparingDouble(this::depth));
        return new Fix(
                !weak,
                sensible ? OptionalDouble.of(needed) : OptionalDouble.empty(),
                core.resize().filter(resize -> sensible).map(resize -> object -> resize.apply(object, needed)),
                material,
                object ->
                        material.map(name -> core.repaint().apply(object, name)).orElse(object));
    }

    private Core core(Entry object, Leak leak) {
        String met = Objects.requireNonNullElse(leak.worst().entry().material(), "");
        List<Entry> openings = object.get(ObjectFields.OPENINGS);
        for (int i = 0; i < openings.size(); i++) {
            if (BlockoutFields.paneNode(i).equals(leak.node())) {
                int index = i;
                return new Core(
                        met,
                        openings.get(i).get(BlockoutFields.PANE_THICKNESS),
                        0,
                        Optional.of((wall, size) -> BlockoutFields.withItem(
                                wall,
                                ObjectFields.OPENINGS,
                                index,
                                pane -> pane.with(BlockoutFields.PANE_THICKNESS, size))),
                        (wall, name) -> BlockoutFields.withItem(
                                wall, ObjectFields.OPENINGS, index, pane -> pane.with(BlockoutFields.PANE, name)));
            }
        }
        if (BlockoutFields.isWall(object)) {
            return wallCore(object);
        }
        if (ObjectFields.isMesh(object)) {
            String node = leak.node().isEmpty() ? MeshNode.UNNAMED : leak.node();
            BiFunction<Entry, Double, Entry> resize = (mesh, size) -> MeshOverrides.withNode(
                    mesh,
                    node,
                    MeshOverrides.ofNode(mesh, node).with(ObjectFields.NODE_THICKNESS, OptionalDouble.of(size)));
            return new Core(
                    met,
                    leak.thickness(),
                    0,
                    Optional.of(resize).filter(open -> isOpen(leak.worst().entry())),
                    (mesh, name) -> MeshOverrides.withNode(
                            mesh, node, MeshOverrides.ofNode(mesh, node).with(ObjectFields.NODE_MATERIAL, name)));
        }
        if (!Set.of("box", "floor").contains(object.get(ObjectFields.SHAPE))) {
            // Shots also pass the thin edges of stairs and ramps, but a head-on one meets their whole depth.
            double drawn = BlockoutFields.isBuilt(object) ? narrowest(object) : 0;
            return new Core(met, Math.max(drawn, leak.thickness()), 0, Optional.empty(), BlockoutFields::withMaterial);
        }
        Vec3 scale = object.get(ObjectFields.SCALE).abs();
        Vec3 size = object.get(ObjectFields.SIZE).times(scale);
        int axis = Stream.of(0, 1, 2).min(Comparator.comparingDouble(size::get)).orElseThrow();
        // A floor grows downward, so that what stands on it stays clear.
        return new Core(
                met,
                size.get(axis),
                0,
                Optional.of((box, thick) -> box.with(
                                ObjectFields.SIZE, box.get(ObjectFields.SIZE).with(axis, thick / scale.get(axis)))
                        .with(
                                ObjectFields.POSITION,
                                ObjectFields.pose(box).toWorld(Vec3.Z.times(axis == 2 ? (size.z() - thick) / 2 : 0)))),
                BlockoutFields::withMaterial);
    }

    private static double narrowest(Entry object) {
        Vec3 size = object.get(ObjectFields.SIZE)
                .times(object.get(ObjectFields.SCALE).abs());
        return Math.min(size.x(), Math.min(size.y(), size.z()));
    }

    private static boolean isOpen(ShotEvent entry) {
        return Objects.requireNonNull(entry.solid()).shape() instanceof TriangleMesh mesh
                && !mesh.isClosed(mesh.part(entry.piece()));
    }

    private Core wallCore(Entry wall) {
        List<Entry> layers = BlockoutFields.layers(wall);
        int index = BlockoutFields.core(wall);
        double scale = Math.min(
                wall.get(ObjectFields.SCALE).abs().x(),
                wall.get(ObjectFields.SCALE).abs().y());
        double stopped = IntStream.range(0, layers.size())
                .filter(i -> i != index)
                .mapToObj(layers::get)
                .filter(layer -> !layer.get(BlockoutFields.LAYER_MATERIAL).isEmpty())
                .mapToDouble(layer -> scale
                        * layer.get(BlockoutFields.LAYER_THICKNESS)
                        / depth(layer.get(BlockoutFields.LAYER_MATERIAL)))
                .sum();
        return new Core(
                layers.get(index).get(BlockoutFields.LAYER_MATERIAL),
                scale * layers.get(index).get(BlockoutFields.LAYER_THICKNESS),
                stopped,
                Optional.of((object, size) -> BlockoutFields.withItem(
                        object.with(ObjectFields.LAYERS, layers),
                        ObjectFields.LAYERS,
                        index,
                        layer -> layer.override(BlockoutFields.LAYER_THICKNESS, size / scale))),
                BlockoutFields::withMaterial);
    }

    /** Lists leaks with what closes each. */
    public ResultTable figures(List<Leak> leaks) {
        ResultTable figures = new ResultTable()
                .column("object", "Object")
                .column("node", "Node")
                .column("area", "Exposes (m²)")
                .column("damage", "Max damage")
                .column("meanDamage", "Mean damage")
                .column("class", "Class")
                .column("closingThickness", "Closed at", "m")
                .column("closingMaterial", "Or made of")
                .column("from", "Worst shot from", "m")
                .column("to", "To", "m");
        for (Leak leak : leaks) {
            Fix fix = of(leak);
            Launch worst = leak.worst().launch();
            figures.row(
                    leak.object(),
                    leak.node(),
                    leak.area(),
                    leak.damage(),
                    leak.meanDamage(),
                    worst.type().name(),
                    fix.thickness().orElse(Double.NaN),
                    fix.material().orElse(""),
                    worst.position(),
                    leak.worst().to());
        }
        return figures;
    }
}
