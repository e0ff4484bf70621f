package trajlab.ui.lab;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;
import trajlab.analysis.level.Leak;
import trajlab.analysis.level.LeakFixes;
import trajlab.analysis.level.LeakSearch;
import trajlab.analysis.map.Zone;
import trajlab.analysis.pins.ZonePins;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.Quantity;
import trajlab.project.SolvedScene;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.ZoneLayer;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;

/** Ranks the walls and props that let damage through, paints them, and closes the chosen one. */
final class LeaksLabTool extends LabTool {
    private static final int PAINTED = 12;
    private static final String AT_EDGES =
            "\nIt already stops a head-on shot. The remaining shots clip its edges or the sides of its openings. Narrow the openings, or use a much tougher material.";

    /** A finished search, and the options that it is the answer to. */
    private record Searched(List<Object> options, LeakSearch.Ranking ranking) {}

    private final Label details = Ui.styled(Ui.hint(""), "plain");
    private final Label sampling = Ui.styled(Ui.hint(""), "plain");
    private final Button thicken;
    private final Button replace;
    private final ZoneChoice from;
    private final ZoneChoice to;
    private String className = "";
    private int shots = LeakSearch.USUAL_SHOTS;
    private double limit;
    private List<Leak> leaks = List.of();
    private List<LeakFixes.Fix> fixes = List.of();
    private int chosen;
    private Optional<MapShot> fired = Optional.empty();
    private Optional<Searched> last = Optional.empty();
    private List<String> changes = List.of();

    LeaksLabTool(LabContext lab) {
        super(lab, "Leaks", Feather.SHIELD_OFF);
        options.choice(
                "Class",
                "The projectile class to fire.",
                () -> Stream.concat(Stream.of(""), lab.classNames().stream()).toList(),
                name -> name.isEmpty() ? "All that pierce" : name,
                () -> className,
                name -> className = name);
        from = new ZoneChoice(bench, options, "From", "Where the shooter stands.", "Anywhere");
        to = new ZoneChoice(bench, options, "To", "Where the target stands.", "Anywhere");
        options.choice(
                "Shots",
                "The maximum number of shots to try for each class.",
                () -> List.of(50_000, LeakSearch.USUAL_SHOTS, 4_000_000),
                count -> String.format(Locale.ROOT, "%,d", count),
                () -> shots,
                count -> shots = count);
        options.when(() -> from.entry().isPresent() && to.entry().isPresent());
        options.number(
                "Max damage",
                "The damage that the pin allows from one projectile, through cover or in the open.",
                Measure.of(Quantity.NONE),
                0,
                1e9,
                () -> limit,
                value -> limit = value);
        options.add(options.button("Pin this limit", this::pin));
        thicken = options.button("Thicken", () -> fixes.get(chosen).thicken().ifPresent(this::close));
        replace = options.button("Replace", () -> close(fixes.get(chosen).replace()));
        controls.getChildren().addAll(details, thicken, replace, sampling);
        chose(0);
    }

    @Override
    String help() {
        return "Click a leak to fire its worst shot · dots are entry points, rings are exposed places · choose two zones to pin a limit";
    }

    @Override
    void reset() {
        className = "";
        last = Optional.empty();
        changes = List.of();
        leave();
    }

    @Override
    void leave() {
        leaks = List.of();
        sampling.setText("");
        chose(0);
    }

    @Override
    String summary() {
        return "Ranks the walls and props that let damage through.";
    }

    @Override
    boolean dependsOnLevelOnly() {
        return true;
    }

    @Override
    void solve() {
        SolvedScene solved = lab.solved();
        List<ProjectileClass> classes =
                solved.physics().type(className).map(List::of).orElseGet(() -> LeakSearch.piercing(solved));
        leave();
        if (classes.isEmpty()) {
            show(LabResult.of("The project has no class that can pierce a wall. Add one in the Tables workspace."));
            return;
        }
        show(LabResult.of("Searching for leaks…"));
        Optional<Zone> shooters = from.zone();
        Optional<Zone> targets = to.zone();
        int most = shots;
        List<Object> asked = List.of(solved.scene().name(), className, shooters, targets, most);
        run(
                "Searching for leaks",
                progress -> {
                    LeakFixes closing = new LeakFixes(solved, classes);
                    Function<LeakSearch.Ranking, Runnable> showing = ranking -> {
                        ResultTable figures = closing.figures(ranking.leaks());
                        List<LeakFixes.Fix> found =
                                ranking.leaks().stream().map(closing::of).toList();
                        return () -> list(new Searched(asked, ranking), found, figures);
                    };
                    return showing.apply(new LeakSearch(solved, classes, shooters, targets, progress)
                            .run(most, progress, soFar -> meanwhile(showing.apply(soFar))));
                },
                this::leave);
    }

    private void list(Searched searched, List<LeakFixes.Fix> found, ResultTable figures) {
        LeakSearch.Ranking ranking = searched.ranking();
        if (ranking.finished()) {
            changes = last.filter(before -> before.options().equals(searched.options()))
                    .map(before -> ranking.changesSince(before.ranking()))
                    .orElse(List.of());
            last = Optional.of(searched);
        }
        leaks = ranking.leaks();
        fixes = found;
        sampling.setText(ranking.sampling(bench.scale()));
        show(new LabResult(
                ranking.summary(), ranking.finished() ? changes : List.of(), Chart.EMPTY, figures, bench.scale()));
        chose(0);
    }

    @Override
    void chose(int row) {
        chosen = row;
        Optional<Leak> leak = leaks.stream().skip(row).findFirst();
        Optional<LeakFixes.Fix> fix = leak.map(one -> fixes.get(row));
        Ui.show(thicken, fix.flatMap(LeakFixes.Fix::thicken).isPresent());
        Ui.show(replace, fix.flatMap(LeakFixes.Fix::material).isPresent());
        fix.ifPresent(one -> {
            thicken.setText(
                    "Thicken it to " + bench.scale().text(one.thickness().orElse(0), "m"));
            replace.setText("Make it of " + one.material().orElse(""));
        });
        fired = leak.map(Leak::worst)
                .map(worst -> MapShot.of(
                        lab.solved().level(),
                        worst.launch(),
                        worst.launch().position().distance(worst.to()),
                        bench.scale()));
        details.setText(leak.map(one -> one.title() + " exposes " + DisplayUnits.digits(one.area(), 3)
                        + " m² to an average shooter. Its worst shot, with "
                        + one.worst().launch().type().name() + ", does " + DisplayUnits.digits(one.damage(), 3)
                        + " damage." + fired.map(MapShot::walls).orElse("")
                        + fix.filter(LeakFixes.Fix::onlyAtEdges)
                                .map(any -> AT_EDGES)
                                .orElse(""))
                .orElse(""));
        lab.viewport.repaint();
    }

    private void close(UnaryOperator<Entry> edit) {
        Leak leak = leaks.get(chosen);
        bench.document().edit("Close the leak in " + leak.title(), project -> project.edit(leak.objectId(), edit));
    }

    private void pin() {
        from.entry()
                .ifPresent(source -> to.entry()
                        .ifPresent(zone -> bench.document()
                                .edit(
                                        "Pin " + zone.name(),
                                        project -> project.edit(
                                                zone.id(),
                                                entry -> ZonePins.with(entry, source.name(), className, limit)))));
    }

    @Override
    public Drag press(Pointer pointer) {
        ToDoubleFunction<Integer> distance = i -> leaks.get(i).entries().stream()
                .mapToDouble(pointer::distanceTo)
                .min()
                .orElseThrow();
        IntStream.range(0, Math.min(PAINTED, leaks.size()))
                .boxed()
                .min(Comparator.comparingDouble(distance))
                .filter(i -> distance.applyAsDouble(i) < 20)
                .ifPresent(this::chose);
        return Drag.NONE;
    }

    @Override
    public void draw(Painter painter) {
        new ZoneLayer(bench).draw(painter);
        Color red = painter.theme().colour("error");
        for (int i = 0; i < leaks.size(); i++) {
            Leak leak = leaks.get(i);
            if (i == chosen) {
                leak.exposed()
                        .forEach(foot ->
                                painter.circle(foot.plus(Vec3.Z, 0.02), Vec3.Z, 0.08, red, 1, LineDepth.GHOSTED));
                leak.entries().forEach(entry -> painter.dot(entry, red, 2.5));
                painter.label(
                        leak.worst().entry().position(),
                        leak.title(),
                        painter.theme().colour("text"));
            } else if (i < PAINTED) {
                leak.entries().stream()
                        .limit(150)
                        .forEach(entry -> painter.dot(entry, Color.ORANGE.deriveColor(0, 1, 1, 0.6), 1.5));
            }
        }
        fired.ifPresent(shot -> shot.draw(painter));
    }
}
