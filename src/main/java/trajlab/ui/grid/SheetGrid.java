package trajlab.ui.grid;

import static trajlab.ui.grid.GridLayout.BAR;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import trajlab.project.Project;
import trajlab.table.ClipboardCells;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.grid.CellSelection.Range;
import trajlab.ui.grid.Sheet.Edit;

/** Shows a {@link Sheet} and edits it as a spreadsheet does. Every edit goes to the document. */
public final class SheetGrid extends Region {
    /** A sheet with more rows is sorted and filtered off the UI thread. */
    private static final int ORDERED_AT_ONCE = 2000;

    private final Workbench bench;
    private final Canvas canvas = new Canvas();
    private final GridLayout layout = new GridLayout();
    private final GridPainter painter = new GridPainter(canvas.getGraphicsContext2D(), layout);
    private final RepaintScheduler repaint = new RepaintScheduler(this::draw);
    private final ObjectProperty<Optional<Spot>> active = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty summary = new SimpleStringProperty("");
    private final LatestOnlyExecutor sorter = new LatestOnlyExecutor("sort");
    private final BooleanProperty ordering = new SimpleBooleanProperty();
    private final CellEditor editor;
    private Predicate<Spot> opener = spot -> false;
    private String subject = "";
    private boolean stretched;
    private Sheet sheet;
    private RowOrder order = RowOrder.NATURAL;
    private int[] rows = {};
    private Range range = Range.at(0, 1);
    /** The rows in the new order, while the old ones are still on show. */
    private @Nullable FutureTask<int[]> pendingRows;
    /** Whether the user has pointed at one of the old rows meanwhile. */
    private boolean pointed;
    /** Whether the pending order only follows added or deleted rows. Then nothing has to wait for it. */
    private boolean afterRecount;

    /** A cell of a sheet. */
    public record Spot(Sheet sheet, int row, int column) {
        public String text() {
            return sheet.text(row, column);
        }
    }

    public SheetGrid(Workbench bench, Sheet first) {
        this.bench = bench;
        sheet = first;
        editor = new CellEditor(this, bench.document());
        getChildren().addAll(canvas, layout.across, layout.down, editor.field());
        setFocusTraversable(true);
        setMinSize(0, 0);
        new GridInput(this, layout, editor).install(canvas);
        repaint.follow(
                bench.theme(), focusWithinProperty(), layout.across.valueProperty(), layout.down.valueProperty());
        show("first", first);
    }

    /** Shows a sheet. While the subject stays the same, so do the selection, the order and the widths. */
    public void show(String shownSubject, Sheet shown) {
        boolean fresh = !shows(shownSubject);
        if (fresh) {
            order = RowOrder.NATURAL;
            range = Range.at(0, 1);
            layout.across.setValue(0);
            layout.down.setValue(0);
        }
        boolean reshaped =
                fresh || !titles(shown).equals(titles(sheet)) || (sheet.rowCount() == 0 && shown.rowCount() > 0);
        // As in a spreadsheet, an edit does not move its row away from under the cursor.
        boolean recounted = fresh || shown.rowCount() != sheet.rowCount();
        if (recounted) {
            editor.close();
            pendingRows = null;
        }
        boolean later = recounted && !order.isNatural() && shown.rowCount() > ORDERED_AT_ONCE;
        if (recounted) {
            rows = later ? RowOrder.carriedOver(rows, sheet, shown) : order.rows(shown);
        }
        subject = shownSubject;
        sheet = shown;
        if (fresh || shown.columns().size() != layout.columns()) {
            layout.showAll();
            layout.freeze(1);
        }
        if (reshaped) {
            layout.setWidths(painter.fittingWidths(sheet));
        }
        select(range);
        if (later) {
            startOrdering(true);
        }
        ordering.set(pendingRows != null);
    }

    public boolean shows(String someSubject) {
        return subject.equals(someSubject);
    }

    private static List<String> titles(Sheet sheet) {
        return sheet.columns().stream().map(Sheet.Column::title).toList();
    }

    /** Follows the cell under the cursor. It also changes with each new sheet. */
    public ObservableValue<Optional<Spot>> active() {
        return active;
    }

    /** Follows the sum, mean and count of the selected cells. It is empty while only one is selected. */
    public ObservableValue<String> summary() {
        return summary;
    }

    /** Follows whether the rows are being sorted or filtered in the background. */
    public ObservableValue<Boolean> ordering() {
        return ordering;
    }

    /** Hides the selected columns, but for the names. */
    public void hideColumns() {
        IntStream.rangeClosed(Math.max(1, range.left()), range.right()).forEach(layout::hide);
        select(Range.at(range.line(), layout.visible(range.column(), 1)));
    }

    public void showAllColumns() {
        layout.showAll();
        select(range);
    }

    public int hiddenColumns() {
        return layout.hiddenCount();
    }

    /** Keeps the columns up to the cursor's in view, or lets them go if they are kept already. */
    public void freezeColumns() {
        if (!layout.freeze(layout.frozenColumns() == range.column() + 1 ? 1 : range.column() + 1)) {
            bench.say("These columns are too wide to freeze. Hide or narrow some first.");
        }
        refresh();
    }

    /** Opens the list of values for the cell under the cursor, and says whether it has one. A choice fills its column's selected cells. */
    public boolean showChoices() {
        List<String> choices = active.get()
                .map(spot -> sheet.choices(spot.row(), spot.column()))
                .orElse(List.of());
        ContextMenu menu = new ContextMenu();
        for (String choice : choices) {
            MenuItem item = new MenuItem(choice);
            item.setMnemonicParsing(false);
            item.setOnAction(event -> apply(
                    "Edit",
                    block().fillWith(choice).stream()
                            .filter(edit -> edit.column() == range.column())
                            .toList()));
            menu.getItems().add(item);
        }
        // A workspace's grid joins the window only with the frame after the workspace is chosen.
        if (getScene() != null) {
            Rectangle2D cell = layout.cell(range.line(), range.column());
            Point2D corner = localToScreen(cell.getMinX(), cell.getMaxY());
            menu.show(getScene().getWindow(), corner.getX(), corner.getY());
        }
        return !choices.isEmpty();
    }

    /** Moves to the next cell on show that holds a match, going round at the end. Returns whether there is one. */
    public boolean findNext(Pattern pattern) {
        finishOrdering();
        int columns = sheet.columns().size();
        long cells = (long) rows.length * columns;
        for (long step = 1; step <= cells; step++) {
            long at = ((long) range.line() * columns + range.column() + step) % cells;
            int column = (int) (at % columns);
            if (!layout.isHidden(column)
                    && pattern.matcher(sheet.text(rows[(int) (at / columns)], column))
                            .find()) {
                move(Range.at((int) (at / columns), column));
                return true;
            }
        }
        return false;
    }

    /**
     * Replaces matches as one undo step, and returns in how many cells.
     *
     * @param everywhere in all rows on show if only one cell is selected; otherwise only in the selection
     */
    public int replace(Pattern pattern, String replacement, boolean everywhere) {
        finishOrdering();
        boolean whole = everywhere && range.equals(Range.at(range.line(), range.column()));
        List<Edit> edits = new CellSelection(
                        sheet,
                        rows,
                        whole
                                ? Range.at(0, 0)
                                        .reaching(
                                                rows.length - 1, sheet.columns().size() - 1)
                                : range)
                .replace(pattern, replacement).stream()
                        .filter(edit -> !layout.isHidden(edit.column()))
                        .toList();
        apply("Replace in", edits);
        return edits.size();
    }

    /** Sets what a double click or Alt+Enter does before it would edit a cell. The action says whether it did anything. */
    public void onOpen(Predicate<Spot> action) {
        opener = action;
    }

    /** Makes the columns after the names share the whole width equally. */
    public void stretchColumns() {
        stretched = true;
    }

    public Sheet sheet() {
        return sheet;
    }

    /** Returns the sheet's rows that are on show, in order. */
    public List<Integer> shownRows() {
        return Arrays.stream(rows).boxed().toList();
    }

    public int shownCount() {
        return rows.length;
    }

    public List<Integer> selectedRows() {
        return block().rows();
    }

    public void filter(String text) {
        reorder(order.filtered(text));
    }

    /** Sorts by the column, then the other way, then not at all. */
    public void sortBy(int column) {
        reorder(order.clicked(column));
    }

    private void reorder(RowOrder changed) {
        if (!changed.equals(order)) {
            editor.commit();
            order = changed;
            startOrdering(false);
        }
    }

    private void startOrdering(boolean recounted) {
        Sheet ordered = sheet;
        RowOrder wanted = order;
        FutureTask<int[]> task = new FutureTask<>(() -> wanted.rows(ordered));
        pendingRows = task;
        afterRecount = recounted;
        pointed = recounted;
        if (sheet.rowCount() <= ORDERED_AT_ONCE) {
            showOrdered(task);
            return;
        }
        ordering.set(true);
        repaint.request();
        sorter.submit(
                () -> {
                    task.run();
                    return task;
                },
                done -> {
                    if (done.equals(pendingRows)) {
                        showOrdered(done);
                    }
                });
    }

    /** Waits for an order that the user has asked for. Keys and commands call it first, since they are meant for the new rows. */
    void finishOrdering() {
        if (pendingRows != null && !afterRecount) {
            showOrdered(pendingRows);
        }
    }

    /** Shows the rows in their new order. A row that was pointed at or is being edited stays on show and keeps the cursor. */
    private void showOrdered(FutureTask<int[]> task) {
        pendingRows = null;
        try {
            task.run();
            int[] ordered = task.get();
            if (afterRecount && Arrays.equals(ordered, rows)) {
                return;
            }
            if ((pointed || editor.isOpen()) && rows.length > 0) {
                int kept = rows[range.line()];
                boolean passes = Arrays.stream(ordered).anyMatch(row -> row == kept);
                rows = passes
                        ? ordered
                        : IntStream.concat(IntStream.of(kept), Arrays.stream(ordered))
                                .toArray();
                goTo(kept, -1);
            } else {
                rows = ordered;
                layout.down.setValue(0);
                select(Range.at(0, range.column()));
            }
        } catch (ExecutionException | InterruptedException failure) {
            throw new IllegalStateException("The rows could not be sorted or filtered", failure);
        } finally {
            ordering.set(false);
        }
    }

    /** Selects with the pointer, which means the rows that are on show now. */
    void pointAt(Range wanted) {
        pointed = true;
        select(wanted);
    }

    /** Puts the cursor on a cell of the sheet, if its row is on show. A negative number keeps the row or column. */
    public void goTo(int row, int column) {
        finishOrdering();
        int line = IntStream.range(0, rows.length)
                .filter(each -> rows[each] == row)
                .findFirst()
                .orElse(range.line());
        move(Range.at(line, column < 0 ? range.column() : column));
    }

    /** Returns the middle of a cell on the screen. */
    public Point2D onScreen(int row, int column) {
        Rectangle2D cell = layout.cell(shownRows().indexOf(row), column);
        return localToScreen(cell.getMinX() + cell.getWidth() / 2, cell.getMinY() + cell.getHeight() / 2);
    }

    /** Enters what is being typed and waits for the rows' order, as a command must before it acts. Returns false if the text is refused. */
    public boolean finishEditing() {
        finishOrdering();
        return editor.commit();
    }

    /** Starts to edit the cell under the cursor. */
    public void startEditing() {
        active.get().ifPresent(spot -> editor.start(spot, Optional.empty()));
    }

    public void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, ClipboardCells.write(block().copy())));
    }

    public void paste() {
        String text = Clipboard.getSystemClipboard().getString();
        if (text != null) {
            List<List<String>> cells = ClipboardCells.read(text);
            Range target = block().target(cells);
            List<Edit> edits = block().paste(cells).stream()
                    .filter(edit -> !layout.isHidden(edit.column()))
                    .toList();
            apply("Paste", edits);
            select(target);
            long left = cells.stream().mapToLong(List::size).sum() - edits.size();
            if (left > 0) {
                bench.say(left + " of the pasted cells fell outside those that can be edited");
            }
        }
    }

    public void clear() {
        apply("Clear", block().fillWith(""));
    }

    public void fillDown() {
        apply("Fill down", block().fillDown());
    }

    /** Makes the edits one undo step. Hidden columns are left alone. */
    public void apply(String verb, List<Edit> wanted) {
        List<Edit> edits =
                wanted.stream().filter(edit -> !layout.isHidden(edit.column())).toList();
        if (!edits.isEmpty()) {
            Edit first = edits.get(0);
            String what = edits.size() > 1 || first.row() >= sheet.rowCount()
                    ? edits.size() + " cells"
                    : sheet.text(first.row(), 0) + ", "
                            + sheet.columns().get(first.column()).title();
            Sheet edited = sheet;
            Project before = bench.project();
            bench.document().edit(verb + " " + what, project -> edited.write(project, edits));
            edited.sideEffect(edits, before, bench.project()).ifPresent(bench::say);
        }
    }

    void say(String remark) {
        bench.say(remark);
    }

    /** Opens the cell under the cursor in its own way, or else edits it. */
    public void open() {
        if (active.get().filter(opener).isEmpty()) {
            startEditing();
        }
    }

    CellSelection block() {
        return new CellSelection(sheet, rows, range);
    }

    Range range() {
        return range;
    }

    void select(Range wanted) {
        range = wanted.within(rows.length, sheet.columns().size());
        Optional<Spot> spot =
                rows.length == 0 ? Optional.empty() : Optional.of(new Spot(sheet, rows[range.line()], range.column()));
        active.set(spot);
        summary.set(block().summary(layout::isHidden));
        setAccessibleText(
                spot.map(cell -> sheet.text(cell.row, 0) + ", " + titles(sheet).get(cell.column) + ": " + cell.text())
                        .orElse("No rows"));
        refresh();
    }

    /** Selects, and scrolls to the corner that moved. */
    void move(Range wanted) {
        select(wanted);
        layout.reveal(range.farLine(), range.farColumn());
    }

    void scrollToActive() {
        layout.reveal(range.line(), range.column());
        refresh();
    }

    void fitColumn(int column) {
        layout.resize(column, painter.fittingWidths(sheet).get(column));
        refresh();
    }

    void refresh() {
        layout.fit(getWidth(), getHeight(), sheet, rows.length);
        requestLayout();
        repaint.request();
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        if (stretched) {
            layout.stretch(getWidth(), painter.fittingWidths(sheet));
        }
        layout.fit(getWidth(), getHeight(), sheet, rows.length);
        layout.down.resizeRelocate(getWidth() - BAR, layout.header(), BAR, getHeight() - layout.header() - BAR);
        layout.across.resizeRelocate(layout.gutter(), getHeight() - BAR, getWidth() - layout.gutter() - BAR, BAR);
        Rectangle2D cell = layout.cell(range.line(), range.column());
        double wanted = Math.max(cell.getWidth(), 7.5 * editor.field().getLength() + 20);
        editor.field()
                .resizeRelocate(
                        cell.getMinX(),
                        cell.getMinY(),
                        Math.min(wanted, getWidth() - cell.getMinX() - BAR),
                        cell.getHeight());
        repaint.request();
    }

    private void draw() {
        if (getScene() != null && getWidth() > 0) {
            painter.draw(bench.theme().get(), sheet, rows, range, order, isFocusWithin());
        }
    }
}
