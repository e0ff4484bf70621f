package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.ReplicationFields;
import trajlab.rewind.RewindRule;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;

/** The simulator's settings: the server's, one player's connection and scripts, and the selected object's physics. */
public final class NetworkForm {
    private final Workbench bench;
    private final StringProperty chosen;

    // Several presets can have the same limits, so only the one that was picked is named.
    private String picked = "";

    private NetworkForm(Workbench bench, StringProperty chosen) {
        this.bench = bench;
        this.chosen = chosen;
    }

    /**
     * Shows the connection of the player whose entry has an id, and sets the id when another is picked.
     *
     * @param bodiesFirst whether the bodies' replication stands at the top, in place of the hit policy
     */
    public static Region of(
            Workbench bench,
            StringProperty player,
            ObservableValue<Boolean> hasBodies,
            ObservableValue<Boolean> bodiesFirst) {
        NetworkForm form = new NetworkForm(bench, player);
        return new FormView(
                bench,
                () -> form.plan(hasBodies.getValue(), bodiesFirst.getValue()),
                player,
                hasBodies,
                bodiesFirst,
                bench.selection().all());
    }

    private List<Entry> players() {
        return bench.scene().objects().stream().filter(BodyFields::isPlayer).toList();
    }

    private List<Entry> launchersOf(Entry player) {
        return bench.scene().launchers().stream()
                .filter(launcher -> bench.scene().ownerOf(launcher).equals(Optional.of(player)))
                .toList();
    }

    private FormView.Plan plan(boolean hasBodies, boolean bodiesFirst) {
        EditedEntries settings = EditedEntries.of(bench, List.of(Project.SETTINGS_ID));
        // In the same order as the workspace, so that both start on the same player.
        Optional<Entry> player = players().stream()
                .min(Comparator.comparingInt(one -> one.id().equals(chosen.get())
                        ? 0
                        : !ObjectFields.isCharacter(one) ? 1 : launchersOf(one).isEmpty() ? 3 : 2));
        List<Entry> launchers = player.map(this::launchersOf).orElse(List.of());
        Optional<Entry> object = bench.selection().ids().stream()
                .flatMap(id -> bench.scene().find(id).stream())
                .filter(entry -> hasBodies && ObjectFields.isPrimitive(entry))
                .findFirst();
        List<Property<?>> policy = groupOf(NetworkFields.POLICY, NetworkFields.SETTINGS);
        List<Property<?>> mode = groupOf(ReplicationFields.MODE, ReplicationFields.SETTINGS);
        List<Property<?>> first = bodiesFirst ? mode : policy;
        List<Property<?>> rest = Stream.concat(
                        ReplicationFields.SETTINGS.stream().filter(any -> hasBodies), NetworkFields.SETTINGS.stream())
                .filter(field -> !first.contains(field))
                .toList();
        List<Object> shape = new ArrayList<>(
                List.of(ClassForm.keys(Form.applying(settings, first)), ClassForm.keys(Form.applying(settings, rest))));
        Stream.of(player.stream(), launchers.stream(), object.stream())
                .flatMap(entries -> entries)
                .forEach(entry -> shape.add(List.of(
                        entry.id(),
                        entry.name(),
                        BodyForm.shape(subject(entry)),
                        ClassForm.keys(Form.applying(subject(entry), fieldsOf(entry))))));
        return new FormView.Plan("network", shape, form -> {
            settingsRows(form, settings, first);
            // A scene with bodies and no player has a spectator, whose connection is in the settings.
            player.or(() -> Optional.of(bench.project().settings()).filter(any -> hasBodies))
                    .ifPresent(entry -> {
                        form.heading("Connection");
                        player.ifPresent(one -> form.add(
                                Form.line("Player", choice("network-player", one.id(), this::players, chosen::set))));
                        rows(form, entry);
                    });
            launchers.forEach(launcher -> script(form, launcher));
            settingsRows(form, settings, rest);
            markConflict(form, NetworkFields.SEND_RATE);
            markConflict(form, NetworkFields.RECORD_EVERY);
            if (hasBodies) {
                addObject(form, object, launchers);
            }
        });
    }

    /** The policy's group ends with its presets. */
    private void settingsRows(Form form, EditedEntries settings, List<Property<?>> fields) {
        fields.stream()
                .collect(Collectors.groupingBy(Property::group, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(group -> {
                    form.properties(settings, group);
                    if (Form.applying(settings, group).contains(NetworkFields.CAP)) {
                        form.add(Form.line("Preset", presets(form)));
                    }
                });
    }

    private void addObject(Form form, Optional<Entry> object, List<Entry> shownAbove) {
        form.heading("Object");
        form.add(Form.line(
                "Selected",
                choice(
                        "physics-object",
                        object.map(Entry::id).orElse(""),
                        () -> bench.scene()
                                .entries()
                                .filter(ObjectFields::isPrimitive)
                                .toList(),
                        id -> bench.selection().set(new Selected.Item(id)))));
        object.filter(entry -> !shownAbove.contains(entry)).ifPresent(entry -> {
            if (bench.scene().isLauncher(entry.id())) {
                script(form, entry);
            } else {
                BodyForm.addTo(form, subject(entry));
            }
        });
    }

    private static List<Property<?>> groupOf(Property<?> member, List<Property<?>> all) {
        return all.stream()
                .filter(field -> field.group().equals(member.group()))
                .toList();
    }

    private EditedEntries subject(Entry entry) {
        return EditedEntries.of(bench, List.of(entry.id()));
    }

    private void script(Form form, Entry launcher) {
        form.heading("Script of " + launcher.name());
        rows(form, launcher);
    }

    private void rows(Form form, Entry entry) {
        EditedEntries subject = subject(entry);
        Form.applying(subject, fieldsOf(entry)).forEach(field -> form.add(form.row(subject, field)));
    }

    private void markConflict(Form form, Property<?> property) {
        Optional.ofNullable(form.lookup("#" + property.key().replace('.', '-')))
                .ifPresent(field -> form.onRefresh(() -> Ui.mark(
                        field,
                        "invalid",
                        NetworkFields.conflict(bench.project().settings(), property)
                                .isPresent())));
    }

    private List<Property<?>> fieldsOf(Entry entry) {
        if (!bench.scene().isLauncher(entry.id())) {
            return ObjectFields.isCharacter(entry) ? NetworkFields.PLAYER : ReplicationFields.PLAYER;
        }
        boolean atCharacter = players().stream()
                .anyMatch(one ->
                        ObjectFields.isCharacter(one) && one.name().equalsIgnoreCase(entry.get(NetworkFields.TARGET)));
        return NetworkFields.scriptOf(bench.scene(), entry).stream()
                .filter(field -> atCharacter || !field.equals(NetworkFields.TARGET_HITBOX))
                .toList();
    }

    private Region choice(String id, String shown, Supplier<List<Entry>> entries, Consumer<String> choose) {
        Choice<String> choice = new Choice<>(
                () -> entries.get().stream().map(Entry::id).toList(),
                one -> bench.scene().find(one).map(Entry::name).orElse("none"),
                choose);
        choice.setId(id);
        choice.showValue(shown);
        return choice;
    }

    private List<RewindRule> presets() {
        return RewindRule.presets(bench.project().settings().get(NetworkFields.TICK_RATE));
    }

    private Region presets(Form form) {
        Choice<String> choice =
                new Choice<>(() -> presets().stream().map(RewindRule::name).toList(), name -> name, name -> {
                    picked = name;
                    presets().stream()
                            .filter(rule -> rule.name().equals(name))
                            .forEach(rule -> bench.document()
                                    .edit(
                                            "Use preset " + name,
                                            project -> project.withSettings(
                                                    settings -> NetworkFields.withPreset(settings, rule))));
                    form.refresh();
                });
        choice.setId("network-preset");
        form.onRefresh(() -> {
            Entry settings = bench.project().settings();
            choice.showValue(presets().stream()
                    .filter(rule -> NetworkFields.rule(NetworkFields.withPreset(settings, rule))
                            .equals(NetworkFields.rule(settings)))
                    .map(RewindRule::name)
                    .filter(picked::equals)
                    .findFirst()
                    .orElse("Custom"));
        });
        return choice;
    }
}
