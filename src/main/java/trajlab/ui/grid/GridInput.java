package trajlab.ui.grid;

import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import trajlab.ui.grid.CellSelection.Range;

/** A grid's mouse and keys, after the habits of spreadsheets. */
final class GridInput {
    private static final int FAR = 1 << 28;

    private final SheetGrid grid;
    private final GridLayout layout;
    private final CellEditor editor;
    private int resizing = -1;
    private boolean selecting;
    /** The column where a run of Tabs began, to which Enter returns; or -1. */
    private int tabbedFrom = -1;

    GridInput(SheetGrid grid, GridLayout layout, CellEditor editor) {
        this.grid = grid;
        this.layout = layout;
        this.editor = editor;
    }

    void install(Node canvas) {
        canvas.setOnMousePressed(this::press);
        canvas.setOnMouseDragged(this::drag);
        canvas.setOnMouseMoved(event -> canvas.setCursor(edgeAt(event) >= 0 ? Cursor.H_RESIZE : Cursor.DEFAULT));
        grid.setOnScroll(event -> {
            if (editor.commit()) {
                GridLayout.scroll(layout.across, -event.getDeltaX());
                GridLayout.scroll(layout.down, -event.getDeltaY());
            }
            event.consume();
        });
        layout.down.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> editor.commit());
        layout.across.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> editor.commit());
        grid.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            grid.finishOrdering();
            if (editor.isOpen() ? keyWhileEditing(event) : event.isShortcutDown() ? shortcut(event) : key(event)) {
                event.consume();
            }
        });
        grid.setOnKeyTyped(this::type);
    }

    private int edgeAt(MouseEvent event) {
        return event.getY() < layout.header() ? layout.edgeAt(event.getX()) : -1;
    }

    private void press(MouseEvent event) {
        selecting = false;
        resizing = edgeAt(event);
        tabbedFrom = -1;
        if (!editor.commit()) {
            return;
        }
        grid.requestFocus();
        int line = layout.lineAt(event.getY());
        int column = layout.columnAt(event.getX());
        boolean gutter = event.getX() < layout.gutter();
        if (event.getButton() != MouseButton.PRIMARY) {
            grid.pointAt(grid.range().contains(line, column) ? grid.range() : Range.at(line, column));
        } else if (resizing >= 0) {
            if (event.getClickCount() == 2) {
                grid.fitColumn(resizing);
            }
        } else if (event.getY() < layout.header()) {
            if (gutter || event.isShortcutDown()) {
                grid.select(Range.at(0, column).reaching(FAR, gutter ? FAR : column));
            } else {
                grid.sortBy(column);
            }
        } else {
            boolean onArrow = grid.range().equals(Range.at(line, column))
                    && event.getClickCount() == 1
                    && event.getX() > layout.x(column) + layout.width(column) - GridPainter.ARROW;
            if (onArrow && grid.showChoices()) {
                return;
            }
            selecting = true;
            Range from = event.isShiftDown() ? grid.range() : Range.at(line, column);
            grid.pointAt(from.reaching(line, gutter ? FAR : column));
            if (event.getClickCount() == 2 && !gutter && line < grid.shownCount()) {
                selecting = false;
                grid.open();
            }
        }
    }

    private void drag(MouseEvent event) {
        if (resizing >= 0) {
            layout.resize(resizing, event.getX() - layout.x(resizing));
            grid.refresh();
        } else if (selecting && event.getX() < layout.gutter() && grid.range().column() == 0) {
            grid.select(grid.range()
                    .reaching(layout.lineAt(event.getY()), grid.range().farColumn()));
            layout.reveal(grid.range().farLine(), 0);
        } else if (selecting) {
            grid.move(grid.range().reaching(layout.lineAt(event.getY()), layout.columnAt(event.getX())));
        }
    }

    private void type(KeyEvent event) {
        String typed = event.getCharacter();
        // AltGr, which types characters on many keyboards, arrives as Ctrl and Alt together.
        boolean command = event.isMetaDown() || event.isControlDown() != event.isAltDown();
        if (!editor.isOpen() && !command && !typed.isEmpty() && !Character.isISOControl(typed.charAt(0))) {
            grid.finishOrdering();
            grid.active().getValue().ifPresent(spot -> typeOver(spot, typed));
            event.consume();
        }
    }

    private void typeOver(SheetGrid.Spot spot, String typed) {
        if (!spot.sheet().isEditable(spot.row(), spot.column())) {
            grid.say("This cell cannot be edited.");
        } else if (tabbedFrom >= 0 && spot.sheet().isAside(spot.column())) {
            grid.say("This column is not in the file. Press F2 to override its value.");
        } else {
            editor.start(spot, Optional.of(typed));
        }
    }

    private boolean keyWhileEditing(KeyEvent event) {
        KeyCode code = event.getCode();
        if (code == KeyCode.ESCAPE || (code == KeyCode.Z && event.isShortcutDown())) {
            editor.cancel();
            return true;
        }
        boolean vertical = code == KeyCode.UP || code == KeyCode.DOWN;
        if (code != KeyCode.ENTER && code != KeyCode.TAB && !vertical && !(code.isArrowKey() && editor.isTypedOver())) {
            return false;
        }
        boolean onSelection = event.isShortcutDown()
                || CellSelection.isArithmetic(editor.field().getText());
        if (editor.commit(code == KeyCode.ENTER && event.isShortcutDown()) && !onSelection) {
            navigate(event, 1);
        }
        return true;
    }

    private boolean key(KeyEvent event) {
        if (event.isAltDown()) {
            boolean opens = event.getCode() == KeyCode.ENTER;
            if (opens) {
                grid.open();
            }
            return opens;
        }
        switch (event.getCode()) {
            case F2 -> grid.startEditing();
            case DELETE, BACK_SPACE -> grid.clear();
            default -> {
                return navigate(event, 1);
            }
        }
        return true;
    }

    private boolean shortcut(KeyEvent event) {
        if (event.isShiftDown() && event.getCode().isLetterKey()) {
            return false;
        }
        switch (event.getCode()) {
            case A -> grid.select(Range.at(0, 0).reaching(FAR, FAR));
            case C -> grid.copy();
            case V -> grid.paste();
            case X -> {
                grid.copy();
                grid.clear();
            }
            case SPACE ->
                grid.select(Range.at(0, grid.range().column())
                        .reaching(FAR, grid.range().farColumn()));
            default -> {
                // Ctrl+Tab is left to move the focus out of the grid.
                return event.getCode().isNavigationKey() && navigate(event, FAR);
            }
        }
        return true;
    }

    private boolean navigate(KeyEvent event, int step) {
        Range range = grid.range();
        KeyCode code = event.getCode();
        boolean extend = event.isShiftDown() && code.isNavigationKey();
        int line = extend ? range.farLine() : range.line();
        int column = extend ? range.farColumn() : range.column();
        int way = event.isShiftDown() ? -1 : 1;
        int runStart = tabbedFrom < 0 ? column : tabbedFrom;
        switch (code) {
            case UP, KP_UP -> line -= step;
            case DOWN, KP_DOWN -> line += step;
            case LEFT, KP_LEFT -> column -= step;
            case RIGHT, KP_RIGHT -> column += step;
            case PAGE_UP -> line -= layout.linesPerPage();
            case PAGE_DOWN -> line += layout.linesPerPage();
            case HOME, END -> {
                column = code == KeyCode.HOME ? 0 : FAR;
                line = step == FAR ? column : line;
            }
            case ENTER -> {
                line += way;
                column = runStart;
            }
            case TAB -> {
                line += Math.floorDiv(column + way, layout.columns());
                column = Math.floorMod(column + way, layout.columns());
            }
            default -> {
                return false;
            }
        }
        tabbedFrom = code == KeyCode.TAB ? runStart : -1;
        column = layout.visible(
                column,
                code == KeyCode.TAB ? way : Integer.signum(column - (extend ? range.farColumn() : range.column())));
        grid.move(extend ? range.reaching(line, column) : Range.at(line, column));
        return true;
    }
}
