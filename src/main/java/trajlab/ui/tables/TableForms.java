package trajlab.ui.tables;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import trajlab.ui.controls.Ui;

/** The rows and headings of this workspace's forms, laid out as the inspector's are. */
final class TableForms {
    private TableForms() {}

    static HBox row(String caption, String help, Region control) {
        Label label = Ui.label(caption, "caption");
        Ui.tip(label, help);
        label.setLabelFor(control);
        return Ui.row("property", label, Ui.grow(control));
    }

    static Label heading(String text) {
        return Ui.label(text, "section-title");
    }
}
