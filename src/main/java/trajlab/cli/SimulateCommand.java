package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.files.BadInputException;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PingSweep;
import trajlab.netsim.PredictedAmmo;
import trajlab.netsim.SimulatedShot;
import trajlab.netsim.VictimView;
import trajlab.netsim.fairness.SweptSetting;
import trajlab.output.SimulatedRecording;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Property;
import trajlab.project.ReplicationFields;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;
import trajlab.rewind.RewindRule;

@Command(name = "simulate", description = "Play a scene's characters and physics objects over a simulated network.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class SimulateCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument project;

    @Option(names = "--scene", paramLabel = "NAME", description = "The scene. Default: main, or the only scene.")
    @Nullable
    String scene;

    @Option(
            names = "--policy",
            paramLabel = "NAME",
            description = "Who decides a hit: none, client-reported, server-checked, server-rewind or catch-up.")
    @Nullable
    String policy;

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            description = "Use an engine's rewind limits. The start of its name is enough, such as source.")
    @Nullable
    String preset;

    @Option(
            names = "--ping",
            paramLabel = "MS",
            description = "The ping of every shooter; in a scene with physics objects, of every client.")
    @Nullable
    Double ping;

    @Option(names = "--cap", paramLabel = "MS", description = "The longest rewind. It overrides a preset's cap.")
    @Nullable
    Double cap;

    @Option(names = "--out", paramLabel = "FOLDER", description = "Write the run into this folder as a recording.")
    @Nullable
    Path folder;

    @Option(
            names = "--sweep",
            description = "Compare all policies at pings from 0 to 400 ms. In a scene with physics objects, compare"
                    + " all modes at 30 to 1 updates a second.")
    boolean sweep;

    @Option(
            names = "--hits",
            description = "In a scene with physics objects, apply --ping to the shooters and --sweep to the policies.")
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

    @Option(
            names = "--jump",
            paramLabel = "NAME",
            description = "For physics objects: send jumps as a counter or a boolean.")
    @Nullable
    String jump;

    @Option(names = "--loss", paramLabel = "PERCENT", description = "The packet loss of every client.")
    @Nullable
    Double loss;

    @Mixin
    Output output;

    private record Result(
            @Nullable List<ShotJson> shots,
            MatchRun.@Nullable Score summary,
            @Nullable List<AmmoJson> ammo,
            BodyReport.@Nullable RunJson physics) {}

    private record ShotJson(
            String id,
            String shooter,
            double fired,
            double arrived,
            List<HitJson> client,
            List<HitJson> server,
            @Nullable String rejected,
            boolean behindCover,
            @Nullable VictimView victim,
            double damage) {}

    private record AmmoJson(String launcher, String shooter, int client, int server, List<CountJson> corrections) {}

    private record CountJson(double time, int rounds) {}

    private record Sweep(List<PointJson> points) {}

    private record PointJson(String policy, double ping, MatchRun.Score summary) {}

    @Override
    public Integer call() {
        if (sweep && folder != null) {
            throw new BadInputException("--out", "", "a sweep is many runs; leave out --sweep to record one");
        }
        Project opened = ProjectFiles.load(project.path);
        Scene chosen = project.scene(opened, scene, output);
        SolvedScene solved = new SceneSolver(project.meshes).place(opened, chosen);
        MatchScenario scenario = scenario(solved);
        boolean forBodies = mode != null || updateRate != null || jump != null;
        if (forBodies && !scenario.hasPhysics()) {
            throw new BadInputException(
                    opened.resolve(chosen.path()), "", "it has no physics object; make one dynamic or destructible");
        }
        boolean aboutHits = hits || policy != null || preset != null || cap != null || !scenario.hasPhysics();
        scenario = withOptions(scenario, aboutHits);
        if (sweep && aboutHits) {
            printSweep(scenario);
        } else if (sweep) {
            if (mode != null || updateRate != null) {
                throw new BadInputException(
                        "--sweep", "", "a sweep plays every mode and update rate; leave out --mode and --update-rate");
            }
            new BodyReport(output).printSweep(scenario);
        } else {
            MatchRun run = MatchRun.play(scenario);
            if (folder != null) {
                SimulatedRecording.save(run::recording, run.level(), folder);
            }
            print(run, aboutHits || !scenario.weapons().isEmpty());
        }
        return Cli.DONE;
    }

    /** Gives a refusal the whole path of its file. */
    static MatchScenario scenario(SolvedScene solved) {
        try {
            return MatchScenario.of(solved);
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

    /** The ping is that of all who shoot if the run is about hits, and else that of every client. */
    private MatchScenario withOptions(MatchScenario read, boolean aboutHits) {
        MatchScenario scenario = read.withSettings(set("--policy", NetworkFields.POLICY, policy))
                .withSettings(set("--mode", ReplicationFields.MODE, mode))
                .withSettings(set("--update-rate", ReplicationFields.UPDATE_RATE, updateRate))
                .withSettings(set("--jump", ReplicationFields.JUMP, jump))
                .withLinks(
                        player -> !aboutHits || read.isArmed(player),
                        set(
                                "--ping",
                                NetworkFields.PING,
                                ping == null ? null : OptionChecks.between("--ping", ping, 0, 2000) / 1000))
                .withLinks(
                        player -> true,
                        set(
                                "--loss",
                                NetworkFields.LOSS,
                                loss == null ? null : OptionChecks.between("--loss", loss, 0, 95) / 100));
        RewindRule rule = preset == null ? null : OptionChecks.preset(preset, scenario.tickRate());
        MatchScenario ruled =
                rule == null ? scenario : scenario.withSettings(settings -> NetworkFields.withPreset(settings, rule));
        return cap == null ? ruled : SweptSetting.CAP.set(ruled, OptionChecks.between("--cap", cap, 0, 2000));
    }

    private void print(MatchRun run, boolean withShots) {
        run.warnings()
                .forEach(warning ->
                        output.warn("unstable at " + Output.fixed(warning.time(), 2) + " s: " + warning.text()));
        boolean physics = run.scenario().hasPhysics();
        if (output.json) {
            List<ShotJson> shots =
                    run.shots().stream().map(shot -> json(run, shot)).toList();
            List<AmmoJson> ammo = run.ammo().stream().map(SimulateCommand::json).toList();
            output.print(new Result(
                    withShots ? shots : null,
                    withShots ? run.score() : null,
                    ammo.isEmpty() ? null : ammo,
                    physics ? BodyReport.json(run) : null));
            return;
        }
        if (withShots) {
            printShots(run);
        }
        if (withShots && physics) {
            output.line("");
        }
        if (physics) {
            new BodyReport(output).print(run);
        }
    }

    private void printShots(MatchRun run) {
        MatchRun.Score score = run.score();
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("shot", "fired s", "shooter saw", "server counted", "note")));
        for (SimulatedShot shot : run.shots()) {
            String cover =
                    shot.isBehindCover() ? "behind cover for " + Output.fixed(1000 * shot.coverFor(), 0) + " ms" : "";
            String note = shot.refusal().orElse(Double.isNaN(shot.arrivedAt()) ? "it did not arrive" : cover);
            note += VictimView.of(run, shot)
                    .map(felt -> (cover.isEmpty() ? "" : "; ") + felt.words(DisplayUnits.METRES))
                    .orElse("");
            rows.add(List.of(
                    shot.id(), Output.fixed(shot.firedAt(), 3), text(shot.allSeen()), text(shot.allCounted()), note));
        }
        output.table(rows);
        output.line(score.confirmed() + " of " + score.onTarget() + " shots on target counted; " + score.behindCover()
                + " of " + score.hits() + " hits were taken behind cover.");
        for (PredictedAmmo ammo : run.ammo()) {
            output.line("Rounds left in " + ammo.weapon().entry().name() + ": " + ammo.onClient() + " on the client, "
                    + ammo.onServer() + " on the server. Corrections: "
                    + ammo.counts().stream()
                            .filter(PredictedAmmo.Count::corrected)
                            .count() + ".");
        }
    }

    private void printSweep(MatchScenario scenario) {
        List<PingSweep.Point> points = new ArrayList<>();
        PingSweep.run(scenario, points::add, () -> false);
        if (output.json) {
            output.print(new Sweep(points.stream()
                    .map(point -> new PointJson(NetworkFields.choice(point.policy()), point.ping(), point.score()))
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

    private static String text(List<SimulatedShot.Hit> hits) {
        return hits.isEmpty()
                ? "-"
                : hits.stream().map(one -> one.hitbox() + " of " + one.actor()).collect(Collectors.joining(", "));
    }

    private static ShotJson json(MatchRun run, SimulatedShot shot) {
        return new ShotJson(
                shot.id(),
                shot.shooter(),
                shot.firedAt(),
                shot.arrivedAt(),
                json(shot.allSeen()),
                json(shot.allCounted()),
                shot.refusal().orElse(null),
                shot.isBehindCover(),
                VictimView.of(run, shot).orElse(null),
                shot.damage());
    }

    private static List<HitJson> json(List<SimulatedShot.Hit> hits) {
        return hits.stream().map(one -> new HitJson(one.actor(), one.hitbox())).toList();
    }

    private static AmmoJson json(PredictedAmmo ammo) {
        List<CountJson> corrections = ammo.counts().stream()
                .filter(PredictedAmmo.Count::corrected)
                .map(count -> new CountJson(count.time(), count.rounds()))
                .toList();
        MatchScenario.Weapon weapon = ammo.weapon();
        return new AmmoJson(weapon.entry().name(), weapon.shooter(), ammo.onClient(), ammo.onServer(), corrections);
    }
}
