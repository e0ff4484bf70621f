package trajlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ProjectVersions;
import trajlab.analysis.ResultTable;
import trajlab.analysis.map.AimedShooter;
import trajlab.analysis.map.MapPicture;
import trajlab.analysis.map.MapProjection;
import trajlab.analysis.map.WallbangMap;
import trajlab.ballistics.ProjectileClass;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;
import trajlab.project.SolvedScene;

@Command(name = "wallbang", description = "Map the damage that gets through the level's walls, from a spot or into it.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class WallbangCommand implements Callable<Integer> {
    static final class Spot {
        @Option(names = "--from", paramLabel = "X,Y,Z", description = "Fire from here.")
        @Nullable
        String from;

        @Option(names = "--into", paramLabel = "X,Y,Z", description = "Fire at this protected spot.")
        @Nullable
        String into;
    }

    @Mixin
    ProjectArgument argument;

    @Mixin
    SceneArgument scene;

    @Option(names = "--class", required = true, paramLabel = "NAME", description = "The projectile class.")
    String className;

    @ArgGroup(multiplicity = "1")
    Spot spot;

    @Option(names = "--walls", description = "Map the walls around the spot, in place of the floor.")
    boolean walls;

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "The number of cells along each side of the map. Default: 512.")
    int size = 512;

    @Option(
            names = "--height",
            paramLabel = "M",
            description = "The height above the floor of the player in each cell. Default: 1.3.")
    double height = 1.3;

    @Option(
            names = "--storey",
            paramLabel = "Z",
            description = "Map the first floor below this height. Default: the spot's height.")
    @Nullable
    Double storey;

    @Option(
            names = "--time",
            paramLabel = "T",
            description = "The time at which moving objects are placed. Default: 0.")
    double time;

    @Option(names = "--versus-class", paramLabel = "NAME", description = "Compare with this class.")
    @Nullable
    String otherClass;

    @Option(
            names = "--versus",
            paramLabel = "OLD",
            description = "Compare with another version of a table, or of the project's tables and classes.")
    @Nullable
    Path otherVersion;

    @Option(names = "--png", paramLabel = "FILE", description = "Write the map with its legend.")
    @Nullable
    Path png;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write a row for each cell of the map.")
    @Nullable
    Path csv;

    @Mixin
    Output output;

    private record Result(int size, long tested, ResultTable legend) {}

    @Override
    public Integer call() {
        OptionChecks.between("--size", size, 1, WallbangMap.MAX_CELLS_A_SIDE);
        OptionChecks.between("--height", height, 0.01, 100);
        OptionChecks.between("--time", time, -1e6, 1e6);
        Vec3 place = spot.from != null
                ? OptionChecks.vector("--from", spot.from)
                : OptionChecks.vector("--into", String.valueOf(spot.into));
        SolvedScene solved = scene.solve(argument, output);
        ProjectileClass type = LabShots.type(solved.project(), solved.physics(), className, "--class");
        List<AimedShooter> guns =
                new ArrayList<>(List.of(new AimedShooter(solved.project(), solved.level(), type, time)));
        List<String> names = new ArrayList<>(List.of(type.name()));
        if (otherClass != null || otherVersion != null) {
            Project other = otherVersion == null
                    ? solved.project()
                    : argument.checked(ProjectVersions.of(solved.project(), otherVersion), output);
            ProjectileClass rival = LabShots.type(
                    other,
                    ProjectPhysics.of(other),
                    otherClass == null ? className : otherClass,
                    otherClass == null ? "--versus" : "--versus-class");
            guns.add(new AimedShooter(other, solved.level(), rival, time));
            names.add(rival.name() + (otherVersion == null ? "" : " (old)"));
        }
        double top = storey == null ? place.z() : OptionChecks.between("--storey", storey, -1e6, 1e6);
        MapProjection layout =
                walls ? MapProjection.walls(guns.get(0), place) : MapProjection.floor(guns.get(0), place, height, top);
        WallbangMap map = new WallbangMap(layout, spot.from == null, guns, size);
        try (ProgressLine progress = new ProgressLine(output, "Mapping")) {
            map.run(progress, pass -> {});
        }
        MapPicture picture = new MapPicture(map, names);
        if (png != null) {
            picture.writePng(png, solved);
        }
        if (csv != null) {
            map.cells(Axes.TRAJLAB).writeCsv(csv, DisplayUnits.METRES);
        }
        if (output.json) {
            output.print(new Result(size, picture.tested(), picture.figures()));
        } else {
            output.line(picture.summary());
            output.table(picture.figures());
        }
        return Cli.DONE;
    }
}
