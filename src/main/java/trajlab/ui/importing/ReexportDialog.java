package trajlab.ui.importing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import trajlab.mesh.NodeChanges;
import trajlab.project.Entry;
import trajlab.project.NodeRenames;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.ui.app.Dialogs;
import trajlab.ui.app.MeshLoader;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;

/** After a new export has taken away nodes that have overrides or pins, asks which new nodes those belong to. */
public final class ReexportDialog {
    private static final int MAX_ROWS = 100;

    private final Workbench bench;
    private final MeshLoader.Reexport reexport;
    /** For each lost name that is in use, its new one, or an empty name. */
    private final Map<String, String> chosen = new LinkedHashMap<>();

    private ReexportDialog(Workbench bench, MeshLoader.Reexport reexport) {
        this.bench = bench;
        this.reexport = reexport;
    }

    /** Shows the dialog from now on, whenever there is something to carry over. */
    public static void offerAfterExports(Workbench bench) {
        bench.meshes()
                .reexport()
                .subscribe((before, after) -> after.ifPresent(one -> new ReexportDialog(bench, one).show()));
    }

    private Stream<Entry> users(Scene scene) {
        return scene.objects().stream()
                .filter(object -> ObjectFields.isMesh(object)
                        && bench.meshes().fileOf(object).equals(reexport.file()));
    }

    private void show() {
        NodeChanges changes = reexport.changes();
        for (Scene scene : bench.project().scenes()) {
            users(scene)
                    .flatMap(object -> NodeRenames.inUse(scene, object).stream())
                    .filter(name -> changes.renamed().containsKey(name)
                            || changes.went().contains(name))
                    .forEach(name -> chosen.put(name, changes.renamed().getOrDefault(name, "")));
        }
        List<String> targets = new ArrayList<>(List.of(""));
        targets.addAll(changes.renamed().values());
        targets.addAll(changes.came());
        if (chosen.isEmpty() || targets.size() == 1) {
            return;
        }
        VBox rows = Ui.column("stack");
        chosen.keySet().stream()
                .limit(MAX_ROWS)
                .forEach(name -> rows.getChildren().add(row(name, targets)));
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        scroll.setPrefViewportHeight(34 * Math.min(8, chosen.size()));
        VBox content = Ui.column(
                "stack",
                Ui.hint(changes.describe()),
                Ui.hint(
                        "These nodes have overrides or pins, but are no longer in the file. Choose the new name of each."),
                scroll);
        content.setPrefWidth(440);
        bench.dialogs()
                .show(
                        reexport.file().getFileName() + " has changed",
                        content,
                        new Dialogs.Answer(
                                "Carry over",
                                () -> bench.document().edit("Carry over to renamed nodes", this::carried)),
                        new Dialogs.Answer("Not now", () -> {}));
    }

    private HBox row(String name, List<String> targets) {
        Choice<String> choice = new Choice<>(
                () -> targets,
                target -> target.isEmpty() ? "None: it is gone" : target,
                target -> chosen.put(name, target));
        choice.showsOwnChoice().showValue(chosen.get(name));
        choice.setId("carry-" + name.replaceAll("\\W+", "-"));
        choice.setPrefWidth(220);
        return Ui.row("entry", Ui.grow(Ui.label(name, "name")), choice);
    }

    private Project carried(Project project) {
        return project.mapScenes(scene -> {
            Scene edited = scene;
            for (Entry object : users(scene).toList()) {
                for (Map.Entry<String, String> rename : chosen.entrySet()) {
                    if (!rename.getValue().isEmpty()) {
                        edited = NodeRenames.carry(edited, object.id(), rename.getKey(), rename.getValue());
                    }
                }
            }
            return edited;
        });
    }
}
