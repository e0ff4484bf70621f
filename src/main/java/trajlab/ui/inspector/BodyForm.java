package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.Property;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** The rows that make objects physics objects. For a single one, they include its inputs and its events. */
final class BodyForm {
    private static final int MAX_ITEMS = 30;

    private BodyForm() {}

    /** All that decides which rows there are. */
    static Object shape(EditedEntries subject) {
        List<Object> shape = new ArrayList<>(List.of(ClassForm.keys(Form.applying(subject, BodyFields.ALL))));
        if (subject.own().get().size() == 1) {
            Entry object = subject.own().get().get(0);
            shape.add(object.get(BodyFields.INPUTS).size());
            object.get(BodyFields.EVENTS)
                    .forEach(event -> shape.add(BodyFields.OF_EVENT.stream()
                            .filter(field -> field.appliesTo(event))
                            .map(Property::key)
                            .toList()));
        }
        return shape;
    }

    static void addTo(Form form, EditedEntries subject) {
        List<Property<?>> fields = Form.applying(subject, BodyFields.ALL);
        form.properties(
                subject,
                fields.stream()
                        .filter(field -> !field.equals(BodyFields.INPUTS) && !field.equals(BodyFields.EVENTS))
                        .toList());
        if (subject.own().get().size() != 1) {
            return;
        }
        if (fields.contains(BodyFields.INPUTS)) {
            list(
                    form,
                    subject,
                    BodyFields.INPUTS,
                    BodyFields.OF_INPUT,
                    "input",
                    Entry.EMPTY.with(BodyFields.THROTTLE, 1.0));
        }
        if (fields.contains(BodyFields.EVENTS)) {
            list(
                    form,
                    subject,
                    BodyFields.EVENTS,
                    BodyFields.OF_EVENT,
                    "event",
                    Entry.EMPTY.with(BodyFields.ACTION, "attach"));
        }
    }

    private static void list(
            Form form,
            EditedEntries object,
            Property<List<Entry>> list,
            List<Property<?>> fields,
            String noun,
            Entry fresh) {
        Workbench bench = form.bench();
        Button add = Ui.iconButton(
                Feather.PLUS,
                "Add an " + noun + " at the time cursor",
                () -> edit(bench, "Add " + noun, object, list, items -> {
                    double time =
                            Math.max(0, Math.rint(1000 * bench.clock().time().get()) / 1000);
                    int before = (int) items.stream()
                            .filter(item -> item.get(BodyFields.TIME) <= time)
                            .count();
                    items.add(before, fresh.with(BodyFields.TIME, time));
                }));
        add.setId(noun + "-add");
        int count = items(object, list).size();
        Button clear = Ui.iconButton(
                Feather.TRASH_2,
                "Delete every " + noun,
                () -> edit(bench, "Delete " + noun + "s", object, list, List::clear));
        Ui.show(clear, count > 1);
        form.heading(list.equals(BodyFields.EVENTS) ? "Attach, weld and throw" : "Script", clear, add);
        if (count == 0) {
            form.add(Ui.hint(
                    list.equals(BodyFields.EVENTS)
                            ? "The object is not attached. Add an event to attach, weld, detach or throw it."
                            : "It stands still. Add inputs, or drive it in the Network workspace."));
        }
        for (int i = 0; i < Math.min(count, MAX_ITEMS); i++) {
            int index = i;
            EditedEntries one = item(object, list, index);
            form.prefix(noun + i + "-");
            VBox card = Ui.column("inset");
            Form.applying(one, fields).forEach(field -> card.getChildren().add(form.row(one, field)));
            Button delete = Ui.iconButton(
                    Feather.TRASH_2,
                    "Delete this " + noun,
                    () -> edit(
                            bench, "Delete " + noun, object, list, ListEditor.at(index, items -> items.remove(index))));
            Region time = (Region) card.getChildren().remove(0);
            card.getChildren().add(0, Ui.row("property", Ui.grow(time), delete));
            form.add(card);
        }
        form.prefix("");
        if (count > MAX_ITEMS) {
            form.add(Ui.hint("And " + (count - MAX_ITEMS) + " more, which the scene's file holds."));
        }
    }

    private static List<Entry> items(EditedEntries object, Property<List<Entry>> list) {
        return object.own().get().stream().findFirst().orElse(Entry.EMPTY).get(list);
    }

    private static Entry changed(Entry object, Property<List<Entry>> list, Consumer<List<Entry>> change) {
        List<Entry> items = new ArrayList<>(object.get(list));
        change.accept(items);
        return object.with(list, items);
    }

    private static void edit(
            Workbench bench,
            String name,
            EditedEntries object,
            Property<List<Entry>> list,
            Consumer<List<Entry>> change) {
        bench.document().edit(name, object.writer().apply(entry -> changed(entry, list, change)));
    }

    private static EditedEntries item(EditedEntries object, Property<List<Entry>> list, int index) {
        Supplier<List<Entry>> own =
                () -> items(object, list).stream().skip(index).limit(1).toList();
        return new EditedEntries(
                own,
                own,
                false,
                change -> object.writer()
                        .apply(entry -> changed(
                                entry,
                                list,
                                ListEditor.at(index, items -> items.set(index, change.apply(items.get(index)))))));
    }
}
