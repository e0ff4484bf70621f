package trajlab.ui.controls;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.PopupWindow;
import javafx.util.Subscription;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Short ways to make the nodes that every panel needs. Their looks are in {@code styles/}. */
public final class Ui {
    private Ui() {}

    public static HBox row(String style, Node... children) {
        HBox row = styled(new HBox(children), style);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public static VBox column(String style, Node... children) {
        return styled(new VBox(children), style);
    }

    public static Label label(String text, String style) {
        return styled(new Label(text), style);
    }

    /** Adds style classes, separated by spaces. */
    public static <T extends Node> T styled(T node, String styles) {
        node.getStyleClass().addAll(styles.split(" ", -1));
        return node;
    }

    /** Lets a child take the spare room in its row or column. */
    public static <T extends Region> T grow(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    public static Region spacer() {
        return grow(new Region());
    }

    /** Wrapped grey text, such as what an empty panel says to do next. */
    public static Label hint(String text) {
        Label hint = label(text, "hint");
        hint.setWrapText(true);
        hint.setMinHeight(Region.USE_PREF_SIZE);
        return hint;
    }

    /** A form's row: a caption and its control. */
    public static HBox property(String caption, Region control) {
        return row("property", label(caption, "caption"), grow(control));
    }

    /** The card that stands in an empty workspace: what it is waiting for, and the ways to begin. */
    public static VBox notice(String id, Label title, Label text, Node actions) {
        styled(title, "sheet-title").setId(id + "-title");
        styled(text, "plain").setId(id);
        VBox card = column("stack", title, text, actions);
        card.setMaxSize(620, Region.USE_PREF_SIZE);
        return card;
    }

    /** Runs an action now, and whenever one of the values changes. */
    public static void follow(Runnable action, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.subscribe((before, after) -> action.run());
        }
        action.run();
    }

    /** A panel's title bar, with controls at its right. */
    public static HBox header(String title, Node... controls) {
        HBox header = row("panel-header", label(title, "panel-title"), spacer());
        header.getChildren().addAll(controls);
        return header;
    }

    public static void tip(Control control, String text) {
        control.setAccessibleHelp(text);
        tip(control, () -> text);
    }

    /** Gives a control a tip when the mouse comes to it. Each is a window, and hundreds would slow every form. */
    public static void tip(Control control, Supplier<String> text) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tip(""));
            }
            control.getTooltip().setText(text.get());
        });
    }

    public static Tooltip tip(String text) {
        Tooltip tip = new Tooltip(text);
        tip.setShowDelay(javafx.util.Duration.millis(500));
        tip.setShowDuration(javafx.util.Duration.INDEFINITE);
        tip.setWrapText(true);
        tip.setMaxWidth(360);
        return tip;
    }

    public static Button iconButton(Feather icon, String meaning, Runnable action) {
        Button button = styled(new Button(null, new FontIcon(icon)), "flat small");
        tip(button, meaning);
        button.setAccessibleText(meaning);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(String text, Runnable action) {
        Button button = new Button(text);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** The button of one page in a row of tabs. Its owner marks it as selected. */
    public static Button tab(String id, String title, Runnable action) {
        Button tab = styled(button(title, action), "tab-button");
        tab.setId(id);
        tab.setFocusTraversable(false);
        return tab;
    }

    public static Rectangle swatch(Color colour) {
        Rectangle swatch = new Rectangle(11, 11, colour);
        swatch.setArcWidth(5);
        swatch.setArcHeight(5);
        return swatch;
    }

    /** Whether a node is in a window. Unlike {@code isNotNull}, this is not collected while someone listens. */
    public static ObservableValue<Boolean> inWindow(Node node) {
        return node.sceneProperty().map(scene -> true).orElse(false);
    }

    /** Swaps what a pane holds. The focus stays within it, or it would jump to the window's first text field. */
    public static void replace(Pane pane, Node content) {
        boolean focused = pane.isFocusWithin();
        pane.getChildren().setAll(content);
        if (focused && !pane.isFocusWithin()) {
            content.requestFocus();
        }
    }

    /** Sets a CSS pseudo-class. */
    public static void mark(Node node, String state, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
    }

    /** Shows a node, or hides it and gives up its room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** A list cell that shows the node made for its item, and never asks for a sideways scroll bar. */
    public static <T> ListCell<T> cell(Function<T, Node> view) {
        ListCell<T> cell = new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setGraphic(empty || item == null ? null : view.apply(item));
                // Cells are filled after the frame's styling pass, and would show bare for one frame.
                Optional.ofNullable(getGraphic()).ifPresent(Node::applyCss);
            }
        };
        cell.setPrefWidth(0);
        cell.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        return cell;
    }

    /** Selects a row and brings it into view; a negative one clears the selection. */
    public static void select(TableView<?> table, int row) {
        if (row < 0) {
            table.getSelectionModel().clearSelection();
        } else if (row != table.getSelectionModel().getSelectedIndex()) {
            table.getSelectionModel().select(row);
            reveal(table, row);
        }
    }

    /** Scrolls a list or a table just enough to show a row. */
    public static void reveal(Control list, int row) {
        Platform.runLater(() -> {
            // A list that has only just been shown has no cells yet.
            if (list.getScene() != null && list.lookup(".indexed-cell") == null) {
                list.getScene().getRoot().applyCss();
                list.getScene().getRoot().layout();
            }
            if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                IndexedCell<?> first = flow.getFirstVisibleCell();
                IndexedCell<?> last = flow.getLastVisibleCell();
                if (first != null && last != null && (row < first.getIndex() || row > last.getIndex())) {
                    flow.scrollToTop(Math.max(0, row - 2));
                } else if (last != null && row == last.getIndex()) {
                    // The last row may be cut by the edge.
                    flow.scrollTo(row);
                }
            }
        });
    }

    /** Marks a field as wrong and says why beside it, until it is edited or left. */
    public static void complain(TextField field, String message) {
        Tooltip note = tip(message);
        note.getStyleClass().add("complaint");
        note.setAutoHide(true);
        note.setConsumeAutoHidingEvents(false);
        note.setHideOnEscape(false);
        mark(field, "invalid", true);
        Subscription watch = Subscription.combine(
                field.textProperty().subscribe((before, after) -> note.hide()),
                field.focusedProperty().subscribe((before, after) -> note.hide()),
                field.sceneProperty().subscribe((before, after) -> note.hide()));
        note.setOnHidden(event -> {
            mark(field, "invalid", false);
            watch.unsubscribe();
        });
        Bounds bounds = field.localToScreen(field.getLayoutBounds());
        if (bounds != null) {
            // Beside the field, as it would swallow a click meant for the one below.
            note.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
            note.show(field, bounds.getMinX() - 4, bounds.getMinY() - 2);
        }
    }

    /** Lets the keys that move the time cursor pass through a table, which would otherwise take them. */
    public static void leaveTimeKeys(Control table) {
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (Set.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.SPACE).contains(event.getCode())) {
                event.consume();
                table.getParent().fireEvent(event.copyFor(table.getParent(), table.getParent()));
            }
        });
    }

    /** A pop-over in the theme's colours, which opens below the node that it is shown at. */
    public static PopOver popOver(Node content) {
        PopOver popOver = new PopOver(styled(content, "pop-over-content"));
        popOver.getRoot().getStylesheets().clear();
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        // Without a compositor, the window around an arrow or a round corner would show white.
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.setArrowLocation(PopOver.ArrowLocation.TOP_LEFT);
        return popOver;
    }
}
