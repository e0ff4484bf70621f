package trajlab.ui.inspector;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Surface;
import trajlab.files.Json;
import trajlab.project.Materials;
import trajlab.project.Names;
import trajlab.project.ProjectFields;
import trajlab.project.SurfaceTable;
import trajlab.project.TableRole;
import trajlab.project.ToughnessTable;
import trajlab.table.DataTable;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.CommitField;
import trajlab.ui.controls.NumberField;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.tools.SceneEdits;
import trajlab.ui.units.Measure;

/** The form for a physical material, and the toughness row that other forms borrow. */
final class MaterialForm {
    private MaterialForm() {}

    static FormView.Plan plan(Workbench bench, String material) {
        return new FormView.Plan("material " + material, "", form -> {
            CommitField name = new CommitField();
            name.setId("name");
            name.showText(material);
            name.onCommit(typed -> MaterialChoice.rename(bench, material, typed));
            ValueEditor colour = ValueEditors.colour((change, gesture) -> bench.document()
                    .edit(
                            "Colour " + material,
                            project -> MaterialChoice.withColour(
                                    project, material, change.apply("").toString())));
            colour.node().setId("colour");
            form.onRefresh(() -> colour.show()
                    .accept(List.of(
                            MaterialColours.of(bench.project(), material).toString())));
            form.add(Form.line("Name", name), Form.line("Colour", colour.node()));
            toughness(form, () -> material);
            surface(form, material, "Bounciness", 1, Surface::bounciness);
            surface(form, material, "Friction", 100, Surface::friction);
            form.add(
                    Ui.hint(
                            "A class combines these two values with its own, by its engine's rule. Unity averages them. To let a bounciness of 0 stop every bounce, set the class's Bounce combine to minimum."));
            form.fact("Used by", () -> users(bench, material).size() + " in this scene");
            form.add(
                    Ui.button("Select what uses it", () -> bench.selection().setItems(users(bench, material))),
                    Ui.hint("Drag it from the list onto an object, or onto one part of an imported level. With Shift it"
                            + " goes to every face that has the same material in the file."));
        });
    }

    private static void surface(
            Form form, String material, String column, double max, Function<Surface, @Nullable Double> read) {
        Workbench bench = form.bench();
        BiConsumer<OptionalDouble, Object> set = (value, gesture) -> bench.document()
                .edit(
                        "Set " + DataTable.fold(column) + " of " + material,
                        gesture,
                        project -> SurfaceTable.with(project, material, column, value));
        NumberField field = new NumberField(bench.units(), Measure.NUMBER, (value, gesture) -> {
            if (!(value >= 0 && value <= max)) {
                throw new IllegalArgumentException(column + " must be from 0 to " + Json.number(max) + ".");
            }
            set.accept(OptionalDouble.of(value), gesture);
        });
        field.setId(DataTable.fold(column));
        field.setPromptText("the class's");
        field.onCleared(() -> set.accept(OptionalDouble.empty(), new Object()));
        form.onRefresh(() -> field.show(
                Objects.requireNonNullElse(read.apply(SurfaceTable.of(bench.project(), material)), Double.NaN)));
        form.add(Form.line(column, field));
    }

    private static List<String> users(Workbench bench, String material) {
        return SceneEdits.ids(bench.scene().objects().stream()
                .filter(object -> Materials.of(object).stream().anyMatch(name -> Names.same(name, material)))
                .toList());
    }

    /** Adds a row for the toughness of a material; of none, that is the project's default. */
    static void toughness(Form form, Supplier<String> material) {
        Workbench bench = form.bench();
        NumberField field = new NumberField(bench.units(), Measure.PRESSURE, (value, gesture) -> {
            ProjectFields.DEFAULT_TOUGHNESS.refusal(value).ifPresent(cause -> {
                throw new IllegalArgumentException("Toughness " + cause + ".");
            });
            String name = material.get();
            bench.document()
                    .edit(
                            "Set toughness of " + MaterialColours.title(name),
                            gesture,
                            project -> name.isEmpty()
                                    ? project.withSettings(
                                            settings -> settings.with(ProjectFields.DEFAULT_TOUGHNESS, value))
                                    : Materials.withToughness(project, name, value));
        });
        field.setId("toughness");
        HBox line = Form.line("Toughness", field);
        ((Label) line.getChildren().get(0))
                .setTooltip(
                        Ui.tip(
                                "Toughness (MPa)\nHow strongly the material resists a shot. The value applies to every object of this material."));
        form.onChange(() -> List.of(bench.project().settings(), bench.project().tables(), material.get()), () -> {
            ToughnessTable table = ToughnessTable.of(bench.project(), TableRole.TOUGHNESS.path(bench.project()));
            field.show(table.of(material.get()));
            Ui.mark(line, "inherited", table.find(material.get()).isEmpty());
        });
        form.add(line);
    }

    /** The same under another thing's heading, where it must say that the material is shared. */
    static void sharedToughness(Form form, Supplier<String> material) {
        toughness(form, material);
        form.remark(
                () -> material.get().isEmpty()
                        ? "This toughness is the project's default, for everything without a material."
                        : "This toughness is " + material.get() + "'s, wherever the project uses it.",
                "plain");
    }
}
