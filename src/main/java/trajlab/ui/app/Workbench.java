package trajlab.ui.app;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.pins.PinResult;
import trajlab.analysis.pins.Pins;
import trajlab.project.Entry;
import trajlab.project.Problem;
import trajlab.project.Problems;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.ui.controls.Theme;
import trajlab.ui.timeline.Clock;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Viewport;

/** Everything that the panels share. A workspace is given this and needs nothing else. */
public final class Workbench implements AutoCloseable {
    private static final Duration LULL = Duration.millis(300);

    /** Where frames are slow, the steps of a drag are far apart. */
    private static final Duration LULL_IN_A_DRAG = Duration.millis(1000);

    private final Settings settings;
    private final Dialogs dialogs;
    private final GuardedFilePicker files;
    private final ObjectProperty<Theme> theme;
    private final ObjectProperty<Units> units;
    private final Document document = new Document();
    private final Selection selection = new Selection();
    private final Clock clock = new Clock();
    private final Jobs jobs = new Jobs();
    private final StringProperty message = new SimpleStringProperty("");
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private final ObjectProperty<String> workspace = new SimpleObjectProperty<>("");
    private final LatestOnlyExecutor checker = new LatestOnlyExecutor("problems");
    private final PauseTransition lull = new PauseTransition(LULL);
    private final MeshLoader meshes = new MeshLoader(document, jobs, this::say);
    private final LiveShots shots = new LiveShots(document, meshes);
    private final ReadOnlyObjectWrapper<List<PinResult>> pins = new ReadOnlyObjectWrapper<>(List.of());
    private final Pins judge = new Pins(meshes.cache());
    private final ProjectStorage storage;
    private Consumer<Path> offers = saved -> {};
    private List<Problem> ofProject = List.of();
    private Optional<RecordingProblems> ofRecording = Optional.empty();

    /** The problems of the recordings in a folder, which are open in that workspace. */
    public record RecordingProblems(String workspace, Path folder, List<Problem> problems) {}

    public Workbench(Settings settings, Dialogs dialogs, FilePicker files) {
        this.settings = settings;
        this.dialogs = dialogs;
        this.files = new GuardedFilePicker(
                files, () -> List.of(project(), document.saved().get()));
        theme = settings.choice("theme", Theme.DARK);
        units = settings.choice("units", Units.METRES);
        storage = new ProjectStorage(this);
        // A network or a recording has its own tick rate, which the other workspaces must not be left with.
        Map<String, Integer> tickRates = new HashMap<>();
        int usualRate = clock.tickRate().get();
        workspace.subscribe((before, after) -> {
            tickRates.put(before, clock.tickRate().get());
            clock.tickRate().set(tickRates.getOrDefault(after, usualRate));
            showProblems(ofRecording);
        });
        // Problems wait for a lull, so that a drag has the processor for its paths.
        lull.setOnFinished(event -> check());
        units.subscribe((before, after) -> lull.playFromStart());
        document.project().subscribe(project -> {
            lull.stop();
            lull.setDuration(document.isInGesture() ? LULL_IN_A_DRAG : LULL);
            lull.play();
        });
        meshes.version().subscribe(version -> lull.playFromStart());
        document.project().subscribe((before, after) -> {
            if (count(after) < count(before)) {
                dropDeletedFromSelection();
            }
        });
    }

    private void check() {
        Project project = project();
        DisplayUnits scale = scale();
        Scene shown = scene();
        checker.submit(
                () -> {
                    // The meshes of the scene on show are read by a job, which the user may cancel.
                    List<Scene> judged = project.scenes().stream()
                            .filter(scene -> !scene.equals(shown)
                                    || meshes.cache().pending(project, scene).isEmpty())
                            .toList();
                    List<PinResult> verdicts = judge.checkWithClasses(project, judged, scale);
                    Stream<Problem> failing = verdicts.stream().flatMap(verdict -> verdict.problem().stream());
                    return Map.entry(
                            verdicts,
                            Stream.concat(Problems.of(project, meshes.cache()).stream(), failing)
                                    .toList());
                },
                found -> {
                    pins.set(found.getKey());
                    ofProject = found.getValue();
                    showProblems(ofRecording);
                });
    }

    private static int count(Project project) {
        return project.classes().all().size()
                + project.scenes().stream()
                        .mapToInt(scene ->
                                scene.objects().size() + scene.launchers().size())
                        .sum();
    }

    private void dropDeletedFromSelection() {
        Set<String> ids = Stream.concat(scene().entries(), project().classes().all().stream())
                .map(Entry::id)
                .collect(Collectors.toSet());
        selection.set(selection.all().get().stream()
                .filter(one -> one.id().isEmpty() || ids.contains(one.id()))
                .toList());
    }

    public Document document() {
        return document;
    }

    /** The project as it is now. */
    public Project project() {
        return document.project().get();
    }

    /** The scene on show, as it is now. */
    public Scene scene() {
        return document.scene().get();
    }

    public Selection selection() {
        return selection;
    }

    public Clock clock() {
        return clock;
    }

    public LiveShots shots() {
        return shots;
    }

    public MeshLoader meshes() {
        return meshes;
    }

    public Jobs jobs() {
        return jobs;
    }

    public ProjectStorage storage() {
        return storage;
    }

    public Settings settings() {
        return settings;
    }

    /** A 3D view that lasts as long as the window. It follows the theme and the units. */
    public Viewport newViewport() {
        Viewport viewport = new Viewport(theme, units);
        document.replaced().subscribe((before, after) -> viewport.solids().release());
        return viewport;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public GuardedFilePicker files() {
        return files;
    }

    /** Says that a file or a folder was saved, with a button that opens it. */
    public void offerToOpen(Path saved) {
        offers.accept(saved);
    }

    /** Sets what shows those offers. */
    public void onOffer(Consumer<Path> show) {
        offers = show;
    }

    public ObjectProperty<Theme> theme() {
        return theme;
    }

    public ObjectProperty<Units> units() {
        return units;
    }

    /** The name of the workspace in front. Set it to switch. */
    public ObjectProperty<String> workspace() {
        return workspace;
    }

    public ReadOnlyObjectProperty<List<Problem>> problems() {
        return problems.getReadOnlyProperty();
    }

    /** A recording in the project's folder is listed with the project. Any other is listed alone, in its workspace. */
    public void showProblems(Optional<RecordingProblems> recorded) {
        ofRecording = recorded;
        problems.set(recorded.map(this::listedWith).orElse(ofProject));
    }

    private List<Problem> listedWith(RecordingProblems recorded) {
        if (!project().isUntitled()
                && recorded.folder().equals(project().folder().toAbsolutePath().normalize())) {
            return Stream.concat(ofProject.stream(), recorded.problems().stream())
                    .toList();
        }
        return recorded.workspace().equals(workspace.get()) ? recorded.problems() : ofProject;
    }

    /** How the pins of every scene stand. Those that do not hold are among the problems too. */
    public ReadOnlyObjectProperty<List<PinResult>> pins() {
        return pins.getReadOnlyProperty();
    }

    /** The user's units, for wording a result of the analysis. */
    public DisplayUnits scale() {
        return new DisplayUnits(units.get().axes(), units.get().symbol(Measure.LENGTH));
    }

    /** Shows a passing remark in the status bar. */
    public void say(String remark) {
        message.set("");
        message.set(remark);
    }

    public ObservableValue<String> message() {
        return message;
    }

    /** Whether all background work has caught up with the last edit. */
    public boolean isIdle() {
        return jobs.running().isEmpty()
                && shots.isIdle()
                && checker.isIdle()
                && lull.getStatus() != Animation.Status.RUNNING;
    }

    @Override
    public void close() {
        clock.pause();
        lull.stop();
        jobs.running().forEach(Jobs.Job::cancel);
        checker.close();
        shots.close();
        storage.close();
    }
}
