package trajlab.ui.command;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Something that the user can do, from a menu, a button, a key or the palette. */
public final class Command {
    private static final ObservableValue<Boolean> ALWAYS = new ReadOnlyBooleanWrapper(true).getReadOnlyProperty();

    private final String id;
    private final String title;
    private final Runnable action;
    private String menu = "";
    private int section;
    private @Nullable Feather icon;
    private List<KeyCombination> keys = List.of();
    private ObservableValue<Boolean> enabled = ALWAYS;
    private ObservableValue<Boolean> scope = ALWAYS;
    private @Nullable ObservableValue<Boolean> checked;

    public Command(String id, String title, Runnable action) {
        this.id = id;
        this.title = title;
        this.action = action;
    }

    /** A command that switches a setting on and off. */
    public static Command toggle(String id, String title, BooleanProperty setting) {
        return new Command(id, title, () -> setting.set(!setting.get())).checkedWhen(setting);
    }

    /** A command that picks one value of a setting. */
    public static <T> Command choice(String id, String title, ObjectProperty<T> setting, T value) {
        return new Command(id, title, () -> setting.set(value)).checkedWhen(setting.map(value::equals));
    }

    /** Puts it in a menu such as "Edit" or "View/Units". Sections are sorted by number, with a line between. */
    public Command in(String menu, int section) {
        this.menu = menu;
        this.section = section;
        return this;
    }

    public Command icon(Feather icon) {
        this.icon = icon;
        return this;
    }

    /** Gives it keys such as "Shortcut+D", where Shortcut is Ctrl, or Cmd on macOS. */
    public Command keys(String... keys) {
        this.keys = Arrays.stream(keys).map(KeyCombination::valueOf).toList();
        return this;
    }

    /** Enables it only while this holds, as well as any earlier condition. */
    public Command when(ObservableValue<Boolean> condition) {
        ObservableValue<Boolean> before = enabled;
        enabled = Bindings.createBooleanBinding(() -> before.getValue() && condition.getValue(), before, condition);
        return this;
    }

    /** Offers it only while this holds, as while its workspace is in front. */
    Command within(ObservableValue<Boolean> condition) {
        scope = condition;
        return when(condition);
    }

    public Command checkedWhen(ObservableValue<Boolean> checked) {
        this.checked = checked;
        return this;
    }

    /** Does it, if it is enabled. */
    public void run() {
        if (enabled.getValue()) {
            action.run();
        }
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public String menu() {
        return menu;
    }

    public ObservableValue<Boolean> enabled() {
        return enabled;
    }

    /** Its keys as this platform names them, or nothing. */
    public String keyText() {
        return keys.stream().map(KeyCombination::getDisplayText).collect(Collectors.joining(", "));
    }

    List<KeyCombination> combinations() {
        return keys;
    }

    boolean isOffered() {
        return scope.getValue();
    }

    int section() {
        return section;
    }

    Optional<Feather> glyph() {
        return Optional.ofNullable(icon);
    }

    Optional<ObservableValue<Boolean>> checked() {
        return Optional.ofNullable(checked);
    }
}
