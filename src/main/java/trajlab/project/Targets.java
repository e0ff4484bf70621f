package trajlab.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import trajlab.files.BadInputException;
import trajlab.project.PropertyType.Real;
import trajlab.project.PropertyType.Text;

/** The project's targets: the health, shield and armour that weapons are balanced against, and that characters can take. */
public final class Targets {
    private static final Property.Sheet SHEET = new Property.Sheet();

    public static final Property<String> NAME = SHEET.require(
            "name",
            "Name",
            new Text(Text.Role.PLAIN),
            "",
            "What characters, pins and commands call it.",
            entry -> true);
    public static final Property<Double> HEALTH = SHEET.add(
            "health", "Health", Real.between(Quantity.NONE, 0.001, 1e9), 100.0, "It dies when this is used up.");
    public static final Property<Double> SHIELD = SHEET.add(
            "shield",
            "Shield",
            Real.between(Quantity.NONE, 0, 1e9),
            0.0,
            "Used up before health. Armour does not protect it.");
    public static final Property<Map<String, Double>> ARMOUR = SHEET.add(
            "armour",
            "Armour",
            new PropertyType.ByName<>(Real.between(Quantity.NONE, 0, 1)),
            Map.of(),
            "For each hit zone, the share of a direct hit's damage that it stops. `thigh` also stands for `thigh_l`, and `Default` for every other zone.");
    public static final Property<String> RIG = SHEET.add(
            "rig",
            "Rig",
            new Text(Text.Role.PLAIN),
            "",
            "One of the project's rigs on the humanoid's bones, for the Balance view. If unset: the humanoid's hitboxes.");
    public static final List<Property<?>> ALL = SHEET.all();

    /** Stands in while a project has no targets. */
    public static final Entry DEFAULT = Entry.EMPTY.withName("Player");

    private Targets() {}

    /** Returns at least one. */
    public static List<Entry> all(Project project) {
        List<Entry> own = project.settings().get(ProjectFields.TARGETS);
        return own.isEmpty() ? List.of(DEFAULT) : own;
    }

    public static List<String> names(Project project) {
        return all(project).stream().map(Entry::name).toList();
    }

    /** Finds a target by name, ignoring case. */
    public static Optional<Entry> named(Project project, String name) {
        return all(project).stream()
                .filter(target -> Names.same(target.name(), name))
                .findFirst();
    }

    /** Returns the target that a character names, or else one without shield or armour. The character's own health wins. */
    public static Entry of(Project project, Entry character) {
        Entry target = named(project, character.get(ObjectFields.TARGET)).orElse(DEFAULT);
        return character.has(NetworkFields.HEALTH)
                ? target.withJson(HEALTH.key(), Math.max(0.001, Math.min(1e9, character.get(NetworkFields.HEALTH))))
                : target;
    }

    /** Replaces the target of the same name, or adds it. */
    public static Project with(Project project, Entry target) {
        List<Entry> targets = new ArrayList<>(all(project));
        named(project, target.name())
                .ifPresentOrElse(old -> targets.set(targets.indexOf(old), target), () -> targets.add(target));
        return withAll(project, targets);
    }

    public static Project without(Project project, String name) {
        return withAll(
                project,
                all(project).stream()
                        .filter(target -> !Names.same(target.name(), name))
                        .toList());
    }

    private static Project withAll(Project project, List<Entry> targets) {
        // One faulty target hides the whole list, which an edit would then overwrite.
        ProjectFields.TARGETS.fault(project.settings()).ifPresent(cause -> {
            throw new BadInputException(ProjectFiles.SETTINGS, "targets", cause);
        });
        return project.withSettings(settings -> settings.with(ProjectFields.TARGETS, targets));
    }
}
