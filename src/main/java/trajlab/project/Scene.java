package trajlab.project;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Json;

/** The objects and launchers of one file under {@code scenes/}. Edits that change nothing return the same scene. */
public final class Scene {
    static final String FOLDER = "scenes";

    private final String name;
    private final List<Entry> objects;
    private final List<Entry> launchers;
    private final JsonFile origin;
    private final boolean preview;
    /** Each id's place among the objects and then the launchers. It is made when first needed, and passed on by a drag. */
    private volatile @Nullable Map<String, Integer> places;

    private volatile @Nullable NameIndex objectNames;
    private volatile @Nullable List<Entry> zones;

    private Scene(String name, List<Entry> objects, List<Entry> launchers, JsonFile origin) {
        this(name, objects, launchers, origin, false);
    }

    private Scene(String name, List<Entry> objects, List<Entry> launchers, JsonFile origin, boolean preview) {
        this.preview = preview;
        this.name = name;
        this.objects = List.copyOf(objects);
        this.launchers = List.copyOf(launchers);
        this.origin = origin;
    }

    /**
     * Makes a scene without anything in it.
     *
     * @throws BadInputException if no file can have that name
     */
    public static Scene empty(String name) {
        return new Scene(checked(name), List.of(), List.of(), JsonFile.create("scene"));
    }

    static Scene of(String name, JsonFile file, Set<String> takenIds) {
        return new Scene(
                name,
                file.entries(path(name), "objects", takenIds),
                file.entries(path(name), "launchers", takenIds),
                file);
    }

    private static String checked(String name) {
        if (!name.matches("[^.\\s/\\\\:*?\"<>|\\p{Cntrl}][^/\\\\:*?\"<>|\\p{Cntrl}]{0,99}")) {
            throw new BadInputException(
                    "scene " + Json.quote(name),
                    "",
                    "its name is used as a file name, so it cannot be empty, start with a dot, or hold / \\ :"
                            + " * ? \" < > |");
        }
        return name;
    }

    private static String path(String name) {
        return FOLDER + "/" + name + ".json";
    }

    public String name() {
        return name;
    }

    /** Returns its file's path from the project's folder. */
    public String path() {
        return path(name);
    }

    /** Says whether it was read from a file, rather than made since the project was opened. */
    public boolean isOnDisk() {
        return origin.text() != null;
    }

    /** Returns it as a scene that is only looked at. No save writes it, until an edit makes it an ordinary one. */
    Scene asPreview() {
        return preview ? this : new Scene(name, objects, launchers, origin, true);
    }

    public boolean isPreview() {
        return preview;
    }

    public List<Entry> objects() {
        return objects;
    }

    /** Returns the objects that are zones. */
    public List<Entry> zones() {
        List<Entry> known = zones;
        if (known == null) {
            known = objects.stream()
                    .filter(object -> object.json("shape") instanceof String shape
                            && shape.strip().equalsIgnoreCase("zone"))
                    .toList();
            zones = known;
        }
        return known;
    }

    public List<Entry> launchers() {
        return launchers;
    }

    /** Returns the objects and then the launchers. */
    public Stream<Entry> entries() {
        return Stream.concat(objects.stream(), launchers.stream());
    }

    public Optional<Entry> find(String id) {
        return Optional.ofNullable(places().get(id)).map(this::at);
    }

    /** Returns the entries with these ids, in the scene's order. */
    public List<Entry> findAll(Set<String> ids) {
        return ids.stream()
                .map(places()::get)
                .filter(Objects::nonNull)
                .sorted()
                .map(this::at)
                .toList();
    }

    public boolean isLauncher(String id) {
        return placeOf(id) >= objects.size();
    }

    /** Its place among the objects and then the launchers, or -1. */
    int placeOf(String id) {
        return places().getOrDefault(id, -1);
    }

    private Entry at(int place) {
        return place < objects.size() ? objects.get(place) : launchers.get(place - objects.size());
    }

    private Map<String, Integer> places() {
        Map<String, Integer> known = places;
        if (known == null) {
            known = new HashMap<>();
            for (int place = 0; place < objects.size() + launchers.size(); place++) {
                known.putIfAbsent(at(place).id(), place);
            }
            places = known;
        }
        return known;
    }

    /** Finds the object that a launcher names as its owner. */
    public Optional<Entry> ownerOf(Entry launcher) {
        String owner = launcher.get(LauncherFields.OWNER);
        if (owner.isEmpty()) {
            return Optional.empty();
        }
        return objectsCalled(owner).stream()
                .filter(object -> owner.equals(object.json("id")) || Names.same(owner, object.name()))
                .findFirst();
    }

    /** Returns the objects' names, in their order. */
    public NameIndex objectNames() {
        NameIndex known = objectNames;
        if (known == null) {
            known = NameIndex.of(objects.stream().map(Entry::name).toList());
            objectNames = known;
        }
        return known;
    }

    /** Returns the objects that have this id or, in any case, this name, in the scene's order. */
    public List<Entry> objectsCalled(String nameOrId) {
        if (nameOrId.isEmpty()) {
            return List.of();
        }
        return Stream.concat(objectNames().placesOf(nameOrId).stream(), Stream.of(placeOf(nameOrId)))
                .filter(place -> place >= 0 && place < objects.size())
                .distinct()
                .sorted()
                .map(objects::get)
                .toList();
    }

    /** Returns a launcher's name or, if it has none, its number, as in {@code Launcher 2}. */
    public String titleOf(Entry launcher) {
        return launcher.name().isEmpty()
                ? "Launcher " + (placeOf(launcher.id()) - objects.size() + 1)
                : launcher.name();
    }

    /** Returns the name if no entry has it, or else the next free one such as {@code Wall 2}. */
    public String freeName(String wanted) {
        return Names.free(wanted, entries().map(Entry::name).toList());
    }

    public Scene renamed(String newName) {
        return new Scene(checked(newName), objects, launchers, origin);
    }

    /** Returns a duplicate whose entries have ids of their own. */
    public Scene copy(String newName) {
        return renamed(newName).map(entry -> new Entry(Entry.named("").id(), entry.values()));
    }

    public Scene withObjects(List<Entry> changed) {
        return changed.equals(objects) ? this : new Scene(name, changed, launchers, origin);
    }

    public Scene withLaunchers(List<Entry> changed) {
        return changed.equals(launchers) ? this : new Scene(name, objects, changed, origin);
    }

    public Scene addObject(Entry object) {
        return withObjects(Stream.concat(objects.stream(), Stream.of(object)).toList());
    }

    public Scene addLauncher(Entry launcher) {
        return withLaunchers(
                Stream.concat(launchers.stream(), Stream.of(launcher)).toList());
    }

    /** Puts each entry in the place of the one with its id, without looking at the others. */
    public Scene replace(Collection<Entry> entries) {
        Scene replaced = withPlaced(entries);
        replaced.places = places();
        return replaced;
    }

    private Scene withPlaced(Collection<Entry> entries) {
        List<Entry> newObjects = new ArrayList<>(objects);
        List<Entry> newLaunchers = new ArrayList<>(launchers);
        boolean objectsChanged = false;
        boolean launchersChanged = false;
        for (Entry entry : entries) {
            int place = placeOf(entry.id());
            if (place < 0 || entry.equals(at(place))) {
                continue;
            }
            if (place < objects.size()) {
                newObjects.set(place, entry);
                objectsChanged = true;
            } else {
                newLaunchers.set(place - objects.size(), entry);
                launchersChanged = true;
            }
        }
        return objectsChanged || launchersChanged
                ? new Scene(
                        name,
                        objectsChanged ? newObjects : objects,
                        launchersChanged ? newLaunchers : launchers,
                        origin)
                : this;
    }

    /** Edits every object and launcher. */
    public Scene map(UnaryOperator<Entry> edit) {
        return withObjects(objects.stream().map(edit).toList())
                .withLaunchers(launchers.stream().map(edit).toList());
    }

    /** Edits the entries with these ids. Launchers and bodies follow what they name when it is renamed. */
    public Scene edit(Set<String> ids, UnaryOperator<Entry> edit) {
        Scene edited = map(entry -> ids.contains(entry.id()) ? edit.apply(entry) : entry);
        List<Entry> followed = new ArrayList<>(edited.launchers);
        List<Entry> bodies = new ArrayList<>(edited.objects);
        for (int i = 0; i < objects.size(); i++) {
            String before = objects.get(i).name();
            String after = edited.objects.get(i).name();
            if (!before.equals(after) && !before.isEmpty()) {
                followed.replaceAll(launcher -> Names.same(launcher.get(LauncherFields.OWNER), before)
                                && edited.ownerOf(launcher).isEmpty()
                        ? launcher.with(LauncherFields.OWNER, after)
                        : launcher);
                if (edited.objects.stream().noneMatch(object -> Names.same(object.name(), before))) {
                    followed.replaceAll(launcher -> LabFields.followRename(launcher, before, after));
                    bodies.replaceAll(object -> ZonePinFields.followRename(object, before, after));
                }
                followed.replaceAll(launcher -> Names.same(launcher.get(NetworkFields.TARGET), before)
                        ? launcher.with(NetworkFields.TARGET, after)
                        : launcher);
                if (BodyChecks.named(edited, before).isEmpty()) {
                    bodies.replaceAll(object -> BodyFields.withRenamed(object, before, after));
                }
            }
        }
        return edited.withObjects(bodies).withLaunchers(followed);
    }

    /** Deletes the entries with these ids. Launchers lose an owner that is deleted. */
    public Scene remove(Collection<String> ids) {
        Set<String> gone = Set.copyOf(ids);
        return withObjects(objects.stream()
                        .filter(object -> !gone.contains(object.id()))
                        .toList())
                .withLaunchers(launchers.stream()
                        .filter(launcher -> !gone.contains(launcher.id()))
                        .map(launcher -> ownerOf(launcher)
                                        .filter(owner -> gone.contains(owner.id()))
                                        .isPresent()
                                ? launcher.without(LauncherFields.OWNER)
                                : launcher)
                        .toList());
    }

    /** Returns the members of its file as that was read. */
    Map<String, Object> fileValues() {
        return origin.values();
    }

    byte[] bytes() {
        return origin.bytes(JsonFile.with(JsonFile.with(origin.values(), "objects", objects), "launchers", launchers));
    }
}
