package trajlab.ui.controls;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** A look from {@code styles/}. Canvases and the 3D view take their colours from the same file as the controls. */
public enum Theme {
    DARK,
    LIGHT;

    private static final Pattern COLOUR = Pattern.compile("-lab-([a-z0-9-]+):\\s*(#\\p{XDigit}+)");
    private static final Map<Theme, Map<String, Color>> COLOURS = new ConcurrentHashMap<>();

    /** Brings in the base sheet and the typeface, so that all platforms lay out alike. Call it before any control. */
    public static void install() {
        if (Application.getUserAgentStylesheet() != null) {
            return;
        }
        Application.setUserAgentStylesheet(sheet("base").toExternalForm());
        for (String weight : List.of("Regular", "Bold")) {
            java.net.URL font = Theme.class.getResource("/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf");
            if (font != null) {
                Font.loadFont(font.toExternalForm(), 12);
            }
        }
    }

    public List<String> stylesheets() {
        return Stream.of("controls", "workbench", "tables", name().toLowerCase(Locale.ROOT))
                .map(name -> sheet(name).toExternalForm())
                .toList();
    }

    /** The colour that the theme's file calls {@code -lab-NAME}. */
    public Color colour(String name) {
        return COLOURS.computeIfAbsent(this, Theme::readColours).getOrDefault(name, Color.MAGENTA);
    }

    private Map<String, Color> readColours() {
        try (InputStream in = sheet(name().toLowerCase(Locale.ROOT)).openStream()) {
            return COLOUR.matcher(new String(in.readAllBytes(), UTF_8))
                    .results()
                    .collect(Collectors.toMap(found -> found.group(1), found -> Color.web(found.group(2))));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The file in the program's own {@code styles} folder, which users may edit, or else the copy in the jar. */
    private static java.net.URL sheet(String name) {
        Path file = Path.of(System.getProperty("trajlab.home", ""), "styles", name + ".css");
        try {
            if (System.getProperty("trajlab.home") != null && Files.isReadable(file)) {
                return file.toUri().toURL();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Objects.requireNonNull(Theme.class.getResource("/styles/" + name + ".css"), name);
    }

    /** Returns the colour, darkened in the light theme until text in it has a contrast of 4.5 to 1 against white. */
    public Color forText(Color colour) {
        Color shade = colour;
        while (this == LIGHT && 1.05 / (luminance(shade) + 0.05) < 4.5) {
            shade = shade.deriveColor(0, 1, 0.95, 1);
        }
        return shade;
    }

    private static double luminance(Color colour) {
        return 0.2126 * Math.pow(colour.getRed(), 2.2)
                + 0.7152 * Math.pow(colour.getGreen(), 2.2)
                + 0.0722 * Math.pow(colour.getBlue(), 2.2);
    }
}
