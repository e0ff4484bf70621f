package trajlab.project;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trajlab.files.Json;

/** Makes the JSON Schemas of a project's files from the property descriptors. */
final class Schemas {
    private static final Property<?> PINS = new Property.Sheet()
            .add(
                    LabFields.PINS,
                    "",
                    new PropertyType.ListOf<>(new PropertyType.Nested(LabFields.OF_PIN)),
                    List.of(),
                    "What is expected of its shot.");
    private static final Property<?> VERIFIED = new Property.Sheet()
            .add(
                    LabFields.VERIFIED,
                    "",
                    new PropertyType.ByName<>(new PropertyType.Flag()),
                    Map.of(),
                    "Written by 'trajlab verify'.");

    private static final Property<?> KILL_PINS = new Property.Sheet()
            .add(
                    LabFields.PINS,
                    "",
                    new PropertyType.ListOf<>(new PropertyType.Nested(KillPinFields.ALL)),
                    List.of(),
                    "How it is expected to kill.");

    private static final Property<?> ZONE_PINS = new Property.Sheet()
            .add(
                    LabFields.PINS,
                    "",
                    new PropertyType.ListOf<>(new PropertyType.Nested(ZonePinFields.ALL)),
                    List.of(),
                    "The most damage that may reach a zone.");

    private Schemas() {}

    static Map<String, Object> project() {
        return file(
                "project",
                joined(
                        ProjectFields.ALL,
                        NetworkFields.SETTINGS,
                        ReplicationFields.SETTINGS,
                        ReplicationFields.PLAYER));
    }

    static Map<String, Object> projectiles() {
        Map<String, Object> file = file("projectiles", List.of());
        properties(file)
                .put(
                        "classes",
                        map("type", "array", "items", entry(joined(ClassFields.ALL, List.of(VERIFIED, KILL_PINS)))));
        return file;
    }

    static Map<String, Object> scene() {
        Map<String, Object> file = file("scene", List.of());
        List<Property<?>> object = joined(
                ObjectFields.ALL, NetworkFields.PLAYER, ReplicationFields.PLAYER, BodyFields.ALL, List.of(ZONE_PINS));
        properties(file).put("objects", map("type", "array", "items", entry(object)));
        properties(file)
                .put(
                        "launchers",
                        map(
                                "type",
                                "array",
                                "items",
                                entry(joined(LauncherFields.ALL, NetworkFields.SHOOTER, List.of(PINS)))));
        return file;
    }

    @SafeVarargs
    private static List<Property<?>> joined(List<Property<?>>... lists) {
        List<Property<?>> all = new ArrayList<>();
        for (List<Property<?>> list : lists) {
            all.addAll(list);
        }
        return all;
    }

    private static Map<String, Object> file(String sort, List<Property<?>> fields) {
        Map<String, Object> schema = map(
                "$schema",
                "https://json-schema.org/draft/2020-12/schema",
                "title",
                "A Trajectory Lab " + sort + " file");
        schema.putAll(object(fields));
        properties(schema).put("format", map("const", "trajlab-" + sort + "/1"));
        schema.put("required", List.of("format"));
        return schema;
    }

    private static Map<String, Object> entry(List<Property<?>> fields) {
        Map<String, Object> schema = object(fields);
        properties(schema).put("id", map("type", "string", "description", "A stable id of your choice."));
        return schema;
    }

    private static Map<String, Object> object(List<Property<?>> fields) {
        Map<String, Object> schema = map("type", "object", "properties", map());
        List<String> required = new ArrayList<>();
        for (Property<?> field : fields) {
            Map<String, Object> parent = schema;
            String[] steps = field.key().split("\\.", -1);
            for (int i = 0; i < steps.length - 1; i++) {
                parent = Json.members(properties(parent).computeIfAbsent(steps[i], key -> object(List.of())));
            }
            String unit = field.quantity().unit();
            Map<String, Object> own = map("description", field.help() + (unit.isEmpty() ? "" : " In " + unit + "."));
            own.putAll(field.equals(VERIFIED) ? map("type", "object") : of(field.kind()));
            Object fallback = field.json(Entry.EMPTY);
            if (!field.required() && !List.of("", List.of(), Map.of()).contains(fallback)) {
                own.put("default", fallback);
            }
            properties(parent).put(steps[steps.length - 1], own);
        }
        // What only some shapes need is left to 'trajlab validate'.
        fields.stream()
                .filter(field -> field.required()
                        && List.of("name", "shape", "class", "time").contains(field.key()))
                .forEach(field -> required.add(field.key()));
        if (!required.isEmpty()) {
            schema.put("required", required);
        }
        return schema;
    }

    private static Map<String, Object> of(PropertyType<?> kind) {
        if (kind instanceof PropertyType.Real real) {
            Map<String, Object> number = map("type", real.whole() ? "integer" : "number");
            number.putAll(
                    real.min() == PropertyType.Real.TINY
                            ? map("exclusiveMinimum", 0.0)
                            : real.min() > -PropertyType.Real.LARGE ? map("minimum", real.min()) : map());
            number.putAll(real.max() < PropertyType.Real.LARGE ? map("maximum", real.max()) : map());
            return number;
        }
        if (kind instanceof PropertyType.OptionalReal optional) {
            return Json.with(of(optional.real()), "type", List.of("number", "null"));
        }
        if (kind instanceof PropertyType.Vector) {
            return map("type", "array", "items", map("type", "number"), "minItems", 3.0, "maxItems", 3.0);
        }
        if (kind instanceof PropertyType.Choice choice) {
            return map("enum", choice.options());
        }
        if (kind instanceof PropertyType.ByName<?> byName) {
            return map("type", "object", "additionalProperties", of(byName.values()));
        }
        if (kind instanceof PropertyType.ListOf<?> list) {
            return map("type", "array", "items", of(list.items()));
        }
        if (kind instanceof PropertyType.Nested nested) {
            return object(nested.properties());
        }
        return map("type", kind instanceof PropertyType.Flag ? "boolean" : List.of("string", "null"));
    }

    private static Map<String, Object> properties(Map<String, Object> schema) {
        return Json.members(schema.get("properties"));
    }

    private static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }
}
