package trajlab.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.Property;
import trajlab.project.PropertyType;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Selection;
import trajlab.ui.app.ShotTrace;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.EventRow;
import trajlab.ui.tools.SceneEditor;

/** Shows and edits whatever is selected; with nothing selected, the project's own settings. */
public final class Inspector extends VBox {
    private static final Set<String> SETTINGS_GROUPS = Set.of("Project", "World", "Toughness", "Tables");

    private final SceneEditor editor;
    private final Workbench bench;
    private final Label title = Ui.label("", "muted");

    private FormView.@Nullable Plan last;
    private List<Selected> plannedFor = List.of();

    public Inspector(SceneEditor editor) {
        this.editor = editor;
        bench = editor.bench();
        getStyleClass().add("panel");
        setId("inspector");
        setMinWidth(260);
        FormView view = new FormView(bench, this::currentPlan, bench.selection().all(), editor.dragging());
        getChildren().addAll(Ui.header("Inspector", Ui.styled(title, "subject")), Ui.grow(view));
    }

    /** A gizmo changes no row but its numbers, so a drag keeps the plan. */
    private FormView.Plan currentPlan() {
        List<Selected> selection = bench.selection().all().get();
        if (last == null || !editor.dragging().get() || !selection.equals(plannedFor)) {
            plannedFor = selection;
            last = withProblems(plan());
        }
        return last;
    }

    private FormView.Plan withProblems(FormView.Plan plan) {
        return new FormView.Plan(plan.subject(), plan.shape(), form -> {
            form.remark(
                    () -> {
                        Set<String> ids = bench.selection().ids();
                        return bench.problems().get().stream()
                                .filter(problem -> problem.isError() && ids.contains(problem.culprit()))
                                .limit(3)
                                .map(problem -> problem.place() + ": " + problem.cause())
                                .collect(Collectors.joining("\n"));
                    },
                    "error");
            plan.build().accept(form);
        });
    }

    private FormView.Plan plan() {
        Selection selection = bench.selection();
        for (Selected.RigPart part : selection.of(Selected.RigPart.class)) {
            if (bench.scene().find(part.id()).filter(ObjectFields::isCharacter).isPresent()) {
                return titled("Rig", new CharacterForm(bench, part.id()).rig(part.index()));
            }
        }
        List<Entry> entries = editor.selected();
        if (!entries.isEmpty()) {
            boolean launcher = bench.scene().isLauncher(entries.get(0).id());
            return titled(
                    entries.size() > 1 ? entries.size() + " selected" : launcher ? "Launcher" : "Object",
                    new EntryForms(editor).plan(entries));
        }
        List<Selected.MeshPart> parts = selection.of(Selected.MeshPart.class).stream()
                .filter(part -> bench.scene().find(part.id()).isPresent())
                .toList();
        if (!parts.isEmpty()) {
            return titled("Part of a mesh", new PartForm(bench, parts).plan());
        }
        List<String> classes = selection.ids().stream()
                .filter(id -> bench.project().classes().byId(id).isPresent())
                .toList();
        if (!classes.isEmpty()) {
            return titled("Class", ClassForm.plan(bench, classes));
        }
        SceneSolution solution = bench.shots().solution().get();
        for (Selected.Moment moment : selection.of(Selected.Moment.class)) {
            Optional<ShotTrace> trace = solution.trace(moment);
            if (trace.isPresent()) {
                return titled(
                        "Event", EventForm.plan(bench, moment, new EventRow(solution, trace.get(), moment.index())));
            }
        }
        return selection.of(Selected.Material.class).stream()
                .filter(material -> Materials.all(bench.project()).contains(material.name()))
                .findFirst()
                .map(material -> titled("Material", MaterialForm.plan(bench, material.name())))
                .orElseGet(() -> titled("Project", settings()));
    }

    private FormView.Plan titled(String text, FormView.Plan plan) {
        title.setText(text);
        return plan;
    }

    private FormView.Plan settings() {
        EditedEntries subject = EditedEntries.of(bench, List.of(Project.SETTINGS_ID));
        List<Property<?>> fields = new ArrayList<>();
        for (Property<?> field : ProjectFields.ALL) {
            if (field.equals(ProjectFields.TOUGHNESS_ROWS)) {
                // No toughness is -1, so a row stays in the file whatever it is set to.
                bench.project().settings().get(ProjectFields.TOUGHNESS_ROWS).keySet().stream()
                        .limit(200)
                        .forEach(name -> fields.add(ClassForm.member(ProjectFields.TOUGHNESS_ROWS, name, -1.0)));
            } else if (SETTINGS_GROUPS.contains(field.group()) && !(field.kind() instanceof PropertyType.ByName)) {
                fields.add(field);
            }
        }
        return new FormView.Plan("settings", ClassForm.keys(fields), form -> {
            form.add(Ui.hint("Click a launcher, a wall or an event to edit it."));
            form.properties(subject, fields);
        });
    }
}
