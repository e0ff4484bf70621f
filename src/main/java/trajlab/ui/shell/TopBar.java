package trajlab.ui.shell;

import java.util.List;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Command;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Units;

/** The bar at the top of the window: menus, toolbar and the workspace switcher. */
final class TopBar {
    private TopBar() {}

    /** Adds a command for each workspace name. {@code beforeSwitch} runs before each of them. */
    static Node of(Workbench bench, Commands commands, MenuBar menus, List<String> names, Runnable beforeSwitch) {
        HBox switcher = Ui.row("switcher");

        for (String name : names.size() > 1 ? names : List.<String>of()) {
            Command command = commands.add("workspace-" + name.toLowerCase(Locale.ROOT), name, () -> {
                        beforeSwitch.run();
                        bench.workspace().set(name);
                    })
                    .checkedWhen(bench.workspace().map(name::equals))
                    .in("View", -1)
                    .keys("Shortcut+" + (switcher.getChildren().size() + 1));
            switcher.getChildren().add(CommandControls.iconButton(command));
        }
        Ui.show(switcher, names.size() > 1);
        menus.getMenus().setAll(CommandControls.menus(commands));
        menus.setUseSystemMenuBar(true);
        menus.setMinWidth(Region.USE_PREF_SIZE);
        HBox left = new HBox(
                Logo.of(18), menus, CommandControls.toolbar(commands, "-", "open", "save", "-", "undo", "redo"));
        Button welcome = CommandControls.iconButton(commands.get("welcome"));
        welcome.setText("Welcome");
        welcome.setContentDisplay(ContentDisplay.LEFT);
        HBox right = new HBox(
                CommandControls.dropDown(
                        commands, "View/Units and axes", bench.units().map(Units::title)),
                CommandControls.toolbar(commands, "theme", "palette"),
                welcome);
        HBox bar = Ui.row("top-bar", left, switcher, right);
        // The switcher keeps its distance from the right, as the menus differ between workspaces.
        left.setAlignment(Pos.CENTER_LEFT);
        right.setAlignment(Pos.CENTER_RIGHT);
        right.prefWidthProperty().bind(bar.widthProperty().multiply(0.24));
        HBox.setHgrow(left, Priority.ALWAYS);
        left.spacingProperty().bind(bar.spacingProperty());
        right.spacingProperty().bind(bar.spacingProperty());
        return bar;
    }
}
