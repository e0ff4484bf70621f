package trajlab.ui.session;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.audit.Finding;
import trajlab.audit.SampledPath;
import trajlab.ballistics.World;
import trajlab.project.Entry;
import trajlab.project.Presets;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;
import trajlab.session.Recording;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** A class's prediction, laid over the chosen shot's recorded path. It follows edits of the project's classes. */
final class PredictionLayer implements AutoCloseable {
    /** Stands for the class that the recording gives the shot. */
    static final String RECORDED = "As recorded";

    private final Workbench bench;
    private final OpenMatch match;
    private final ObjectProperty<String> choice = new SimpleObjectProperty<>(RECORDED);
    private final ObjectProperty<Optional<Result>> result = new SimpleObjectProperty<>(Optional.empty());
    private final LatestOnlyExecutor solver = new LatestOnlyExecutor("prediction");

    /**
     * How it compares.
     *
     * @param until the age up to which they are compared: without a level, the first bounce
     * @param gap the widest between them up to then, in m
     */
    record Result(String className, SampledPath path, double until, double gap) {}

    PredictionLayer(Workbench bench, OpenMatch match) {
        this.bench = bench;
        this.match = match;
        Ui.follow(this::solveLater, choice, match.chosen(), bench.document().project());
    }

    private void solveLater() {
        Optional<Finding> finding = match.chosen().get();
        if (finding.flatMap(PredictionLayer::recorded).isEmpty() && result.get().isEmpty() && solver.isIdle()) {
            return;
        }
        Project project = bench.project();
        String name = choice.get();
        solver.submit(() -> finding.flatMap(shot -> solve(shot, project, name)), result::set);
    }

    ObjectProperty<String> choice() {
        return choice;
    }

    ReadOnlyObjectProperty<Optional<Result>> result() {
        return result;
    }

    boolean isIdle() {
        return solver.isIdle();
    }

    /** The path that the server recorded for a shot, or else the client. */
    static Optional<SampledPath> recorded(Finding finding) {
        return Stream.concat(finding.evidence().server().stream(), finding.evidence().client().stream())
                .filter(side -> finding.evidence().flies())
                .flatMap(side -> Stream.ofNullable(side.log().path(finding.id())))
                .map(SampledPath::new)
                .findFirst();
    }

    /** The presets serve where no project is open. */
    static Project withPresets(Project project) {
        Project all = project;
        for (Entry preset : Presets.all()) {
            all = all.classes().named(preset.name()).isPresent() ? all : all.addClass(preset);
        }
        return all;
    }

    private static Optional<Result> solve(Finding finding, Project project, String name) {
        Recording recording = finding.evidence().recording();
        boolean own = name.equals(RECORDED);
        String className = own ? String.valueOf(finding.shot().className()) : name;
        ProjectPhysics physics = ProjectPhysics.of(withPresets(project));
        World world = own || recording.level().isPresent() ? recording.world() : physics.air();
        return recorded(finding)
                .flatMap(path -> (own ? recording.projectileClass(className) : physics.type(name))
                        .map(type ->
                                path.predictedBy(type, world, finding.shot().rewindTo()))
                        .filter(predicted -> !predicted.path().isEmpty())
                        .map(predicted -> {
                            double until = recording.level().isPresent() ? path.duration() : path.firstBounce();
                            return new Result(className, predicted, until, path.gapTo(predicted, Math.nextDown(until)));
                        }));
    }

    @Override
    public void close() {
        solver.close();
    }
}
