package trajlab.project;

import java.util.Comparator;
import java.util.List;

/** The order in which forms and grids show a class's fields: by the group that each field names, the most used first. */
public final class FieldGroups {
    private static final List<String> FIRST = List.of(
            "Class",
            "Engine",
            "Damage",
            "Firing",
            "Spread",
            "Flight",
            "Drag",
            "Impact",
            "Sliding",
            "Blast",
            "Zone multipliers");
    private static final List<String> LAST = List.of("Collision", "Tracer", "Tables");

    /** Every field of a class. A group that is not listed above stands between the two lists. */
    public static final List<Property<?>> CLASS_FIELDS = ClassFields.ALL.stream()
            .sorted(Comparator.<Property<?>>comparingInt(field -> rank(field.group()))
                    .thenComparing(Property::group))
            .toList();

    private FieldGroups() {}

    private static int rank(String group) {
        return FIRST.contains(group) ? FIRST.indexOf(group) : FIRST.size() + 1 + LAST.indexOf(group);
    }
}
