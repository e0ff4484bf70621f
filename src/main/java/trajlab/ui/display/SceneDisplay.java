package trajlab.ui.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.project.BodyFields;
import trajlab.project.BodyTimeline;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.project.SolvedScene;
import trajlab.project.TableRole;
import trajlab.project.ToughnessTable;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Viewport;

/** Keeps a viewport showing the open scene at the time cursor: its solids, launchers, paths and blasts. */
public final class SceneDisplay {
    private static final int MAX_MOBILE = 40;

    private final Workbench bench;
    private final Viewport viewport;
    private final SceneBodies bodies;
    private final CharacterLayer characters;
    private final HitboxBodies shapes = new HitboxBodies();
    private final ObjectProperty<ViewMode> mode = new SimpleObjectProperty<>(ViewMode.MATERIAL);
    private final BooleanProperty named = new SimpleBooleanProperty(true);
    private final ObjectProperty<Optional<String>> only = new SimpleObjectProperty<>(Optional.empty());
    private List<Object> colouredFrom = List.of();

    public SceneDisplay(Workbench bench, Viewport viewport) {
        this.bench = bench;
        this.viewport = viewport;
        bodies = new SceneBodies(bench.meshes()::of);
        characters = new CharacterLayer(bench);
        bench.document().scene().subscribe(scene -> refresh());
        bench.document().project().subscribe((before, after) -> {
            // The scene is announced before its project, and its files are found from the project's folder.
            if (!before.folder().equals(after.folder())
                    || (!characters.isEmpty() && !before.settings().equals(after.settings()))) {
                refresh();
            }
        });
        bench.selection().all().subscribe(selected -> refresh());
        bench.meshes().version().subscribe(version -> refresh());
        bench.clock().time().subscribe(time -> {
            if (bodies.anyMoves()
                    || !characters.isEmpty()
                    || solved().timeline().isPresent()) {
                refresh();
            }
        });
        bench.shots().solution().subscribe((before, after) -> {
            if (before.solved().timeline().isPresent()
                    || after.solved().timeline().isPresent()) {
                refresh();
            }
        });
        bench.document().project().subscribe(project -> recolour());
        mode.subscribe(chosen -> {
            bodies.setFileColours(chosen == ViewMode.FILE);
            recolour();
            refresh();
        });
        new DefaultViewMode(bench, mode);
        viewport.waitFor(bench.shots()::isIdle);
        viewport.addLayer(new LauncherLayer(bench, named), named);
        viewport.addLayer(characters);
        viewport.addLayer(new BlastLayer(bench, only));
        viewport.addLayer(
                new PathLayer(bench, only),
                only,
                bench.shots().solution(),
                bench.clock().time());
    }

    public ObjectProperty<ViewMode> mode() {
        return mode;
    }

    /** Whether launchers show their names. */
    public BooleanProperty named() {
        return named;
    }

    /** The id of the one launcher whose paths are drawn; empty for all. */
    public ObjectProperty<Optional<String>> only() {
        return only;
    }

    private void refresh() {
        Set<String> selected = bench.selection().ids();
        List<DrawnBody> shown = new ArrayList<>(bodies.at(
                bench.scene(), bench.clock().time().get(), selected.size() > MAX_MOBILE ? Set.of() : selected));
        solved().timeline().ifPresent(timeline -> move(shown, timeline));
        shown.addAll(characters.bodies());
        viewport.solids().show(shown);
    }

    private SolvedScene solved() {
        return bench.shots().solution().get().solved();
    }

    /** Puts the physics objects where the timeline has them. One that was edited since stays, so that a drag never lags. */
    private void move(List<DrawnBody> shown, BodyTimeline timeline) {
        double time = bench.clock().time().get();
        Scene scene = bench.scene();
        Set<String> moved = solved().scene().objects().stream()
                .filter(object -> time > 0 && BodyFields.isBody(object) && !object.get(ObjectFields.HIDDEN))
                .filter(object -> scene.find(object.id()).equals(Optional.of(object)))
                .map(Entry::id)
                .collect(Collectors.toSet());
        shown.removeIf(body -> moved.contains(body.id()));
        timeline.bodiesAt(time).stream()
                .filter(solid -> moved.contains(solid.id()))
                .forEach(solid -> shown.add(shapes.of(solid, time)));
    }

    private void recolour() {
        Project project = bench.project();
        List<Object> inputs = List.of(mode.get(), project.settings(), project.tables());
        if (!inputs.equals(colouredFrom)) {
            colouredFrom = inputs;
            ToughnessTable table = ToughnessTable.of(project, TableRole.TOUGHNESS.path(project));
            viewport.solids().setXray(mode.get() == ViewMode.XRAY);
            viewport.solids()
                    .setColours(look -> mode.get() == ViewMode.TOUGHNESS
                            ? MaterialColours.ofToughness(table.of(look))
                            : MaterialColours.of(project, look));
        }
    }
}
