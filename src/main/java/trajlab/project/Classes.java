package trajlab.project;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trajlab.files.Json;
import trajlab.table.DataTable;
import trajlab.table.StructMember;

/** A project's projectile classes, from projectiles.json and from the game's weapon table, with their inheritance. */
public final class Classes {
    public static final String FILE = "projectiles.json";

    private final List<Entry> own;
    private final Optional<ClassTable> table;
    private final List<Entry> all;
    private final NameIndex names;
    private final Map<String, Entry> byName = new HashMap<>();
    private final Map<String, Entry> resolved = new HashMap<>();
    private final Map<String, Entry> withDefaults = new HashMap<>();
    private final Set<String> unusable = new HashSet<>();

    private Classes(List<Entry> own, Optional<ClassTable> table) {
        this.own = List.copyOf(own);
        this.table = table;
        all = table.map(rows -> merge(own, rows)).orElse(this.own);
        names = NameIndex.of(all.stream().map(Entry::name).toList());
        all.forEach(entry -> byName.putIfAbsent(DataTable.fold(entry.name()), entry));
        all.forEach(this::resolve);
        // An engine's defaults are not inherited, since a child may have another engine.
        resolved.forEach((id, entry) -> withDefaults.put(id, ClassFields.withEngineDefaults(entry)));
    }

    static Classes of(List<Entry> own) {
        return new Classes(own, Optional.empty());
    }

    /** Returns these classes over the weapon table that the settings name; the same value if that is unchanged. */
    Classes over(Entry settings, Map<String, DataTable> tables) {
        Optional<ClassTable> named = ClassTable.of(settings, tables);
        return named.equals(table) ? this : new Classes(own, named);
    }

    private static List<Entry> merge(List<Entry> own, ClassTable rows) {
        DataTable table = rows.table();
        List<Entry> merged = new ArrayList<>(own);
        Map<Integer, Integer> placeOfRow = new HashMap<>();
        IntStream.range(0, own.size())
                .forEach(i -> placeOfRow.putIfAbsent(table.findRow(own.get(i).name()), i));
        Map<Property<?>, StructMember> sources = new LinkedHashMap<>();
        rows.fields().forEach(field -> rows.source(field).ifPresent(source -> sources.put(field, source)));
        for (int row = 0; row < table.rowCount(); row++) {
            if (table.name(row).isEmpty() || table.findRow(table.name(row)) != row) {
                continue;
            }
            int place = placeOfRow.getOrDefault(row, merged.size());
            if (place == merged.size()) {
                merged.add(new Entry(rows.path() + "/" + table.rowId(row), Map.of("name", table.name(row))));
            }
            for (Map.Entry<Property<?>, StructMember> source : sources.entrySet()) {
                Property<?> field = source.getKey();
                Object json = rows.read(row, source.getValue(), field);
                if (json != null) {
                    merged.set(place, merged.get(place).withJson(field.key(), json));
                }
            }
        }
        return List.copyOf(merged);
    }

    /** Walks up to the first ancestor that is done, then fills values in on the way down. */
    private void resolve(Entry start) {
        Deque<Entry> chain = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        Optional<Entry> next = Optional.of(start);
        while (next.isPresent()
                && !resolved.containsKey(next.get().id())
                && seen.add(next.get().id())) {
            chain.push(next.get());
            next = parentOf(next.get());
        }
        for (Entry entry : chain) {
            Optional<Entry> base = parentOf(entry).map(parent -> resolved.get(parent.id()));
            boolean brokenLine = base.map(parent -> unusable.contains(parent.id()))
                    .orElse(!entry.get(ClassFields.PARENT).isEmpty());
            if (brokenLine
                    || ClassFields.ALL.stream()
                            .anyMatch(field -> field.fault(entry).isPresent())) {
                unusable.add(entry.id());
            }
            resolved.put(entry.id(), base.map(parent -> inherit(parent, entry)).orElse(entry));
        }
    }

    static Entry inherit(Entry parent, Entry child) {
        Map<String, Object> values = new LinkedHashMap<>(child.values());
        for (Property<?> field : ClassFields.ALL) {
            Object inherited = parent.json(field.key());
            if (inherited != null && !field.equals(ClassFields.NAME) && !field.equals(ClassFields.PARENT)) {
                values.putIfAbsent(field.key(), inherited);
            }
        }
        // Responses and zone multipliers are inherited name by name.
        for (Property<?> field : List.of(ClassFields.RESPONSES, WeaponFields.ZONE_MULTIPLIERS)) {
            if (parent.has(field) && child.has(field)) {
                Map<String, Object> members = new LinkedHashMap<>(Json.members(parent.json(field.key())));
                Json.members(child.json(field.key())).forEach((name, value) -> {
                    members.keySet().removeIf(other -> Names.same(other, name));
                    members.put(name, value);
                });
                values.put(field.key(), Collections.unmodifiableMap(members));
            }
        }
        return new Entry(child.id(), Collections.unmodifiableMap(values));
    }

    /** Returns the entries of projectiles.json. */
    List<Entry> own() {
        return own;
    }

    /** Returns every class with the values that it sets itself, wherever they live. */
    public List<Entry> all() {
        return all;
    }

    /** Returns every class after its parent and before its parent's next child. Those in a cycle come last. */
    public List<Entry> inTreeOrder() {
        Map<String, List<Entry>> children = all.stream()
                .collect(Collectors.groupingBy(
                        entry -> parentOf(entry).map(Entry::id).orElse("")));
        Map<String, Entry> ordered = new LinkedHashMap<>();
        Deque<Entry> next = new ArrayDeque<>(children.getOrDefault("", List.of()));
        while (!next.isEmpty()) {
            Entry entry = next.pop();
            ordered.put(entry.id(), entry);
            new ArrayDeque<>(children.getOrDefault(entry.id(), List.of()))
                    .descendingIterator()
                    .forEachRemaining(next::push);
        }
        all.forEach(entry -> ordered.putIfAbsent(entry.id(), entry));
        return List.copyOf(ordered.values());
    }

    public List<String> names() {
        return names;
    }

    public Optional<ClassTable> table() {
        return table;
    }

    /** Finds a class by name, ignoring case. */
    public Optional<Entry> named(String name) {
        return name.isEmpty() ? Optional.empty() : Optional.ofNullable(byName.get(DataTable.fold(name)));
    }

    public Optional<Entry> byId(String id) {
        return resolved.containsKey(id)
                ? all.stream().filter(entry -> entry.id().equals(id)).findFirst()
                : Optional.empty();
    }

    public Optional<Entry> parentOf(Entry entry) {
        return named(entry.get(ClassFields.PARENT));
    }

    /** Returns the class with its inherited values and its engine's defaults filled in. */
    public Entry resolved(Entry entry) {
        return withDefaults.getOrDefault(entry.id(), entry);
    }

    /** Returns the class with its inherited values alone. */
    public Entry inherited(Entry entry) {
        return resolved.getOrDefault(entry.id(), entry);
    }

    /** Says whether it and its ancestors are free of faults, so that it can be fired. */
    public boolean isUsable(Entry entry) {
        return !unusable.contains(entry.id());
    }

    /** Returns the class, its parent and so on, stopping before any repeats. */
    public List<Entry> lineage(Entry entry) {
        Map<String, Entry> line = new LinkedHashMap<>();
        Optional<Entry> next = Optional.of(entry);
        while (next.isPresent() && line.putIfAbsent(next.get().id(), next.get()) == null) {
            next = parentOf(next.get());
        }
        return List.copyOf(line.values());
    }

    /** Says whether the class's field lives in the game's weapon table. */
    public boolean isInTable(Entry entry, Property<?> field) {
        return table.filter(rows -> rows.column(field) >= 0 && rows.table().findRow(entry.name()) >= 0)
                .isPresent();
    }
}
