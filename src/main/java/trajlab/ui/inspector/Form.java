package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import trajlab.project.Property;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** A column of rows that follow the document. It is built once and then only refreshed, so typing is not disturbed. */
final class Form extends VBox {
    private final Workbench bench;
    private final List<Runnable> refreshers = new ArrayList<>();
    private String prefix = "";

    Form(Workbench bench) {
        this.bench = bench;
        getStyleClass().add("inspector-body");
    }

    Workbench bench() {
        return bench;
    }

    /** Starts the node ids of the rows that follow, to tell a class's radius from an object's. */
    void prefix(String idPrefix) {
        prefix = idPrefix;
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }

    void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    /** As {@link #onRefresh}, but only when the inputs differ from the last ones. */
    void onChange(Supplier<List<Object>> inputs, Runnable refresher) {
        List<Object> last = new ArrayList<>();
        onRefresh(() -> {
            List<Object> now = inputs.get();
            if (!now.equals(last)) {
                last.clear();
                last.addAll(now);
                refresher.run();
            }
        });
    }

    void add(Node... nodes) {
        getChildren().addAll(nodes);
    }

    void heading(String text, Node... controls) {
        HBox row = Ui.row("property", Ui.label(text, "section-title"), Ui.spacer());
        row.setAlignment(Pos.BOTTOM_LEFT);
        row.getChildren().addAll(controls);
        add(row);
    }

    /** Adds a row for each property that applies, under the headings of their groups. */
    void properties(EditedEntries subject, List<Property<?>> properties) {
        String group = "General";
        for (Property<?> property : applying(subject, properties)) {
            if (!property.group().equals(group) && !property.group().equals("Class")) {
                group = property.group();
                heading(group);
            }
            add(row(subject, property));
        }
    }

    static List<Property<?>> applying(EditedEntries subject, List<Property<?>> properties) {
        return properties.stream()
                .filter(property -> subject.effective().get().stream().allMatch(property::appliesTo))
                .toList();
    }

    /** Makes the row of a property, without adding it. */
    Node row(EditedEntries subject, Property<?> property) {
        PropertyRow row = new PropertyRow(
                bench, subject, property, prefix + property.key().replaceAll("\\W+", "-"));
        onRefresh(row::refresh);
        return row;
    }

    /** Adds a line that cannot be edited. */
    void fact(String caption, Supplier<String> value) {
        Label text = Ui.grow(new Label());
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        onRefresh(() -> text.setText(value.get()));
        add(line(caption, text));
    }

    /** Adds a remark that takes no room while it is empty. */
    void remark(Supplier<String> value, String style) {
        Label text = Ui.styled(Ui.hint(""), style);
        onRefresh(() -> {
            text.setText(value.get());
            Ui.show(text, !text.getText().isEmpty());
        });
        add(text);
    }

    /** A caption and a control, in line with the rows of properties. */
    static HBox line(String caption, Region control) {
        Region margin = new Region();
        margin.setMinWidth(20);
        return Ui.row("property", Ui.label(caption, "caption"), Ui.grow(control), margin);
    }
}
