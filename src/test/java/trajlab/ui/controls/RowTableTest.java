package trajlab.ui.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.TableColumn;
import org.junit.jupiter.api.Test;
import trajlab.ui.WindowTest;

class RowTableTest extends WindowTest {
    @Test
    void aLongListIsSortedInTheBackgroundAndOnlyItsLatestRowsAreShown() {
        RowTable<Integer> table = get(() -> new RowTable<>("numbers", ""));
        fx(() -> {
            TableColumn<Integer, Integer> column = table.number("Value", 80, String::valueOf);
            table.show(IntStream.range(0, 2000).boxed().toList());
            column.setSortType(TableColumn.SortType.DESCENDING);
            table.getSortOrder().add(column);
            assertThat(table.getItems()).startsWith(0, 1);
            table.select(Optional.of(5));
        });
        await(() -> table.getItems().get(0) == 1999);
        assertThat(get(() -> table.getSelectionModel().getSelectedItem())).isEqualTo(5);

        fx(() -> {
            table.show(IntStream.range(0, 1000).boxed().toList());
            table.show(List.of(1, 2));
        });
        settle();
        assertThat(get(() -> table.columnText(0))).containsExactly("2", "1");
    }
}
