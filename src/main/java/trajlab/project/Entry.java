package trajlab.project;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import trajlab.files.Json;

/**
 * An object, a launcher, a class or the project's settings: the JSON values of its file, read through {@link
 * Property properties}. Fields that are unknown or unreadable stay as they are.
 *
 * @param id stays the same through every edit, and is unique in the project
 */
public record Entry(String id, Map<String, Object> values) {
    public static final Entry EMPTY = new Entry("", Map.of());

    /** Makes an entry with a new id. */
    public static Entry named(String name) {
        return new Entry(UUID.randomUUID().toString(), Map.of("name", name));
    }

    /** Returns a duplicate with a new id. */
    public Entry copy(String name) {
        return new Entry(named(name).id, values).withJson("id", null).withName(name);
    }

    public String name() {
        return values.get("name") instanceof String name ? name : "";
    }

    public Entry withName(String name) {
        return withJson("name", name);
    }

    /** Returns the value, or the property's fallback where it is left out or cannot be read. */
    public <T> T get(Property<T> property) {
        Object json = json(property.key());
        try {
            return json == null ? property.fallback() : property.kind().read(json);
        } catch (BadValue reportedAsProblem) {
            return property.fallback();
        }
    }

    public boolean has(Property<?> property) {
        return json(property.key()) != null;
    }

    /** Sets the value, and leaves it out of the file if it is the default. For a class, use {@link #override}. */
    public <T> Entry with(Property<T> property, T value) {
        PropertyType<T> kind = property.kind();
        if (kind instanceof PropertyType.ByName
                && json(property.key()) instanceof Map
                && property.fault(this).isPresent()) {
            // One bad member hid all the others from the caller, who did not mean to drop them.
            Map<String, Object> members = new LinkedHashMap<>(Json.members(json(property.key())));
            members.putAll(Json.members(kind.write(value)));
            return withJson(property.key(), Collections.unmodifiableMap(members));
        }
        boolean usual = !property.required() && kind.write(value).equals(kind.write(property.fallback()));
        return usual ? without(property) : override(property, value);
    }

    /** Sets the value, and writes it to the file whatever it is. */
    public <T> Entry override(Property<T> property, T value) {
        return withJson(property.key(), property.kind().write(value));
    }

    /** Goes back to the default or, in a class, to the inherited value. */
    public Entry without(Property<?> property) {
        return withJson(property.key(), null);
    }

    /** Returns a field as the file has it. */
    public @Nullable Object json(String key) {
        int dot = key.indexOf('.');
        return dot < 0
                ? values.get(key)
                : Json.members(values.get(key.substring(0, dot))).get(key.substring(dot + 1));
    }

    /** Sets a field unchecked; null removes it. Returns this entry if nothing changes. */
    public Entry withJson(String key, @Nullable Object json) {
        if (Objects.equals(json(key), json)) {
            return this;
        }
        int dot = key.indexOf('.');
        if (dot < 0) {
            return new Entry(id, Json.with(values, key, json));
        }
        String outer = key.substring(0, dot);
        Map<String, Object> inner = Json.with(Json.members(values.get(outer)), key.substring(dot + 1), json);
        return withJson(outer, inner.isEmpty() ? null : inner);
    }
}
