package trajlab.ui.lab;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.Scale;
import trajlab.analysis.Shots;
import trajlab.analysis.aim.Plan;
import trajlab.analysis.aim.Planner;
import trajlab.analysis.aim.Planner.By;
import trajlab.analysis.aim.ThrowSearch;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.project.SolvedScene.Volley;
import trajlab.ui.controls.Marker;
import trajlab.ui.controls.Theme;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.units.VectorKind;
import trajlab.ui.viewport.Depth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;

/** Aims the launcher at a target that is dragged over the level, by any planner or by a search through bounces. */
final class AimInstrument extends Instrument {
    private static final double GRIP_PIXELS = 12;
    private static final String AT_REST = "Comes to rest";
    private static final Map<By, String> PLANNERS = new java.util.EnumMap<>(Map.of(
            By.SPEED, "Speed",
            By.LEAST_SPEED, "Least speed",
            By.TIME, "Time",
            By.ARC_HEIGHT, "Arc height",
            By.LAUNCH_ANGLE, "Launch angle",
            By.ARRIVAL_ANGLE, "Arrival angle",
            By.WAYPOINT, "Waypoint"));

    /** A flight as it is drawn: clear up to where it is blocked, if it is, and flown if the class lives that long. */
    private record Arc(
            Vec3 velocity,
            double time,
            List<Vec3> clear,
            List<Vec3> beyond,
            String blocker,
            Vec3 middle,
            boolean flown) {}

    private final Map<By, Double> values =
            new HashMap<>(Map.of(By.TIME, 1.5, By.ARC_HEIGHT, 2.0, By.LAUNCH_ANGLE, 45.0, By.ARRIVAL_ANGLE, -45.0));
    private final Button apply;
    private By by = By.SPEED;
    private boolean atRest;
    private double speed = Double.NaN;
    private double radius = 0.5;
    private Optional<Vec3> placed = Optional.empty();
    private Optional<Vec3> via = Optional.empty();
    private Vec3 targetVelocity = Vec3.ZERO;
    private List<Arc> arcs = List.of();
    private List<Vec3> nearest = List.of();
    private String shortfall = "";
    private int chosen;

    AimInstrument(Lab lab) {
        super(lab, "Aim", Feather.CROSSHAIR);
        options.vector(
                "Target",
                "Click or drag in the viewport to place it.",
                VectorKind.POINT,
                this::target,
                point -> placed = Optional.of(point));
        options.when(() -> !atRest);
        options.vector(
                "Moves",
                "The target's velocity. The project's wind applies as well.",
                VectorKind.VELOCITY,
                () -> targetVelocity,
                v -> targetVelocity = v);
        options.when(() -> true);
        options.choice(
                "Aim by",
                "What picks one flight among all that reach the target.",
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
                        "Left empty: the class's own.",
                        Measure.SPEED,
                        0.001,
                        1e6,
                        () -> speed,
                        v -> speed = v),
                "the class's",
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
        value(By.TIME, "When it arrives.", Measure.TIME, 0.0001, 600);
        value(By.ARC_HEIGHT, "Above the straight line to the target.", Measure.LENGTH, 0.001, 1e5);
        value(By.LAUNCH_ANGLE, "Above the horizon.", Measure.ANGLE, -90, 90);
        value(By.ARRIVAL_ANGLE, "Negative descends.", Measure.ANGLE, -90, 90);
        options.when(() -> !atRest && by == By.WAYPOINT);
        options.vector(
                "Via",
                "It is projected onto the plane of the flight.",
                VectorKind.POINT,
                this::via,
                point -> via = Optional.of(point));
        apply = Ui.styled(options.button("Aim the launcher", this::apply), "primary");
        apply.setTooltip(Ui.tip(
                "Points it along the chosen flight. For another speed than its class's, it gets a child class."));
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
        clear();
    }

    private void clear() {
        take(List.of());
        nearest = List.of();
    }

    private void take(List<Arc> found) {
        arcs = found;
        chosen = IntStream.range(0, arcs.size())
                .filter(i -> arcs.get(i).blocker.isEmpty() && arcs.get(i).flown)
                .findFirst()
                .orElse(0);
        apply.setDisable(arcs.isEmpty());
    }

    @Override
    void chose(int row) {
        chosen = Math.min(row, Math.max(0, arcs.size() - 1));
        lab.viewport.repaint();
    }

    @Override
    void solve() {
        Volley volley = lab.volley().orElse(null);
        if (volley == null) {
            clear();
            show(Readout.of(NO_LAUNCHER));
            return;
        }
        World world = lab.solved().world();
        Launch from = volley.launch();
        Vec3 target = target();
        Vec3 moves = targetVelocity;
        Scale scale = bench.scale();
        double launchSpeed = Double.isNaN(speed) ? from.type().speed() : speed;
        if (atRest) {
            ThrowSearch search = new ThrowSearch(world, from, launchSpeed, target, radius);
            run(
                    "Searching for throws",
                    progress ->
                            showing(search.run(progress, soFar -> meanwhile(showing(soFar, from, scale))), from, scale),
                    this::clear);
        } else {
            Planner planner = new Planner(by, by == By.SPEED ? launchSpeed : values.getOrDefault(by, 0.0), via());
            run(
                    "Aiming",
                    progress -> showing(Plan.of(world, from, target, moves, planner, scale), from, scale),
                    this::clear);
        }
    }

    private Runnable showing(ThrowSearch.Found found, Launch from, Scale scale) {
        List<Arc> drawn = found.within().stream()
                .map(one -> new Arc(
                        one.velocity(), one.time(), Lab.points(one.shot()), List.of(), "", from.position(), true))
                .toList();
        List<Vec3> miss = drawn.isEmpty() ? Lab.points(found.nearest().shot()) : List.of();
        return () -> {
            take(drawn);
            nearest = miss;
            shortfall = scale.text(found.nearest().miss(), "m") + " off";
            show(new Readout(
                    found.summary(scale),
                    List.of(),
                    profile(drawn.subList(0, Math.min(3, drawn.size())), from, scale),
                    found.figures(),
                    scale));
        };
    }

    private Runnable showing(Plan plan, Launch from, Scale scale) {
        List<Arc> drawn = plan.flights().stream().map(AimInstrument::arc).toList();
        List<Vec3> miss =
                plan.nearest().map(flight -> Lab.points(flight.free())).orElse(List.of());
        List<String> lines = plan.flights().stream()
                .map(flight -> scale.text(flight.velocity().length(), "m/s") + " at "
                        + scale.text(Shots.elevation(flight.velocity()), "°") + ", " + Units.time(flight.time()) + ": "
                        + (flight.endsEarly()
                                ? "ends before it arrives"
                                : flight.blocker().isPresent() ? "blocked by " + flight.blockedBy() : "clear"))
                .toList();
        List<Arc> plotted =
                drawn.stream().filter(arc -> arc.flown || drawn.size() == 1).toList();
        return () -> {
            take(drawn);
            nearest = miss;
            shortfall = scale.text(plan.shortfall(), "m") + " short";
            show(new Readout(
                    String.join("\n", lines),
                    plan.note().isEmpty() ? List.of() : List.of(plan.note()),
                    profile(plotted, from, scale),
                    plan.figures(),
                    scale));
        };
    }

    private static Arc arc(Plan.Flight flight) {
        Shot free = flight.free();
        Vec3 start = free.launch().position();
        Vec3 end = Shots.end(free);
        BiFunction<Double, Double, List<Vec3>> between = (from, to) -> IntStream.rangeClosed(0, 80)
                .mapToObj(i -> free.stateAt(from + (to - from) * i / 80).position())
                .toList();
        Optional<ShotEvent> blocker = flight.blocker();
        if (free.launch().type().hitscan()) {
            Vec3 stop = blocker.map(ShotEvent::position).orElse(end);
            return new Arc(
                    flight.velocity(),
                    0,
                    List.of(start, stop),
                    List.of(stop, end),
                    flight.blockedBy(),
                    start,
                    !flight.endsEarly());
        }
        double until = blocker.map(ShotEvent::time).orElse(flight.time());
        return new Arc(
                flight.velocity(),
                flight.time(),
                between.apply(0.0, until),
                between.apply(until, flight.time()),
                flight.blockedBy(),
                free.stateAt(flight.time() / 2).position(),
                !flight.endsEarly());
    }

    private static Chart profile(List<Arc> shown, Launch from, Scale scale) {
        List<Chart.Series> series = shown.stream()
                .map(arc -> new Chart.Series(
                        scale.text(Shots.elevation(arc.velocity), "°"),
                        true,
                        Stream.concat(arc.clear.stream(), arc.beyond.stream())
                                .map(point -> new Chart.Point(
                                        scale.value(
                                                "m",
                                                point.minus(from.position())
                                                        .with(2, 0)
                                                        .length()),
                                        scale.value("m", point.z())))
                                .toList()))
                .toList();
        return new Chart(scale.title("Distance", "m"), scale.title("Height", "m"), series, false);
    }

    private void apply() {
        placed = Optional.of(target());
        lab.volley()
                .filter(volley -> chosen < arcs.size())
                .ifPresent(volley -> bench.document()
                        .edit(
                                "Aim " + volley.launcher().name(),
                                project -> Plan.apply(project, volley.launcher().id(), arcs.get(chosen).velocity)));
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
                        : chosen < arcs.size() ? arcs.get(chosen).middle : muzzle().lerp(target(), 0.5));
    }

    @Override
    public void draw(Painter painter) {
        if (lab.volley().isEmpty()) {
            return;
        }
        Theme theme = painter.theme();
        Vec3 target = target();
        Lab.handle(painter, target, "Target");
        if (atRest) {
            painter.circle(target, Vec3.Z, radius, theme.colour("handle"), 1.5, Depth.ON_TOP);
        }
        for (int i = 0; i < arcs.size(); i++) {
            Arc arc = arcs.get(i);
            if (!arc.flown && i != chosen) {
                continue;
            }
            Lab.line(painter, arc.clear, theme.colour("ghost"), i == chosen ? 3.4 : 1.2);
            Lab.line(painter, arc.beyond, theme.colour("error"), i == chosen ? 2 : 1);
            if (!arc.blocker.isEmpty()) {
                painter.marker(arc.beyond.get(0), Marker.CROSS, 6);
                painter.label(arc.beyond.get(0), "Blocked by " + arc.blocker, theme.colour("error"));
            }
            if (!atRest && targetVelocity.length() > 0 && i == chosen) {
                Vec3 meeting = target.plus(targetVelocity, arc.time);
                painter.line(target, meeting, theme.colour("handle"), 1.5, Depth.ON_TOP);
                painter.label(meeting, "Met after " + Units.time(arc.time), theme.colour("text"));
            }
        }
        if (!nearest.isEmpty()) {
            Vec3 end = nearest.get(nearest.size() - 1);
            Lab.line(painter, nearest, theme.colour("warning"), 2.4);
            painter.line(end, target, theme.colour("error"), 1.2, Depth.ON_TOP);
            painter.label(end.lerp(target, 0.5), shortfall, theme.colour("warning"));
        }
        grip().ifPresent(point -> Lab.handle(painter, point, by == By.WAYPOINT ? "Waypoint" : "Arc"));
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
                    Scale.rounded(
                            Math.max(0.01, Math.min(1e5, gripped.z() + lift - muzzle().z() - share * way.z())), 4));
        });
    }
}
