package trajlab.ui.balance;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.balance.BalanceWarnings;
import trajlab.analysis.balance.ExpectedKill;
import trajlab.analysis.balance.KillCurve;
import trajlab.analysis.balance.LineUp;
import trajlab.analysis.plot.PngWriter;
import trajlab.project.Entry;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.ResultTableView;
import trajlab.ui.controls.Ui;
import trajlab.ui.grid.SheetGrid;
import trajlab.ui.inspector.ClassForm;
import trajlab.ui.lab.OptionsForm;
import trajlab.ui.lab.PinList;
import trajlab.ui.shell.SplitPanes;
import trajlab.ui.shell.Workspace;
import trajlab.ui.tables.TableFiles;

/** The workspace that compares weapons: a grid and a chart of their kills, beside the chosen weapon's values. */
public final class BalanceWorkspace implements Workspace {
    public static final String NAME = "Balance";
    private static final Duration WARNINGS_DELAY = Duration.millis(120);

    private final Workbench bench;
    private final BalanceState state;
    private final ExpectedKills expected = new ExpectedKills();
    private final SheetGrid grid;
    private final BreakpointChart chart;
    private final OptionsForm options;
    private final GoalForm goal;
    private final ChangesPanel changes;
    private final ResultTableView warnings = new ResultTableView(
            "balance-warnings",
            "No warnings: no weapon is outclassed at every range, and no kill depends on one point of damage.");
    private final ResultTableView breakpoints = new ResultTableView(
            "balance-breakpoints", "The ranges at which each weapon needs another shot are listed here.");
    private final Label caption = Ui.label("", "unit");
    private final Label weaponName = Ui.label("", "panel-title");
    private final RepaintScheduler repaint = new RepaintScheduler(this::refresh);
    /** The lists need every weapon's breakpoints, so they wait for a pause in the edits. */
    private final PauseTransition lists = new PauseTransition(WARNINGS_DELAY);

    private final LatestOnlyExecutor lister = new LatestOnlyExecutor("breakpoints");

    private final ObjectProperty<List<String>> edited = new SimpleObjectProperty<>(List.of());
    private final List<Panel> panels;
    private final Node side;
    private final Node main;
    private boolean showing;

    public BalanceWorkspace(Workbench bench, Commands commands) {
        this.bench = bench;
        state = new BalanceState(bench);
        grid = new SheetGrid(
                bench,
                new BalanceSheet(
                        state.answer.get(), Optional.empty(), bench.units().get()));
        grid.setId("balance-grid");
        grid.stretchColumns();
        chart = new BreakpointChart(state);
        options = EngagementForm.of(state);
        goal = new GoalForm(state);
        changes = new ChangesPanel(state);
        options.add(Ui.label("Compare with", "section-title"));
        options.add(changes.chooser());
        options.add(changes.headline);
        register(commands);
        ScrollPane scroll = Ui.grow(new ScrollPane(options));
        scroll.setFitToWidth(true);
        side = Ui.column("panel", Ui.header("Engagement"), scroll);
        main = layOut(commands);
        panels = List.of(
                new Panel("Warnings", warnings),
                new Panel("Changes", changes.table),
                new Panel("Breakpoints", breakpoints),
                new Panel("Pins", new PinList(bench)));
        follow();
    }

    private Node layOut(Commands commands) {
        TextField filter = new TextField();
        filter.setId("balance-filter");
        filter.setPromptText("Filter");
        filter.setPrefColumnCount(8);
        Ui.tip(filter, "Part of a weapon's name, or a comparison such as 10 m < 0.5. The chart follows.");
        filter.textProperty().subscribe((before, text) -> {
            grid.filter(text);
            repaint.request();
        });
        VBox empty = Ui.column(
                "stack",
                Ui.hint(
                        "There are no weapons yet. Open the game's weapon table, or add a class in the Tables workspace."),
                CommandControls.button(commands.get("balance-weapon-table")));
        empty.setAlignment(Pos.CENTER);
        empty.visibleProperty()
                .bind(state.answer.map(answer -> answer.lineUp().curves().isEmpty()));
        Label title = Ui.label("Time to kill", "panel-title");
        title.setMinWidth(Region.USE_PREF_SIZE);
        VBox top = Ui.column(
                "panel",
                Ui.row(
                        "panel-header grid-header",
                        title,
                        caption,
                        Ui.spacer(),
                        filter,
                        CommandControls.dropDown(commands, "Balance/Export", new ReadOnlyStringWrapper("Export"))),
                Ui.grow(new StackPane(grid, empty)));
        top.setMinHeight(100);
        VBox right =
                Ui.column("panel", Ui.row("panel-header", weaponName), goal.form, Ui.grow(ClassForm.of(bench, edited)));
        right.setMinWidth(250);
        right.setMinHeight(0);
        return SplitPanes.of(
                bench.settings(),
                "balance-weapon",
                SplitPanes.INSPECTOR,
                Side.RIGHT,
                right,
                SplitPanes.of(bench.settings(), "balance-grid", 250, Side.TOP, top, Ui.column("panel", chart.plot)));
    }

    private void register(Commands commands) {
        commands.add("balance-weapon-table", "Open a weapon table…", () -> TableFiles.openWeaponTable(bench))
                .in("Balance", 0)
                .icon(Feather.FOLDER);
        commands.add(
                        "balance-new-project",
                        "New project from a weapon table…",
                        () -> TableFiles.startFromWeaponTable(bench))
                .in("Balance", 0);
        commands.add("balance-snapshot", "Take a snapshot…", changes::takeSnapshot)
                .in("Balance", 0)
                .icon(Feather.CAMERA);
        commands.add(
                        "balance-csv",
                        "The grid for a spreadsheet…",
                        () -> export(
                                "balance.csv",
                                file -> state.lineUp()
                                        .table(state.expected ? expected.byName() : Map.of())
                                        .writeCsv(file, bench.scale())))
                .in("Balance/Export", 1);
        commands.add(
                        "balance-png",
                        "The chart as a picture…",
                        () -> export("balance.png", file -> PngWriter.write(file, chart.plot.chart())))
                .in("Balance/Export", 1);
        commands.add("balance-markdown", "The changes as Markdown…", changes::exportMarkdown)
                .in("Balance/Export", 1);
    }

    private void export(String name, Consumer<Path> write) {
        bench.files().create("Export", name).ifPresent(file -> {
            write.accept(file);
            bench.say("Wrote " + file);
        });
    }

    private void follow() {
        repaint.follow(state.answer, state.chosenId, expected.version);
        state.answer.subscribe((before, after) -> {
            if (state.expected) {
                expected.request(after.lineUp(), state.aim);
            } else {
                expected.stop();
            }
            lists.playFromStart();
        });
        bench.workspace().subscribe((before, after) -> {
            if (!state.isInFront()) {
                expected.stop();
            }
        });
        lists.setOnFinished(event -> {
            LineUp lineUp = state.lineUp();
            DisplayUnits units = bench.scale();
            lister.submit(() -> List.of(BalanceWarnings.of(lineUp, units), lineUp.breakpoints()), tables -> {
                warnings.show(tables.get(0), units);
                breakpoints.show(tables.get(1), units);
            });
            changes.refresh();
        });
        grid.active()
                .subscribe((before, spot) -> spot.filter(any -> !showing).ifPresent(cell -> {
                    state.chosenId.set(((BalanceSheet) cell.sheet())
                            .curve(cell.row())
                            .weapon()
                            .id());
                    repaint.request();
                }));
        grid.summary().subscribe((before, after) -> {
            if (!showing) {
                repaint.request();
            }
        });
        Stream.of(warnings, breakpoints)
                .forEach(table -> table.onChosen(row -> state.lineUp()
                        .curve(row.cells().get(0))
                        .ifPresent(curve -> state.chosenId.set(curve.weapon().id()))));
    }

    private void refresh() {
        if (!state.isInFront()) {
            return;
        }
        List<KillCurve> curves = state.lineUp().curves();
        Map<String, List<ExpectedKill>> likely = expected.byName();
        showing = true;
        grid.show(
                "balance " + bench.project().folder(),
                new BalanceSheet(
                        state.answer.get(),
                        Optional.of(likely).filter(any -> state.expected),
                        bench.units().get()));
        state.chosen()
                .map(curves::indexOf)
                .filter(row -> !grid.selectedRows().contains(row))
                .ifPresent(row -> grid.goTo(row, -1));
        showing = false;
        chart.show(
                (grid.selectedRows().size() > 1
                                ? grid.selectedRows()
                                : grid.shownRows().stream().sorted().toList())
                        .stream().map(curves::get).toList(),
                likely);
        caption.setText(
                state.expected
                        ? "mean seconds ± spread, " + expected.progress()
                        : "seconds and shots if all hit; green is faster than the median");
        // A weapon whose last edit made it faulty leaves the line-up, but its form stays, so that it can be put right.
        Optional<Entry> weapon = bench.project()
                .classes()
                .byId(state.chosenId.get())
                .or(() -> state.chosen().map(KillCurve::weapon));
        weaponName.setText(weapon.map(Entry::name).orElse("Weapon"));
        List<String> ids = weapon.map(Entry::id).stream().toList();
        if (!ids.equals(edited.get())) {
            edited.set(ids);
        }
        options.refresh();
        goal.refresh();
    }

    public SheetGrid grid() {
        return grid;
    }

    /** Whether all that it shows has caught up with the last edit. */
    public boolean isIdle() {
        return expected.isIdle()
                && lister.isIdle()
                && changes.isIdle()
                && lists.getStatus() != Animation.Status.RUNNING;
    }

    LineUp lineUp() {
        return state.lineUp();
    }

    @Override
    public Node side() {
        return side;
    }

    @Override
    public double leastSideWidth() {
        return 250;
    }

    @Override
    public Node main() {
        return main;
    }

    @Override
    public List<Panel> panels() {
        return panels;
    }

    @Override
    public ObservableValue<String> status() {
        return grid.active()
                .map(spot -> spot.map(cell -> cell.sheet().explain(cell.row(), cell.column()))
                        .filter(text -> !text.isEmpty())
                        .orElse("Click a weapon to edit it · drag a dot on the chart to move a breakpoint"));
    }

    @Override
    public void close() {
        lists.stop();
        lister.close();
        expected.close();
        changes.close();
    }
}
