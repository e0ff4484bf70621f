package trajlab.ui.tables;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import trajlab.project.Problem;
import trajlab.project.Project;
import trajlab.project.TableRole;
import trajlab.project.Tables;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.grid.SheetGrid;
import trajlab.ui.inspector.ClassForm;
import trajlab.ui.lab.PinList;
import trajlab.ui.shell.SplitPanes;
import trajlab.ui.shell.Workspace;

/** The workspace that edits the game's DataTable files, and shows the effect of each value. */
public final class TablesWorkspace implements Workspace {
    public static final String NAME = "Tables";

    private static final TablePage HOME = new TablePage.Role(TableRole.TOUGHNESS);

    private final Workbench bench;
    private final PinList pins;
    /** It follows the document only while this workspace is in front, so that a drag in the scene pays nothing. */
    private final ObservableValue<Project> project;

    private final ObjectProperty<TablePage> page = new SimpleObjectProperty<>(HOME);
    private final ObservableValue<List<String>> chosenClasses;
    private final BooleanProperty showsTable = new SimpleBooleanProperty();
    private final TestShotSettings trial;
    private final TableFiles files;
    private final SheetGrid grid;
    private final GridPanel panel;
    private final TableDetails details;
    private final Region classForm;
    private final MatrixPanel dockedMatrix;
    private final MatrixPanel fullMatrix;
    private final Node editing;
    private final Node side;
    private final StackPane main;
    private String lastPath = "";
    private Optional<Path> lastFile = Optional.empty();
    /** The page as it was chosen. A save to another folder gives a table outside the project a new path, and so a new page. */
    private TablePage chosenPage = HOME;

    private boolean followsTable;

    public TablesWorkspace(Workbench bench, Commands commands) {
        this.bench = bench;
        pins = new PinList(bench);
        project = bench.document().project().when(bench.workspace().isEqualTo(NAME));
        chosenClasses = Bindings.createObjectBinding(
                () -> bench.selection().ids().stream()
                        .filter(id -> page.get().equals(TablePage.View.CLASSES)
                                && project.getValue().classes().byId(id).isPresent())
                        .toList(),
                bench.selection().all(),
                project,
                page);
        trial = new TestShotSettings(bench, project);
        files = new TableFiles(bench, page);
        grid = new SheetGrid(
                bench,
                new ClassSheet(bench.project(), bench.project(), bench.units().get()));
        grid.setId("table-grid");
        panel = new GridPanel(grid);
        details = new TableDetails(bench, files);
        classForm = ClassForm.of(bench, chosenClasses);
        dockedMatrix = new MatrixPanel(bench, trial, "matrix");
        fullMatrix = new MatrixPanel(bench, trial, "full-matrix");
        new TableCommands(bench, commands, this).register();
        panel.addTools(commands);
        Label nothing = Ui.hint("Once there is a table, its columns are mapped here.");
        nothing.visibleProperty()
                .bind(details.visibleProperty().or(classForm.visibleProperty()).not());
        VBox right = Ui.column("panel", Ui.header("Details"), Ui.grow(new StackPane(nothing, details, classForm)));
        right.setMinWidth(240);
        editing = SplitPanes.of(bench.settings(), "table-details", SplitPanes.INSPECTOR, Side.RIGHT, right, panel);
        main = new StackPane(editing, Ui.styled(fullMatrix, "panel"));
        side = side(commands);
        follow();
    }

    private Node side(Commands commands) {
        ClassTree tree = new ClassTree(project, chosenClasses, this::showClass);
        tree.setContextMenu(CommandControls.contextMenu(commands, "class-child", "class-duplicate", "class-delete"));
        return Ui.column(
                "panel",
                Ui.header("Tables", CommandControls.toolbar(commands, "table-new", "table-open")),
                new PageList(bench, project, page),
                Ui.header(
                        "Classes",
                        CommandControls.dropDown(
                                commands, "Table/Class from a preset", new ReadOnlyStringWrapper("Preset")),
                        CommandControls.toolbar(commands, "class-add", "class-child", "class-delete")),
                Ui.grow(tree));
    }

    private void follow() {
        grid.onOpen(this::openCell);
        grid.active().subscribe(spot -> followCursor());
        page.subscribe((before, after) -> {
            if (!followsTable) {
                chosenPage = after;
                clearFilter();
            }
        });
        // The matrix is renewed with every project, so this follows both.
        Ui.follow(
                this::refresh,
                trial.matrix(),
                page,
                bench.units(),
                bench.document().saved(),
                bench.document().replaced());
        grid.sceneProperty()
                .subscribe((before, scene) -> Platform.runLater(() -> {
                    if (scene != null && grid.isVisible()) {
                        grid.requestFocus();
                    }
                }));
    }

    private void refresh() {
        Project now = project.getValue();
        TablePage shown = page.get();
        if (!TablePage.all(now).contains(shown)) {
            Optional<TablePage> same =
                    TablePage.of(now, lastPath).or(() -> lastFile.flatMap(file -> TablePage.of(now, now.pathTo(file))));
            followsTable = same.isPresent();
            try {
                page.set(same.orElse(HOME));
            } finally {
                followsTable = false;
            }
            return;
        }
        Project saved = bench.document().saved().get();
        String path = shown.path(now);
        lastPath = path;
        lastFile = now.table(path).map(table -> now.resolve(path));
        showsTable.set(now.table(path).isPresent());
        fullMatrix.setVisible(shown.equals(TablePage.View.MATRIX));
        editing.setVisible(!fullMatrix.isVisible());
        classForm.setVisible(shown.equals(TablePage.View.CLASSES));
        details.setVisible(showsTable.get());
        if (showsTable.get()) {
            List<DerivedColumn> insights = new DerivedColumns(
                            now,
                            path,
                            now.table(path).orElseThrow(),
                            trial.matrix().getValue(),
                            bench.units().get())
                    .all();
            // A save to another folder changes the path, but it is still the same table.
            String subject = bench.document().replaced().get() + " " + chosenPage + " " + TablePage.fileName(path);
            panel.showSheet(shown.title(), subject, new TableSheet(now, saved, path, insights));
        } else if (shown instanceof TablePage.Role missing) {
            offer(missing, path);
        } else if (shown.equals(TablePage.View.CLASSES) && !now.classes().all().isEmpty()) {
            panel.showSheet(
                    shown.title(),
                    "classes",
                    new ClassSheet(now, saved, bench.units().get()));
        } else {
            panel.showEmpty(
                    shown.title(), "There are no classes yet. Add one, or pick a preset, under Classes at the left.");
        }
        followCursor();
    }

    private void offer(TablePage.Role missing, String path) {
        TableRole role = missing.role();
        Button use = Ui.button(
                "Use the game's file…", () -> files.pick().ifPresent(file -> files.use(role, files.open(file))));
        Button create = Ui.button(
                "Create it with starter rows",
                () -> bench.document().edit("Create the table", before -> Tables.withStarterRows(before, role)));
        Optional<Problem> fault = project.getValue().unreadFiles().stream()
                .filter(problem -> problem.file().equals(path))
                .findFirst();
        String advice = fault.map(Problem::message)
                .orElse(
                        switch (role) {
                            case TOUGHNESS ->
                                "A toughness table says how hard each physical material is to shoot through.";
                            case HIT_EFFECTS ->
                                "A hit effects table gives each physical material a sound and a particle.";
                            case DAMAGE -> "A damage table gives each bone or hit zone a multiplier.";
                            case CLASSES ->
                                "Classes can be stored in the game's own weapon table, so that each value exists only once. Its rows become classes, and you map its columns to their fields.";
                        });
        boolean creatable =
                role != TableRole.CLASSES && fault.filter(Problem::isError).isEmpty();
        panel.showEmpty(missing.title(), advice, creatable ? new Button[] {create, use} : new Button[] {use});
    }

    private void followCursor() {
        Optional<SheetGrid.Spot> spot = grid.active().getValue();
        if (showsTable.get() && grid.sheet() instanceof TableSheet sheet) {
            details.show(sheet, spot.map(SheetGrid.Spot::row));
            spot.filter(cell -> sheet.isKeyedByMaterial())
                    .ifPresent(cell -> dockedMatrix.follow(sheet.text(cell.row(), 0)));
        } else if (grid.sheet() instanceof ClassSheet sheet
                && page.get().equals(TablePage.View.CLASSES)
                && (grid.isFocused() || chosenClasses.getValue().isEmpty())) {
            spot.flatMap(cell -> sheet.entry(cell.column()))
                    .filter(entry -> NAME.equals(bench.workspace().get()))
                    .ifPresent(entry -> bench.selection().set(new Selected.Item(entry.id())));
        }
    }

    private boolean openCell(SheetGrid.Spot spot) {
        if (!(spot.sheet() instanceof TableSheet sheet)) {
            return false;
        }
        if (sheet.isEditable(spot.row(), spot.column())) {
            return new RowEdits(bench, grid, sheet).openNested(spot);
        }
        if (FormulaColumns.formulas(bench.project(), sheet.path())
                .containsKey(sheet.columns().get(spot.column()).title())) {
            FormulaColumns.ask(bench, sheet, spot.column());
            return true;
        }
        if (sheet.role().equals(Optional.of(TableRole.HIT_EFFECTS))) {
            details.audition();
            return true;
        }
        return sheet.isKeyedByMaterial()
                && trial.open(sheet.columns().get(spot.column()).title(), sheet.text(spot.row(), 0));
    }

    void showClass(String id) {
        bench.selection().set(new Selected.Item(id));
        page.set(TablePage.View.CLASSES);
        if (grid.sheet() instanceof ClassSheet sheet) {
            grid.goTo(-1, sheet.columnOf(id));
        }
    }

    public SheetGrid grid() {
        return grid;
    }

    /** Returns the grid of the penetration matrix in the dock. */
    public SheetGrid matrix() {
        return dockedMatrix.grid();
    }

    TableFiles files() {
        return files;
    }

    ObservableValue<Boolean> showsTable() {
        return showsTable;
    }

    ObservableValue<List<String>> chosenClasses() {
        return chosenClasses;
    }

    Optional<RowEdits> rowEdits() {
        return showsTable.get() && grid.sheet() instanceof TableSheet sheet
                ? Optional.of(new RowEdits(bench, grid, sheet))
                : Optional.empty();
    }

    List<List<String>> matrixReport() {
        List<List<String>> rows = new ArrayList<>(trial.matrix().getValue().report(0));
        rows.add(List.of());
        rows.addAll(trial.matrix().getValue().report(trial.wall.get()));
        return rows;
    }

    GridPanel panel() {
        return panel;
    }

    void focusFilter() {
        panel.filter().requestFocus();
    }

    void clearFilter() {
        panel.filter().clear();
    }

    @Override
    public Node side() {
        return side;
    }

    @Override
    public Node main() {
        return main;
    }

    @Override
    public List<Panel> panels() {
        return List.of(new Panel("Penetration", dockedMatrix), new Panel("Pins", pins));
    }

    @Override
    public ObservableValue<String> status() {
        List<SheetGrid> grids = List.of(dockedMatrix.grid(), fullMatrix.grid(), grid);
        return Bindings.createStringBinding(
                () -> grids.stream()
                        .filter(SheetGrid::isFocused)
                        .findFirst()
                        .flatMap(focused -> focused.active().getValue())
                        .map(spot -> spot.sheet().explain(spot.row(), spot.column()))
                        .filter(text -> !text.isEmpty())
                        .orElse("Type to edit · *1.1 scales the selection · a click on a header sorts"),
                grids.stream()
                        .flatMap(each -> Stream.of(each.active(), each.focusedProperty()))
                        .toArray(Observable[]::new));
    }

    @Override
    public List<String> extensions() {
        return TableFiles.EXTENSIONS;
    }

    @Override
    public void open(Path file) {
        files.open(file);
    }

    @Override
    public boolean reveal(Problem problem) {
        boolean isClass = bench.project().classes().byId(problem.culprit()).isPresent();
        Optional<TablePage> table = TablePage.of(bench.project(), problem.file());
        if (!isClass && table.isEmpty()) {
            return false;
        }
        bench.workspace().set(NAME);
        clearFilter();
        table.ifPresentOrElse(page::set, () -> showClass(problem.culprit()));
        bench.project().table(problem.file()).ifPresent(found -> {
            int column =
                    found.findColumn(problem.place().substring(problem.place().lastIndexOf(", ") + 1));
            grid.goTo(found.findRow(problem.culprit()), column + 1);
        });
        grid.requestFocus();
        return true;
    }
}
