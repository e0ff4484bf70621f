package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ShotEvent;
import trajlab.project.BlockoutFields;
import trajlab.project.BodyFields;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.MeshOverrides;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Property;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.EventRow;
import trajlab.ui.importing.MeshImport;
import trajlab.ui.tools.SceneEditor;
import trajlab.ui.tools.SceneEdits;
import trajlab.ui.tools.SelectionEdits;
import trajlab.ui.units.Measure;

/** The forms for objects and launchers, one or many. */
final class EntryForms {
    private static final int MAX_KEYFRAMES = 50;
    /** The groups of a class that shape the path in the viewport, which come first for a launcher. */
    private static final Set<String> PATH_GROUPS = Set.of("Engine", "Flight");

    private static final Set<String> ZONE_GROUPS = Set.of("General", "Transform", "Shape", "Editor");
    private static final Set<String> SHOWN_APART = Set.of(
            ObjectFields.NODES.key(),
            ObjectFields.MATERIALS.key(),
            ObjectFields.FILE_MATERIALS.key(),
            ObjectFields.KEYFRAMES.key(),
            ObjectFields.LOOP.key(),
            ObjectFields.ACTIONS.key());

    private final SceneEditor editor;
    private final Workbench bench;

    EntryForms(SceneEditor editor) {
        this.editor = editor;
        bench = editor.bench();
    }

    FormView.Plan plan(List<Entry> entries) {
        List<String> ids = SceneEdits.ids(entries);
        EditedEntries subject = EditedEntries.of(bench, ids);
        long launchers = ids.stream().filter(bench.scene()::isLauncher).count();
        List<Property<?>> fields =
                Form.applying(subject, launchers == 0 ? ObjectFields.ALL : LauncherFields.ALL).stream()
                        .filter(field -> launchers == 0 || launchers == ids.size() || ObjectFields.ALL.contains(field))
                        .filter(field -> !SHOWN_APART.contains(field.key())
                                && (ids.size() == 1 || !field.equals(ObjectFields.NAME)))
                        .toList();
        if (launchers == ids.size()) {
            return launchers(subject, ids, fields);
        }
        if (launchers == 0 && entries.stream().allMatch(BlockoutFields::isZone)) {
            // A zone has no solid, so collision, physics and motion mean nothing to it.
            List<Property<?>> own = fields.stream()
                    .filter(field -> ZONE_GROUPS.contains(field.group()))
                    .toList();
            return new FormView.Plan("entries " + ids, ClassForm.keys(own), form -> form.properties(subject, own));
        }
        if (ids.size() > 1) {
            return new FormView.Plan(
                    "entries " + ids, List.of(ClassForm.keys(fields), BodyForm.shape(subject)), form -> {
                        form.properties(subject, fields);
                        if (launchers == 0) {
                            BodyForm.addTo(form, subject);
                        }
                    });
        }
        return object(subject, entries.get(0), fields);
    }

    private FormView.Plan launchers(EditedEntries subject, List<String> ids, List<Property<?>> fields) {
        List<String> classIds = subject.own().get().stream()
                .flatMap(launcher -> bench.project().classes().named(launcher.get(LauncherFields.CLASS)).stream())
                .map(Entry::id)
                .distinct()
                .toList();
        EditedEntries classes = EditedEntries.ofClasses(bench, classIds);
        List<Property<?>> classFields = classIds.isEmpty() ? List.of() : ClassForm.fields(bench, classes, false);
        List<Property<?>> first = fields.stream()
                .filter(field -> Set.of("General", "Transform").contains(field.group()))
                .toList();
        return new FormView.Plan("entries " + ids, List.of(classIds, ClassForm.keys(classFields)), form -> {
            form.properties(subject, first);
            if (ids.size() == 1) {
                form.remark(() -> outcome(ids.get(0)), "outcome");
            }
            // The numbers that a designer changes most come before the launcher's own rarer ones.
            List<Property<?>> flight = classFields.stream()
                    .filter(field -> !field.equals(ClassFields.PARENT))
                    .sorted(Comparator.comparing(field -> !PATH_GROUPS.contains(field.group())))
                    .map(field -> titled(field, classes))
                    .collect(Collectors.toList());
            form.prefix("class-");
            form.properties(classes, flight);
            form.prefix("");
            List<Property<?>> rest = new ArrayList<>(fields);
            rest.removeAll(first);
            int afterOwner = rest.indexOf(LauncherFields.OWNER) + 1;
            rest.add(afterOwner, inGroup(NetworkFields.TARGET, LauncherFields.OWNER.group()));
            form.properties(subject, rest);
        });
    }

    private static <T> Property<?> titled(Property<T> field, EditedEntries classes) {
        String owner =
                classes.own().get().size() == 1 ? classes.own().get().get(0).name() : "Classes";
        return inGroup(field, owner + " › " + field.group());
    }

    private static <T> Property<?> inGroup(Property<T> field, String group) {
        return new Property<>(
                field.key(),
                field.label(),
                group,
                field.kind(),
                field.fallback(),
                field.help(),
                field.required(),
                field.condition());
    }

    private String outcome(String id) {
        SceneSolution solution = bench.shots().solution().get();
        return solution.traces().stream()
                .filter(trace -> trace.id().equals(id))
                .findFirst()
                .map(trace -> {
                    List<ShotEvent> events = trace.shot().events();
                    EventRow last = new EventRow(solution, trace, events.size() - 1);
                    long passed = events.stream()
                            .filter(event -> event.type() == EventType.EXIT)
                            .count();
                    long bounces = events.stream()
                            .filter(event -> event.type() == EventType.BOUNCE)
                            .count();
                    boolean explodes = events.stream().anyMatch(event -> event.type() == EventType.EXPLODE);
                    return (explodes ? "Explodes" : last.object().isEmpty() ? "Expires" : "Stops at " + last.object())
                            + " after "
                            + bench.units()
                                    .get()
                                    .format(Measure.LENGTH, last.event().distance())
                            + (passed == 0 ? "" : ", through " + passed + (passed == 1 ? " solid" : " solids"))
                            + (bounces == 0 ? "" : ", with " + bounces + (bounces == 1 ? " bounce" : " bounces"))
                            + "."
                            + (trace.shot().warning() == null
                                    ? ""
                                    : " It " + trace.shot().warning() + ".");
                })
                .orElse("This launcher cannot fire. The Problems tab says why.");
    }

    private FormView.Plan object(EditedEntries subject, Entry object, List<Property<?>> fields) {
        List<String> inFile =
                bench.meshes().of(object).map(mesh -> mesh.file().materials()).orElse(List.of());
        // Only a file with physics shapes has a choice of what is hit.
        boolean hasShapes = object.has(ObjectFields.COLLISION)
                || bench.meshes().of(object).stream()
                        .flatMap(mesh -> mesh.file().nodes().stream())
                        .anyMatch(node -> node.role().isPhysicsShape());
        int keys = Math.min(MAX_KEYFRAMES, object.get(ObjectFields.KEYFRAMES).size());
        return new FormView.Plan(
                "entries " + object.id(),
                List.of(
                        ClassForm.keys(fields),
                        BodyForm.shape(subject),
                        inFile,
                        hasShapes,
                        keys,
                        object.get(ObjectFields.ACTIONS).size()),
                form -> {
                    int afterMaterial = fields.indexOf(ObjectFields.MATERIAL) + 1;
                    form.properties(subject, fields.subList(0, afterMaterial));
                    MaterialForm.sharedToughness(form, () -> first(subject).get(ObjectFields.MATERIAL));
                    List<Property<?>> rest = fields.subList(afterMaterial, fields.size());
                    rest.stream()
                            .filter(field -> !field.group().equals("Editor")
                                    && !field.group().equals("Character"))
                            .filter(field -> hasShapes || !field.equals(ObjectFields.COLLISION))
                            .forEach(field -> form.add(form.row(subject, field)));
                    if (ObjectFields.isMesh(object)) {
                        mesh(form, subject, inFile);
                    }
                    if (ObjectFields.isCharacter(object)) {
                        form.properties(
                                subject,
                                rest.stream()
                                        .filter(field -> field.group().equals("Character"))
                                        .toList());
                        new CharacterForm(bench, object.id()).addTo(form);
                    }
                    BodyForm.addTo(form, subject);
                    if (keys > 0 || !BodyFields.isBody(object)) {
                        keyframes(form, subject, object.id(), keys);
                    }
                    form.properties(
                            subject,
                            rest.stream()
                                    .filter(field -> field.group().equals("Editor"))
                                    .toList());
                });
    }

    private static Entry first(EditedEntries subject) {
        return subject.own().get().stream().findFirst().orElse(Entry.EMPTY);
    }

    /** None are known until the scene is solved, so a count of 0 is left unsaid. */
    private String openNodes(Entry object) {
        int open = bench.shots()
                .solution()
                .get()
                .openNodes()
                .getOrDefault(object.id(), Set.of())
                .size();
        return open == 0 ? "" : String.format(Locale.ROOT, ", of which %,d are open", open);
    }

    private void mesh(Form form, EditedEntries subject, List<String> inFile) {
        form.heading("In the file");
        form.remark(
                () -> bench.meshes()
                        .of(first(subject))
                        .map(mesh -> String.format(
                                Locale.ROOT,
                                "%,d triangles in %s%s.",
                                mesh.file().triangleCount(),
                                DisplayUnits.count(mesh.file().nodes().size(), "node"),
                                openNodes(first(subject))))
                        .orElse("The file has not been read."),
                "muted");
        form.remark(
                () -> bench.meshes()
                        .reexport()
                        .getValue()
                        .filter(last -> last.file().equals(bench.meshes().fileOf(first(subject))))
                        .map(last -> "Changes since the file was last read: "
                                + last.changes().describe())
                        .orElse(""),
                "outcome");
        if (!inFile.isEmpty()) {
            form.fact(
                    "Materials",
                    () -> inFile.stream()
                                    .filter(name -> !MeshOverrides.mapped(first(subject), name)
                                            .isEmpty())
                                    .count() + " of " + inFile.size() + " assigned");
            Button assign = Ui.button("Assign materials…", () -> MeshImport.editMaterials(bench, first(subject)));
            assign.setId("assign-materials");
            form.add(assign);
        }
    }

    private void keyframes(Form form, EditedEntries subject, String id, int count) {
        SelectionEdits edits = new SelectionEdits(editor);
        Button add = Ui.iconButton(Feather.PLUS, "Add a keyframe at the time cursor", edits::addKeyframe);
        add.setId("keyframe-add");
        form.heading("Motion", add);
        if (count == 0) {
            form.add(Ui.hint("It stands still. Add keyframes to make a door, a lift or a path to walk."));
            return;
        }
        form.add(form.row(subject, ObjectFields.LOOP));
        for (int i = 0; i < count; i++) {
            Selected.Key key = new Selected.Key(id, i);
            EditedEntries one = keyframe(subject, key);
            Button pick = Ui.iconButton(
                    Feather.CROSSHAIR,
                    "Go to this keyframe, and move it alone with the gizmo",
                    () -> bench.selection()
                            .set(bench.selection().all().get().contains(key) ? new Selected.Item(id) : key));
            form.onRefresh(() ->
                    Ui.mark(pick, "selected", bench.selection().all().get().contains(key)));
            form.prefix("key" + i + "-");
            Region time = Ui.styled((Region) form.row(one, ObjectFields.KEY_TIME), "wide");
            form.add(Ui.column(
                    "inset",
                    Ui.row(
                            "property",
                            Ui.grow(time),
                            pick,
                            Ui.iconButton(Feather.TRASH_2, "Delete this keyframe", () -> edits.deleteKeyframe(key))),
                    form.row(one, ObjectFields.POSITION),
                    form.row(one, ObjectFields.ROTATION)));
        }
        form.prefix("");
    }

    /** A keyframe inherits from its object what it leaves out. */
    private static EditedEntries keyframe(EditedEntries object, Selected.Key key) {
        Supplier<List<Entry>> own = () -> first(object).get(ObjectFields.KEYFRAMES).stream()
                .skip(key.index())
                .limit(1)
                .toList();
        Supplier<List<Entry>> effective = () -> own.get().stream()
                .map(entry -> {
                    Map<String, Object> values = new HashMap<>(first(object).values());
                    values.putAll(entry.values());
                    return new Entry("", values);
                })
                .toList();
        return new EditedEntries(
                own,
                effective,
                true,
                change -> object.writer().apply(entry -> {
                    List<Entry> keys = new ArrayList<>(entry.get(ObjectFields.KEYFRAMES));
                    ListEditor.<Entry>at(
                                    key.index(), list -> list.set(key.index(), change.apply(list.get(key.index()))))
                            .accept(keys);
                    for (int i = 1; i < keys.size(); i++) {
                        if (Math.abs(i - 0.5 - key.index()) < 1
                                && keys.get(i).get(ObjectFields.KEY_TIME)
                                        <= keys.get(i - 1).get(ObjectFields.KEY_TIME)) {
                            throw new IllegalArgumentException("The time must lie between those of its neighbours.");
                        }
                    }
                    return entry.with(ObjectFields.KEYFRAMES, keys);
                }));
    }
}
