package trajlab.cli;

import static trajlab.cli.Output.object;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
            List<Object> cells = new ArrayList<>();
            for (String material : matrix.materials()) {
                for (ProjectileClass type : matrix.classes()) {
                    Map<String, Object> cell = object(
                            "class",
                            type.name(),
                            "material",
                            material,
                            "inRange",
                            matrix.cell(type, material).isPresent());
                    matrix.cell(type, material).ifPresent(test -> cell.putAll(json(test, wall)));
                    cells.add(cell);
                }
            }
            output.print(object("range", range, "angle", angle, "thickness", thickness, "cells", cells));
            return Cli.DONE;
        }
        output.table(matrix.report(0));
        if (wall > 0) {
            output.line("");
            output.table(matrix.report(wall));
        }
        return Cli.DONE;
    }

    private static Map<String, Object> json(WallPenetration test, double wall) {
        return object(
                "toughness",
                test.toughness(),
                "speed",
                test.speed(),
                "greatestThickness",
                test.greatestThickness(),
                "ricochetAngle",
                test.ricochetAngle(),
                "outcome",
                wall > 0 ? test.at(wall).name().toLowerCase(Locale.ROOT) : null,
                "exitSpeed",
                wall > 0 ? test.exitSpeed(wall).orElse(0) : null);
    }
}
