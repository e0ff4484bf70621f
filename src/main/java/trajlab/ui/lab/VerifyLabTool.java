package trajlab.ui.lab;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.ResultTable;
import trajlab.analysis.fit.CalibrationStatus;
import trajlab.analysis.fit.RecordedPath;
import trajlab.analysis.fit.Verification;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.World;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.project.Project;
import trajlab.project.SolvedScene;
import trajlab.session.RecordedLevel;
import trajlab.table.DataTable;
import trajlab.ui.controls.Ui;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Calibrates on half of a recording's shots and scores the rest. The worst of a row are drawn beside their predictions. */
final class VerifyLabTool extends LabTool {
    private static final int MAX_DRAWN = 6;

    private final Button apply;
    private Optional<Path> recording = Optional.empty();
    private Axes axes = Axes.TRAJLAB;
    private boolean inThisScene;
    private Optional<Verification> result = Optional.empty();
    private List<List<Vec3>> recorded = List.of();
    private List<List<Vec3>> predicted = List.of();

    VerifyLabTool(LabContext lab) {
        super(lab, "Verify", Feather.CHECK_CIRCLE);
        options.file(
                "Recording",
                "Open a recording with paths and world hits",
                CalibrateLabTool.RECORDINGS,
                () -> recording,
                file -> recording = Optional.of(file));
        options.choice(
                "Level",
                "As recorded: the level that the recording names, or else this scene if the recorded hits name its objects.",
                () -> List.of(false, true),
                on -> on ? "This scene" : "As recorded",
                () -> inThisScene,
                on -> inThisScene = on);
        options.when(() -> recording.filter(DataTable::isTable).isPresent());
        options.axes("The units and axes of the table's numbers.", () -> axes, one -> axes = one);
        options.when(() -> true);
        options.hint("Pick a row of the table to see its worst shots: dots as recorded, lines as predicted.");
        apply = Ui.styled(
                options.button(
                        "Apply the calibration",
                        () -> result.ifPresent(found -> bench.document()
                                .edit("Verify", found.calibration().edit()))),
                "primary");
        controls.getChildren().add(apply);
    }

    @Override
    void reset() {
        recording = Optional.empty();
        clear();
    }

    private void clear() {
        result = Optional.empty();
        recorded = List.of();
        predicted = List.of();
        apply.setDisable(true);
    }

    @Override
    String summary() {
        return "Measures how well the project predicts a recording of your game.";
    }

    @Override
    void solve() {
        clear();
        SolvedScene solved = lab.solved();
        DisplayUnits scale = bench.scale();
        if (recording.isEmpty()) {
            ResultTable standings = new ResultTable().column("class", "Class").column("standing", "Calibration");
            lab.classNames()
                    .forEach(name -> standings.row(
                            name,
                            CalibrationStatus.of(solved.project(), name, scale).words()));
            show(new LabResult(
                    "Choose a recording of your game with paths and world hits. Half of its shots calibrate the project, and the other half show how well it then predicts.",
                    List.of(),
                    Chart.EMPTY,
                    standings,
                    scale));
            return;
        }
        Path file = recording.get();
        Axes given = axes;
        boolean here = inThisScene;
        show(LabResult.of("Verifying against " + file.getFileName() + "…"));
        run(
                "Verifying",
                progress -> {
                    RecordedPath.Data data =
                            RecordedPath.read(List.of(file), given, ParallelBatch.part(progress, 0, 0.3));
                    Optional<World> level = data.level()
                            .map(RecordedLevel::world)
                            .filter(named -> !here)
                            .or(() -> Optional.of(solved.level())
                                    .filter(own -> here || Verification.fits(data, solved.scene())));
                    Verification found =
                            Verification.of(solved.project(), data, level, scale, ParallelBatch.part(progress, 0.3, 1));
                    Project after = found.calibration().edit().apply(solved.project());
                    String words = found.scores().stream()
                            .map(Verification.Score::className)
                            .distinct()
                            .map(name -> name + ": "
                                    + CalibrationStatus.of(after, name, scale).words() + ".\n")
                            .collect(Collectors.joining());
                    return () -> {
                        result = Optional.of(found);
                        apply.setDisable(after.equals(bench.project()));
                        chose(0);
                        show(new LabResult(
                                words + "\n" + CalibrateLabTool.words(found.calibration(), scale),
                                found.calibration().warnings(),
                                found.chart(scale),
                                found.figures(),
                                scale));
                    };
                },
                this::clear);
    }

    @Override
    void chose(int row) {
        result.filter(found -> row < found.scores().size()).ifPresent(found -> {
            Verification.Score score = found.scores().get(row);
            List<Verification.Trial> worst = found.trials().stream()
                    .filter(trial -> trial.className().equals(score.className()))
                    .filter(trial -> score.material().equals(Verification.ALL)
                            || trial.contacts().stream()
                                    .anyMatch(contact -> contact.material().equals(score.material())))
                    .sorted(Comparator.comparingDouble(Verification.Trial::error)
                            .reversed())
                    .limit(MAX_DRAWN)
                    .toList();
            recorded = worst.stream()
                    .map(trial -> trial.track().points().stream()
                            .limit(600)
                            .map(RecordedPath.Point::position)
                            .toList())
                    .toList();
            predicted = worst.stream()
                    .map(trial -> LabContext.points(trial.predicted()))
                    .toList();
            lab.viewport.frame(extent());
        });
    }

    @Override
    List<Vec3> extent() {
        return recorded.stream().flatMap(List::stream).toList();
    }

    @Override
    public void draw(Painter painter) {
        recorded.forEach(points ->
                points.forEach(point -> painter.dot(point, painter.theme().colour("handle"), 1.4)));
        predicted.forEach(points -> painter.polyline(points, painter.theme().colour("ghost"), 2, LineDepth.GHOSTED));
    }
}
