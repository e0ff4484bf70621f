package trajlab.ui.inspector;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFormat;
import trajlab.project.Entry;
import trajlab.project.ProjectFields;
import trajlab.project.PropertyType;
import trajlab.project.Targets;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.ColourField;
import trajlab.ui.controls.CommitField;
import trajlab.ui.controls.NumberField;
import trajlab.ui.controls.Ui;
import trajlab.ui.controls.VectorField;
import trajlab.ui.inspector.ValueEditor.Sink;
import trajlab.ui.units.Measure;
import trajlab.ui.units.VectorKind;

/** Makes the editor for each kind of property. */
final class ValueEditors {

    private final Workbench bench;
    private final String id;

    ValueEditors(Workbench bench, String id) {
        this.bench = bench;
        this.id = id;
    }

    ValueEditor of(PropertyType<?> kind, Sink sink) {
        ValueEditor editor = make(kind, sink);
        editor.node().setId(id);
        return editor;
    }

    private ValueEditor make(PropertyType<?> kind, Sink sink) {
        if (kind instanceof PropertyType.Real real) {
            return number(real, false, sink);
        } else if (kind instanceof PropertyType.OptionalReal optional) {
            return number(optional.real(), true, sink);
        } else if (kind instanceof PropertyType.Vector vector) {
            return vector(vector, sink);
        } else if (kind instanceof PropertyType.Flag) {
            return flag(sink);
        } else if (kind instanceof PropertyType.Choice choice) {
            return choice(new Choice<>(
                    choice::options,
                    name -> name.isEmpty() ? "automatic" : choice.titles().getOrDefault(name, name),
                    sink::set));
        } else if (kind instanceof PropertyType.Text text) {
            return text(text.role(), sink);
        } else if (kind instanceof PropertyType.ListOf<?> list) {
            return new ListEditor(bench, id, list.items(), sink).editor();
        }
        throw new IllegalArgumentException("A form shows each member of " + id + " as a row of its own");
    }

    private ValueEditor number(PropertyType.Real real, boolean optional, Sink sink) {
        NumberField field = new NumberField(
                bench.units(),
                Measure.of(real.quantity()),
                (value, gesture) -> sink.edit(before -> real.whole() ? whole(value, before, gesture) : value, gesture));
        if (optional) {
            field.onCleared(() -> sink.set(Json.NULL));
        }
        return new ValueEditor(field, values -> {
            field.setPromptText(values.size() > 1 ? "mixed" : "none");
            field.show(values.size() == 1 && values.get(0) instanceof Double value ? value : Double.NaN);
        });
    }

    /** An arrow key moves a count by at least one. */
    private static double whole(double value, Object before, Object gesture) {
        boolean up = before instanceof Double old && value > old;
        return gesture instanceof NumberField ? (up ? Math.ceil(value) : Math.floor(value)) : Math.rint(value);
    }

    private ValueEditor vector(PropertyType.Vector kind, Sink sink) {
        VectorField field = new VectorField(
                id,
                bench.units(),
                VectorKind.valueOf(kind.role().name()),
                (change, gesture) -> sink.edit(before -> kind.write(change.apply(kind.read(before))), gesture));
        return new ValueEditor(
                field,
                values -> values.stream()
                        .map(kind::read)
                        .reduce((a, b) -> new Vec3(common(a.x(), b.x()), common(a.y(), b.y()), common(a.z(), b.z())))
                        .ifPresent(field::show));
    }

    private static double common(double a, double b) {
        return a == b ? a : Double.NaN;
    }

    private static ValueEditor flag(Sink sink) {
        CheckBox box = new CheckBox();
        box.setOnAction(event -> sink.set(box.isSelected()));
        return new ValueEditor(box, values -> {
            box.setSelected(values.equals(List.of(true)));
            box.setIndeterminate(values.size() > 1);
        });
    }

    private static ValueEditor choice(Choice<String> choice) {
        return new ValueEditor(
                choice,
                values -> choice.showValue(values.size() == 1 ? values.get(0).toString() : null));
    }

    private ValueEditor text(PropertyType.Text.Role role, Sink sink) {
        return switch (role) {
            case MATERIAL -> choice(MaterialChoice.of(bench, sink::set));
            case CLASS -> names(() -> bench.project().classes().names(), id.endsWith("parent"), sink);
            case OBJECT ->
                names(() -> bench.scene().objects().stream().map(Entry::name).toList(), true, sink);
            case TARGET -> names(() -> Targets.names(bench.project()), true, sink);
            case CHANNEL -> channel(sink);
            case COLOUR -> colour(sink);
            case MESH_FILE -> file(MeshFormat.allExtensions(), sink);
            case TABLE_FILE -> file(List.of("csv", "json"), sink);
            case SOUND_FILE -> file(List.of("wav"), sink);
            default -> plain(new CommitField(), sink);
        };
    }

    private static ValueEditor names(Supplier<List<String>> names, boolean optional, Sink sink) {
        return choice(new Choice<>(
                () -> Stream.concat(optional ? Stream.of("") : Stream.empty(), names.get().stream())
                        .toList(),
                name -> name.isEmpty() ? "none" : name,
                sink::set));
    }

    private ValueEditor channel(Sink sink) {
        Consumer<String> create = name -> {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("A channel needs a name.");
            }
            Object gesture = new Object();
            bench.document()
                    .edit(
                            "Add channel",
                            gesture,
                            project -> project.channels().contains(name)
                                    ? project
                                    : project.withSettings(settings -> settings.with(
                                            ProjectFields.CHANNELS,
                                            Stream.concat(
                                                            settings.get(ProjectFields.CHANNELS).stream(),
                                                            Stream.of(name))
                                                    .toList())));
            sink.edit(before -> name, gesture);
        };
        return choice(new Choice<String>(() -> bench.project().channels(), name -> name, sink::set)
                .withAction(
                        "New channel…",
                        () -> bench.dialogs()
                                .askText("New channel", "Each class can block, overlap or ignore it.", "", create)));
    }

    static ValueEditor colour(Sink sink) {
        ColourField field = new ColourField(sink::set);
        return new ValueEditor(
                field, values -> field.show(values.size() == 1 ? values.get(0).toString() : ""));
    }

    private ValueEditor file(List<String> extensions, Sink sink) {
        CommitField field = new CommitField();
        field.setRight(Ui.iconButton(
                Feather.FOLDER,
                "Choose a file",
                () -> bench.files()
                        .open("Choose a file", extensions)
                        .ifPresent(file -> sink.set(bench.project().pathTo(file)))));
        field.getStyleClass().add("file");
        return plain(field, sink);
    }

    private static ValueEditor plain(CommitField field, Sink sink) {
        field.onCommit(sink::set);
        field.setPrefColumnCount(4);
        return new ValueEditor(field, values -> {
            field.setPromptText(values.size() > 1 ? "mixed" : "");
            field.showText(values.size() == 1 ? values.get(0).toString() : "");
        });
    }
}
