package trajlab.ui.lab;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.TestVectors;
import trajlab.analysis.plot.Chart;
import trajlab.geometry.Axes;
import trajlab.project.SolvedScene;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;

/** Writes the scene's shots as test vectors. */
final class ExportLabTool extends LabTool {
    private final Button write;
    private Optional<Axes> axes = Optional.empty();
    private double rate = 60;
    private Optional<TestVectors> vectors = Optional.empty();

    ExportLabTool(LabContext lab) {
        super(lab, "Export", Feather.UPLOAD);
        options.axes("The engine's units and axes.", this::axes, one -> axes = Optional.of(one));
        options.number(
                "Samples a second",
                "How often each flight is sampled. The end of a flight is always included.",
                Measure.NUMBER,
                0.001,
                100_000,
                () -> rate,
                v -> rate = v);
        write = Ui.styled(options.button("Write test vectors…", this::write), "primary");
        controls.getChildren().add(write);
    }

    private Axes axes() {
        return axes.orElse(bench.units().get().axes());
    }

    private void write() {
        vectors.ifPresent(ready -> bench.files()
                .create("Write test vectors", bench.scene().name() + "-vectors.json")
                .ifPresent(file -> bench.jobs()
                        .run(
                                "Writing " + file.getFileName(),
                                progress -> {
                                    ready.write(file);
                                    return file;
                                },
                                written -> bench.say("Wrote " + written.getFileName()),
                                () -> {})));
    }

    @Override
    String summary() {
        return "Writes test vectors for your game's own projectile code.";
    }

    @Override
    void solve() {
        SolvedScene solved = lab.solved();
        write.setDisable(true);
        if (solved.volleys().isEmpty()) {
            show(LabResult.of(NO_LAUNCHER));
            return;
        }
        Axes wanted = axes();
        double often = rate;
        run(
                "Sampling",
                progress -> {
                    TestVectors made = new TestVectors(solved, wanted, often);
                    return () -> {
                        vectors = Optional.of(made);
                        write.setDisable(false);
                        show(new LabResult(
                                "Every shot of this scene as JSON: the world, its class, launch and seed, and the events and samples that your game's own code should reproduce.",
                                List.of(),
                                Chart.EMPTY,
                                made.figures(),
                                DisplayUnits.METRES));
                    };
                },
                () -> {});
    }
}
