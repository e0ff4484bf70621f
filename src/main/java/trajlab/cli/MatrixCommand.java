package trajlab.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.PenetrationMatrix;
import trajlab.analysis.WallPenetration;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.AtomicFile;
import trajlab.files.TextFile;
import trajlab.table.CsvReport;

@Command(name = "matrix", description = "Print the greatest thickness of each material that each class passes.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class MatrixCommand implements Callable<Integer> {
    @Mixin
    ProjectArgument argument;

    @Option(names = "--range", paramLabel = "M", description = "The distance to the wall, in metres. Default: 10.")
    double range = 10;

    @Option(
            names = "--angle",
            paramLabel = "DEG",
            description = "The shot's angle from the wall's normal. Default: 0, which is head-on.")
    double angle;

    @Option(names = "--thickness", paramLabel = "M", description = "Also give the speed behind a wall this thick.")
    @Nullable
    Double thickness;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the matrix for a spreadsheet.")
    @Nullable
    Path csv;

    @Mixin
    Output output;

    private record Result(
            double range, double angle, @Nullable Double thickness, List<CellJson> cells) {}

    private record CellJson(
            @JsonProperty("class") String type,
            String material,
            boolean inRange,
            @JsonUnwrapped @Nullable WallJson wall) {}

    private record WallJson(
            double toughness,
            double speed,
            double greatestThickness,
            double ricochetAngle,
            @Nullable String outcome,
            @Nullable Double exitSpeed) {}

    @Override
    public Integer call() {
        OptionChecks.between("--range", range, 0, 100_000);
        OptionChecks.between("--angle", angle, 0, 89.9);
        double wall = thickness == null ? 0 : OptionChecks.between("--thickness", thickness, 1e-6, 1000);
        PenetrationMatrix matrix = new PenetrationMatrix(argument.open(output), range, angle);
        if (csv != null) {
            AtomicFile.write(
                    csv, TextFile.utf8(CsvReport.csv(matrix.report(wall))).bytes());
        }
        if (output.json) {
            List<CellJson> cells = new ArrayList<>();
            for (String material : matrix.materials()) {
                for (ProjectileClass type : matrix.classes()) {
                    Optional<WallJson> test = matrix.cell(type, material).map(found -> json(found, wall));
                    cells.add(new CellJson(type.name(), material, test.isPresent(), test.orElse(null)));
                }
            }
            output.print(new Result(range, angle, thickness, cells));
            return Cli.DONE;
        }
        output.table(matrix.report(0));
        if (wall > 0) {
            output.line("");
            output.table(matrix.report(wall));
        }
        return Cli.DONE;
    }

    private static WallJson json(WallPenetration test, double wall) {
        return new WallJson(
                test.toughness(),
                test.speed(),
                test.greatestThickness(),
                test.ricochetAngle(),
                wall > 0 ? test.at(wall).name().toLowerCase(Locale.ROOT) : null,
                wall > 0 ? test.exitSpeed(wall).orElse(0) : null);
    }
}
