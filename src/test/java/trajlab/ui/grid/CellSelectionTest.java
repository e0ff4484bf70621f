package trajlab.ui.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import trajlab.table.NumberStyle;
import trajlab.ui.grid.CellSelection.Range;
import trajlab.ui.grid.Sheet.Edit;

class CellSelectionTest {
    private static final Sheet SHEET = new Sheet() {
        private final String[][] cells = {{"b", "10", "x"}, {"A", "", "y"}, {"c", "9", "z"}};

        @Override
        public List<Column> columns() {
            return List.of(
                    new Column("Name", "", false), new Column("Value", "", true), new Column("Worked out", "", false));
        }

        @Override
        public int rowCount() {
            return cells.length;
        }

        @Override
        public Cell cell(int row, int column) {
            return Cell.of(cells[row][column], Style.PLAIN);
        }

        @Override
        public double number(int row, int column) {
            return NumberStyle.DECIMAL_POINT.parseOrNaN(text(row, column));
        }

        @Override
        public boolean isEditable(int row, int column) {
            return column < 2;
        }
    };

    private static CellSelection all(int... shown) {
        return new CellSelection(SHEET, shown, Range.at(0, 0).reaching(shown.length - 1, 2));
    }

    @Test
    void numbersSortAsNumbersAndEmptyCellsComeLastEitherWay() {
        RowOrder rising = RowOrder.NATURAL.clicked(1);

        assertThat(rising.rows(SHEET)).containsExactly(2, 0, 1);
        assertThat(rising.clicked(1).rows(SHEET)).containsExactly(0, 2, 1);
        assertThat(rising.clicked(1).clicked(1).rows(SHEET)).containsExactly(0, 1, 2);
        assertThat(RowOrder.NATURAL.clicked(0).rows(SHEET)).containsExactly(1, 0, 2);
        assertThat(RowOrder.NATURAL.filtered("VALUE <= 9").rows(SHEET)).containsExactly(2);
    }

    @Test
    void arithmeticTouchesOnlyNumbersThatAreOnShow() {
        assertThat(all(1, 2).calculate("-=0,5").edits()).containsExactly(new Edit(2, 1, "8.5"));
        assertThat(all(0, 1, 2).calculate("/0").edits()).isEmpty();
        assertThat(List.of("-5", "+5", "/Game/Hit", "*")).noneMatch(CellSelection::isArithmetic);
    }

    @Test
    void oneValueIsPastedOverTheSelectionAndABlockStopsAtTheEdge() {
        CellSelection values =
                new CellSelection(SHEET, new int[] {2, 0}, Range.at(0, 1).reaching(1, 1));

        assertThat(values.paste(List.of(List.of("7")))).containsExactly(new Edit(2, 1, "7"), new Edit(0, 1, "7"));
        assertThat(values.paste(List.of(List.of("1", "a", "b"), List.of("2"), List.of("3"))))
                .containsExactly(new Edit(2, 1, "1"), new Edit(0, 1, "2"));
    }

    @Test
    void fillingDownSparesNamesAndWhatIsWorkedOut() {
        assertThat(all(0, 1, 2).fillDown()).containsExactly(new Edit(1, 1, "10"), new Edit(2, 1, "10"));
    }
}
