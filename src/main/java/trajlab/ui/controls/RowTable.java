package trajlab.ui.controls;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.TableColumnHeader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckListView;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import trajlab.ui.app.LatestOnlyExecutor;

/**
 * The table in which every workspace lists results. A click on a header sorts. The funnel, Ctrl+F or a right click on a
 * header filters. Its rows are text that functions make from the items; for a long list, they also run off the UI thread.
 */
public class RowTable<T> extends TableView<T> {
    private static final Pattern LEADING_NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final int MIN_TOOLTIP_LENGTH = 20;

    /** A longer list is sorted and filtered off the UI thread. */
    private static final int ORDERED_AT_ONCE = 500;

    private final Map<TableColumn<T, T>, Function<T, String>> texts = new LinkedHashMap<>();
    /** The values that the user has unticked, for each column. */
    private final Map<TableColumn<T, ?>, Set<String>> excluded = new HashMap<>();

    private final Button funnel = Ui.iconButton(
            Feather.FILTER,
            "Filter the rows. Right-click a header to choose among its values.",
            () -> showFilter(Optional.empty()));
    private final Label empty = Ui.hint("");
    private final LatestOnlyExecutor sorter = new LatestOnlyExecutor("sort");
    /** Counts the refills, so that the late result of an earlier one is dropped. */
    private int refills;

    private String advice;
    private String filter = "";
    private List<T> all = List.of();
    private Optional<T> selected = Optional.empty();
    private Consumer<T> chosen = row -> {};
    private boolean updating;

    /** The advice is shown while there are no rows. */
    public RowTable(String id, String advice) {
        this.advice = advice;
        setId(id);
        funnel.setId(id + "-filter");
        funnel.setFocusTraversable(false);
        setFixedCellSize(22);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        empty.setText(advice);
        setPlaceholder(empty);
        Ui.leaveTimeKeys(this);
        getSelectionModel().selectedItemProperty().subscribe((before, row) -> {
            if (!updating && row != null) {
                selected = Optional.of(row);
                withoutEvents(() -> chosen.accept(row));
            }
        });
        setRowFactory(table -> {
            TableRow<T> row = new TableRow<>();
            // A click on the chosen row chooses it again, to go back to it.
            row.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (row.isSelected() && row.getItem() != null && event.isPrimaryButtonDown()) {
                    withoutEvents(() -> chosen.accept(row.getItem()));
                }
            });
            return row;
        });
        setSortPolicy(table -> {
            refill();
            return true;
        });
        setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.F) {
                showFilter(Optional.empty());
                event.consume();
            }
        });
        // A header would take a right click as a request to sort.
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getButton() == MouseButton.SECONDARY) {
                event.consume();
            }
        });
        setOnContextMenuRequested(event -> Stream.iterate(
                        event.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                .flatMap(node -> node instanceof TableColumnHeader header
                        ? texts.keySet().stream().filter(column -> column.equals(header.getTableColumn()))
                        : Stream.empty())
                .findFirst()
                .ifPresent(column -> showFilter(Optional.of(column))));
    }

    /** Sets what happens when the user chooses a row. */
    public final void onChosen(Consumer<T> action) {
        chosen = action;
    }

    /** Adds a column of text. Names that end in a number, such as Shot-9 and Shot-10, sort by that number. */
    public final TableColumn<T, T> text(String title, double width, Function<T, String> text) {
        return text(title, width, text, row -> null);
    }

    /** Adds a column of text with an icon before it. */
    public final TableColumn<T, T> text(
            String title, double width, Function<T, String> text, Function<T, @Nullable Node> icon) {
        TableColumn<T, T> column = new TableColumn<>(title);
        column.setPrefWidth(width + (texts.isEmpty() ? 16 : 0));
        column.setReorderable(false);
        column.setGraphic(texts.isEmpty() ? funnel : null);
        column.setComparator(Comparator.comparing(text, RowTable::compareNames));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(owner -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable T row, boolean blank) {
                super.updateItem(row, blank);
                setText(row == null ? null : text.apply(row));
                setGraphic(row == null ? null : icon.apply(row));
                setTooltip(row == null || getText().length() < MIN_TOOLTIP_LENGTH ? null : Ui.tip(getText()));
            }
        });
        texts.put(column, text);
        getColumns().add(column);
        return column;
    }

    /** Adds a right-aligned column that sorts by the number in its text. Cells without one rank lowest. */
    public final TableColumn<T, T> number(String title, double width, Function<T, String> text) {
        TableColumn<T, T> column = text(title, width, text);
        column.setComparator(Comparator.comparingDouble(row -> {
            double value = numberIn(text.apply(row));
            return Double.isNaN(value) ? Double.NEGATIVE_INFINITY : value;
        }));
        column.getStyleClass().add("numeric");
        return column;
    }

    /** Removes the columns, and with them the order and the filter. */
    public final void clearColumns() {
        all = List.of();
        filter = "";
        excluded.clear();
        getSortOrder().clear();
        getColumns().clear();
        texts.clear();
        refill();
    }

    public final void setAdvice(String text) {
        advice = text;
        empty.setText(all.isEmpty() ? advice : "No row passes the filter.");
    }

    /** Replaces the rows. The order and the filter stay. */
    public final void show(List<T> rows) {
        if (!rows.equals(all)) {
            all = List.copyOf(rows);
            refill();
        }
    }

    /** Selects a row, or none, without telling the listener. It does nothing while the listener runs. */
    public final void select(Optional<T> row) {
        if (!updating) {
            selected = row;
            withoutEvents(() -> Ui.select(this, row.map(getItems()::indexOf).orElse(-1)));
        }
    }

    /** Returns every row as it was given, whatever the order and the filter. */
    protected final List<T> allRows() {
        return all;
    }

    /** Returns the text of each row on show, in one column. */
    public final List<String> columnText(int column) {
        return getItems().stream().map(List.copyOf(texts.values()).get(column)).toList();
    }

    private void refill() {
        List<Function<T, String>> readers = List.copyOf(texts.values());
        Predicate<T> passes = RowFilter.of(
                filter,
                texts.keySet().stream().map(TableColumn::getText).toList(),
                (row, column) -> readers.get(column).apply(row),
                (row, column) -> numberIn(readers.get(column).apply(row)));
        Stream<T> rows = all.stream().filter(passes);
        for (Map.Entry<TableColumn<T, T>, Function<T, String>> column : texts.entrySet()) {
            Set<String> hidden = Set.copyOf(excluded.getOrDefault(column.getKey(), Set.of()));
            Function<T, String> text = column.getValue();
            rows = hidden.isEmpty() ? rows : rows.filter(row -> !hidden.contains(text.apply(row)));
        }
        Optional<Comparator<T>> order = order();
        // The stream holds copies of the filter and the order, and does its work only when it is listed.
        Stream<T> shown = order.isPresent() ? rows.sorted(order.get()) : rows;
        int refill = ++refills;
        if (all.size() <= ORDERED_AT_ONCE || (order.isEmpty() && filter.isBlank() && excluded.isEmpty())) {
            setRows(shown.toList());
        } else {
            sorter.submit(shown::toList, result -> {
                if (refill == refills) {
                    setRows(result);
                }
            });
        }
    }

    /** The table's own comparator would read its columns, which only the UI thread may. */
    private Optional<Comparator<T>> order() {
        return getSortOrder().stream()
                .flatMap(sorted -> texts.keySet().stream().filter(sorted::equals))
                .map(column -> column.getSortType() == TableColumn.SortType.DESCENDING
                        ? column.getComparator().reversed()
                        : column.getComparator())
                .reduce(Comparator::thenComparing);
    }

    private void setRows(List<T> shown) {
        withoutEvents(() -> {
            getSelectionModel().clearSelection();
            getItems().setAll(shown);
            Ui.select(this, selected.map(shown::indexOf).orElse(-1));
        });
        Ui.mark(funnel, "selected", shown.size() < all.size());
        setAdvice(advice);
    }

    /** A sort moves the selection, which must not count as the user's choice. */
    @Override
    public void sort() {
        withoutEvents(super::sort);
    }

    private void withoutEvents(Runnable change) {
        boolean before = updating;
        updating = true;
        try {
            change.run();
        } finally {
            updating = before;
        }
    }

    private void showFilter(Optional<TableColumn<T, T>> column) {
        TextField field = new TextField(filter);
        field.setId("row-filter");
        field.setPromptText("Text, or Damage > 30");
        Ui.tip(field, RowFilter.HELP);
        field.textProperty().subscribe((before, text) -> {
            filter = text;
            refill();
        });
        VBox content = Ui.column("stack", field);
        column.ifPresent(one -> content.getChildren().addAll(Ui.label(one.getText(), "panel-title"), values(one)));
        PopOver popOver = Ui.popOver(content);
        field.setOnAction(event -> popOver.hide());
        content.getChildren().add(Ui.button("Show all rows", () -> {
            filter = "";
            excluded.clear();
            refill();
            popOver.hide();
        }));
        popOver.show(column.<Node>map(TableColumn::getStyleableNode).orElse(funnel));
    }

    private Node values(TableColumn<T, T> column) {
        Function<T, String> text = Objects.requireNonNull(texts.get(column));
        CheckListView<String> list = new CheckListView<>(FXCollections.observableArrayList(
                all.stream().sorted(column.getComparator()).map(text).distinct().toList()));
        list.setId("row-filter-values");
        list.setPrefHeight(Math.min(240, 26 * list.getItems().size() + 14));
        for (String value : list.getItems()) {
            BooleanProperty ticked = list.getItemBooleanProperty(value);
            ticked.set(!excluded.getOrDefault(column, Set.of()).contains(value));
            ticked.subscribe((before, on) -> {
                Set<String> hidden = excluded.computeIfAbsent(column, any -> new HashSet<>());
                if (on ? hidden.remove(value) : hidden.add(value)) {
                    refill();
                }
            });
        }
        return list;
    }

    private static double numberIn(String text) {
        Matcher number = LEADING_NUMBER.matcher(text);
        return number.lookingAt() ? Double.parseDouble(number.group()) : Double.NaN;
    }

    private static int compareNames(String a, String b) {
        int stem = String.CASE_INSENSITIVE_ORDER.compare(withoutDigitsAtEnd(a), withoutDigitsAtEnd(b));
        return stem != 0 ? stem : a.length() != b.length() ? a.length() - b.length() : a.compareTo(b);
    }

    private static String withoutDigitsAtEnd(String text) {
        int end = text.length();
        while (end > 0 && Character.isDigit(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }
}
