package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IncrementalFilterTest {
    private static boolean isWall(Entry entry) {
        return entry.name().equals("Wall");
    }

    @Test
    void agreesWithAPlainFilterThroughAnyEdits() {
        Random random = new Random(1);
        IncrementalFilter sieve = new IncrementalFilter(IncrementalFilterTest::isWall);
        List<Entry> entries = new ArrayList<>();
        for (int step = 0; step < 500; step++) {
            Entry fresh = Entry.named(random.nextBoolean() ? "Wall" : "Crate");
            switch (entries.isEmpty() ? 0 : random.nextInt(3)) {
                case 0 -> entries.add(random.nextInt(entries.size() + 1), fresh);
                case 1 -> entries.set(random.nextInt(entries.size()), fresh);
                default -> entries.remove(random.nextInt(entries.size()));
            }
            assertThat(sieve.of(List.copyOf(entries)))
                    .isEqualTo(entries.stream()
                            .filter(IncrementalFilterTest::isWall)
                            .toList());
        }
    }

    @Test
    void testsOnlyWhatWasReplaced() {
        List<String> tested = new ArrayList<>();
        IncrementalFilter sieve = new IncrementalFilter(entry -> tested.add(entry.name()));
        Entry floor = Entry.named("Floor");
        sieve.of(List.of(floor, Entry.named("Wall")));
        sieve.of(List.of(floor, Entry.named("Door")));
        assertThat(tested).containsExactly("Floor", "Wall", "Door");
    }
}
