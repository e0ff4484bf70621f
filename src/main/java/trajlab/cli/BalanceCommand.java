package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.ResultTable;
import trajlab.analysis.balance.AimModel;
import trajlab.analysis.balance.BalanceChart;
import trajlab.analysis.balance.BalanceWarnings;
import trajlab.analysis.balance.BreakpointSolver;
import trajlab.analysis.balance.DuelSampler;
import trajlab.analysis.balance.Engagement;
import trajlab.analysis.balance.ExpectedKill;
import trajlab.analysis.balance.KillCurve;
import trajlab.analysis.balance.LineUp;
import trajlab.analysis.balance.TestRange;
import trajlab.analysis.plot.PngWriter;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.mesh.Progress;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.TableRole;
import trajlab.project.Targets;

@Command(
        name = "balance",
        description = "Print each weapon's shots and time to kill by range, its breakpoints, and warnings.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class BalanceCommand implements Callable<Integer> {
    private static final int MAX_RANGES = 1000;

    @Mixin
    ProjectArgument argument;

    @Option(
            names = "--class",
            paramLabel = "NAME",
            description = "A weapon to list; may be repeated. Default: all weapons.")
    List<String> classNames = new ArrayList<>();

    @Option(names = "--target", paramLabel = "NAME", description = "One of the project's targets. Default: the first.")
    @Nullable
    String target;

    @Option(
            names = "--zone",
            paramLabel = "NAME",
            description = "The hit zone to aim at. Default: the zone called Default.")
    String zone = TableRole.DEFAULT_ROW;

    @Option(names = "--wall", paramLabel = "MATERIAL", description = "Shoot through a wall of this material.")
    String wall = "";

    @Option(names = "--thickness", paramLabel = "M", description = "The thickness of --wall. Default: 0.1.")
    double thickness = 0.1;

    @Option(names = "--distance", paramLabel = "M", description = "The longest range. Default: 100.")
    double distance = 100;

    @Option(
            names = "--step",
            paramLabel = "M",
            description = "The distance between ranges. Default: eight ranges, closer together at short range.")
    @Nullable
    Double step;

    @Option(names = "--expected", description = "Also play seeded duels, for the expected time and its spread.")
    boolean expected;

    @Option(
            names = "--aim-error",
            paramLabel = "DEGREES",
            description = "The standard deviation of the shooter's aim in duels. Default: 0.3.")
    @Nullable
    Double aimError;

    @Option(names = "--strafe", paramLabel = "M/S", description = "The target's sideways speed in duels. Default: 3.")
    @Nullable
    Double strafe;

    @Option(names = "--reaction", paramLabel = "S", description = "The shooter's reaction time in duels. Default: 0.1.")
    @Nullable
    Double reaction;

    @Option(
            names = "--duels",
            paramLabel = "N",
            description = "The number of duels for each weapon and range. Default: 200.")
    @Nullable
    Integer duels;

    @Option(names = "--seed", paramLabel = "N", description = "The random seed of the duels. Default: 0.")
    long seed;

    @Option(
            names = "--shots",
            paramLabel = "N",
            description = "Find the damage or falloff with which a weapon kills in this many shots. Needs --out-to"
                    + " and one --class.")
    @Nullable
    Integer shots;

    @Option(names = "--out-to", paramLabel = "M", description = "The range up to which --shots must kill.")
    @Nullable
    Double outTo;

    @Option(
            names = "--by",
            paramLabel = "LEVER",
            description = "What --shots changes: damage or falloff. Default: damage.")
    BreakpointSolver.Lever lever = BreakpointSolver.Lever.DAMAGE;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the table for a spreadsheet.")
    @Nullable
    Path csv;

    @Option(names = "--png", paramLabel = "FILE", description = "Also write the chart.")
    @Nullable
    Path png;

    @Option(names = "--plot", paramLabel = "VALUE", description = "What --png plots: time or shots.")
    BalanceChart.Value plot = BalanceChart.Value.TIME;

    @Mixin
    Output output;

    private record Result(
            String target,
            String zone,
            ResultTable kills,
            ResultTable breakpoints,
            ResultTable warnings,
            @Nullable Map<String, Double> solution) {}

    @Override
    public Integer call() {
        List<Double> ranges = ranges();
        Project project = argument.open(output);
        TestRange range = new TestRange(
                project,
                new Engagement(
                        target == null
                                ? Targets.all(project).get(0)
                                : Targets.named(project, known("--target", target, Targets.names(project)))
                                        .orElseThrow(),
                        known("--zone", zone, DamageRule.zones(project)),
                        wall.isEmpty() ? "" : known("--wall", wall, Materials.all(project)),
                        OptionChecks.between("--thickness", thickness, 0.0001, 100)));
        List<Entry> weapons = classNames.isEmpty()
                ? range.weapons()
                : classNames.stream()
                        .map(name -> range.weapon(
                                        known("--class", name, project.classes().names()))
                                .orElseThrow())
                        .distinct()
                        .toList();
        if (weapons.isEmpty()) {
            throw new BadInputException(argument.path, "", "the project has no classes");
        }
        Map<Property<Double>, Double> solution = solution(range, weapons);
        LineUp lineUp = new LineUp(range, weapons, ranges, Optional.empty());
        Map<String, List<ExpectedKill>> likely = expected(range, weapons, ranges);
        ResultTable warnings = BalanceWarnings.of(lineUp, DisplayUnits.METRES);
        if (csv != null) {
            lineUp.table(likely).writeCsv(csv, DisplayUnits.METRES);
        }
        if (png != null) {
            PngWriter.write(
                    png,
                    likely.isEmpty()
                            ? BalanceChart.ideal(
                                    lineUp.curves(), "", Optional.empty(), plot, distance, DisplayUnits.METRES)
                            : BalanceChart.expected(
                                    likely,
                                    ranges,
                                    weapons.size() == 1 ? weapons.get(0).name() : "",
                                    plot,
                                    DisplayUnits.METRES));
        }
        if (output.json) {
            Map<String, Double> solved = new LinkedHashMap<>();
            solution.forEach((field, value) -> solved.put(field.key(), value));
            output.print(new Result(
                    range.engagement().target().name(),
                    range.engagement().zone(),
                    lineUp.table(likely),
                    lineUp.breakpoints(),
                    warnings,
                    solved.isEmpty() ? null : solved));
        } else {
            print(lineUp, likely);
            warnings.rows().forEach(row -> output.line(row.get(2).toString()));
            if (!solution.isEmpty()) {
                output.line("To get that kill, set: " + BreakpointSolver.words(solution, DisplayUnits.METRES) + ".");
            }
        }
        return Cli.DONE;
    }

    private List<Double> ranges() {
        OptionChecks.between("--distance", distance, 0.01, 100_000);
        if (step == null) {
            return LineUp.usualRanges(distance);
        }
        double spacing = OptionChecks.between("--step", step, distance / MAX_RANGES, 100_000);
        int count = (int) Math.ceil(distance / spacing - 1e-9);
        return IntStream.rangeClosed(0, count)
                .mapToObj(i -> i == count ? distance : DisplayUnits.rounded(i * spacing, 12))
                .toList();
    }

    private static String known(String option, String name, List<String> names) {
        return names.stream()
                .filter(other -> Names.same(other, name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        option,
                        "",
                        "there is no " + Json.quote(name) + " among "
                                + names.stream().limit(30).collect(Collectors.joining(", "))
                                + Names.hint(name, names)));
    }

    private Map<Property<Double>, Double> solution(TestRange range, List<Entry> weapons) {
        if (shots == null && outTo == null) {
            return Map.of();
        } else if (shots == null || outTo == null || weapons.size() != 1) {
            throw new BadInputException("--shots", "", "give it together with --out-to and one --class");
        }
        return BreakpointSolver.solve(
                range,
                weapons.get(0),
                (int) OptionChecks.between("--shots", shots, 1, 10_000),
                OptionChecks.between("--out-to", outTo, 0, 100_000),
                lever);
    }

    private Map<String, List<ExpectedKill>> expected(TestRange range, List<Entry> weapons, List<Double> ranges) {
        Map<String, List<ExpectedKill>> byName = new LinkedHashMap<>();
        if (expected || Stream.of(aimError, strafe, reaction, duels).anyMatch(Objects::nonNull)) {
            DuelSampler sampler = new DuelSampler(
                    range,
                    new AimModel(
                            OptionChecks.between(
                                    "--aim-error", Objects.requireNonNullElse(aimError, AimModel.USUAL.error()), 0, 20),
                            OptionChecks.between(
                                    "--strafe",
                                    Objects.requireNonNullElse(strafe, AimModel.USUAL.strafeSpeed()),
                                    0,
                                    30),
                            OptionChecks.between(
                                    "--reaction",
                                    Objects.requireNonNullElse(reaction, AimModel.USUAL.reaction()),
                                    0,
                                    2),
                            seed));
            int count = (int) OptionChecks.between("--duels", Objects.requireNonNullElse(duels, 200), 1, 100_000);
            try (ProgressLine progress = new ProgressLine(output, "Playing duels")) {
                List<List<ExpectedKill>> all = ParallelBatch.map(
                        weapons.size(), i -> sampler.sample(weapons.get(i), ranges, count, Progress.NONE), progress);
                IntStream.range(0, all.size())
                        .forEach(i -> byName.put(weapons.get(i).name(), all.get(i)));
            }
        }
        return byName;
    }

    /** Prints a row for each weapon and a column for each range. */
    private void print(LineUp lineUp, Map<String, List<ExpectedKill>> likely) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of("Time to kill, s (shots)"),
                        lineUp.ranges().stream().map(range -> DisplayUnits.METRES.text(range, "m")))
                .toList());
        for (KillCurve curve : lineUp.curves()) {
            rows.add(Stream.concat(
                            Stream.of(curve.name()),
                            curve.kills().stream()
                                    .map(kill -> kill.kills()
                                            ? Output.fixed(kill.time(), 2) + " (" + (long) kill.shots() + ")"
                                            : "-"))
                    .toList());
            if (likely.containsKey(curve.name())) {
                rows.add(Stream.concat(
                                Stream.of("  expected (10-90%)"),
                                likely.get(curve.name()).stream()
                                        .map(kill -> Double.isFinite(kill.time())
                                                ? Output.fixed(kill.time(), 2) + " ("
                                                        + DisplayUnits.digits(kill.fast(), 2) + "-"
                                                        + (Double.isNaN(kill.slow())
                                                                ? ""
                                                                : DisplayUnits.digits(kill.slow(), 2))
                                                        + ")"
                                                : "-"))
                        .toList());
            }
        }
        output.table(rows);
    }
}
