package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.Region;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.rewind.RewindRule;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;

/** The simulator's settings: the server's, one player's connection, and the scripts of that player's launchers. */
public final class NetworkForm {
    private final Workbench bench;
    private final StringProperty chosen = new SimpleStringProperty("");

    // Several presets can have the same limits, so only the one that was picked is named.
    private String picked = "";

    private NetworkForm(Workbench bench) {
        this.bench = bench;
        bench.selection()
                .all()
                .subscribe(selected -> players().stream()
                        .filter(player -> bench.selection().ids().contains(player.id()))
                        .findFirst()
                        .ifPresent(player -> chosen.set(player.id())));
    }

    public static Region of(Workbench bench) {
        NetworkForm form = new NetworkForm(bench);
        return new FormView(bench, form::plan, form.chosen);
    }

    private List<Entry> players() {
        return bench.scene().objects().stream()
                .filter(ObjectFields::isCharacter)
                .toList();
    }

    private List<Entry> launchersOf(Entry player) {
        return bench.scene().launchers().stream()
                .filter(launcher -> bench.scene().ownerOf(launcher).equals(Optional.of(player)))
                .toList();
    }

    private FormView.Plan plan() {
        EditedEntries settings = EditedEntries.of(bench, List.of(Project.SETTINGS_ID));
        Optional<Entry> player = players().stream()
                .min(Comparator.comparingInt(one ->
                        one.id().equals(chosen.get()) ? 0 : launchersOf(one).isEmpty() ? 2 : 1));
        List<Entry> entries = player.stream()
                .flatMap(one -> Stream.concat(Stream.of(one), launchersOf(one).stream()))
                .toList();
        List<Object> shape = new ArrayList<>(List.of(ClassForm.keys(Form.applying(settings, NetworkFields.SETTINGS))));
        for (Entry entry : entries) {
            EditedEntries subject = EditedEntries.of(bench, List.of(entry.id()));
            shape.add(List.of(entry.id(), entry.name(), ClassForm.keys(Form.applying(subject, fieldsOf(entry)))));
        }
        return new FormView.Plan("network", shape, form -> {
            List<Property<?>> first = NetworkFields.SETTINGS.stream()
                    .filter(field -> field.group().equals(NetworkFields.POLICY.group()))
                    .toList();
            form.properties(settings, first);
            if (Form.applying(settings, first).contains(NetworkFields.CAP)) {
                form.add(Form.line("Preset", presets(form)));
            }
            for (int i = 0; i < entries.size(); i++) {
                Entry entry = entries.get(i);
                form.heading(i == 0 ? "Connection" : "Script of " + entry.name());
                if (i == 0) {
                    form.add(Form.line("Player", players(entry)));
                }
                EditedEntries subject = EditedEntries.of(bench, List.of(entry.id()));
                Form.applying(subject, fieldsOf(entry)).forEach(field -> form.add(form.row(subject, field)));
            }
            form.properties(
                    settings,
                    NetworkFields.SETTINGS.stream()
                            .filter(field -> !first.contains(field))
                            .toList());
            markConflict(form, NetworkFields.SEND_RATE);
            markConflict(form, NetworkFields.RECORD_EVERY);
        });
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
        return bench.scene().isLauncher(entry.id())
                ? NetworkFields.scriptOf(bench.scene(), entry)
                : NetworkFields.PLAYER;
    }

    private Region players(Entry shown) {
        Choice<String> choice = new Choice<>(
                () -> players().stream().map(Entry::id).toList(),
                id -> bench.scene().find(id).map(Entry::name).orElse(""),
                chosen::set);
        choice.setId("network-player");
        choice.showValue(shown.id());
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
