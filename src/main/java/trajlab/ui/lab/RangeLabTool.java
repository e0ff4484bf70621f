package trajlab.ui.lab;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.RangeCard;
import trajlab.analysis.balance.LineUp;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;
import trajlab.project.Project;
import trajlab.project.SolvedScene;
import trajlab.ui.controls.Plot;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;

/** Plots classes against distance from the launcher's place. The cursor of the plot is a point on each 3D path. */
final class RangeLabTool extends LabTool {
    private final FlowPane boxes = new FlowPane(12, 6);
    private final Set<String> picked = new LinkedHashSet<>();
    private RangeCard.Value value = RangeCard.Value.DROP;
    private double distance = 100;
    private double zero;
    private double sightHeight;
    private double health = 100;
    private double step = Double.NaN;
    private boolean kills;
    private Optional<RangeCard> card = Optional.empty();
    private List<List<Vec3>> paths = List.of();
    private List<List<Object>> rows = List.of();

    RangeLabTool(LabContext lab) {
        super(lab, "Range", Feather.TRENDING_DOWN);
        boxes.setPadding(new Insets(4, 0, 6, 0));
        options.add(boxes);
        options.onRefresh(this::listClasses);
        options.choice(
                "Plot",
                "What is drawn against distance.",
                () -> List.of(RangeCard.Value.values()),
                RangeCard.Value::title,
                () -> value,
                v -> value = v);
        options.number(
                "Max range",
                "The longest range of the plot and the table.",
                Measure.LENGTH,
                0.1,
                100_000,
                () -> distance,
                v -> distance = v);
        options.optional(
                options.number(
                        "Zeroed at",
                        "Where the path crosses the line of sight.",
                        Measure.LENGTH,
                        0,
                        100_000,
                        () -> zero == 0 ? Double.NaN : zero,
                        v -> zero = v),
                "fired level",
                v -> zero = 0);
        options.number(
                "Sight height",
                "The height of the line of sight above the muzzle.",
                Measure.LENGTH,
                -100,
                100,
                () -> sightHeight,
                v -> sightHeight = v);
        options.choice(
                "Table",
                "What the table below lists.",
                () -> List.of(false, true),
                on -> on ? "Shots to kill" : "Range card",
                () -> kills,
                on -> kills = on);
        options.optional(
                options.number(
                        "Row step",
                        "The distance between the rows of the table.",
                        Measure.LENGTH,
                        0.01,
                        100_000,
                        () -> step,
                        v -> step = v),
                "a tenth",
                v -> step = v);
        options.when(() -> kills);
        options.number(
                "Health",
                "The target's health. The time to kill uses each class's fire rate.",
                Measure.NUMBER,
                0.001,
                1e9,
                () -> health,
                v -> health = v);
        lab.plot.cursor().subscribe(lab.viewport::repaint);
    }

    /** Until the user ticks a box, the launcher's class is shown. */
    private List<String> shown() {
        List<String> ticked = lab.classNames().stream().filter(picked::contains).toList();
        return ticked.isEmpty()
                ? lab.type("").map(ProjectileClass::name).stream().toList()
                : ticked;
    }

    private void listClasses() {
        List<String> names = lab.classNames();
        if (!names.equals(boxes.getUserData())) {
            boxes.setUserData(names);
            boxes.getChildren().setAll(names.stream().map(this::box).toList());
        }
        List<String> shown = shown();
        boxes.getChildren().forEach(node -> ((CheckBox) node).setSelected(shown.contains(((CheckBox) node).getText())));
    }

    private CheckBox box(String name) {
        CheckBox box = new CheckBox(name);
        box.setMnemonicParsing(false);
        box.setOnAction(event -> {
            picked.addAll(shown());
            if (!picked.remove(name)) {
                picked.add(name);
            }
            changed();
        });
        return box;
    }

    private RangeCard.Setup setup() {
        Optional<Launch> launch = lab.volley().map(SolvedScene.Volley::launch);
        return new RangeCard.Setup(
                launch.map(Launch::position).orElse(Vec3.Z),
                launch.map(Launch::direction).orElse(Vec3.X),
                distance,
                zero,
                sightHeight);
    }

    @Override
    String help() {
        return "Move along the plot, or along the line of sight in the viewport, to read every class at that distance";
    }

    @Override
    void reset() {
        picked.clear();
    }

    @Override
    List<Vec3> extent() {
        return List.of(setup().muzzle(), setup().sightAt(distance));
    }

    @Override
    String summary() {
        return "Plots drop, speed, energy and damage against distance.";
    }

    @Override
    void solve() {
        Project project = lab.solved().project();
        List<ProjectileClass> classes = shown().stream()
                .flatMap(name -> lab.solved().physics().type(name).stream())
                .toList();
        RangeCard.Setup setup = setup();
        DisplayUnits scale = bench.scale();
        double spacing = Double.isNaN(step) ? distance / 10 : Math.max(step, distance / 1000);
        RangeCard.Value plotted = value;
        OptionalDouble toKill = kills ? OptionalDouble.of(health) : OptionalDouble.empty();
        run(
                "Range card",
                progress -> {
                    RangeCard made = new RangeCard(project, classes, setup);
                    List<List<Vec3>> lines = made.lines().stream()
                            .map(line -> IntStream.rangeClosed(0, 100)
                                    .mapToObj(i -> made.at(line, setup.distance() * i / 100))
                                    .flatMap(Optional::stream)
                                    .map(RangeCard.Reading::position)
                                    .toList())
                            .toList();
                    LabResult result = new LabResult(
                            classes.isEmpty()
                                    ? "The project has no classes yet. Add one in the Tables workspace."
                                    : "Through empty air, with the project's wind.",
                            made.warnings(scale),
                            made.chart(plotted, scale),
                            toKill.isPresent()
                                    ? LineUp.byZone(made, spacing, toKill.getAsDouble())
                                    : made.card(spacing),
                            scale);
                    return () -> {
                        card = Optional.of(made);
                        paths = lines;
                        rows = result.table().rows();
                        show(result);
                    };
                },
                () -> card = Optional.empty());
    }

    @Override
    void chose(int row) {
        if (row < rows.size()) {
            lab.plot.cursor().set(OptionalDouble.of(bench.scale().value("m", (Double)
                    rows.get(row).get(1))));
        }
    }

    @Override
    public void hover(Pointer pointer) {
        RangeCard.Setup setup = setup();
        lab.plot
                .cursor()
                .set(pointer.ray().alongLine(setup.sightAt(0), setup.forward()).stream()
                        .filter(along ->
                                along >= 0 && along <= distance && pointer.distanceTo(setup.sightAt(along)) < 40)
                        .map(along -> bench.scale().value("m", along))
                        .findFirst());
    }

    /** Where each class is at the plot's cursor. */
    List<Optional<RangeCard.Reading>> atCursor() {
        OptionalDouble cursor = lab.plot.cursor().get();
        return card.filter(made -> cursor.isPresent())
                .map(made -> made.lines().stream()
                        .map(line -> made.at(
                                line,
                                cursor.getAsDouble() * bench.scale().axes().metresPerUnit()))
                        .toList())
                .orElse(List.of());
    }

    @Override
    public void draw(Painter painter) {
        card.ifPresent(made -> {
            RangeCard.Setup setup = made.setup();
            painter.line(
                    setup.sightAt(0),
                    setup.sightAt(setup.distance()),
                    painter.theme().colour("muted"),
                    1,
                    LineDepth.GHOSTED);
            List<Optional<RangeCard.Reading>> readings = atCursor();
            for (int i = 0; i < paths.size(); i++) {
                Color colour = Plot.colour(painter.theme(), i);
                String name = made.lines().get(i).type().name();
                painter.polyline(paths.get(i), colour, 2.6, LineDepth.GHOSTED);
                (i < readings.size() ? readings.get(i) : Optional.<RangeCard.Reading>empty()).ifPresent(reading -> {
                    painter.dot(reading.position(), painter.theme().colour("halo"), 6.5);
                    painter.dot(reading.position(), colour, 5);
                    painter.label(
                            reading.position(),
                            name + ": " + value.title().toLowerCase(Locale.ROOT) + " "
                                    + bench.scale().text(value.of(reading), value.unit()),
                            colour);
                });
            }
        });
    }
}
