package trajlab.ui.lab;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.aim.AimResult;
import trajlab.analysis.aim.AimStrategy;
import trajlab.analysis.aim.AimStrategy.By;
import trajlab.analysis.aim.ThrowSearch;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.project.SolvedScene.Volley;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.units.VectorKind;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;

/** Aims the launcher at a target that is dragged over the level, by any planner or by a search through bounces. */
final class AimLabTool extends LabTool {
    private static final double GRIP_PIXELS = 12;
    private static final String AT_REST = "Comes to rest";
    private static final Map<By, String> PLANNERS = new EnumMap<>(Map.of(
            By.SPEED, "Speed",
            By.MIN_SPEED, "Minimum speed",
            By.TIME, "Time",
            By.ARC_HEIGHT, "Arc height",
            By.LAUNCH_ANGLE, "Launch angle",
            By.ARRIVAL_ANGLE, "Arrival angle",
            By.WAYPOINT, "Waypoint"));

    private final Map<By, Double> values =
            new HashMap<>(Map.of(By.TIME, 1.5, By.ARC_HEIGHT, 2.0, By.LAUNCH_ANGLE, 45.0, By.ARRIVAL_ANGLE, -45.0));
    private final Button apply;
    private By by = By.SPEED;
    private boolean atRest;
    private double speed = Double.NaN;
    private double radius = 0.5;
    private List<Double> tickRates = List.of();
    private Optional<Vec3> placed = Optional.empty();
    private Optional<Vec3> via = Optional.empty();
    private Vec3 targetVelocity = Vec3.ZERO;
    private AimAnswer answer = AimAnswer.NONE;
    private int chosen;

    AimLabTool(LabContext lab) {
        super(lab, "Aim", Feather.CROSSHAIR);
        options.vector(
                "Target",
                "Click or drag in the viewport to place it.",
                VectorKind.POINT,
                this::target,
                point -> placed = Optional.of(point));
        options.when(() -> !atRest);
        options.vector(
                "Velocity",
                "The target's velocity. The project's wind applies as well.",
                VectorKind.VELOCITY,
                () -> targetVelocity,
                v -> targetVelocity = v);
        options.when(() -> true);
        options.choice(
                "Aim by",
                "Many flights reach the target. This value chooses one of them.",
                () -> Stream.concat(PLANNERS.values().stream(), Stream.of(AT_REST))
                        .toList(),
                name -> name,
                () -> atRest ? AT_REST : PLANNERS.getOrDefault(by, ""),
                name -> {
                    atRest = name.equals(AT_REST);
                    PLANNERS.forEach((planner, title) -> by = title.equals(name) ? planner : by);
                });
        options.when(() -> atRest || by == By.SPEED);
        options.optional(
                options.number(
                        "Speed",
                        "The launch speed. Leave it empty to use the launcher's.",
                        Measure.SPEED,
                        0.001,
                        1e6,
                        () -> speed,
                        v -> speed = v),
                "the launcher's",
                v -> speed = v);
        options.when(() -> atRest);
        options.number(
                "Within",
                "How near to the target a throw must end.",
                Measure.LENGTH,
                0.01,
                100,
                () -> radius,
                v -> radius = v);
        options.tickRates(() -> tickRates, rates -> tickRates = rates);
        value(By.TIME, "The time of flight to the target.", Measure.TIME, 0.0001, 600);
        value(
                By.ARC_HEIGHT,
                "The height of the arc above the straight line to the target.",
                Measure.LENGTH,
                0.001,
                1e5);
        value(By.LAUNCH_ANGLE, "The launch angle above the horizon.", Measure.ANGLE, -90, 90);
        value(
                By.ARRIVAL_ANGLE,
                "The angle at which the shot arrives. A negative angle descends.",
                Measure.ANGLE,
                -90,
                90);
        options.when(() -> !atRest && by == By.WAYPOINT);
        options.vector(
                "Via",
                "A point to fly through. It is projected onto the plane of the flight.",
                VectorKind.POINT,
                this::via,
                point -> via = Optional.of(point));
        apply = Ui.styled(options.button("Aim the launcher", this::apply), "primary");
        Ui.tip(
                apply,
                "Points the launcher along the chosen flight. If the speed differs from the class's, the launcher gets its own.");
        controls.getChildren().add(apply);
    }

    private void value(By planner, String help, Measure measure, double min, double max) {
        options.when(() -> !atRest && by == planner);
        options.number(
                PLANNERS.getOrDefault(planner, ""),
                help,
                measure,
                min,
                max,
                () -> values.getOrDefault(planner, 0.0),
                v -> values.put(planner, v));
    }

    private Vec3 muzzle() {
        return lab.volley().map(volley -> volley.launch().position()).orElse(Vec3.ZERO);
    }

    /** Until it is placed, it is where the launcher's shot first hits. */
    private Vec3 target() {
        return placed.or(() -> lab.volley()
                        .map(volley -> volley.shots().get(0).events().stream()
                                .filter(event -> event.type().isHit() && event.distance() > 0.1)
                                .map(ShotEvent::position)
                                .findFirst()
                                .orElse(muzzle().plus(volley.launch().direction(), 10))))
                .map(Units::rounded)
                .orElse(Vec3.X);
    }

    private Vec3 via() {
        return via.orElseGet(() -> Units.rounded(muzzle().lerp(target(), 0.5).plus(Vec3.Z, 2)));
    }

    @Override
    String help() {
        return "Click or drag to place the target · drag the handle on the arc to shape it · click a launcher to aim that one";
    }

    @Override
    void reset() {
        placed = Optional.empty();
        via = Optional.empty();
        by = By.SPEED;
        atRest = false;
        speed = Double.NaN;
        targetVelocity = Vec3.ZERO;
        clear();
    }

    private void clear() {
        take(AimAnswer.NONE);
    }

    private void take(AimAnswer found) {
        answer = found;
        chosen = found.firstClear();
        apply.setDisable(found.arcs().isEmpty());
    }

    private Optional<AimAnswer.Arc> chosenArc() {
        return answer.arcs().stream().skip(chosen).findFirst();
    }

    @Override
    void chose(int row) {
        chosen = Math.max(0, Math.min(row, answer.arcs().size() - 1));
        lab.viewport.repaint();
    }

    @Override
    String summary() {
        return "Finds the direction and speed that reach a target.";
    }

    @Override
    void solve() {
        Volley volley = lab.volley().orElse(null);
        if (volley == null) {
            clear();
            show(LabResult.of(NO_LAUNCHER));
            return;
        }
        World world = lab.solved().world();
        Launch from = volley.launch();
        Vec3 target = target();
        Vec3 moves = targetVelocity;
        DisplayUnits scale = bench.scale();
        double launchSpeed = Double.isNaN(speed) ? from.type().speed() : speed;
        if (atRest) {
            ThrowSearch search = new ThrowSearch(world, from, launchSpeed, target, radius, tickRates);
            run(
                    "Searching for throws",
                    progress -> showing(AimAnswer.of(
                            search.run(progress, soFar -> meanwhile(showing(AimAnswer.of(soFar, from, scale)))),
                            from,
                            scale)),
                    this::clear);
        } else {
            AimStrategy planner =
                    new AimStrategy(by, by == By.SPEED ? launchSpeed : values.getOrDefault(by, 0.0), via());
            run(
                    "Aiming",
                    progress -> showing(
                            AimAnswer.of(AimResult.of(world, from, target, moves, planner, scale), from, scale)),
                    this::clear);
        }
    }

    private Runnable showing(AimAnswer found) {
        return () -> {
            take(found);
            show(found.readout());
        };
    }

    private void apply() {
        placed = Optional.of(target());
        lab.volley()
                .map(Volley::launcher)
                .ifPresent(launcher -> chosenArc()
                        .ifPresent(arc -> bench.document()
                                .edit(
                                        "Aim " + launcher.name(),
                                        project -> AimResult.apply(project, launcher.id(), arc.velocity()))));
    }

    /** Where the arc can be gripped. Without an arc it is above the straight line, so that one can be pulled up. */
    Optional<Vec3> grip() {
        if (atRest
                || lab.volley()
                        .filter(volley -> !volley.launch().type().hitscan())
                        .isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                by == By.WAYPOINT
                        ? via()
                        : chosenArc().map(AimAnswer.Arc::middle).orElseGet(() -> muzzle().lerp(target(), 0.5)));
    }

    @Override
    public void draw(Painter painter) {
        if (lab.volley().isEmpty()) {
            return;
        }
        Vec3 target = target();
        LabContext.handle(painter, target, "Target");
        if (atRest) {
            painter.circle(target, Vec3.Z, radius, painter.theme().colour("handle"), 1.5, LineDepth.ON_TOP);
        }
        answer.draw(painter, chosen, target, atRest ? Vec3.ZERO : targetVelocity);
        grip().ifPresent(point -> LabContext.handle(painter, point, by == By.WAYPOINT ? "Waypoint" : "Arc"));
    }

    @Override
    public Drag press(Pointer start) {
        Optional<Vec3> targetBefore = placed;
        Optional<Vec3> viaBefore = via;
        By byBefore = by;
        double heightBefore = values.getOrDefault(By.ARC_HEIGHT, 2.0);
        Optional<Vec3> gripped = grip().filter(point -> start.distanceTo(point) < GRIP_PIXELS);
        double clearance =
                lab.volley().map(volley -> volley.launch().type().radius()).orElse(0.0);
        Drag drag = new Drag() {
            @Override
            public void move(Pointer pointer) {
                if (gripped.isPresent()) {
                    shape(gripped.get(), pointer);
                } else {
                    lab.pick(pointer, clearance).ifPresent(point -> placed = Optional.of(point));
                }
                changed();
            }

            @Override
            public void cancel() {
                placed = targetBefore;
                via = viaBefore;
                by = byBefore;
                values.put(By.ARC_HEIGHT, heightBefore);
                changed();
            }
        };
        if (gripped.isEmpty() && start.distanceTo(target()) >= GRIP_PIXELS) {
            drag.move(start);
        }
        return drag;
    }

    /** A waypoint moves in the upright plane of the flight. Any other arc is pulled up or down, by its height. */
    private void shape(Vec3 gripped, Pointer pointer) {
        Vec3 way = target().minus(muzzle());
        if (by == By.WAYPOINT) {
            pointer.ray()
                    .onPlane(gripped, way.perpendicular())
                    .ifPresent(point -> via = Optional.of(Units.rounded(point)));
            return;
        }
        pointer.ray().alongLine(gripped, Vec3.Z).ifPresent(lift -> {
            double share = Math.min(
                    1,
                    gripped.minus(muzzle()).with(2, 0).length()
                            / Math.max(1e-9, way.with(2, 0).length()));
            by = By.ARC_HEIGHT;
            values.put(
                    by,
                    DisplayUnits.rounded(
                            Math.max(0.01, Math.min(1e5, gripped.z() + lift - muzzle().z() - share * way.z())), 4));
        });
    }
}
