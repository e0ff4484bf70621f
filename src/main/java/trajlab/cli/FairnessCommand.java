package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.ResultTable;
import trajlab.analysis.plot.PngWriter;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.fairness.FairnessSweep;
import trajlab.netsim.fairness.RecordedPings;
import trajlab.netsim.fairness.SweptSetting;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.SceneSolver;

@Command(
        name = "fairness",
        description = "For each value of a network setting, report the hits that shooters lose and the hits"
                + " that victims take behind cover.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class FairnessCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument project;

    @Option(names = "--scene", paramLabel = "NAME", description = "The scene. Default: main, or the only scene.")
    @Nullable
    String scene;

    @Option(
            names = "--vary",
            paramLabel = "SETTING",
            description = "The setting to sweep: cap (the default), interpolation, tick-rate or send-rate.")
    String vary = SweptSetting.CAP.key();

    @Option(
            names = "--values",
            split = ",",
            paramLabel = "N",
            description = "The values of the setting to try, in ms or Hz.")
    List<Double> values = new ArrayList<>();

    @Option(
            names = "--pings",
            split = ",",
            paramLabel = "MS",
            description = "The players' pings. Default: ten values from 20 to 250 ms.")
    List<Double> pings = new ArrayList<>();

    @Option(
            names = "--pings-from",
            paramLabel = "RECORDING",
            description = "Take the players' pings from a recording; may be repeated.")
    List<Path> recordings = new ArrayList<>();

    @Option(
            names = "--aim-error",
            paramLabel = "DEG",
            description = "The standard deviation of each shooter's aim. Default: 0.3.")
    double aimError = FairnessSweep.USUAL_AIM_ERROR;

    @Option(names = "--reaction", paramLabel = "MS", description = "The longest random delay of a shot. Default: 200.")
    double reaction = 1000 * FairnessSweep.USUAL_REACTION;

    @Option(names = "--runs", paramLabel = "N", description = "The number of runs for each value. Default: 40.")
    int runs = FairnessSweep.USUAL_RUNS;

    @Option(names = "--png", paramLabel = "FILE", description = "Write the chart.")
    @Nullable
    Path png;

    @Mixin
    Output output;

    private record Result(String setting, String unit, List<Double> pings, ResultTable points) {}

    @Override
    public Integer call() {
        SweptSetting setting = Arrays.stream(SweptSetting.values())
                .filter(one -> one.key().equalsIgnoreCase(vary))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--vary",
                        "",
                        "it must be cap, interpolation, tick-rate or send-rate, not " + Json.quote(vary)));
        OptionChecks.between("the number of --values", values.size(), 0, FairnessSweep.MAX_VALUES);
        values.forEach(value -> OptionChecks.between("--values", value, setting.min(), setting.max()));
        Project opened = ProjectFiles.load(project.path);
        MatchScenario scenario = SimulateCommand.scenario(
                new SceneSolver(project.meshes).place(opened, project.scene(opened, scene, output)));
        FairnessSweep sweep = new FairnessSweep(
                setting,
                values.isEmpty()
                        ? setting.usualValues()
                        : values.stream().sorted().distinct().toList(),
                population(scenario),
                OptionChecks.between("--aim-error", aimError, 0, 30),
                OptionChecks.between("--reaction", reaction, 0, 2000) / 1000,
                (int) OptionChecks.between("--runs", runs, 2, FairnessSweep.MAX_RUNS));
        List<FairnessSweep.Point> points = new ArrayList<>();
        try (ProgressLine progress = new ProgressLine(output, "Playing")) {
            sweep.run(scenario, points::add, progress);
        }
        if (png != null) {
            PngWriter.write(png, sweep.chart(points));
        }
        if (output.json) {
            output.print(new Result(setting.key(), setting.unit(), sweep.pings(), sweep.figures(points)));
        } else {
            output.line(
                    setting.title()
                            + ": hits that the shooter loses, and hits that the victim learns of behind cover, with 95% intervals.");
            output.table(sweep.summary(points));
        }
        return Cli.DONE;
    }

    private List<Double> population(MatchScenario scenario) {
        if (!pings.isEmpty() && !recordings.isEmpty()) {
            throw new BadInputException("--pings", "", "give either --pings or --pings-from, not both");
        }
        if (!recordings.isEmpty()) {
            return RecordedPings.read(recordings, SweptSetting.INTERPOLATION_DELAY.in(scenario) / 1000);
        }
        return pings.isEmpty()
                ? FairnessSweep.USUAL_PINGS
                : pings.stream()
                        .map(ping -> OptionChecks.between("--pings", ping, 0, 2000) / 1000)
                        .toList();
    }
}
