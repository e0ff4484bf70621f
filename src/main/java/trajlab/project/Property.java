package trajlab.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One field of an entry. It drives reading, checking, writing, the inspector and the manual's reference.
 *
 * @param key the field's name in the file; {@code a.b} is the member b of the object a
 * @param fallback its value where it is left out or cannot be read
 * @param required whether leaving it out is a fault
 * @param condition says for which entries it has a meaning
 */
public record Property<T>(
        String key,
        String label,
        String group,
        PropertyType<T> kind,
        T fallback,
        String help,
        boolean required,
        Predicate<Entry> condition) {

    /** Collects the properties of one sort of entry, in the order in which they are shown. */
    public static final class Sheet {
        private final List<Property<?>> properties = new ArrayList<>();
        private String group = "";

        /** Puts the properties that follow under this heading. */
        public Sheet group(String heading) {
            group = heading;
            return this;
        }

        public <T> Property<T> add(String key, String label, PropertyType<T> kind, T fallback, String help) {
            return add(key, label, kind, fallback, help, entry -> true);
        }

        public <T> Property<T> add(
                String key, String label, PropertyType<T> kind, T fallback, String help, Predicate<Entry> condition) {
            return add(new Property<>(key, label, group, kind, fallback, help, false, condition));
        }

        /** Adds a property that another sheet shares. */
        public <T> Property<T> add(Property<T> property) {
            properties.add(property);
            return property;
        }

        /** Adds a property that the file must give. Its fallback is what a new entry starts with. */
        public <T> Property<T> require(
                String key, String label, PropertyType<T> kind, T fallback, String help, Predicate<Entry> condition) {
            return add(new Property<>(key, label, group, kind, fallback, help, true, condition));
        }

        public List<Property<?>> all() {
            return List.copyOf(properties);
        }
    }

    /** Says whether it has a meaning for the entry. Ask with a class's inherited values filled in. */
    public boolean appliesTo(Entry entry) {
        return condition.test(entry);
    }

    /** Says why the entry's value cannot be used, if that is so. */
    public Optional<String> fault(Entry entry) {
        Object json = entry.json(key);
        if (json == null) {
            return required ? Optional.of("is missing; it must be " + kind.describe()) : Optional.empty();
        }
        try {
            T value = kind.read(json);
            return required && value.equals("") ? Optional.of("must not be empty") : Optional.empty();
        } catch (BadValue bad) {
            return Optional.of(bad.reason());
        }
    }

    /** Says why the value would not fit, if that is so. */
    public Optional<String> refusal(T value) {
        return fault(Entry.EMPTY.override(this, value));
    }

    /** Returns the entry's value, or else the fallback, as JSON. */
    public Object json(Entry entry) {
        return kind.write(entry.get(this));
    }

    /** Returns what its numbers measure. */
    public Quantity quantity() {
        if (kind instanceof PropertyType.Real real) {
            return real.quantity();
        }
        if (kind instanceof PropertyType.OptionalReal optional) {
            return optional.real().quantity();
        }
        return kind instanceof PropertyType.Vector vector ? vector.quantity() : Quantity.NONE;
    }
}
