package trajlab.ui.command;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.ui.controls.Ui;

/** Makes menus and buttons that run commands and follow their state. */
public final class CommandControls {
    private static final List<String> MENUS = List.of("File", "Edit", "Add", "Tools", "Table", "View", "Time");

    private CommandControls() {}

    static int menuRank(String path) {
        String top = path.split("/", 2)[0];
        return MENUS.contains(top) ? MENUS.indexOf(top) : MENUS.size() + (top.equals("Help") ? 1 : 0);
    }

    /** Every menu. One whose commands are all disabled, as in another workspace, is hidden. */
    public static List<Menu> menus(Commands commands) {
        return commands.all().stream()
                .map(command -> command.menu().split("/", 2)[0])
                .filter(name -> !name.isEmpty())
                .distinct()
                .sorted(Comparator.comparing(CommandControls::menuRank))
                .map(name -> menu(commands, name))
                .toList();
    }

    public static Menu menu(Commands commands, String path) {
        Menu menu = new Menu(path.substring(path.lastIndexOf('/') + 1));
        List<Command> inside = commands.all().stream()
                .filter(command -> (command.menu() + "/").startsWith(path + "/"))
                .sorted(Comparator.comparing(Command::section))
                .toList();
        Map<String, MenuItem> made = new HashMap<>();
        menu.setOnShowing(event -> menu.getItems().setAll(offered(commands, path, inside, made)));
        // A menu without items does not open at all.
        menu.getItems().add(new MenuItem());
        menu.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> inside.stream()
                                        .filter(command -> command.enabled().getValue())
                                        .count()
                                > 0,
                        inside.stream().map(Command::enabled).toArray(javafx.beans.Observable[]::new)));
        return menu;
    }

    /** The lines for the workspace in front. Each is made once, as its bindings outlive it. */
    private static List<MenuItem> offered(
            Commands commands, String path, List<Command> inside, Map<String, MenuItem> made) {
        Set<MenuItem> lines = new LinkedHashSet<>();
        int section = 0;
        for (Command command : inside.stream().filter(Command::isOffered).toList()) {
            MenuItem line = command.menu().equals(path)
                    ? made.computeIfAbsent(command.id(), id -> item(command))
                    : made.computeIfAbsent(command.menu(), submenu -> menu(commands, submenu));
            if (command.section() != section && !lines.isEmpty() && !lines.contains(line)) {
                lines.add(new SeparatorMenuItem());
            }
            section = command.section();
            lines.add(line);
        }
        return List.copyOf(lines);
    }

    public static MenuItem item(Command command) {
        MenuItem item = new MenuItem(command.title());
        item.setId("menu-" + command.id());
        item.setMnemonicParsing(false);
        item.setOnAction(event -> command.run());
        item.disableProperty().bind(command.enabled().map(enabled -> !enabled));
        command.combinations().stream().findFirst().ifPresent(item::setAccelerator);
        FontIcon icon = new FontIcon(
                command.checked().isPresent() ? Feather.CHECK : command.glyph().orElse(Feather.CHECK));
        icon.setVisible(command.glyph().isPresent());
        command.checked().ifPresent(icon.visibleProperty()::bind);
        item.setGraphic(icon);
        return item;
    }

    /** A context menu of the commands with these ids; "-" is a line. */
    public static ContextMenu contextMenu(Commands commands, String... ids) {
        return new ContextMenu(Arrays.stream(ids)
                .map(id -> id.equals("-") ? new SeparatorMenuItem() : item(commands.get(id)))
                .toArray(MenuItem[]::new));
    }

    /** A flat button with the command's icon, lit while the command is checked. Its node id is the command's id. */
    public static Button iconButton(Command command) {
        Button button = button(command);
        button.getStyleClass().add("flat");
        button.setContentDisplay(command.glyph().isPresent() ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.TEXT_ONLY);
        // Every command is in the palette, and a button that took the focus would take Space with it.
        button.setFocusTraversable(false);
        return button;
    }

    /** A button with the command's icon and title. */
    public static Button button(Command command) {
        Button button =
                new Button(command.title(), command.glyph().map(FontIcon::new).orElse(null));
        button.setId(command.id());
        button.setMinWidth(Region.USE_PREF_SIZE);
        Ui.tip(button, command.title() + (command.keyText().isEmpty() ? "" : "   " + command.keyText()));
        button.setOnAction(event -> command.run());
        button.disableProperty().bind(command.enabled().map(enabled -> !enabled));
        command.checked().ifPresent(checked -> checked.subscribe(on -> Ui.mark(button, "selected", on)));
        return button;
    }

    /** A row of icon buttons for the commands with these ids; "-" is a line. */
    public static HBox toolbar(Commands commands, String... ids) {
        return Ui.row(
                "tools",
                Arrays.stream(ids)
                        .map(id -> id.equals("-") ? new Separator(Orientation.VERTICAL) : iconButton(commands.get(id)))
                        .toArray(Node[]::new));
    }

    /** A drop-down of a submenu's commands that shows the given text. */
    public static MenuButton dropDown(Commands commands, String path, ObservableValue<String> text) {
        MenuButton button = new MenuButton();
        button.textProperty().bind(text);
        button.getStyleClass().add("flat");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setFocusTraversable(false);
        Ui.tip(button, path.substring(path.lastIndexOf('/') + 1));
        commands.all().stream()
                .filter(command -> command.menu().equals(path))
                .forEach(command -> button.getItems().add(item(command)));
        return button;
    }
}
