package trajlab.ui.viewport;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.ui.controls.Theme;

/**
 * Shows and picks a list of bodies. Those that stand still are merged into a few meshes, and only the mesh of a body
 * that changed is made again. A mobile body has nodes of its own, so a drag changes one matrix.
 */
public final class BodyRenderer {

    private static final int TRIANGLES_A_FRAME = 80_000;
    private static final int MAX_ADORNED = 500;

    private final Runnable repaint;
    private final Group ground = new Group();
    private final Group shadows = new Group();
    private final Group standing = new Group();
    private final Group edges = new Group();
    private final Affine lift = new Affine();
    private final Map<BodyPartition.Key, BodyBatch> batches = new HashMap<>();
    private final Map<Look, PhongMaterial> materials = new HashMap<>();
    private final BodyPartition sorting = new BodyPartition();
    private List<DrawnBody> bodies = List.of();
    private Function<String, Color> colours = look -> Color.LIGHTGRAY;
    private Section section = Section.NONE;
    private Theme theme = Theme.DARK;
    private Transform lastLift = Transform.IDENTITY;
    private boolean xray;
    private boolean outlined = true;
    private boolean changed;
    private boolean allChanged;
    private boolean simplified;

    BodyRenderer(Runnable repaint) {
        this.repaint = repaint;
        edges.getTransforms().add(lift);
        shadows.setDepthTest(DepthTest.DISABLE);
        Affine flatten = new Affine();
        Vec3 slant = ViewportScene.SUN.times(-1 / ViewportScene.SUN.z()).with(2, 1e-4);
        ViewportScene.set(flatten, new Transform(Vec3.X, Vec3.Y, slant, Vec3.ZERO));
        shadows.getTransforms().add(flatten);
    }

    /** Shows these bodies. Pass the same instance again for each one that has not changed. */
    public void show(List<DrawnBody> bodies) {
        this.bodies = bodies;
        changed = true;
        repaint.run();
    }

    /** Drops the meshes, and makes them again at the next drawing. A hidden view would keep those of a closed project. */
    public void release() {
        batches.clear();
        for (Group group : List.of(ground, standing, edges, shadows)) {
            if (!group.getChildren().isEmpty()) {
                group.getChildren().clear();
                // JavaFX keeps its own copies of the meshes until it next renders the group, and skips hidden ones.
                group.snapshot(null, null);
            }
        }
        sorting.all(List.of());
        allChanged = true;
        show(bodies);
    }

    public List<DrawnBody> bodies() {
        return bodies;
    }

    /** For a layer: the bodies in this frame that have these ids. */
    public List<DrawnBody> drawn(Set<String> ids) {
        return sorting.withIds(ids);
    }

    /** For a layer: the looks in this frame, in the order of their first use. */
    public List<Look> drawnLooks() {
        return sorting.looks();
    }

    /** Sets the colour of each physical material. */
    public void setColours(Function<String, Color> colours) {
        this.colours = colours;
        recolour();
    }

    public void setXray(boolean xray) {
        this.xray = xray;
        List.of(ground, standing, edges)
                .forEach(group -> group.setDepthTest(xray ? DepthTest.DISABLE : DepthTest.INHERIT));
        recolour();
    }

    public void setOutlined(boolean outlined) {
        this.outlined = outlined;
        repaint.run();
    }

    public void setSection(Section section) {
        this.section = section;
        allChanged = true;
        show(bodies);
    }

    /** Whether everything asked for is on screen. */
    public boolean isSettled() {
        return !changed && batches.values().stream().allMatch(BodyBatch::isSettled);
    }

    /** How many triangles of faces are in the scene graph. */
    public long trianglesOnScreen() {
        return batches.values().stream()
                .flatMap(batch -> batch.faces.getChildren().stream())
                .mapToLong(view -> ((MeshView) view).getMesh() instanceof TriangleMesh mesh
                        ? mesh.getFaces().size() / 9
                        : 0)
                .sum();
    }

    /** Whether any mesh is drawn with fewer triangles than it has. */
    public boolean isSimplified() {
        return simplified && batches.values().stream().anyMatch(BodyBatch::isSimplified);
    }

    public Optional<Pick> pick(Ray ray) {
        return pick(ray, id -> true);
    }

    /** The nearest shown surface along a ray, among the bodies whose ids pass the test. */
    public Optional<Pick> pick(Ray ray, Predicate<String> wanted) {
        double rate = section.normal().dot(ray.direction());
        double crossing = -section.beyond(ray.origin()) / rate;
        boolean startsCut = section.beyond(ray.origin()) > 0;
        double from = startsCut ? (rate < 0 ? crossing : Double.POSITIVE_INFINITY) : 0;
        double to = !startsCut && rate > 0 ? crossing : Double.MAX_VALUE;
        Pick nearest = null;
        for (int place = 0; place < bodies.size(); place++) {
            DrawnBody body = bodies.get(place);
            if (!ray.meets(sorting.bounds(body, place), from, to) || !wanted.test(body.id())) {
                continue;
            }
            Transform map = body.worldFromModel();
            Ray local = ray.mapped(map.inverse());
            for (int i = 0; i < body.looks().size(); i++) {
                ModelPart part = body.model().parts().get(i);
                ModelPart.Hit hit = body.shows(i) ? part.hit(local, from, to) : null;
                if (hit != null) {
                    to = hit.distance();
                    nearest =
                            new Pick(body.id(), part.node(), part.material(), ray.at(to), normal(map, part, hit, ray));
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** As {@link #pick}, but where no body is met, the ground plane. */
    public Optional<Pick> pickOrGround(Ray ray, Predicate<String> wanted) {
        return pick(ray, wanted)
                .or(() -> ray.onPlane(Vec3.ZERO, Vec3.Z).map(point -> new Pick("", "", "", point.with(2, 0), Vec3.Z)));
    }

    private static Vec3 normal(Transform map, ModelPart part, ModelPart.Hit hit, Ray ray) {
        Vec3 a = part.corner(3 * hit.triangle());
        Vec3 normal = map.direction(part.corner(3 * hit.triangle() + 1).minus(a))
                .cross(map.direction(part.corner(3 * hit.triangle() + 2).minus(a)))
                .normalized();
        return normal.dot(ray.direction()) > 0 ? normal.negated() : normal;
    }

    void update(View view, Theme shown) {
        if (theme != shown) {
            theme = shown;
            recolour();
        }
        if (simplified != MeshDetail.simplified().get()) {
            simplified = !simplified;
            changed = true;
            allChanged = true;
        }
        if (changed) {
            want(allChanged ? regroup() : sorting.moved(bodies).orElseGet(this::regroup));
            changed = false;
            allChanged = false;
        }
        int allowance = TRIANGLES_A_FRAME;
        for (BodyBatch batch : batches.values()) {
            allowance -= batch.advance(allowance, repaint);
        }
        Transform lifted = view.towardsEye(ScreenLines.LIFT / 2);
        if (!lifted.equals(lastLift)) {
            lastLift = lifted;
            ViewportScene.set(lift, lifted);
        }
        // Among thousands of bodies, edges and shadows would double the triangles and show only clutter.
        boolean adorned = bodies.size() <= MAX_ADORNED;
        edges.setVisible(outlined && adorned);
        shadows.setVisible(!xray && view.eyeFor(Vec3.ZERO).z() > 1e-9 && adorned);
    }

    private Map<BodyPartition.Key, List<DrawnBody>> regroup() {
        Map<BodyPartition.Key, List<DrawnBody>> groups = sorting.all(bodies);
        for (BodyPartition.Key key : List.copyOf(batches.keySet())) {
            if (!groups.containsKey(key)) {
                BodyBatch gone = batches.remove(key);
                List.of(ground, standing, edges, shadows)
                        .forEach(group -> group.getChildren().removeAll(gone.faces, gone.edges, gone.shadows));
            }
        }
        return groups;
    }

    private void want(Map<BodyPartition.Key, List<DrawnBody>> groups) {
        groups.forEach((key, members) -> {
            BodyBatch batch = batches.computeIfAbsent(key, this::newBatch);
            if (key.mobileId().isEmpty()) {
                batch.want(members, section, Transform.IDENTITY);
            } else {
                wantAlone(batch, members.get(0));
            }
        });
    }

    /** Bakes a plain shape's size in, as JavaFX lights a stretched mesh wrongly, and leaves the rest to the matrix. */
    private void wantAlone(BodyBatch batch, DrawnBody body) {
        Transform map = body.worldFromModel();
        Vec3 size = new Vec3((float) map.xAxis().length(), (float) map.yAxis().length(), (float)
                map.zAxis().length());
        Transform baked = body.model().isConvex() ? Transform.scaling(size) : Transform.IDENTITY;
        Transform place = map.times(baked.inverse());
        batch.want(
                List.of(new DrawnBody(body.id(), body.model(), baked, body.looks(), true)),
                section.within(place),
                place);
    }

    private BodyBatch newBatch(BodyPartition.Key key) {
        BodyBatch batch = new BodyBatch(this::material, key.level() == BodyPartition.Level.CASTING);
        (key.level() == BodyPartition.Level.GROUND ? ground : standing)
                .getChildren()
                .add(batch.faces);
        edges.getChildren().add(batch.edges);
        shadows.getChildren().add(batch.shadows);
        return batch;
    }

    private PhongMaterial material(Look look) {
        return materials.computeIfAbsent(look, key -> new PhongMaterial(ViewportScene.premultiplied(colour(key))));
    }

    private void recolour() {
        materials.forEach((look, material) -> material.setDiffuseColor(ViewportScene.premultiplied(colour(look))));
        repaint.run();
    }

    private Color colour(Look look) {
        if (look instanceof Look.Special special) {
            return theme.colour(
                    switch (special) {
                        case SHADOW -> "shadow";
                        case EDGES -> xray ? "edge-xray" : "edge";
                        case HIGHLIGHT -> "outline";
                        default -> "text";
                    });
        }
        Color colour = look instanceof Look.OfMaterial material
                ? colours.apply(material.name()).deriveColor(0, 1, material.brightness(), 1)
                : ((Look.Tint) look).colour();
        return colour.deriveColor(0, 1, 1, xray ? 0.28 : 1);
    }

    Group ground() {
        return ground;
    }

    Group shadows() {
        return shadows;
    }

    Group standing() {
        return standing;
    }

    Group edges() {
        return edges;
    }
}
