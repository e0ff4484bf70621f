package trajlab.ui.lab;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.level.GrenadeLineUp;
import trajlab.analysis.level.LineUpSearch;
import trajlab.analysis.map.Zone;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.geometry.Vec3;
import trajlab.project.ProjectPhysics;
import trajlab.project.SolvedScene;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.ZoneLayer;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Ray;

/** Paints the places from which a grenade reaches a zone, and shows one line-up as its thrower sees it. */
final class LineUpsLabTool extends LabTool {
    private static final String LOOK = "View as the thrower";

    private final Label details = Ui.styled(Ui.hint(""), "plain");
    private final Label sampling = Ui.styled(Ui.hint(""), "plain");
    private final Button look;
    private final Button keep;
    private final ZoneChoice from;
    private final ZoneChoice to;
    private String className = "";
    private int places = LineUpSearch.USUAL_PLACES;
    private List<GrenadeLineUp> lineUps = List.of();
    private Optional<GrenadeLineUp> chosen = Optional.empty();
    private List<Vec3> path = List.of();
    /** The camera to go back to from the thrower's view. */
    private Optional<Camera> overview = Optional.empty();

    LineUpsLabTool(LabContext lab) {
        super(lab, "Line-ups", Feather.CORNER_RIGHT_DOWN);
        options.choice(
                "Class",
                "The projectile class to throw.",
                lab::classNames,
                name -> name,
                () -> type().map(ProjectileClass::name).orElse(""),
                name -> className = name);
        to = new ZoneChoice(bench, options, "Into", "The zone in which the throw must land.", "Choose a zone");
        from = new ZoneChoice(bench, options, "From", "Where the thrower stands.", "Anywhere");
        options.choice(
                "Places",
                "The maximum number of throwing positions to try.",
                () -> List.of(50, LineUpSearch.USUAL_PLACES, 1000, 5000),
                String::valueOf,
                () -> places,
                count -> places = count);
        look = options.button(LOOK, this::switchView);
        keep = options.button("Keep as a pin", () -> chosen.ifPresent(this::keep));
        controls.getChildren().addAll(details, look, keep, sampling);
        chose(0);
    }

    private void switchView() {
        if (overview.isPresent()) {
            backToOverview();
        } else {
            overview = Optional.of(lab.viewport.camera().get());
            look.setText("Back to the overview");
            chosen.ifPresent(this::lookAsThrower);
        }
    }

    /** A throw over everything has only sky behind its crosshair, so the view is lowered until it shows a landmark. */
    private void lookAsThrower(GrenadeLineUp lineUp) {
        Vec3 eye = lineUp.launch().position();
        Camera aimed = Camera.at(eye, lineUp.launch().direction(), 5);
        double margin = Math.toRadians(0.3 * Camera.FIELD_OF_VIEW_DEGREES);
        double pitch = aimed.pitch();
        while (pitch > margin
                && lab.viewport
                        .solids()
                        .pick(new Ray(
                                eye, aimed.facing(aimed.yaw(), pitch - margin).forward()))
                        .isEmpty()) {
            pitch -= Math.toRadians(1);
        }
        lab.viewport
                .camera()
                .set(Camera.at(eye, aimed.facing(aimed.yaw(), pitch).forward(), 5));
    }

    private void backToOverview() {
        overview.ifPresent(lab.viewport.camera()::set);
        overview = Optional.empty();
        look.setText(LOOK);
    }

    private Optional<ProjectileClass> type() {
        ProjectPhysics physics = lab.solved().physics();
        return physics.type(className)
                .or(() -> lab.classNames().stream()
                        .flatMap(name -> physics.type(name).stream())
                        .filter(LineUpSearch::isThrown)
                        .findFirst())
                .or(() -> lab.type(className));
    }

    @Override
    String help() {
        return "Click a painted place for its line-up · green is repeatable, red is not · F frames the level";
    }

    @Override
    void reset() {
        className = "";
        leave();
    }

    @Override
    void leave() {
        backToOverview();
        lineUps = List.of();
        sampling.setText("");
        chose(0);
    }

    @Override
    String summary() {
        return "Finds places from which a grenade reliably reaches a zone.";
    }

    @Override
    boolean dependsOnLevelOnly() {
        return true;
    }

    @Override
    void solve() {
        leave();
        ProjectileClass type = type().orElse(null);
        Zone target = to.zone().orElse(null);
        if (type == null || target == null) {
            show(
                    LabResult.of(
                            "Choose a class, and the zone that it must reach. In the Scene workspace, Shift+Z draws a zone, and Add › Class from a preset has a grenade."));
            return;
        }
        show(LabResult.of("Searching for line-ups…"));
        SolvedScene solved = lab.solved();
        Optional<Zone> throwers = from.zone();
        int most = places;
        run(
                "Searching for line-ups",
                progress -> {
                    LineUpSearch.Found found = new LineUpSearch(solved, type, throwers, target, progress)
                            .run(most, progress, soFar -> meanwhile(() -> list(soFar)));
                    return () -> list(found);
                },
                this::leave);
    }

    private void list(LineUpSearch.Found found) {
        lineUps = found.lineUps();
        sampling.setText(found.sampling());
        show(new LabResult(
                found.summary(),
                List.of(),
                Chart.EMPTY,
                GrenadeLineUp.figures(lineUps, bench.scale().axes()),
                bench.scale()));
        // The search goes on while one looks as a thrower, and must not take that line-up away.
        chose(Math.max(
                0,
                chosen.filter(one -> isAtEyeOf(one, lab.viewport.camera().get()))
                        .map(lineUps::indexOf)
                        .orElse(0)));
    }

    private static boolean isAtEyeOf(GrenadeLineUp lineUp, Camera camera) {
        return camera.eye().distance(lineUp.launch().position()) <= 0.01;
    }

    @Override
    void chose(int row) {
        Optional<GrenadeLineUp> viewed =
                chosen.filter(one -> isAtEyeOf(one, lab.viewport.camera().get()));
        chosen = lineUps.stream().skip(row).findFirst();
        if (viewed.isPresent() && !viewed.equals(chosen)) {
            chosen.ifPresent(this::lookAsThrower);
        }
        path = chosen.map(one -> LabContext.points(Shot.predict(lab.solved().world(), one.launch())))
                .orElse(List.of());
        Ui.show(look, chosen.isPresent());
        Ui.show(keep, chosen.isPresent());
        DisplayUnits units = bench.scale();
        details.setText(chosen.map(one -> "Throw " + one.stance().key() + " from " + units.vector(one.foot())
                        + ", at yaw " + units.text(one.yaw(units.axes()), "°") + " and pitch "
                        + units.text(one.pitch(units.axes()), "°") + ". "
                        + DisplayUnits.digits(100 * one.repeatability(), 3) + "% of repeated throws end in the zone.")
                .orElse(""));
        lab.viewport.repaint();
    }

    private void keep(GrenadeLineUp lineUp) {
        bench.dialogs()
                .askText(
                        "Keep the line-up",
                        "It becomes a launcher with a pin on where it lands.",
                        bench.scene().freeName("Line-up"),
                        name -> bench.document()
                                .editScene(
                                        "Keep " + name,
                                        scene -> scene.addLauncher(
                                                lineUp.pinned(scene.freeName(name.isEmpty() ? "Line-up" : name)))));
    }

    @Override
    public Drag press(Pointer pointer) {
        IntStream.range(0, lineUps.size())
                .boxed()
                .filter(i -> pointer.distanceTo(lineUps.get(i).foot()) < 16)
                .min(Comparator.comparingDouble(
                        i -> pointer.distanceTo(lineUps.get(i).foot())))
                .ifPresent(this::chose);
        return Drag.NONE;
    }

    @Override
    public void draw(Painter painter) {
        new ZoneLayer(bench).draw(painter);
        Color text = painter.theme().colour("text");
        Set<Vec3> painted = new HashSet<>();
        for (GrenadeLineUp one : lineUps) {
            if (painted.add(one.foot())) {
                painter.fill(
                        Painter.ring(one.foot(), Vec3.Z, 0.25), Color.hsb(120 * one.repeatability(), 0.75, 0.85, 0.7));
            }
        }
        painter.polyline(path, text, 2, LineDepth.GHOSTED);
        chosen.ifPresent(one -> {
            Camera camera = painter.view().camera();
            if (!isAtEyeOf(one, camera)) {
                LabContext.handle(painter, one.launch().position(), "Thrower");
                return;
            }
            Vec3 eye = one.launch().position();
            Vec3 aim = eye.plus(one.launch().direction());
            String pitch = bench.scale().text(one.pitch(bench.scale().axes()), "°");
            if (painter.view().shows(painter.view().project(aim))) {
                for (Vec3 arm : List.of(camera.right(), camera.up())) {
                    painter.stroke(aim.plus(arm, -0.02), aim.plus(arm, 0.02), Color.LIME, 2);
                }
                painter.label(aim.plus(camera.up(), 0.02), "Aim here, at pitch " + pitch, text);
                return;
            }
            Camera aimed = Camera.at(eye, one.launch().direction(), 1);
            Vec3 ahead = eye.plus(aimed.facing(aimed.yaw(), camera.pitch()).forward());
            painter.stroke(eye.plus(aimed.facing(aimed.yaw(), 0).forward()), aim, Color.LIME, 1.2);
            painter.label(ahead, "Face this line, then look up to pitch " + pitch, text, 1);
        });
    }
}
