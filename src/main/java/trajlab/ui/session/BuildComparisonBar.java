package trajlab.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import trajlab.audit.BuildComparison;
import trajlab.audit.Playtest;
import trajlab.files.BadInputException;
import trajlab.ui.controls.Ui;

/** Chooses two values of a tag in a folder of matches, and says how their disputes compare. */
final class BuildComparisonBar {
    final Node choices;
    final Label verdict = Ui.styled(Ui.hint(""), "plain");
    private final ObservableValue<Optional<Playtest>> playtest;
    private final StringProperty tag = new SimpleStringProperty("");
    private final StringProperty before = new SimpleStringProperty("");
    private final StringProperty after = new SimpleStringProperty("");
    private Optional<BuildComparison> comparison = Optional.empty();

    BuildComparisonBar(ObservableValue<Optional<Playtest>> playtest) {
        this.playtest = playtest;
        verdict.setId("playtest-verdict");
        choices = Ui.row(
                "panel-tools",
                new Label("Compare"),
                PlaytestPane.choice(playtest, "tag", tag, Playtest::tags),
                PlaytestPane.choice(playtest, "before", before, now -> now.values(tag.get())),
                new Label("with"),
                PlaytestPane.choice(playtest, "after", after, now -> now.values(tag.get())));
        Stream.of(before, after).forEach(value -> value.subscribe((old, now) -> compare()));
        tag.subscribe((old, now) -> chooseLatest());
    }

    Optional<BuildComparison> comparison() {
        return comparison;
    }

    /** Compares the last two values of a tag. With an empty one, the choices are hidden. */
    void show(String first) {
        tag.set(first);
        Ui.show(choices, !first.isEmpty());
        chooseLatest();
    }

    private void chooseLatest() {
        List<String> values =
                playtest.getValue().map(now -> now.values(tag.get())).orElse(List.of());
        before.set(values.size() < 2 ? "" : values.get(values.size() - 2));
        after.set(values.isEmpty() ? "" : values.get(values.size() - 1));
        compare();
    }

    private void compare() {
        comparison = Optional.empty();
        if (before.get().isEmpty()) {
            verdict.setText(
                    "To compare builds, give the recordings tags such as {\"build\": \"1042\"}, with two or more values.");
            return;
        }
        try {
            comparison = playtest.getValue().map(now -> BuildComparison.of(now, tag.get(), before.get(), after.get()));
            verdict.setText(
                    comparison.map(one -> String.join("\n", one.lines())).orElse(""));
        } catch (BadInputException impossible) {
            verdict.setText("No comparison: " + impossible.reason() + ".");
        }
    }
}
