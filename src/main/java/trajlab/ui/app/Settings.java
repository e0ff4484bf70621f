package trajlab.ui.app;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.project.ProjectFiles;

/** What is remembered between runs: theme, units, layout and recent projects. A broken file means the defaults. */
public final class Settings {
    /** The folder to reopen. It is written as a project opens or is first saved, so that it outlasts a crash. */
    public static final String LAST_PROJECT = "lastProject";

    private static final int MAX_RECENT = 8;

    private final Path folder;
    private final Properties values = new Properties();

    @SuppressWarnings("EmptyCatch") // There is no file on the first run.
    public Settings(Path folder) {
        this.folder = folder;
        try (InputStream in = Files.newInputStream(file())) {
            values.load(in);
        } catch (IOException | IllegalArgumentException unreadable) {
            values.clear();
        }
    }

    /** The platform's place for them, unless {@code TRAJLAB_CONFIG} names another. */
    public static Path usualFolder() {
        Path home = Path.of(System.getProperty("user.home"));
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        return variable("TRAJLAB_CONFIG")
                .orElseGet(() -> variable("APPDATA")
                        .or(() -> variable("XDG_CONFIG_HOME"))
                        .orElse(home.resolve(mac ? "Library/Application Support" : ".config"))
                        .resolve("trajlab"));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    /** Holds the settings, the log and the recovery files. */
    public Path folder() {
        return folder;
    }

    private Path file() {
        return folder.resolve("settings.properties");
    }

    /** A remembered choice among an enum's constants. */
    public <E extends Enum<E>> ObjectProperty<E> choice(String key, E usual) {
        return choice(key, usual, List.of(usual.getDeclaringClass().getEnumConstants()));
    }

    /** A remembered choice among values, which are told apart by their text. */
    public <T> ObjectProperty<T> choice(String key, T usual, List<T> options) {
        ObjectProperty<T> choice = new SimpleObjectProperty<>(options.stream()
                .filter(option -> option.toString().equals(values.getProperty(key)))
                .findFirst()
                .orElse(usual));
        choice.subscribe((before, after) -> values.setProperty(key, after.toString()));
        return choice;
    }

    public BooleanProperty flag(String key, boolean usual) {
        BooleanProperty flag = new SimpleBooleanProperty(Boolean.parseBoolean(values.getProperty(key, "" + usual)));
        flag.subscribe((before, after) -> values.setProperty(key, after.toString()));
        return flag;
    }

    public double number(String key, double usual) {
        String text = values.getProperty(key, "");
        return text.matches("\\d{1,6}(\\.\\d+)?") ? Double.parseDouble(text) : usual;
    }

    public String text(String key) {
        return values.getProperty(key, "");
    }

    public void setText(String key, String value) {
        values.setProperty(key, value);
    }

    public void setNumber(String key, double value) {
        values.setProperty(key, Double.toString(value));
    }

    /** The projects last opened, newest first, that are still there. */
    public List<Path> recent() {
        return values.getProperty("recent", "")
                .lines()
                .filter(line -> new File(line, ProjectFiles.SETTINGS).isFile())
                .map(Path::of)
                .toList();
    }

    void addRecent(Path project) {
        setText(LAST_PROJECT, project.toString());
        values.setProperty(
                "recent",
                Stream.concat(Stream.of(project), recent().stream())
                        .distinct()
                        .limit(MAX_RECENT)
                        .map(Path::toString)
                        .collect(Collectors.joining("\n")));
        save();
    }

    /** Writes them. A folder that cannot be written costs only the memory of them. */
    public void save() {
        try {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            values.store(out, "Trajectory Lab");
            AtomicFile.write(file(), out.toByteArray());
        } catch (IOException | BadInputException failure) {
            System.err.println("trajlab: settings were not saved: " + failure.getMessage());
        }
    }
}
