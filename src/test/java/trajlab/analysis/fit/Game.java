package trajlab.analysis.fit;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import trajlab.analysis.LabShots;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.Toughness;
import trajlab.ballistics.World;
import trajlab.files.AtomicFile;
import trajlab.files.TextFile;
import trajlab.geometry.Axes;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.Fixture;
import trajlab.project.Project;
import trajlab.session.SessionWriter;

/** A made-up game whose values are known, and the recordings that it would write. */
public final class Game {
    public static final String WALLS = """
            {'name': 'Boards', 'shape': 'box', 'size': [0.06, 40, 40], 'position': [30, 21, 0], 'material': 'Pine'},
            {'name': 'Beam', 'shape': 'box', 'size': [0.8, 40, 40], 'position': [60, 0, 0], 'material': 'Oak'}""";

    private Game() {}

    /** Writes a project as a designer first guesses it, and beside it a recording of the game's true pistol. */
    public static Path record(Path folder) {
        Fixture fixture = Fixture.standard(folder)
                .classes("{'name': 'Pistol', 'speed': 400, 'terminalSpeed': 20}")
                .scene(WALLS, "{'name': 'Lane', 'class': 'Pistol'}")
                .write("tables/t.csv", "---,Toughness\nPine,54\nOak,110\n");
        Project project = fixture.load();
        World world = Fixture.solve(project, project.mainScene()).world();
        ProjectileClass truth = ProjectileClass.builder()
                .speed(360)
                .terminalSpeed(14.0)
                .toughness(Toughness.table(Map.of("Pine", 70.0, "Oak", 90.0), 50))
                .build();
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        SessionWriter out = new SessionWriter(text, Axes.UNREAL);
        out.header(null, 60).write();
        for (int i = 0; i < 24; i++) {
            Vec3 direction =
                    new Vec3(1, (i % 4 < 2 ? 1 : -1) * (0.08 + 0.15 * random.nextDouble()), 0.1 * random.nextDouble());
            Shot shot = Shot.predict(world, Launch.of(truth, Vec3.ZERO, direction));
            out.shot("s" + i, "p", i, Vec3.ZERO, direction.normalized())
                    .put("class", "Pistol")
                    .write();
            Map<Double, Vec3> path = new TreeMap<>();
            for (int tick = 0; tick < shot.age() * 60 + 1; tick++) {
                double age = Math.min(tick / 60.0, shot.age());
                path.put(age, noisy(shot.stateAt(age).position(), 0.0003, random));
            }
            out.path("s" + i, path).write();
            for (ShotEvent event : shot.events()) {
                if (event.type().isHit()) {
                    out.worldHit("s" + i, event.solid().name(), event.position())
                            .write();
                }
            }
        }
        Path file = folder.resolve("server.jsonl");
        AtomicFile.write(file, TextFile.utf8(text.toString()).bytes());
        return file;
    }

    static Vec3 noisy(Vec3 point, double noise, Random random) {
        return point.plus(new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()), noise);
    }

    /** Throws in a yard with a slanted wall, as a table of shot, t, x, y, z. The last argument spoils each position. */
    public static String throwsOf(
            ProjectileClass type, double gravity, double rate, Axes axes, UnaryOperator<Vec3> measured) {
        World yard = World.builder()
                .gravity(gravity)
                .add(Solid.builder("Ground", new Box(new Vec3(500, 500, 1)))
                        .pose(Pose.at(new Vec3(0, 0, -0.5)))
                        .build())
                .add(Solid.builder("Wall", new Box(new Vec3(1, 30, 30)))
                        .pose(new Pose(new Vec3(16, 0, 0), Quat.fromDegrees(new Vec3(0, 0, 25))))
                        .build())
                .build();
        StringBuilder text = new StringBuilder("shot,t,x,y,z\n");
        for (int i = 0; i < 6; i++) {
            Shot shot =
                    Shot.predict(yard, Launch.of(type, new Vec3(0, 0, 1.6), LabShots.heading(20 * i - 30, 8 + 9 * i)));
            for (int tick = 0; tick < 6 * rate; tick++) {
                Vec3 at = measured.apply(
                        axes.fromInternal(shot.stateAt(tick / rate).position()));
                text.append(String.format(
                        Locale.ROOT, "%d,%.8f,%.5f,%.5f,%.5f\n", i, 100 + tick / rate, at.x(), at.y(), at.z()));
            }
        }
        return text.toString();
    }
}
