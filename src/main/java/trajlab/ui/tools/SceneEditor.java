package trajlab.ui.tools;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.Materials;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.BodyRenderer;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.ModelPart;
import trajlab.ui.viewport.Pointer;

/** The editing state that tools, commands and panels share: the active tool and its options. */
public final class SceneEditor {
    /** The tools. */
    public enum Mode {
        SELECT,
        MOVE,
        ROTATE,
        SCALE,
        AIM,
        BARREL,
        WALL,
        ROOM,
        FLOOR,
        RAMP,
        STAIRS,
        ZONE,
        OPENING,
        FACE,
        VERTEX,
        TAPE
    }

    public static final List<Integer> ANGLE_STEPS = List.of(1, 5, 15, 45);

    private static final List<Double> METRIC_STEPS = List.of(0.01, 0.05, 0.1, 0.25, 0.5, 1.0);
    private static final List<Double> SOURCE_STEPS = List.of(1.0, 2.0, 4.0, 8.0, 16.0, 64.0);

    private record Found(Scene scene, List<Selected> selection, List<Entry> entries) {}

    private final Workbench bench;
    private final BodyRenderer solids;
    private final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.MOVE);
    private final BooleanProperty dragging = new SimpleBooleanProperty();
    private final BooleanProperty local;
    private final BooleanProperty snapping;
    private final ObjectProperty<Integer> gridStep;
    private final ObjectProperty<Integer> angleStep;
    private String material = "";
    private @Nullable Found found;

    public SceneEditor(Workbench bench, BodyRenderer solids) {
        this.bench = bench;
        this.solids = solids;
        local = bench.settings().flag("local", false);
        snapping = bench.settings().flag("snapping", true);
        gridStep = bench.settings().choice("gridStep", 2, List.of(0, 1, 2, 3, 4, 5));
        angleStep = bench.settings().choice("angleStep", 15, ANGLE_STEPS);
    }

    public Workbench bench() {
        return bench;
    }

    public BodyRenderer solids() {
        return solids;
    }

    public ObjectProperty<Mode> mode() {
        return mode;
    }

    /** Whether a gizmo is held. Until it is let go, only the place and size of the selection change. */
    public BooleanProperty dragging() {
        return dragging;
    }

    /** Whether the gizmo follows the object's own axes. */
    public BooleanProperty local() {
        return local;
    }

    public BooleanProperty snapping() {
        return snapping;
    }

    /** An index into {@link #gridSteps}. */
    public ObjectProperty<Integer> gridStep() {
        return gridStep;
    }

    public ObjectProperty<Integer> angleStep() {
        return angleStep;
    }

    /** The lengths to snap to, in metres, that are round in the user's units. */
    public List<Double> gridSteps() {
        return bench.units().get() == Units.SOURCE
                ? SOURCE_STEPS.stream()
                        .map(step -> Units.SOURCE.toStored(Measure.LENGTH, step))
                        .toList()
                : METRIC_STEPS;
    }

    /** Ctrl turns snapping the other way. */
    Snap snap(Pointer pointer) {
        return snapping.get() == pointer.control()
                ? Snap.OFF
                : new Snap(gridSteps().get(gridStep.get()), angleStep.get(), 0.1);
    }

    /** The corner within ten pixels of the pointer, on the body under it, while snapping is on. */
    Optional<Vec3> vertexAt(Pointer pointer, Set<String> ignored) {
        return snap(pointer).equals(Snap.OFF)
                ? Optional.empty()
                : solids.pick(pointer.ray(), id -> !ignored.contains(id))
                        .flatMap(pick -> solids.bodies().stream()
                                .filter(body -> body.id().equals(pick.id()))
                                .flatMap(body -> body.partsOf(pick.node()::equals).stream()
                                        .flatMap(part -> IntStream.range(0, 2 * part.edgeCount())
                                                .mapToObj(part::edgeEnd))
                                        .map(body.worldFromModel()::point))
                                .filter(corner -> pointer.distanceTo(corner) < 10
                                        && corner.distance(pick.point())
                                                < 0.05
                                                        * pick.point()
                                                                .distance(pointer.ray()
                                                                        .origin()))
                                .min(Comparator.comparingDouble(corner -> corner.distance(pick.point()))))
                        .map(Units::rounded);
    }

    /** Where a drawing starts: at a corner, or else on the grid of the surface under the pointer. */
    Optional<Vec3> pointAt(Pointer pointer) {
        return vertexAt(pointer, Set.of())
                .or(() -> solids.pickOrGround(pointer.ray(), id -> true)
                        .map(pick -> snap(pointer).along(pick.point(), Vec3.Z)));
    }

    /** The material for new shapes: the one last applied, if the project still has it. */
    String material() {
        return Materials.all(bench.project()).contains(material) ? material : "";
    }

    void rememberMaterial(String applied) {
        material = applied;
    }

    /** The selected objects and launchers, in the order in which they were picked. */
    @SuppressWarnings("ReferenceEquality") // Both are replaced when they change, and a frame asks many times.
    public List<Entry> selected() {
        List<Selected> selection = bench.selection().all().get();
        if (found == null || found.scene() != bench.scene() || found.selection() != selection) {
            found = new Found(bench.scene(), selection, find(selection));
        }
        return found.entries();
    }

    private List<Entry> find(List<Selected> selection) {
        return selection.stream()
                .filter(one -> one instanceof Selected.Item || one instanceof Selected.Key)
                .map(Selected::id)
                .distinct()
                .flatMap(id -> bench.scene().find(id).stream())
                .toList();
    }

    /** Those of them that may be moved. */
    public List<Entry> movable() {
        return selected().stream()
                .filter(entry -> !entry.get(ObjectFields.LOCKED) && !entry.get(ObjectFields.HIDDEN))
                .toList();
    }

    /** The selected launchers that may be aimed; or the scene's only launcher. */
    public List<Entry> aimable() {
        Set<String> ids = bench.selection().ids();
        List<Entry> all = bench.scene().launchers();
        return all.stream()
                .filter(launcher ->
                        (all.size() == 1 || ids.contains(launcher.id())) && !launcher.get(ObjectFields.LOCKED))
                .toList();
    }

    /** Where an object or a launcher stands at the time cursor. */
    public Pose pose(Entry entry) {
        if (!bench.scene().isLauncher(entry.id())) {
            return ObjectFields.motion(entry).poseAt(bench.clock().time().get());
        }
        Camera sight = Camera.at(Vec3.ZERO, entry.get(LauncherFields.DIRECTION), 1);
        Vec3 degrees = new Vec3(0, -Math.toDegrees(sight.pitch()), Math.toDegrees(sight.yaw()));
        return new Pose(entry.get(LauncherFields.POSITION), Quat.fromDegrees(degrees));
    }

    /** Applies a change to entries as they were before a drag. */
    UnaryOperator<Project> applying(GizmoChange change, List<Entry> originals) {
        Map<String, Integer> keys = new HashMap<>();
        bench.selection().of(Selected.Key.class).forEach(key -> keys.put(key.id(), key.index()));
        List<Entry> changed = new ArrayList<>();
        for (Entry entry : originals) {
            Integer key = keys.get(entry.id());
            changed.add(
                    bench.scene().isLauncher(entry.id())
                            ? change.launcher(entry)
                            : key == null ? change.object(entry) : change.keyframe(entry, key));
        }
        return project -> project.withScene(bench.scene().name(), scene -> scene.replace(changed));
    }

    /** Names entries for an undo step: "Wall", or "3 things". */
    public static String describe(List<Entry> entries) {
        return entries.size() == 1 ? entries.get(0).name() : entries.size() + " things";
    }

    /** The points to fit into view: those of the selection, or with none, of the scene and its nearby shots. */
    public List<Vec3> extent(boolean everything) {
        Set<String> ids = everything ? Set.of() : bench.selection().ids();
        SceneSolution solution = bench.shots().solution().get();
        List<Vec3> points = new ArrayList<>();
        List<Selected.Moment> moments =
                everything ? List.of() : bench.selection().of(Selected.Moment.class);
        for (Selected.Moment moment : moments) {
            solution.trace(moment)
                    .ifPresent(trace ->
                            points.add(trace.shot().events().get(moment.index()).position()));
        }
        if (!points.isEmpty()) {
            return points;
        }
        Set<String> nodes = everything
                ? Set.of()
                : bench.selection().of(Selected.MeshPart.class).stream()
                        .map(Selected.MeshPart::node)
                        .collect(Collectors.toSet());
        List<Vec3> ground = new ArrayList<>();
        for (DrawnBody body : solids.bodies()) {
            if (ids.isEmpty() || ids.contains(body.id())) {
                Aabb box = nodes.isEmpty()
                        ? body.model().mainBounds().transformed(body.worldFromModel())
                        : body.partsOf(nodes::contains).stream()
                                .map(ModelPart::bounds)
                                .map(bounds -> bounds.transformed(body.worldFromModel()))
                                .reduce(Aabb.EMPTY, Aabb::union);
                if (!box.isEmpty()) {
                    (box.max().z() < 0.05 ? ground : points).addAll(Camera.corners(box));
                }
            }
        }
        bench.scene().findAll(ids).stream()
                .filter(BlockoutFields::isZone)
                .forEach(zone -> points.addAll(Camera.corners(ObjectFields.primitive(zone)
                        .bounds()
                        .transformed(ObjectFields.pose(zone).toTransform()))));
        bench.scene().launchers().stream()
                .filter(launcher -> ids.isEmpty() || ids.contains(launcher.id()))
                .forEach(launcher -> {
                    // With room behind it for its name.
                    Vec3 muzzle = launcher.get(LauncherFields.POSITION);
                    points.add(muzzle);
                    points.add(muzzle.plus(
                            launcher.get(LauncherFields.DIRECTION).normalized().with(2, 0), -1.8));
                });
        solution.traces().stream()
                .filter(trace -> ids.contains(trace.id()))
                .flatMap(trace -> trace.shot().events().stream())
                .filter(event -> event.solid() != null && event.distance() < 200)
                .forEach(event -> points.add(event.position()));
        // A floor is usually much larger than what happens on it.
        return points.size() > 1 || ground.isEmpty()
                ? points
                : Stream.concat(points.stream(), ground.stream()).toList();
    }
}
