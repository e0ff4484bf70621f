package trajlab.ui.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.project.ClassFields;
import trajlab.project.Classes;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.FieldGroups;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.PropertyType;
import trajlab.project.WeaponFields;
import trajlab.table.DataTable;
import trajlab.ui.grid.Sheet;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** All classes side by side: a column for each, a row for each field. Clearing a cell goes back to the inherited value. */
final class ClassSheet implements Sheet {
    /** A field or, with a channel, one of the responses; or the heading of the field's group. */
    private record Line(Property<?> field, String channel, boolean heading) {
        @Nullable
        Object own(Entry entry) {
            Object json = entry.json(field.key());
            return channel.isEmpty()
                    ? json
                    : Names.lookUp(Json.members(json), channel).orElse(null);
        }

        Object usual() {
            return channel.isEmpty()
                    ? field.json(Entry.EMPTY)
                    : DataTable.fold(ProjectileClass.DEFAULT.response(channel).name());
        }

        Entry with(Entry entry, @Nullable Object json) {
            if (channel.isEmpty()) {
                return entry.withJson(field.key(), json);
            }
            Map<String, Object> responses = Json.members(entry.json(field.key()));
            String key = responses.keySet().stream()
                    .filter(name -> Names.same(name, channel))
                    .findFirst()
                    .orElse(channel);
            responses = Json.with(responses, key, json);
            return entry.withJson(field.key(), responses.isEmpty() ? null : responses);
        }

        Measure measure() {
            return Measure.withSymbol(field.quantity().unit());
        }
    }

    private static final int MAX_ZONES = 30;

    private final Project shown;
    private final Classes classes;
    private final Classes saved;
    private final Units units;
    private final List<Entry> entries;
    private final List<Line> lines = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>(List.of(new Column("Field", "", false)));

    ClassSheet(Project project, Project lastSaved, Units units) {
        classes = project.classes();
        saved = lastSaved.classes();
        this.units = units;
        entries = classes.inTreeOrder();
        shown = project;
        String group = "Class";
        for (Property<?> field : FieldGroups.CLASS_FIELDS) {
            if (!field.group().equals(group)) {
                group = field.group();
                lines.add(new Line(field, "", true));
            }
            if (field.equals(ClassFields.RESPONSES)) {
                project.channels().forEach(channel -> lines.add(new Line(field, channel, false)));
            } else if (field.equals(WeaponFields.ZONE_MULTIPLIERS)) {
                DamageRule.zones(project).stream()
                        .limit(MAX_ZONES)
                        .forEach(zone -> lines.add(new Line(WeaponFields.zoneMultiplier(zone, 1), "", false)));
            } else if (!field.equals(ClassFields.NAME)) {
                lines.add(new Line(field, "", false));
            }
        }
        entries.forEach(entry -> columns.add(new Column(entry.name(), "", true)));
    }

    /** Returns the class in a column. */
    Optional<Entry> entry(int column) {
        return column == 0 ? Optional.empty() : Optional.of(entries.get(column - 1));
    }

    int columnOf(String id) {
        return 1 + entries.stream().map(Entry::id).toList().indexOf(id);
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public int rowCount() {
        return entries.isEmpty() ? 0 : lines.size();
    }

    private Object value(int row, int column) {
        Line line = lines.get(row);
        Entry type = classes.resolved(entries.get(column - 1));
        Object json = line.heading ? "" : line.own(type);
        if (json == null && line.field.group().equals(WeaponFields.ZONE_MULTIPLIERS.group())) {
            return DamageRule.multiplier(
                    shown, type, line.field.key().substring(line.field.key().indexOf('.') + 1));
        }
        return json == null ? line.usual() : json;
    }

    @Override
    public Cell cell(int row, int column) {
        Line line = lines.get(row);
        if (line.heading) {
            return Cell.of(column == 0 ? line.field.group().toUpperCase(Locale.ROOT) : "", Style.HEADING);
        }
        if (column == 0) {
            String label = line.channel.isEmpty() ? line.field.label() : "At " + line.channel;
            return new Cell(
                    line.field.equals(ClassFields.DRAG_MODEL) ? "Drag model" : label,
                    units.symbol(line.measure()),
                    Style.PLAIN,
                    false,
                    0);
        }
        Entry entry = entries.get(column - 1);
        Object own = line.own(entry);
        Style style = own != null
                ? Style.OVERRIDDEN
                : line.field.appliesTo(classes.resolved(entry)) ? Style.MUTED : Style.UNUSED;
        boolean changed =
                !Optional.ofNullable(own).equals(saved.byId(entry.id()).map(line::own));
        return new Cell(
                show(line, value(row, column)),
                "",
                line.field.fault(entry).isPresent() ? Style.FAULTY : style,
                changed,
                0);
    }

    private String show(Line line, Object json) {
        if (json instanceof Double number) {
            return Units.digits(units.toShown(line.measure(), number), 8);
        }
        return json instanceof Boolean flag ? (flag ? "yes" : "no") : json.equals(Json.NULL) ? "none" : json.toString();
    }

    @Override
    public double number(int row, int column) {
        return column > 0 && value(row, column) instanceof Double number
                ? units.toShown(lines.get(row).measure(), number)
                : Double.NaN;
    }

    @Override
    public String explain(int row, int column) {
        Line line = lines.get(row);
        String origin = entry(column)
                .map(entry -> classes.lineage(entry).stream()
                        .filter(each -> line.own(each) != null)
                        .findFirst()
                        .map(each -> !each.equals(entry)
                                ? "From " + each.name() + ". "
                                : classes.isInTable(entry, line.field)
                                        ? "In the weapon table. "
                                        : "Set in this class; Delete resets it. ")
                        .orElse("The default. "))
                .orElse("");
        return line.heading ? "" : origin + line.field.help();
    }

    @Override
    public boolean isEditable(int row, int column) {
        return column > 0 && row < lines.size() && !lines.get(row).heading;
    }

    @Override
    public Project write(Project project, List<Edit> edits) {
        Project edited = project;
        for (Edit edit : edits) {
            Line line = lines.get(edit.row());
            Entry entry = entries.get(edit.column() - 1);
            String source = entry.name() + ", " + line.field.label();
            Object json = edit.text().isBlank()
                    ? null
                    : parse(source, line, edit.text().strip());
            if (json != null) {
                line.field.fault(line.with(Entry.EMPTY, json)).ifPresent(cause -> {
                    throw new BadInputException(source, "", line.field.label() + " " + cause + ".");
                });
            }
            UnaryOperator<Entry> change = own -> line.with(own, json);
            edited = edited.edit(entry.id(), change);
        }
        return edited;
    }

    @Override
    public List<String> choices(int row, int column) {
        PropertyType<?> kind = lines.get(row).field.kind() instanceof PropertyType.ByName<?> byName
                ? byName.values()
                : lines.get(row).field.kind();
        return !isEditable(row, column)
                ? List.of()
                : kind instanceof PropertyType.Choice choice
                        ? choice.options()
                        : kind instanceof PropertyType.Flag ? List.of("yes", "no") : List.of();
    }

    private Object parse(String source, Line line, String text) {
        PropertyType<?> kind =
                line.field.kind() instanceof PropertyType.ByName<?> byName ? byName.values() : line.field.kind();
        String word = DataTable.fold(text);
        if (kind instanceof PropertyType.Flag) {
            return word.matches("y(es)?|true|1|on")
                    ? (Object) true
                    : word.matches("no?|false|0|off") ? (Object) false : text;
        }
        if (kind instanceof PropertyType.Choice choice) {
            return choice.options().stream()
                    .filter(option -> option.startsWith(word))
                    .findFirst()
                    .orElse(text);
        }
        if (kind instanceof PropertyType.Text) {
            return text;
        }
        try {
            return word.equals("none") ? Json.NULL : (Object) units.parse(line.measure(), text);
        } catch (IllegalArgumentException refusal) {
            throw new BadInputException(source, "", String.valueOf(refusal.getMessage()));
        }
    }
}
