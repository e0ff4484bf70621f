package trajlab.ui.viewport;

import java.util.List;
import java.util.Optional;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.ParallelCamera;
import javafx.scene.PerspectiveCamera;
import javafx.scene.PointLight;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.ui.controls.Theme;
import trajlab.ui.controls.Ui;

/** The JavaFX scene behind a viewport: its camera, its lights and the order in which things are drawn. */
final class ViewportScene {
    /** The way that sunlight travels. */
    static final Vec3 SUN = new Vec3(0.62, -0.42, -1).normalized();

    private final PerspectiveCamera lens = new PerspectiveCamera(true);
    private final Affine worldFromLens = new Affine();
    private final ParallelCamera flatLens = new ParallelCamera();
    private final Affine worldFromFlatLens = new Affine();
    private final PointLight lamp = new PointLight(Color.gray(0.22));
    private final Group extras = new Group();
    private final Group root;
    private @Nullable View lastView;
    private Optional<SubScene> scene = Optional.empty();

    ViewportScene(BodyRenderer solids, ScreenLines ribbons) {
        lens.setFieldOfView(Camera.FIELD_OF_VIEW_DEGREES);
        lens.getTransforms().add(worldFromLens);
        flatLens.getTransforms().add(worldFromFlatLens);
        List<Node> unlit = List.of(solids.shadows(), solids.edges(), ribbons.tested(), ribbons.onTop());
        AmbientLight flat = new AmbientLight(Color.WHITE);
        flat.getScope().addAll(unlit);
        DirectionalLight sun = light(Color.color(0.44, 0.42, 0.39), SUN);
        DirectionalLight sky = light(Color.color(0.12, 0.14, 0.18), new Vec3(-0.35, 0.85, -0.1));
        List<LightBase> lights = List.of(new AmbientLight(Color.gray(0.5)), sun, sky, lamp);
        lights.forEach(light -> light.getExclusionScope().addAll(unlit));
        root = new Group(
                solids.ground(),
                solids.shadows(),
                solids.standing(),
                extras,
                solids.edges(),
                ribbons.tested(),
                ribbons.onTop(),
                flat);
        root.getChildren().addAll(lights);
        root.setMouseTransparent(true);
    }

    private static DirectionalLight light(Color colour, Vec3 way) {
        DirectionalLight light = new DirectionalLight(colour);
        light.setDirection(new Point3D(way.x(), way.y(), way.z()));
        return light;
    }

    Node node(Region size) {
        if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
            Label notice = Ui.hint(
                    "This graphics driver offers no 3D, so solids and paths are not drawn. Everything else works."
                            + " Update the driver; on Linux, install Mesa's OpenGL libraries.");
            // It goes over the overlay, whose tags would hide its words.
            notice.setViewOrder(-1);
            notice.setMouseTransparent(true);
            return Ui.styled(notice, "floating prompt warning");
        }
        SubScene picture = new SubScene(root, 1, 1, true, SceneAntialiasing.BALANCED);
        picture.setCamera(lens);
        picture.setManaged(false);
        picture.setMouseTransparent(true);
        picture.widthProperty().bind(size.widthProperty());
        picture.heightProperty().bind(size.heightProperty());
        scene = Optional.of(picture);
        return picture;
    }

    ObservableList<Node> extras() {
        return extras.getChildren();
    }

    void look(View view, Theme theme) {
        scene.ifPresent(picture -> picture.setFill(theme.colour("sky")));
        if (view.equals(lastView)) {
            return;
        }
        lastView = view;
        Camera camera = view.camera();
        if (camera.isParallel()) {
            set(worldFromFlatLens, worldFromPixels(view));
        }
        set(worldFromLens, new Transform(camera.right(), camera.up().negated(), camera.forward(), view.eye()));
        // Depth precision hangs on the near plane, so it follows the scale at which the user works.
        lens.setNearClip(Math.max(0.002, camera.distance() * 0.005));
        lens.setFarClip(Math.max(5000, camera.distance() * 100));
        lamp.setTranslateX(view.eye().x());
        lamp.setTranslateY(view.eye().y());
        lamp.setTranslateZ(view.eye().z());
        scene.ifPresent(picture -> picture.setCamera(camera.isParallel() ? flatLens : lens));
    }

    /** JavaFX's parallel camera counts pixels from the top left, and sees half the longer side deep either way. */
    private static Transform worldFromPixels(View view) {
        Camera camera = view.camera();
        Vec3 across = camera.right().times(view.metresPerPixel(view.eye()));
        Vec3 down = camera.up().times(-view.metresPerPixel(view.eye()));
        Vec3 deep = camera.forward().times(2 * view.reach() / Math.max(view.width(), view.height()));
        return new Transform(
                across, down, deep, view.eye().plus(across, -view.width() / 2).plus(down, -view.height() / 2));
    }

    /** JavaFX blends a material's colour as if its opacity were already multiplied in. */
    static Color premultiplied(Color colour) {
        return colour.deriveColor(0, 1, colour.getOpacity(), 1);
    }

    static void set(Affine affine, Transform map) {
        Vec3 x = map.xAxis();
        Vec3 y = map.yAxis();
        Vec3 z = map.zAxis();
        Vec3 o = map.origin();
        affine.setToTransform(x.x(), y.x(), z.x(), o.x(), x.y(), y.y(), z.y(), o.y(), x.z(), y.z(), z.z(), o.z());
    }
}
