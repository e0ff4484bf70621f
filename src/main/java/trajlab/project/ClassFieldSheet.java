package trajlab.project;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ProjectileClass;

/** Collects the fields of a class, each with the way in which it reaches a {@link ProjectileClass}. */
final class ClassFieldSheet {
    private final Property.Sheet sheet = new Property.Sheet();
    private final List<Binding<?>> bindings = new ArrayList<>();

    private record Binding<T>(
            Property<T> property, Function<ProjectileClass, T> getter, BiConsumer<ProjectileClass.Builder, T> setter) {
        void apply(Entry entry, ProjectileClass.Builder builder) {
            setter.accept(builder, entry.get(property));
        }

        Entry fill(Entry entry, ProjectileClass defaults) {
            return entry.has(property) ? entry : entry.with(property, getter.apply(defaults));
        }
    }

    Property.Sheet sheet() {
        return sheet;
    }

    /** Adds the fields of another sheet at this place. */
    void include(ClassFieldSheet other) {
        other.sheet.all().forEach(sheet::add);
        bindings.addAll(other.bindings);
    }

    ProjectileClass.Builder apply(Entry entry, ProjectileClass.Builder builder) {
        bindings.forEach(binding -> binding.apply(entry, builder));
        return builder;
    }

    /** Gives each field that the entry leaves out the value that it has in a class. */
    Entry withDefaults(Entry entry, ProjectileClass defaults) {
        Entry filled = entry;
        for (Binding<?> binding : bindings) {
            filled = binding.fill(filled, defaults);
        }
        return filled;
    }

    /** Adds a field of the physics, which also gives its default. */
    <T> Property<T> field(
            String key,
            String label,
            PropertyType<T> kind,
            Predicate<Entry> condition,
            String help,
            Function<ProjectileClass, T> getter,
            BiConsumer<ProjectileClass.Builder, T> setter) {
        Property<T> property = sheet.add(key, label, kind, getter.apply(ProjectileClass.DEFAULT), help, condition);
        bindings.add(new Binding<>(property, getter, setter));
        return property;
    }

    /** Adds the first field of a group. */
    <T> Property<T> in(
            String group,
            String key,
            String label,
            PropertyType<T> kind,
            Predicate<Entry> condition,
            String help,
            Function<ProjectileClass, T> getter,
            BiConsumer<ProjectileClass.Builder, T> setter) {
        sheet.group(group);
        return field(key, label, kind, condition, help, getter, setter);
    }

    /** Adds a number that may be none. */
    Property<OptionalDouble> optional(
            String key,
            String label,
            PropertyType.Real real,
            Predicate<Entry> condition,
            String help,
            Function<ProjectileClass, @Nullable Double> getter,
            BiConsumer<ProjectileClass.Builder, @Nullable Double> setter) {
        return field(
                key,
                label,
                new PropertyType.OptionalReal(real),
                condition,
                help,
                type -> Stream.ofNullable(getter.apply(type))
                        .mapToDouble(Double::doubleValue)
                        .findFirst(),
                (builder, value) -> value.ifPresent(number -> setter.accept(builder, number)));
    }
}
