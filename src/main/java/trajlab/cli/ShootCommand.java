package trajlab.cli;

import static trajlab.cli.Output.fixed;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.fit.CalibrationStatus;
import trajlab.ballistics.Blast;
import trajlab.ballistics.Guess;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.project.DamageRule;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;
import trajlab.project.SolvedScene.Volley;

@Command(name = "shoot", description = "Fire each launcher of a scene and list what happens.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ShootCommand implements Callable<Integer> {
    private static final double MAX_TICKS = 1e8;

    @Mixin
    ProjectArgument argument;

    @Option(names = "--scene", paramLabel = "NAME", description = "The scene. Default: main, or the only scene.")
    @Nullable
    String sceneName;

    @Option(
            names = "--at",
            split = ",",
            paramLabel = "T",
            description = "Also sample each shot at these ages, in seconds.")
    List<Double> ages = new ArrayList<>();

    @Option(names = "--tick-rate", paramLabel = "HZ", description = "Advance tick by tick, as a game would.")
    @Nullable
    Double tickRate;

    @Mixin
    Output output;

    @JsonPropertyOrder({"launcher", "class"})
    private record ShotJson(
            String launcher,
            @JsonProperty("class") String type,
            @Nullable Integer pellet,
            @Nullable String team,
            List<EventJson> events,
            List<SampleJson> samples,
            @Nullable String warning,
            String calibration) {}

    private record SampleJson(double time, Vec3 position, Vec3 velocity) {}

    private record EventJson(
            String type,
            double time,
            Vec3 position,
            Vec3 velocity,
            @Nullable String object,
            @Nullable String node,
            @Nullable String material,
            double distance,
            @Nullable Vec3 normal,
            @Nullable String guess,
            @Nullable Double damage,
            @Nullable List<BlastHitJson> blast) {}

    private record BlastHitJson(
            String object,
            double distance,
            double damage,
            Vec3 impulse,
            @Nullable String cover) {}

    private record Result(List<ShotJson> shots) {}

    @Override
    public Integer call() {
        ages.forEach(age -> OptionChecks.between("--at", age, 0, 1e9));
        double rate = tickRate == null ? 0 : OptionChecks.between("--tick-rate", tickRate, 0.001, 100_000);
        Project project = ProjectFiles.load(argument.path);
        Scene scene = argument.scene(project, sceneName, output);
        SceneSolver solver = rate == 0
                ? new SceneSolver(argument.meshes)
                : new SceneSolver(argument.meshes, (world, launches) -> ticked(world, launches, rate));
        SolvedScene solved = solver.solve(project, scene);
        List<ShotJson> shots = new ArrayList<>();
        for (Volley volley : solved.volleys()) {
            for (Shot shot : volley.shots()) {
                if (shot.warning() != null) {
                    output.warn(title(scene, volley, shot) + ": " + shot.warning());
                }
                if (output.json) {
                    shots.add(json(solved, volley, shot));
                } else {
                    print(solved, volley, shot);
                }
            }
        }
        if (output.json) {
            output.print(new Result(shots));
        } else if (solved.volleys().isEmpty()) {
            output.line("The scene has no launchers.");
        }
        return Cli.DONE;
    }

    private List<Shot> ticked(World world, List<Launch> launches, double rate) {
        // A shot's events do not depend on the ticks, so a prediction tells how many there will be.
        double ticks = Shot.predictAll(world, launches).stream()
                .mapToDouble(shot ->
                        rate * shot.events().get(shot.events().size() - 1).time())
                .sum();
        if (ticks > MAX_TICKS) {
            throw new BadInputException(
                    "--tick-rate",
                    "",
                    "the shots would take " + fixed(ticks, 0) + " ticks, past the limit of 100 million; lower the rate,"
                            + " or leave it out, as the events are the same at every rate");
        }
        AtomicInteger done = new AtomicInteger();
        try (ProgressLine progress = new ProgressLine(output, "Firing")) {
            return launches.parallelStream()
                    .map(launch -> {
                        Shot shot = Shot.fire(world, launch);
                        for (long tick = 1; !shot.hasEnded(); tick++) {
                            shot.advanceTo(tick / rate);
                        }
                        progress.report((double) done.incrementAndGet() / launches.size());
                        return shot;
                    })
                    .toList();
        }
    }

    private static String title(Scene scene, Volley volley, Shot shot) {
        String pellet = volley.shots().size() > 1 ? ", pellet " + (shot.launch().pellet() + 1) : "";
        return scene.titleOf(volley.launcher()) + " (" + volley.type().name() + pellet + ")";
    }

    private ShotJson json(SolvedScene solved, Volley volley, Shot shot) {
        return new ShotJson(
                solved.scene().titleOf(volley.launcher()),
                volley.type().name(),
                volley.shots().size() > 1 ? shot.launch().pellet() : null,
                shot.launch().team(),
                shot.events().stream().map(event -> json(solved, volley, event)).toList(),
                ages.stream()
                        .map(age -> new SampleJson(
                                age,
                                shot.stateAt(age).position(),
                                shot.stateAt(age).velocity()))
                        .toList(),
                shot.warning(),
                CalibrationStatus.of(solved.project(), volley.type().name(), DisplayUnits.METRES)
                        .words());
    }

    private static EventJson json(SolvedScene solved, Volley volley, ShotEvent event) {
        OptionalDouble damage = DamageRule.of(solved, volley, event);
        Blast blast = event.blast();
        return new EventJson(
                event.type().key(),
                event.time(),
                event.position(),
                event.velocity(),
                nameOf(event.solid()),
                event.node(),
                event.material(),
                event.distance(),
                event.normal(),
                guess(event),
                damage.isPresent() ? damage.getAsDouble() : null,
                blast == null
                        ? null
                        : blast.hits().stream().map(ShootCommand::json).toList());
    }

    private static BlastHitJson json(Blast.Hit hit) {
        return new BlastHitJson(hit.solid().name(), hit.distance(), hit.damage(), hit.impulse(), nameOf(hit.cover()));
    }

    private static @Nullable String nameOf(@Nullable Solid solid) {
        return solid == null ? null : solid.name();
    }

    private static @Nullable String guess(ShotEvent event) {
        Guess guess = event.guess();
        return guess == null ? null : guess.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private void print(SolvedScene solved, Volley volley, Shot shot) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "  event", "time s", "distance m", "in m/s", "out m/s", "position m", "object", "material", "note"));
        for (ShotEvent event : shot.events()) {
            rows.add(List.of(
                    "  " + event.type().key(),
                    fixed(event.time(), 4),
                    fixed(event.distance(), 3),
                    fixed(event.velocityBefore().length(), 1),
                    fixed(event.velocity().length(), 1),
                    fixed(event.position(), 3),
                    LabShots.place(event),
                    orEmpty(event.material()),
                    note(solved, volley, event)));
        }
        for (double age : ages) {
            ShotState state = shot.stateAt(age);
            rows.add(List.of(
                    "  sample",
                    fixed(age, 4),
                    fixed(state.distance(), 3),
                    "",
                    fixed(state.speed(), 1),
                    fixed(state.position(), 3),
                    "",
                    "",
                    ""));
        }
        output.line(title(solved.scene(), volley, shot) + ". "
                + CalibrationStatus.of(solved.project(), volley.type().name(), DisplayUnits.METRES)
                        .words() + ".");
        output.table(rows);
        output.line("");
    }

    private static String note(SolvedScene solved, Volley volley, ShotEvent event) {
        OptionalDouble damage = DamageRule.of(solved, volley, event);
        Blast blast = event.blast();
        if (blast != null) {
            return String.join(
                    ", ",
                    blast.hits().stream()
                            .filter(hit -> hit.solid().isHitbox())
                            .map(hit -> hit.solid().name()
                                    + (hit.cover() == null ? " " + fixed(hit.damage(), 0) : " covered"))
                            .toList());
        }
        return damage.isPresent()
                ? "damage " + fixed(damage.getAsDouble(), 1)
                : guess(event) == null ? "" : "open mesh, taken as " + guess(event);
    }

    private static String orEmpty(@Nullable String text) {
        return text == null ? "" : text;
    }
}
