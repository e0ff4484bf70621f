package trajlab.cli;

import static trajlab.cli.Output.object;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.files.BadInputException;
import trajlab.netsim.PingSweep;
import trajlab.netsim.Run;
import trajlab.netsim.Scenario;
import trajlab.netsim.ShotStory;
import trajlab.netsim.replica.BodyRun;
import trajlab.netsim.replica.Setup;
import trajlab.output.SimulatedRecording;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Property;
import trajlab.project.ReplicationFields;
import trajlab.project.Scene;
import trajlab.project.SolvedScene;
import trajlab.project.Solver;
import trajlab.rewind.RewindRule;

@Command(name = "simulate", description = "Play a scene's characters or physics objects over a simulated network.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class SimulateCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument project;

    @Option(names = "--scene", paramLabel = "NAME", description = "Left out: main, or the only one.")
    @Nullable
    String scene;

    @Option(
            names = "--policy",
            paramLabel = "NAME",
            description = "none, client-reported, server-checked, server-rewind or catch-up.")
    @Nullable
    String policy;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "An engine's limits, by the start of its name, such as source.")
    @Nullable
    String preset;

    @Option(
            names = "--ping",
            paramLabel = "MS",
            description = "The round trip of all who shoot; with physics objects, of every client.")
    @Nullable
    Double ping;

    @Option(names = "--out", paramLabel = "FOLDER", description = "Write the run there as a recording.")
    @Nullable
    Path folder;

    @Option(
            names = "--sweep",
            description =
                    "Print every policy's score at pings from 0 to 400 ms instead; with physics objects, every mode's at 30 to 1 Hz.")
    boolean sweep;

    @Option(names = "--hits", description = "Play lag compensation although the scene has physics objects.")
    boolean hits;

    @Option(
            names = "--mode",
            paramLabel = "NAME",
            description = "For physics objects: snap, interpolate or resimulate.")
    @Nullable
    String mode;

    @Option(names = "--update-rate", paramLabel = "HZ", description = "For physics objects: updates a second.")
    @Nullable
    Double updateRate;

    @Option(names = "--jump", paramLabel = "NAME", description = "For physics objects: counter or boolean.")
    @Nullable
    String jump;

    @Option(names = "--loss", paramLabel = "PERCENT", description = "For physics objects: of every client's packets.")
    @Nullable
    Double loss;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        if (sweep && folder != null) {
            throw new BadInputException("--out", "", "a sweep is many runs; leave out --sweep to record one");
        }
        Project opened = ProjectFiles.load(project.path);
        Scene chosen = project.scene(opened, scene, output);
        SolvedScene solved = new Solver(project.meshes).solve(opened, chosen);
        boolean forHits = hits || policy != null || preset != null;
        boolean forBodies = mode != null || updateRate != null || jump != null || loss != null;
        if (forHits && forBodies) {
            throw new BadInputException(
                    "--mode, --update-rate, --jump and --loss",
                    "",
                    "are for physics objects, and do not go with --hits, --policy or --preset");
        }
        if (forBodies || (!forHits && Setup.hasBodies(chosen))) {
            playBodies(setup(solved));
        } else if (sweep) {
            printSweep(scenario(solved));
        } else {
            Run run = Run.play(scenario(solved));
            save(run::recording);
            print(run);
        }
        return Cli.DONE;
    }

    private void playBodies(Setup setup) {
        if (sweep) {
            new BodyReport(output).printSweep(setup);
        } else {
            BodyRun run = BodyRun.play(setup);
            save(run::recording);
            new BodyReport(output).print(run);
        }
    }

    private void save(Supplier<Map<String, String>> recording) {
        Path to = folder;
        if (to != null) {
            SimulatedRecording.save(recording.get(), to);
        }
    }

    /** Gives a refusal the whole path of its file. */
    private static <T> T from(SolvedScene solved, Function<SolvedScene, T> reading) {
        try {
            return reading.apply(solved);
        } catch (BadInputException impossible) {
            throw new BadInputException(
                    solved.project().resolve(impossible.source()), impossible.place(), impossible.reason());
        }
    }

    private static <T> UnaryOperator<Entry> set(String option, Property<T> property, @Nullable T value) {
        if (value == null) {
            return UnaryOperator.identity();
        }
        property.refusal(value).ifPresent(why -> {
            throw new BadInputException(option, "", why);
        });
        return entry -> entry.override(property, value);
    }

    private Setup setup(SolvedScene solved) {
        if (sweep && (mode != null || updateRate != null)) {
            throw new BadInputException(
                    "--sweep", "", "it plays every mode and rate; leave out --mode and --update-rate");
        }
        return from(solved, Setup::of)
                .withSettings(set("--mode", ReplicationFields.MODE, mode))
                .withSettings(set("--update-rate", ReplicationFields.UPDATE_RATE, updateRate))
                .withSettings(set("--jump", ReplicationFields.JUMP, jump))
                .withLinks(set(
                        "--ping",
                        NetworkFields.PING,
                        ping == null ? null : Options.between("--ping", ping, 0, 2000) / 1000))
                .withLinks(set(
                        "--loss",
                        NetworkFields.LOSS,
                        loss == null ? null : Options.between("--loss", loss, 0, 95) / 100));
    }

    private Scenario scenario(SolvedScene solved) {
        Scenario scenario = from(solved, Scenario::of).withSettings(set("--policy", NetworkFields.POLICY, policy));
        if (preset != null) {
            RewindRule rule = Options.preset(preset, scenario.tickRate());
            scenario = scenario.withSettings(settings -> NetworkFields.withPreset(settings, rule));
        }
        return ping == null ? scenario : scenario.withPing(Options.between("--ping", ping, 0, 2000) / 1000);
    }

    private void print(Run run) {
        Run.Score score = run.score();
        if (output.json) {
            output.print(object(
                    "shots", run.shots().stream().map(SimulateCommand::json).toList(), "summary", json(score)));
            return;
        }
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("shot", "fired s", "shooter saw", "server counted", "note")));
        for (ShotStory shot : run.shots()) {
            String cover =
                    shot.isBehindCover() ? "behind cover for " + Output.fixed(1000 * shot.coverFor(), 0) + " ms" : "";
            String note = shot.refusal().orElse(Double.isNaN(shot.arrivedAt()) ? "it did not arrive" : cover);
            rows.add(
                    List.of(shot.id(), Output.fixed(shot.firedAt(), 3), text(shot.seen()), text(shot.counted()), note));
        }
        output.table(rows);
        output.line(score.confirmed() + " of " + score.onTarget() + " shots on target counted; " + score.behindCover()
                + " of " + score.hits() + " hits were taken behind cover.");
    }

    private void printSweep(Scenario scenario) {
        List<PingSweep.Point> points = new ArrayList<>();
        PingSweep.run(scenario, points::add, () -> false);
        if (output.json) {
            output.print(object(
                    "points",
                    points.stream()
                            .map(point -> object(
                                    "policy",
                                    NetworkFields.choice(point.policy()),
                                    "ping",
                                    point.ping(),
                                    "summary",
                                    json(point.score())))
                            .toList()));
            return;
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("ping ms", "policy", "% counted", "% behind cover")));
        points.forEach(point -> rows.add(List.of(
                Output.fixed(1000 * point.ping(), 0),
                NetworkFields.choice(point.policy()),
                percent(point.score().confirmedShare()),
                percent(point.score().behindCoverShare()))));
        output.table(rows);
    }

    private static String percent(double share) {
        return Double.isNaN(share) ? "-" : Output.fixed(100 * share, 0);
    }

    private static String text(Optional<ShotStory.Hit> hit) {
        return hit.map(one -> one.hitbox() + " of " + one.actor()).orElse("-");
    }

    private static Map<String, Object> json(Run.Score score) {
        return object(
                "onTarget",
                score.onTarget(),
                "confirmed",
                score.confirmed(),
                "hits",
                score.hits(),
                "behindCover",
                score.behindCover());
    }

    private static Map<String, Object> json(ShotStory shot) {
        return object(
                "id", shot.id(),
                "shooter", shot.shooter(),
                "fired", shot.firedAt(),
                "arrived", shot.arrivedAt(),
                "client", json(shot.seen()),
                "server", json(shot.counted()),
                "rejected", shot.refusal().orElse(null),
                "behindCover", shot.isBehindCover(),
                "damage",
                        shot.wounds().stream()
                                .mapToDouble(ShotStory.Wound::damage)
                                .sum());
    }

    private static List<Map<String, Object>> json(Optional<ShotStory.Hit> hit) {
        return hit.stream()
                .map(one -> object("target", one.actor(), "hitbox", one.hitbox()))
                .toList();
    }
}
