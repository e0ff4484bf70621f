package trajlab.ui.inspector;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.MovementFields;
import trajlab.project.ObjectFields;
import trajlab.project.Property;
import trajlab.project.PropertyType;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** One property of the edited entries: its caption, an editor for its type, and a button that resets it. */
final class PropertyRow extends HBox {
    private final Workbench bench;
    private final EditedEntries subject;
    private final Property<?> property;
    private final ValueEditor editor;
    private final Button reset;
    private final Label caption;

    PropertyRow(Workbench bench, EditedEntries subject, Property<?> property, String id) {
        this.bench = bench;
        this.subject = subject;
        this.property = property;
        editor = new ValueEditors(bench, id).of(property.kind(), this::edit);
        caption = Ui.label(property.label(), "caption");
        caption.setMinHeight(24);
        caption.setWrapText(true);
        Ui.tip(caption, this::help);
        reset = Ui.iconButton(
                Feather.ROTATE_CCW,
                subject.inherits() ? "Go back to the inherited value" : "Go back to the default",
                () -> write("Reset ", new Object(), entry -> entry.without(property)));
        reset.setId(id + "-reset");
        reset.setFocusTraversable(false);
        reset.setMinWidth(20);
        getStyleClass().add("property");
        if (property.kind() instanceof PropertyType.Vector
                || List.of(ObjectFields.CORNERS, ObjectFields.LAYERS, ObjectFields.OPENINGS)
                        .contains(property)) {
            getStyleClass().add("wide");
        }
        if (property.key().equals(MovementFields.MOVEMENT.key())) {
            getStyleClass().add("long-value");
        }
        setAlignment(property.kind() instanceof PropertyType.ListOf ? Pos.TOP_LEFT : Pos.CENTER_LEFT);
        getChildren().addAll(caption, Ui.grow(editor.node()), reset);
    }

    private String help() {
        String unit = bench.units().get().symbol(Measure.of(property.quantity()));
        return property.label() + (unit.isEmpty() ? "" : " (" + unit + ")") + "\n" + property.help();
    }

    void refresh() {
        boolean set = subject.own().get().stream().anyMatch(entry -> entry.has(property));
        editor.show()
                .accept(
                        movesTogether()
                                ? List.of(ObjectFields.POSITION.kind().write(middle()))
                                : subject.effective().get().stream()
                                        .map(property::json)
                                        .distinct()
                                        .toList());
        boolean inherited = subject.inherits() && !property.key().equals("name");
        reset.setVisible(set && !property.required() && !property.key().equals("name"));
        Ui.mark(this, "inherited", inherited && !set);
        Ui.mark(this, "overridden", inherited && set);
    }

    /** The position of several things is that of their middle, so that typing one keeps their arrangement. */
    private boolean movesTogether() {
        return property.key().equals(ObjectFields.POSITION.key())
                && subject.own().get().size() > 1;
    }

    private Vec3 middle() {
        return Units.rounded(subject.effective().get().stream()
                .map(entry -> entry.get(ObjectFields.POSITION))
                .reduce(Aabb.EMPTY, Aabb::including, Aabb::union)
                .centre());
    }

    private UnaryOperator<Object> asOffset(UnaryOperator<Object> change) {
        PropertyType<Vec3> kind = ObjectFields.POSITION.kind();
        Entry wanted = Entry.EMPTY.withJson(property.key(), change.apply(kind.write(middle())));
        if (property.fault(wanted).isPresent()) {
            return change;
        }
        Vec3 by = wanted.get(ObjectFields.POSITION).minus(middle());
        return json -> {
            Vec3 to = kind.read(json).plus(by);
            return kind.write(new Vec3(Units.tidy(to.x()), Units.tidy(to.y()), Units.tidy(to.z())));
        };
    }

    private void edit(UnaryOperator<Object> typed, Object gesture) {
        UnaryOperator<Object> change = movesTogether() ? asOffset(typed) : typed;
        Map<String, Entry> effective = new HashMap<>();
        subject.effective().get().forEach(entry -> effective.put(entry.id(), entry));
        write("Set ", gesture, entry -> {
            Object json = change.apply(property.json(effective.getOrDefault(entry.id(), entry)));
            Entry edited = entry.withJson(property.key(), json);
            property.fault(edited).ifPresent(cause -> {
                throw new IllegalArgumentException(property.label() + " " + inShownUnits(cause) + ".");
            });
            return tidied(edited, property);
        });
        refresh();
    }

    /** Rewords why a value is refused. The cause quotes the range and the value in the file's units. */
    private String inShownUnits(String cause) {
        Measure measure = Measure.of(property.quantity());
        if (property.kind() instanceof PropertyType.Real real
                && (measure == Measure.PERCENT || measure == Measure.LATENCY)) {
            Units units = bench.units().get();
            return "must be from " + units.format(measure, real.min()) + " to " + units.format(measure, real.max());
        }
        return cause.replaceFirst(", not .*", "").replace("above 0 to", "above 0, up to");
    }

    /** Leaves a default out of the file, and keeps a shape and its sizes in step. */
    private <T> Entry tidied(Entry entry, Property<T> edited) {
        if (edited.equals(ObjectFields.SHAPE)) {
            return ObjectFields.withShape(entry, entry.get(ObjectFields.SHAPE));
        }
        T value = entry.get(edited);
        return subject.inherits() && !value.equals("") ? entry : entry.with(edited, value);
    }

    private void write(String verb, Object gesture, UnaryOperator<Entry> change) {
        List<Entry> entries = subject.own().get();
        String of = entries.size() > 1
                        || entries.stream().anyMatch(entry -> !entry.name().isEmpty())
                ? " of " + SceneEditor.describe(entries)
                : "";
        bench.document()
                .edit(
                        verb + property.label().toLowerCase(Locale.ROOT) + of,
                        gesture,
                        subject.writer().apply(change));
    }
}
