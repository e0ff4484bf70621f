package trajlab.ui.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.aim.LandingCloud;
import trajlab.files.Limits;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.NumberField;
import trajlab.ui.controls.Ui;
import trajlab.ui.controls.VectorField;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.units.VectorKind;

/** A tool's options. The tool holds the values; each row shows one, and passes on what the user sets. */
public final class OptionsForm extends VBox {
    private final Workbench bench;
    private final String prefix;
    private final Runnable changed;
    private final List<Runnable> refreshers = new ArrayList<>();
    private BooleanSupplier condition = () -> true;

    public OptionsForm(Workbench bench, String prefix, Runnable changed) {
        this.bench = bench;
        this.prefix = prefix;
        this.changed = changed;
        getStyleClass().add("inspector-body");
        setPadding(new Insets(6, 10, 12, 10));
    }

    public void refresh() {
        refreshers.forEach(Runnable::run);
    }

    public void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    /** The rows that follow are shown only while this holds. */
    public void when(BooleanSupplier shown) {
        condition = shown;
    }

    public <T extends Node> T add(T node) {
        BooleanSupplier shown = condition;
        refreshers.add(() -> Ui.show(node, shown.getAsBoolean()));
        getChildren().add(node);
        return node;
    }

    public void hint(String text) {
        add(Ui.hint(text));
    }

    private String id(String caption) {
        return prefix + "-"
                + caption.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-").replaceAll("-$", "");
    }

    private HBox row(String caption, String help, Region control) {
        Label label = Ui.label(caption, "caption");
        Ui.tip(label, help);
        control.setId(id(caption));
        return add(Ui.row("property", label, Ui.grow(control)));
    }

    public NumberField number(
            String caption,
            String help,
            Measure measure,
            double min,
            double max,
            DoubleSupplier value,
            DoubleConsumer set) {
        NumberField field = new NumberField(bench.units(), measure, (typed, gesture) -> {
            if (!(typed >= min && typed <= max)) {
                Units units = bench.units().get();
                throw new IllegalArgumentException(caption + " must be from " + units.format(measure, min) + " to "
                        + units.format(measure, max) + ".");
            }
            set.accept(typed);
            changed.run();
        });
        refreshers.add(() -> field.show(value.getAsDouble()));
        row(caption, help, field);
        return field;
    }

    /** Lets a number be emptied, which sets it to NaN. */
    public void optional(NumberField field, String prompt, DoubleConsumer set) {
        field.setPromptText(prompt);
        field.onCleared(() -> {
            set.accept(Double.NaN);
            changed.run();
        });
    }

    void vector(String caption, String help, VectorKind kind, Supplier<Vec3> value, Consumer<Vec3> set) {
        VectorField field = new VectorField(id(caption), bench.units(), kind, (change, gesture) -> {
            Vec3 typed = change.apply(value.get());
            if (!(typed.length() <= Limits.COORDINATE_METRES)) {
                throw new IllegalArgumentException(caption + " must be within the limit of 1,000 km.");
            }
            set.accept(typed);
            changed.run();
        });
        refreshers.add(() -> field.show(value.get()));
        row(caption, help, field).getStyleClass().add("wide");
    }

    public <T> void choice(
            String caption,
            String help,
            Supplier<List<T>> choices,
            Function<T, String> name,
            Supplier<T> value,
            Consumer<T> set) {
        Choice<T> choice = new Choice<>(choices, name, chosen -> {
            set.accept(chosen);
            changed.run();
        });
        refreshers.add(() -> choice.showValue(value.get()));
        row(caption, help, choice);
    }

    void axes(String help, Supplier<Axes> value, Consumer<Axes> set) {
        choice(
                "Axes",
                help,
                () -> List.of(Axes.values()),
                axes -> axes.key() + " (" + DisplayUnits.of(axes).length() + ")",
                value,
                set);
    }

    /** The tick rates at which a throw is repeated. */
    void tickRates(Supplier<List<Double>> value, Consumer<List<Double>> set) {
        choice(
                "Tick rates",
                "The tick rates at which the throw should be repeatable. They apply only to a class that moves like an engine.",
                () -> List.of(
                        List.of(),
                        List.of(64.0, 128.0),
                        List.of(50.0, 60.0),
                        List.of(30.0, 60.0, 120.0),
                        List.of(20.0, 30.0, 60.0, 144.0)),
                rates -> rates.isEmpty() ? "The class's" : LandingCloud.words(rates),
                value,
                set);
    }

    public void flag(String caption, String help, BooleanSupplier value, Consumer<Boolean> set) {
        CheckBox box = new CheckBox();
        box.setOnAction(event -> {
            set.accept(box.isSelected());
            changed.run();
        });
        refreshers.add(() -> box.setSelected(value.getAsBoolean()));
        row(caption, help, box);
    }

    /** A button that asks for a file and shows its name. Picking the same one again reads it again. */
    void file(
            String caption, String help, List<String> extensions, Supplier<Optional<Path>> value, Consumer<Path> set) {
        Button button = Ui.button(
                "",
                () -> bench.files().open(help, extensions).ifPresent(file -> {
                    set.accept(file);
                    changed.run();
                }));
        button.setMinWidth(50);
        refreshers.add(() -> button.setText(
                value.get().map(Path::getFileName).map(Path::toString).orElse("Choose…")));
        row(caption, help, button);
    }

    public Button button(String text, Runnable action) {
        Button button = Ui.button(text, action);
        button.setId(id(text));
        return button;
    }
}
