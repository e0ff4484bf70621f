package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.project.ClassFields;
import trajlab.project.DamageRule;
import trajlab.project.EngineProfile;
import trajlab.project.Entry;
import trajlab.project.FieldGroups;
import trajlab.project.MovementFields;
import trajlab.project.Property;
import trajlab.project.PropertyType;
import trajlab.project.WeaponFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** The fields of projectile classes: inherited values in grey, overrides in bold with an arrow that resets them. */
public final class ClassForm {
    private static final int MAX_ZONES = 30;

    private ClassForm() {}

    /** A scrolling form for whichever classes have these ids. */
    public static Region of(Workbench bench, ObservableValue<List<String>> ids) {
        return new FormView(bench, () -> plan(bench, ids.getValue()), ids);
    }

    static FormView.Plan plan(Workbench bench, List<String> ids) {
        EditedEntries subject = EditedEntries.ofClasses(bench, ids);
        List<Property<?>> fields = subject.own().get().isEmpty() ? List.of() : fields(bench, subject, ids.size() == 1);
        return new FormView.Plan("classes " + ids, keys(fields), form -> {
            if (fields.isEmpty()) {
                form.add(Ui.hint("Choose a class to see its fields."));
            }
            form.prefix("class-");
            form.properties(subject, fields);
        });
    }

    static List<String> keys(List<Property<?>> fields) {
        // A zone's fallback follows the damage table, and the form must follow it.
        return fields.stream()
                .map(field -> field.key() + " " + field.label()
                        + (field.key().startsWith("zoneMultipliers.") ? field.fallback() : ""))
                .toList();
    }

    /** The fields that apply, with a response for each channel. */
    static List<Property<?>> fields(Workbench bench, EditedEntries subject, boolean named) {
        List<Property<?>> fields = new ArrayList<>();
        List<Movement> movements = subject.effective().get().stream()
                .map(MovementFields::movement)
                .distinct()
                .toList();
        EngineProfile engine = EngineProfile.of(movements.size() == 1 ? movements.get(0) : Movement.EXACT);
        for (Property<?> field : Form.applying(subject, FieldGroups.CLASS_FIELDS)) {
            if (field.equals(ClassFields.RESPONSES)) {
                for (String channel : bench.project().channels()) {
                    String usual =
                            ProjectileClass.DEFAULT.response(channel).name().toLowerCase(Locale.ROOT);
                    fields.add(member(ClassFields.RESPONSES, channel, usual));
                }
            } else if (field.equals(WeaponFields.ZONE_MULTIPLIERS)) {
                Entry first = subject.effective().get().stream().findFirst().orElse(Entry.EMPTY);
                DamageRule.zones(bench.project()).stream()
                        .limit(MAX_ZONES)
                        .forEach(zone -> fields.add(WeaponFields.zoneMultiplier(
                                zone,
                                DamageRule.multiplier(
                                        bench.project(), first.withJson(field.key() + "." + zone, null), zone))));
            } else if (named || !field.equals(ClassFields.NAME)) {
                fields.add(engine.relabelled(field));
            }
        }
        return fields;
    }

    /** One member of a property that maps names to values, as a property of its own. */
    @SuppressWarnings("unchecked") // The only kind of a map is ByName, of the map's values.
    static <V> Property<V> member(Property<Map<String, V>> map, String name, V usual) {
        PropertyType<V> kind = ((PropertyType.ByName<V>) map.kind()).values();
        return new Property<>(map.key() + "." + name, name, map.group(), kind, usual, map.help(), false, entry -> true);
    }
}
