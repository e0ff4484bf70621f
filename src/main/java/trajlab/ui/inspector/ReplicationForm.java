package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.Region;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.ReplicationFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;

/** The settings of physics objects over the network: the project's, one player's, and the selected object's. */
public final class ReplicationForm {
    private final Workbench bench;
    private final StringProperty chosen;

    private ReplicationForm(Workbench bench, StringProperty chosen) {
        this.bench = bench;
        this.chosen = chosen;
    }

    /** Shows the connection of the player whose entry has the id, and sets the id when another is picked. */
    public static Region of(Workbench bench, StringProperty player) {
        return new FormView(
                bench,
                new ReplicationForm(bench, player)::plan,
                player,
                bench.selection().all());
    }

    private List<Entry> players() {
        // In the order of the clients, so that both start on the same one.
        return bench.scene().objects().stream()
                .filter(BodyFields::isPlayer)
                .sorted(Comparator.comparing(ObjectFields::isCharacter))
                .toList();
    }

    private FormView.Plan plan() {
        EditedEntries settings = EditedEntries.of(bench, List.of(Project.SETTINGS_ID));
        Optional<Entry> player = bench.scene()
                .find(chosen.get())
                .filter(BodyFields::isPlayer)
                .or(() -> players().stream().findFirst());
        EditedEntries link = player.map(entry -> EditedEntries.of(bench, List.of(entry.id())))
                .orElse(settings);
        boolean interpolates =
                bench.project().settings().get(ReplicationFields.MODE).equals("interpolate");
        List<Entry> launchers = bench.scene().launchers().stream()
                .filter(launcher ->
                        player.isPresent() && bench.scene().ownerOf(launcher).equals(player))
                .toList();
        Optional<Entry> picked = bench.selection().ids().stream()
                .flatMap(id -> bench.scene().find(id).stream())
                .filter(ObjectFields::isPrimitive)
                .findFirst();
        List<Object> shape = new ArrayList<>(List.of(
                ClassForm.keys(Form.applying(settings, ReplicationFields.SETTINGS)),
                player.map(entry -> entry.id() + entry.name())));
        launchers.forEach(launcher -> shape.add(shapeOf(launcher)));
        shape.add(picked.map(this::shapeOf));
        return new FormView.Plan("replication", shape, form -> {
            form.properties(settings, inGroupOf(ReplicationFields.MODE));
            form.heading("Connection");
            player.ifPresent(entry -> form.add(Form.line("Player", players(entry))));
            ReplicationFields.PLAYER.stream()
                    .filter(field -> interpolates || !field.equals(NetworkFields.INTERPOLATION_DELAY))
                    .forEach(field -> form.add(form.row(link, field)));
            form.properties(settings, inGroupOf(ReplicationFields.JUMP));
            form.properties(settings, ReplicationFields.SERVER);
            launchers.forEach(launcher -> script(form, launcher));
            form.heading("Object");
            form.add(Form.line("Selected", objects(picked)));
            picked.filter(entry -> !launchers.contains(entry)).ifPresent(entry -> {
                if (bench.scene().isLauncher(entry.id())) {
                    script(form, entry);
                } else {
                    BodyForm.addTo(form, EditedEntries.of(bench, List.of(entry.id())));
                }
            });
        });
    }

    private Object shapeOf(Entry entry) {
        EditedEntries subject = EditedEntries.of(bench, List.of(entry.id()));
        return List.of(
                entry.id(),
                entry.name(),
                BodyForm.shape(subject),
                ClassForm.keys(Form.applying(subject, NetworkFields.scriptOf(bench.scene(), entry))));
    }

    private static List<Property<?>> inGroupOf(Property<?> first) {
        return ReplicationFields.SETTINGS.stream()
                .filter(field -> field.group().equals(first.group()))
                .toList();
    }

    private void script(Form form, Entry launcher) {
        EditedEntries subject = EditedEntries.of(bench, List.of(launcher.id()));
        boolean atCharacter = players().stream()
                .anyMatch(one -> ObjectFields.isCharacter(one)
                        && one.name().equalsIgnoreCase(launcher.get(NetworkFields.TARGET)));
        form.heading("Script of " + launcher.name());
        Form.applying(subject, NetworkFields.scriptOf(bench.scene(), launcher)).stream()
                .filter(field -> atCharacter || !field.equals(NetworkFields.TARGET_HITBOX))
                .forEach(field -> form.add(form.row(subject, field)));
    }

    private String nameOf(String id) {
        return bench.scene().find(id).map(Entry::name).orElse("none");
    }

    private Region players(Entry shown) {
        Choice<String> choice =
                new Choice<>(() -> players().stream().map(Entry::id).toList(), this::nameOf, chosen::set);
        choice.setId("physics-player");
        choice.showValue(shown.id());
        return choice;
    }

    private Region objects(Optional<Entry> shown) {
        Choice<String> choice = new Choice<>(
                () -> bench.scene()
                        .entries()
                        .filter(ObjectFields::isPrimitive)
                        .map(Entry::id)
                        .limit(200)
                        .toList(),
                this::nameOf,
                id -> bench.selection().set(new Selected.Item(id)));
        choice.setId("physics-object");
        choice.showValue(shown.map(Entry::id).orElse(""));
        return choice;
    }
}
