package trajlab.ui.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.files.Json;
import trajlab.project.ClassFields;
import trajlab.project.ClassMapping;
import trajlab.project.ClassTable;
import trajlab.project.Entry;
import trajlab.project.HitEffects;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.Property;
import trajlab.project.SurfaceTable;
import trajlab.project.TableRole;
import trajlab.project.Tables;
import trajlab.table.DataTable;
import trajlab.table.StructMember;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;
import trajlab.ui.effects.EffectPreview;

/** The panel beside a table: what the project uses it for, and how its columns and assets are mapped. */
final class TableDetails extends ScrollPane {
    private static final int MAX_MAPPED_COLUMNS = 200;

    private final Workbench bench;
    private final TableFiles files;
    private final EffectPreview audition;
    private final VBox body = Ui.column("inspector-body table-form");
    private List<Object> shown = List.of();

    TableDetails(Workbench bench, TableFiles files) {
        this.bench = bench;
        this.files = files;
        audition = new EffectPreview(bench);
        setContent(body);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    void audition() {
        audition.play();
    }

    void show(TableSheet sheet, Optional<Integer> row) {
        Project project = bench.project();
        DataTable table = sheet.table();
        Optional<Integer> effectRow = row.filter(each -> sheet.role().equals(Optional.of(TableRole.HIT_EFFECTS)));
        Optional<HitEffects.Effect> effect = effectRow.map(each -> HitEffects.of(project, table, each));
        List<Object> inputs = List.of(
                sheet.path(), sheet.role(), project.settings(), table.columns(), effect, effectRow.map(table::name));
        if (inputs.equals(shown)) {
            return;
        }
        shown = inputs;
        body.getChildren().clear();
        effect.ifPresent(found -> effect(table.name(effectRow.orElseThrow()), found));
        sheet.role().ifPresentOrElse(role -> role(sheet, role), () -> unused(sheet));
        add(
                TableForms.heading("File"),
                Ui.hint(sheet.path() + "\n" + table.dialect() + "\nA save changes only the cells that you edited."));
    }

    private void add(Node... nodes) {
        body.getChildren().addAll(nodes);
    }

    private static Button wide(String text, Runnable action) {
        return Ui.grow(Ui.button(text, action));
    }

    private void unused(TableSheet sheet) {
        add(
                TableForms.heading("Use"),
                Ui.hint("Edit and save this table as it is. To see what its values do to shots, use it for:"));
        for (TableRole role : TableRole.values()) {
            Button button = wide(
                    role == TableRole.CLASSES ? "Projectile classes" : role.label(),
                    () -> files.use(role, sheet.path()));
            button.setId("use-for-" + role.name().toLowerCase(Locale.ROOT));
            add(button);
        }
    }

    private void role(TableSheet sheet, TableRole role) {
        add(TableForms.heading("Columns"));
        if (role == TableRole.CLASSES) {
            add(Ui.hint("Each row is a class. A field that is mapped to a column is stored only in that column."));
            bench.project().classes().table().ifPresent(this::classColumns);
            return;
        }
        for (String ours : role.columns()) {
            Choice<String> choice = new Choice<>(
                    sheet.table()::labels,
                    name -> name,
                    theirs -> edit("Map the column " + theirs, project -> Tables.mapColumn(project, ours, theirs)));
            int column = TableRole.column(bench.project(), sheet.table(), ours);
            choice.showValue(column < 0 ? "none" : sheet.table().labels().get(column));
            add(TableForms.row(ours, "The column of the game's table that holds this field.", choice));
        }
        if (role == TableRole.TOUGHNESS && role.path(bench.project()).equals(sheet.path())) {
            SurfaceTable.COLUMNS.forEach(ours -> add(surfaceColumn(sheet.table(), ours)));
        }
        if (!role.path(bench.project()).equals(sheet.path())) {
            add(Ui.hint("Some class uses this table in place of the project's."));
        } else if (role == TableRole.TOUGHNESS) {
            add(
                    TableForms.heading("Scale"),
                    Ui.hint(scale(bench.project().settings())),
                    wide("Map the game's scale…", () -> files.use(role, sheet.path())));
            add(
                    TableForms.heading("Starter materials"),
                    Ui.hint("Their values are illustrative: calibrate them against your game."));
            add(wide(
                    "Add those that are missing",
                    () -> edit("Add the starter materials", project -> Tables.withStarterRows(project, role))));
        } else {
            add(Ui.hint(
                    "A row called " + TableRole.DEFAULT_ROW + " applies to everything that has no row of its own."));
        }
    }

    private HBox surfaceColumn(DataTable table, String ours) {
        List<Optional<String>> options = new ArrayList<>(List.of(Optional.of("")));
        table.labels().forEach(label -> options.add(Optional.of(label)));
        if (table.findColumn(ours) < 0) {
            options.add(Optional.empty());
        }
        Choice<Optional<String>> choice = new Choice<>(
                () -> options,
                theirs -> theirs.map(label -> label.isEmpty() ? "not used" : label)
                        .orElse("Add a column"),
                theirs -> edit(
                        "Map " + ours,
                        project -> theirs.map(label -> SurfaceTable.map(project, ours, label))
                                .orElseGet(() -> SurfaceTable.add(project, ours))));
        int column = SurfaceTable.column(bench.project(), table, ours);
        choice.showValue(Optional.of(column < 0 ? "" : table.labels().get(column)));
        choice.setId("map-" + DataTable.fold(ours));
        return TableForms.row(
                ours, "The column that holds this for each material. It is combined with the class's value.", choice);
    }

    private static String scale(Entry settings) {
        String usual = settings.has(ProjectFields.TOUGHNESS_CURVE)
                ? "A curve maps the table's values to MPa."
                : settings.has(ProjectFields.TOUGHNESS_SCALE)
                        ? "One unit of the table is " + Json.number(settings.get(ProjectFields.TOUGHNESS_SCALE))
                                + " MPa."
                        : "The table's values are taken as MPa.";
        return usual + " Type in the MPa column to override one material.";
    }

    private void classColumns(ClassTable rows) {
        List<Optional<Property<?>>> fields = new ArrayList<>(List.of(Optional.empty()));
        rows.fields().forEach(field -> fields.add(Optional.of(field)));
        List<String> labels = StructMember.labels(rows.table());
        for (String label : labels.subList(0, Math.min(labels.size(), MAX_MAPPED_COLUMNS))) {
            Optional<Property<?>> mapped = fields.stream()
                    .flatMap(Optional::stream)
                    .filter(field -> Names.same(rows.columns().getOrDefault(field.key(), ""), label))
                    .findFirst();
            Choice<Optional<Property<?>>> choice = new Choice<>(
                    () -> fields,
                    field -> field.map(Property::label).orElse("–"),
                    field -> edit("Map the column " + label, project -> ClassMapping.withField(project, label, field)));
            choice.showValue(mapped);
            add(TableForms.row(
                    label.contains(".") && rows.table().findColumn(label) < 0
                            ? "› " + label.substring(label.lastIndexOf('.') + 1)
                            : label,
                    label,
                    choice));
            mapped.filter(field -> ClassTable.unitsOf(field.quantity()).size() > 1)
                    .ifPresent(field -> {
                        Choice<String> unit = new Choice<>(
                                () -> List.copyOf(
                                        ClassTable.unitsOf(field.quantity()).keySet()),
                                name -> field.equals(ClassFields.FIRE_RATE) && name.equals(ClassTable.SECONDS_PER_SHOT)
                                        ? "s between shots"
                                        : name,
                                name -> edit(
                                        "Set the unit of " + label,
                                        project -> ClassMapping.withUnit(project, field, name)));
                        unit.showValue(rows.units()
                                .getOrDefault(field.key(), field.quantity().unit()));
                        add(TableForms.row("      in", "The unit of " + label + ".", unit));
                    });
        }
    }

    private void effect(String material, HitEffects.Effect effect) {
        audition.show(effect);
        Button play = wide("Play", audition::play);
        play.setId("audition");
        add(TableForms.heading("A hit on " + material), audition, play);
        Button sound = wide(
                effect.soundFile()
                        .map(file -> String.valueOf(file.getFileName()))
                        .orElse("Choose a WAV file…"),
                () -> bench.files()
                        .open("Choose the sound to play for " + effect.sound(), List.of("wav"))
                        .ifPresent(file -> edit(
                                "Map a sound",
                                project -> HitEffects.withSound(project, effect.sound(), project.pathTo(file)))));
        sound.setMinWidth(0);
        Button forget = Ui.iconButton(
                Feather.X,
                "Play nothing for this asset",
                () -> edit("Unmap a sound", project -> HitEffects.withSound(project, effect.sound(), "")));
        forget.setVisible(effect.soundFile().isPresent());
        Choice<String> preset = new Choice<>(
                ProjectFields.PARTICLE_PRESETS::options,
                name -> name,
                name -> edit("Map a particle", project -> HitEffects.withPreset(project, effect.particle(), name)));
        preset.showValue(effect.preset());
        sound.setDisable(effect.sound().isEmpty());
        preset.setDisable(effect.particle().isEmpty());
        add(TableForms.row(
                "Plays",
                "The file that previews play in place of the row's sound asset.",
                Ui.row("property", sound, forget)));
        add(TableForms.row("Shows", "The preset that previews draw in place of the row's particle asset.", preset));
        boolean blank = Stream.of(effect.sound(), effect.particle()).anyMatch(String::isEmpty);
        add(Ui.hint(
                blank
                        ? "Type an asset's path or name in the row, then choose its preview."
                        : "The table keeps the game's own asset paths."));
    }

    private void edit(String name, UnaryOperator<Project> edit) {
        bench.document().edit(name, edit);
    }
}
