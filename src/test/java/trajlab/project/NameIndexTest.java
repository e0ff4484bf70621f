package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NameIndexTest {
    private static final String LETTERS = "abc";

    @Test
    void itFindsWhatTryingEverySingleEditFinds() {
        Random random = new Random(1);
        List<String> names = Stream.generate(() -> word(random)).limit(150).toList();
        NameIndex index = NameIndex.of(names);
        for (int i = 0; i < 500; i++) {
            String typed = word(random);
            Set<String> near = typed.length() < 4 ? Set.of() : edits(typed);
            assertThat(Names.nearest(typed, index))
                    .as(typed)
                    .isEqualTo(
                            names.contains(typed)
                                    ? Optional.of(typed)
                                    : names.stream().filter(near::contains).findFirst());
        }
    }

    @Test
    void longNamesMayBeTwoEditsOffAndPrefixesDoNotCount() {
        NameIndex index = NameIndex.of(List.of("PM_Sheet_Metal", "Concrete", "concrete"));
        assertThat(Names.nearest("sheet metl", index)).contains("PM_Sheet_Metal");
        assertThat(Names.nearest("Cnocrette", index)).contains("Concrete");
        assertThat(Names.nearest("Cnocrettte", index)).isEmpty();
        assertThat(index.placesOf("CONCRETE")).containsExactly(1, 2);
    }

    private static String word(Random random) {
        StringBuilder word = new StringBuilder();
        random.ints(random.nextInt(8), 0, 3).forEach(letter -> word.append(LETTERS.charAt(letter)));
        return word.toString();
    }

    private static Set<String> edits(String word) {
        Set<String> all = new HashSet<>();
        for (int at = 0; at <= word.length(); at++) {
            String head = word.substring(0, at);
            String tail = word.substring(at);
            String rest = tail.isEmpty() ? "" : tail.substring(1);
            all.add(head + rest);
            for (int letter = 0; letter < LETTERS.length(); letter++) {
                all.add(head + LETTERS.charAt(letter) + tail);
                all.add(head + LETTERS.charAt(letter) + rest);
            }
            if (tail.length() > 1) {
                all.add(head + tail.charAt(1) + tail.charAt(0) + tail.substring(2));
            }
        }
        return all;
    }
}
