package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import trajlab.character.CharacterBody;
import trajlab.project.Characters;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.Names;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.RigFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Units;

/** A character's actions, and the rig editor. */
final class CharacterForm {
    private static final int MAX_ACTIONS = 50;

    private final Workbench bench;
    private final String id;

    CharacterForm(Workbench bench, String id) {
        this.bench = bench;
        this.id = id;
    }

    private Entry object() {
        return bench.scene().find(id).orElse(Entry.EMPTY);
    }

    private Optional<CharacterBody> physique() {
        return Characters.physique(bench.project(), object(), bench.meshes().cache());
    }

    private List<Entry> hitboxes() {
        return physique()
                .map(physique -> Characters.hitboxes(bench.project(), object(), physique))
                .orElse(List.of());
    }

    /** Adds the rows that follow the character's own properties. */
    void addTo(Form form) {
        Button edit = Ui.styled(Ui.button("Edit hitboxes…", () -> select(0)), "small");
        edit.setId("rig-edit");
        form.onRefresh(() -> edit.setDisable(physique().isEmpty()));
        form.add(Form.line("", edit));
        form.remark(
                () -> physique()
                        .map(CharacterBody::animations)
                        .filter(names -> !names.isEmpty())
                        .map(names -> "Animations: " + String.join(", ", names))
                        .orElse(""),
                "muted");
        Button add = Ui.iconButton(
                Feather.PLUS,
                "Add a jump or a crouch at the time cursor",
                () -> editActions(
                        "Add action",
                        actions -> actions.add(Entry.EMPTY
                                .override(
                                        ObjectFields.KEY_TIME,
                                        Math.rint(bench.clock().time().get() * 1e3) / 1e3)
                                .override(ObjectFields.ACTION, "jump"))));
        add.setId("action-add");
        form.heading("Jumps and crouches", add);
        for (int i = 0;
                i < Math.min(MAX_ACTIONS, object().get(ObjectFields.ACTIONS).size());
                i++) {
            int index = i;
            EditedEntries action = item(
                    () -> object().get(ObjectFields.ACTIONS),
                    index,
                    (project, actions) -> project.edit(id, edited -> edited.with(ObjectFields.ACTIONS, actions)));
            form.prefix("action" + i + "-");
            Button remove = Ui.iconButton(
                    Feather.TRASH_2,
                    "Delete this action",
                    () -> editActions("Delete action", ListEditor.at(index, actions -> actions.remove(index))));
            form.add(Ui.column(
                    "inset",
                    Ui.row(
                            "property",
                            Ui.grow(Ui.styled((Region) form.row(action, ObjectFields.KEY_TIME), "wide")),
                            remove),
                    Ui.styled(form.row(action, ObjectFields.ACTION), "wide")));
        }
        form.prefix("");
    }

    private void editActions(String name, Consumer<List<Entry>> change) {
        List<Entry> actions = new ArrayList<>(object().get(ObjectFields.ACTIONS));
        change.accept(actions);
        bench.document().edit(name, project -> project.edit(id, edited -> edited.with(ObjectFields.ACTIONS, actions)));
    }

    /** One entry of a list, as a thing that rows can edit. */
    private EditedEntries item(Supplier<List<Entry>> list, int index, BiFunction<Project, List<Entry>, Project> write) {
        Supplier<List<Entry>> own = EditedEntries.once(
                bench, () -> list.get().stream().skip(index).limit(1).toList());
        return new EditedEntries(own, own, false, change -> project -> {
            List<Entry> items = new ArrayList<>(list.get());
            if (index >= items.size()) {
                return project;
            }
            items.set(index, change.apply(items.get(index)));
            return write.apply(project, items);
        });
    }

    /** The rig editor, on one hitbox. */
    FormView.Plan rig(int wanted) {
        List<Entry> all = hitboxes();
        int index = Math.max(0, Math.min(wanted, all.size() - 1));
        EditedEntries hitbox =
                item(this::hitboxes, index, (project, edited) -> Characters.withHitboxes(project, object(), edited));
        List<Property<?>> fields = Form.applying(hitbox, RigFields.ALL).stream()
                .filter(field -> !field.equals(RigFields.BONE))
                .toList();
        return new FormView.Plan("rig " + id, List.of(index, all.isEmpty(), ClassForm.keys(fields)), form -> {
            Button done = Ui.styled(Ui.button("Done", () -> bench.selection().set(new Selected.Item(id))), "small");
            done.setId("rig-done");
            Button add = Ui.iconButton(Feather.PLUS, "Add a hitbox on this bone", () -> add(index));
            add.setId("hitbox-add");
            Button remove = Ui.iconButton(
                    Feather.TRASH_2,
                    "Remove this hitbox",
                    () -> editRig("Remove hitbox", ListEditor.at(index, list -> list.remove(index))));
            remove.setId("hitbox-remove");
            remove.setDisable(all.isEmpty());
            form.heading("Hitboxes", add, remove, done);
            form.remark(
                    () -> Characters.rig(bench.project(), object()).isPresent()
                            ? "Every character with the rig " + object().get(ObjectFields.RIG) + " changes with it."
                            : "The first edit saves these hitboxes in the project, as a rig that characters can share.",
                    "muted");
            if (all.isEmpty()) {
                form.add(Ui.hint("Shots pass through it. Add a hitbox with +."));
                return;
            }
            Choice<Integer> which = new Choice<>(
                    () -> IntStream.range(0, hitboxes().size()).boxed().toList(),
                    i -> hitboxes().stream()
                            .skip(i)
                            .findFirst()
                            .map(RigFields::nameOf)
                            .orElse(""),
                    this::select);
            which.setId("hitbox-choice");
            Choice<String> bone = new Choice<>(
                    () -> physique().map(CharacterBody::bones).orElse(List.of()),
                    name -> name,
                    name -> bench.document()
                            .edit("Set bone", hitbox.writer().apply(entry -> entry.with(RigFields.BONE, name))));
            bone.setId("hitbox-bone");
            form.onRefresh(() -> {
                which.showValue(index);
                hitbox.own().get().forEach(entry -> bone.showValue(entry.get(RigFields.BONE)));
            });
            form.add(Form.line("Hitbox", which), Form.line("Bone", bone));
            form.prefix("hitbox-");
            fields.forEach(field -> form.add(form.row(hitbox, field)));
            form.fact(
                    "Damage",
                    () -> hitbox.own().get().stream()
                            .map(entry -> "× "
                                    + Units.digits(DamageRule.multiplier(bench.project(), RigFields.nameOf(entry)), 4))
                            .collect(Collectors.joining()));
        });
    }

    private void add(int beside) {
        List<Entry> all = hitboxes();
        String bone = all.isEmpty()
                ? physique().map(physique -> physique.bones().get(0)).orElse("root")
                : all.get(beside).get(RigFields.BONE);
        editRig(
                "Add hitbox",
                list -> list.add(Entry.EMPTY
                        .with(RigFields.BONE, bone)
                        .withName(Names.free(
                                bone, all.stream().map(RigFields::nameOf).toList()))
                        .with(RigFields.SHAPE, "sphere")
                        .with(RigFields.RADIUS, 0.08)));
        select(all.size());
    }

    private void editRig(String name, Consumer<List<Entry>> change) {
        List<Entry> edited = new ArrayList<>(hitboxes());
        change.accept(edited);
        bench.document().edit(name, project -> Characters.withHitboxes(project, object(), edited));
    }

    private void select(int hitbox) {
        bench.selection().set(new Selected.RigPart(id, hitbox));
    }
}
