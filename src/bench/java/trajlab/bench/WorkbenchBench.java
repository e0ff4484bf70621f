package trajlab.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.event.EventType;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import javafx.scene.transform.Affine;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.project.Presets;
import trajlab.project.Project;
import trajlab.ui.MouseEvents;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Selected;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/**
 * Times the editor on a level with 2,000 objects and 100 launchers, and a million-triangle import. It needs a display.
 * Arguments: a mesh file and the metres in one of its units; without them, a terrain of 70,000 triangles.
 */
public final class WorkbenchBench {
    private static final int STEPS = 100;

    private final Driver window;
    private final Viewport viewport;

    private WorkbenchBench() throws IOException {
        window = new Driver(1280, 720);
        viewport = window.scene.viewport();
    }

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("trajlab-level");
        Path level = args.length > 0 ? Path.of(args[0]).toAbsolutePath() : terrain(folder.resolve("level.obj"), 188);
        WorkbenchBench bench = new WorkbenchBench();
        bench.open(level, args.length > 1 ? Double.parseDouble(args[1]) : 1);
        bench.frameRates();
        bench.drag("a box after 200 steps", 1, 200);
        bench.drag("a box after 2,000 more", 1, 2000);
        bench.drag("the level", 0, 200);

        Path huge = terrain(folder.resolve("huge.obj"), 708);
        bench.importing(huge);
        Files.delete(huge);
        System.exit(0);
    }

    private static Path terrain(Path file, int cells) throws IOException {
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
            for (int i = 0; i < (cells + 1) * (cells + 1); i++) {
                int row = i / (cells + 1);
                float x = 100f * (i % (cells + 1)) / cells - 50;
                float z = 100f * row / cells - 50;
                out.println("v " + x + " " + (float) (2 + Math.sin(x / 5) + Math.cos(z / 7)) + " " + z);
            }
            for (int i = 0; i < cells * cells; i++) {
                int a = i / cells * (cells + 1) + i % cells + 1;
                out.println("f " + a + " " + (a + cells + 1) + " " + (a + cells + 2) + " " + (a + 1));
            }
        }
        return file;
    }

    /** Scatters boxes through the level, and aims a ring of launchers into it; every tenth at the box to be dragged. */
    private void open(Path level, double scale) {
        Entry mesh = ObjectFields.withShape(Entry.named("Level"), "mesh")
                .with(ObjectFields.FILE, level.toString())
                .with(ObjectFields.SCALE, Vec3.ONE.times(scale))
                .with(ObjectFields.MATERIAL, "Concrete");
        Aabb box = MeshFile.read(level).bounds().transformed(ObjectFields.objectFromFile(mesh));
        Vec3 middle = box.centre().with(2, box.max().z() + 2);
        Random random = new Random(1);
        List<String> materials = List.of("Pine", "Plaster", "Brick", "Glass", "Steel");
        List<Entry> objects = new ArrayList<>(List.of(mesh));
        for (int i = 0; i < 2000; i++) {
            Vec3 share = new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble());
            objects.add(ObjectFields.withShape(Entry.named("Box " + i), "box")
                    .with(
                            ObjectFields.POSITION,
                            i == 0 ? middle : box.min().plus(box.size().times(share)))
                    .with(ObjectFields.SIZE, i == 0 ? new Vec3(0.1, 6, 3) : new Vec3(0.1, 1.5, 1.5))
                    .with(ObjectFields.ROTATION, Vec3.Z.times(i * 37 % 180))
                    .with(ObjectFields.MATERIAL, materials.get(i % materials.size())));
        }
        Project project = Samples.empty();
        List<String> classes = List.of("9x19 mm", "7.62x51 mm", "Arrow");
        for (Entry preset : Presets.all()) {
            project = project.addClass(preset);
        }
        List<Entry> launchers = IntStream.range(0, 100)
                .mapToObj(i -> {
                    Vec3 offset = new Vec3(Math.cos(i * 0.0628), Math.sin(i * 0.0628), 0.8).times(12);
                    Vec3 somewhere =
                            box.min().plus(box.size().times(new Vec3(random.nextDouble(), random.nextDouble(), 0.2)));
                    return Entry.named("Launcher " + i)
                            .with(LauncherFields.CLASS, classes.get(i % classes.size()))
                            .with(LauncherFields.POSITION, middle.plus(offset))
                            .with(
                                    LauncherFields.DIRECTION,
                                    i % 10 == 0 ? offset.negated() : somewhere.minus(middle.plus(offset)));
                })
                .toList();
        Project built =
                project.withScene("main", scene -> scene.withObjects(objects).withLaunchers(launchers));
        window.act(() -> window.bench.storage().show(built, false));
        window.act(() ->
                window.bench.selection().set(new Selected.Item(objects.get(1).id())));
        System.out.printf(
                Locale.ROOT,
                "%,d triangles, %,d events, viewport %.0f x %.0f%n",
                viewport.solids().bodies().stream()
                        .mapToInt(body -> body.model().triangleCount())
                        .sum(),
                window.bench.shots().solution().get().traces().stream()
                        .mapToInt(trace -> trace.shot().events().size())
                        .sum(),
                viewport.getWidth(),
                viewport.getHeight());
    }

    /** Drags the gizmo with mouse events, each sent once the last has been drawn. */
    private void drag(String what, int object, int warmUpSteps) {
        window.act(() -> window.bench
                .selection()
                .set(new Selected.Item(
                        window.bench.scene().objects().get(object).id())));
        Vec3 pivot = window.scene.editor().selected().get(0).get(ObjectFields.POSITION);
        Vec3 start = viewport.view().project(pivot);
        long uiThread = Driver.get(() -> Thread.currentThread().getId());
        double[] work = new double[STEPS];
        double[] latency = new double[STEPS];
        Thread script = Thread.currentThread();
        AtomicLong solved = new AtomicLong();
        Driver.run(() -> {
            window.scene.editor().snapping().set(false);
            window.bench.shots().solution().subscribe((before, after) -> {
                solved.set(System.nanoTime());
                LockSupport.unpark(script);
            });
            mouse(MouseEvent.MOUSE_PRESSED, start.x(), start.y());
        });
        // Warming up with the window blank takes seconds, where a software renderer would take minutes.
        Driver.run(() -> window.stage.getScene().getRoot().setOpacity(0));
        for (int step = -warmUpSteps; step < STEPS; step++) {
            if (step == -5) {
                Driver.run(() -> window.stage.getScene().getRoot().setOpacity(1));
            }
            long before = ManagementFactory.getThreadMXBean().getThreadCpuTime(uiThread);
            double angle = step * 0.2;
            solved.set(0);
            long sent = Driver.get(() -> {
                long now = System.nanoTime();
                mouse(MouseEvent.MOUSE_DRAGGED, start.x() + 8 * Math.cos(angle), start.y() + 8 * Math.sin(angle));
                return now;
            });
            while (solved.get() == 0) {
                LockSupport.park();
            }
            if (step >= -5) {
                Driver.nextFrame();
            }
            long after = ManagementFactory.getThreadMXBean().getThreadCpuTime(uiThread);

            if (step >= -5) {
                // A snapshot waits for the renderer.
                Driver.run(() -> new Group().snapshot(null, null));
            }
            if (step >= 0) {
                work[step] = (after - before) / 1e6;
                latency[step] = (solved.get() - sent) / 1e6;
            }
        }
        Driver.run(() -> mouse(MouseEvent.MOUSE_RELEASED, start.x(), start.y()));
        report("dragging " + what + ", UI thread", work);
        report("dragging " + what + ", mouse event to solved paths", latency);
    }

    private void mouse(EventType<MouseEvent> type, double x, double y) {
        Node surface = viewport.getChildren().get(1);
        MouseEvents.fire(surface, type, surface.localToScene(x, y));
    }

    private static void report(String what, double[] millis) {
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%s: median %.1f ms, 95th percentile %.1f ms%n",
                what,
                millis[millis.length / 2],
                millis[millis.length * 95 / 100]);
    }

    /** Orbits the workbench and a bare scene in turn, in the same window and with a picture of the same size. */
    private void frameRates() {
        Camera start = viewport.camera().get();
        Affine lens = new Affine();
        Parent workbench = window.stage.getScene().getRoot();
        Parent bare = Driver.get(() -> bareScene(lens, start));
        double[] frames = new double[2];
        for (int round = 0; round < 3; round++) {
            double ours = orbit(workbench, start, viewport.camera()::set);
            double theirs = orbit(bare, start, camera -> {
                Vec3 x = camera.right();
                Vec3 y = camera.up().negated();
                Vec3 z = camera.forward();
                Vec3 o = camera.eye();
                lens.setToTransform(x.x(), y.x(), z.x(), o.x(), x.y(), y.y(), z.y(), o.y(), x.z(), y.z(), z.z(), o.z());
            });
            frames[0] += round == 0 ? 0 : ours / 2;
            frames[1] += round == 0 ? 0 : theirs / 2;
        }
        window.act(() -> {
            window.stage.getScene().setRoot(workbench);
            viewport.camera().set(start);
        });
        System.out.printf(
                Locale.ROOT,
                "orbit: %.1f frames a second, bare scene %.1f, ratio %.2f%n",
                frames[0],
                frames[1],
                frames[0] / frames[1]);
    }

    private double orbit(Parent root, Camera start, Consumer<Camera> look) {
        int count = 24;
        Driver.run(() -> window.stage.getScene().setRoot(root));
        CompletableFuture<Double> rate = new CompletableFuture<>();
        Driver.run(() -> new AnimationTimer() {
            private int frame = -4;
            private long began;

            @Override
            public void handle(long now) {
                began = frame == 0 ? System.nanoTime() : began;
                if (frame == count) {
                    stop();
                    rate.complete(count * 1e9 / (System.nanoTime() - began));
                }
                look.accept(start.orbited(4.0 * frame++, 0));
            }
        }.start());
        return rate.join();
    }

    private Parent bareScene(Affine lens, Camera start) {
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        mesh.getTexCoords().setAll(0, 0);
        List<Vec3> corners = viewport.solids().bodies().stream()
                .flatMap(body -> body.model().parts().stream()
                        .flatMap(part ->
                                IntStream.range(0, 3 * part.triangleCount()).mapToObj(part::corner))
                        .map(body.worldFromModel()::point))
                .toList();
        float[] points = new float[3 * corners.size()];
        float[] normals = new float[3 * corners.size()];
        int[] faces = new int[3 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            Vec3 first = corners.get(i - i % 3);
            Vec3 normal = corners.get(i - i % 3 + 1)
                    .minus(first)
                    .cross(corners.get(i - i % 3 + 2).minus(first))
                    .normalized();
            for (int axis = 0; axis < 3; axis++) {
                points[3 * i + axis] = (float) corners.get(i).get(axis);
                normals[3 * i + axis] = (float) normal.get(axis);
                faces[3 * i + axis] = axis < 2 ? i : 0;
            }
        }
        mesh.getPoints().setAll(points);
        mesh.getNormals().setAll(normals);
        mesh.getFaces().setAll(faces);
        MeshView view = new MeshView(mesh);
        view.setMaterial(new PhongMaterial(Color.GRAY));
        view.setCullFace(CullFace.NONE);
        PerspectiveCamera camera = new PerspectiveCamera(true);
        camera.setFieldOfView(Camera.FIELD_OF_VIEW_DEGREES);
        camera.setNearClip(start.distance() * 0.005);
        camera.setFarClip(start.distance() * 100);
        camera.getTransforms().add(lens);
        SubScene picture = new SubScene(
                new Group(view), viewport.getWidth(), viewport.getHeight(), true, SceneAntialiasing.BALANCED);
        picture.setCamera(camera);
        return new Group(picture);
    }

    private void importing(Path file) {
        window.act(() -> window.bench.storage().show(Project.untitled(), false));
        Driver.run(() -> window.shell.open(file));
        while (Driver.get(() -> window.bench.jobs().running().get(0).share()) < 0.2) {
            Driver.nextFrame();
        }
        long cancelled = System.nanoTime();
        Driver.run(() -> window.bench.jobs().running().get(0).cancel());
        waitWhile(() -> !window.bench.jobs().running().isEmpty());
        System.out.printf(
                Locale.ROOT, "million-triangle import: cancelled in %.0f ms%n", (System.nanoTime() - cancelled) / 1e6);
        long began = System.nanoTime();
        Driver.run(() -> window.shell.open(file));
        double stall = waitWhile(() -> !window.bench.jobs().running().isEmpty());
        System.out.printf(
                Locale.ROOT,
                "read in %.1f s; longest wait for the UI thread %.0f ms%n",
                (System.nanoTime() - began) / 1e9,
                stall);
        began = System.nanoTime();
        Viewport preview = (Viewport) Driver.get(() -> window.stage.getScene().lookup("#import-preview"));
        stall = waitWhile(() -> !preview.solids().isSettled());
        System.out.printf(
                Locale.ROOT,
                "shown in %.1f s; longest wait for the UI thread %.0f ms%n",
                (System.nanoTime() - began) / 1e9,
                stall);
        began = System.nanoTime();
        Driver.run(() -> ((Button) window.stage.getScene().lookup(".dialog-card .answers .button")).fire());
        stall = waitWhile(() -> !window.bench.isIdle() || !viewport.solids().isSettled());
        System.out.printf(
                Locale.ROOT,
                "added to the scene and solved in %.1f s; longest wait for the UI thread %.0f ms%n",
                (System.nanoTime() - began) / 1e9,
                stall);
    }

    /** Asks the UI thread every few milliseconds, and returns the longest that it took to answer while busy. */
    private static double waitWhile(Callable<Boolean> busy) {
        double longest = 0;
        long asked = System.nanoTime();
        while (Driver.get(busy)) {
            longest = Math.max(longest, (System.nanoTime() - asked) / 1e6);
            LockSupport.parkNanos(5_000_000);
            asked = System.nanoTime();
        }
        return longest;
    }
}
