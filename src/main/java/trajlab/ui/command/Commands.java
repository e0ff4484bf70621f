package trajlab.ui.command;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The registry. Several commands may share a key if only one of them is enabled at a time. */
public final class Commands {
    private static final Set<KeyCode> TEXT_KEYS =
            EnumSet.of(KeyCode.A, KeyCode.C, KeyCode.V, KeyCode.X, KeyCode.BACK_SPACE, KeyCode.DELETE);

    private final Map<String, Command> byId;
    private final Optional<ObservableValue<Boolean>> scope;

    public Commands() {
        this(new LinkedHashMap<>(), Optional.empty());
    }

    private Commands(Map<String, Command> byId, Optional<ObservableValue<Boolean>> scope) {
        this.byId = byId;
        this.scope = scope;
    }

    /** The same registry, where whatever is added is enabled only while the condition holds. */
    public Commands during(ObservableValue<Boolean> condition) {
        return new Commands(
                byId,
                Optional.of(scope.map(outer -> outer.flatMap(on -> condition.map(inner -> on && inner)))
                        .orElse(condition)));
    }

    /** Registers a command and returns it, to be given its menu, icon and keys. */
    public Command add(Command command) {
        if (byId.putIfAbsent(command.id(), command) != null) {
            throw new IllegalArgumentException("Two commands are called " + command.id());
        }
        return scope.map(command::within).orElse(command);
    }

    public Command add(String id, String title, Runnable action) {
        return add(new Command(id, title, action));
    }

    /** Puts these after all others, in menus and searches, and where they share a key. */
    public void putLast(List<Command> last) {
        for (Command command : last) {
            byId.remove(command.id());
            byId.put(command.id(), command);
        }
    }

    public Command get(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }

    public List<Command> all() {
        return List.copyOf(byId.values());
    }

    /** The commands that hold every typed word, enabled ones first, and then those whose title begins with it. */
    public List<Command> search(String query) {
        String typed = query.strip().toLowerCase(Locale.ROOT);
        List<String> words = List.of(typed.split("\\s+", -1));
        return all().stream()
                .filter(command -> words.stream()
                        .allMatch((command.menu() + " " + command.title()).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(
                                (Command command) -> !command.enabled().getValue())
                        .thenComparing(command ->
                                !command.title().toLowerCase(Locale.ROOT).startsWith(typed)))
                .toList();
    }

    /** Runs the command that a key press stands for, unless the key belongs to the text being typed. */
    public void dispatch(KeyEvent event) {
        List<Command> matching = all().stream()
                .filter(command -> command.combinations().stream().anyMatch(key -> key.match(event)))
                .toList();
        if (matching.isEmpty()) {
            return;
        }
        // Consumed either way, or the menu item that shows this key would fire as well.
        event.consume();
        if (!(event.getTarget() instanceof TextInputControl) || passesThroughText(event)) {
            matching.stream()
                    .filter(command -> command.enabled().getValue())
                    .findFirst()
                    .ifPresent(Command::run);
        }
    }

    private static boolean passesThroughText(KeyEvent event) {
        KeyCode code = event.getCode();
        return code.isFunctionKey() || (event.isShortcutDown() && !code.isNavigationKey() && !TEXT_KEYS.contains(code));
    }

    /** The manual's table of every command that has a key, in Markdown. */
    public String keyReference() {
        StringBuilder table = new StringBuilder("| Menu | Command | Keys |\n|---|---|---|\n");
        all().stream()
                .filter(command -> !command.combinations().isEmpty())
                .sorted(Comparator.comparing((Command command) -> CommandControls.menuRank(command.menu()))
                        .thenComparing(Command::section))
                .forEach(command -> table.append("| %s | %s | %s |\n"
                        .formatted(
                                command.menu().replace("/", " › "),
                                command.title(),
                                command.combinations().stream()
                                        .map(key -> '`' + key.getName().replace("Shortcut", "Ctrl") + '`')
                                        .collect(Collectors.joining(", ")))));
        return table.toString();
    }
}
