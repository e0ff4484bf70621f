package trajlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.cli.Run.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.Chromium;
import trajlab.analysis.LabShots;
import trajlab.analysis.level.StandingPlaces;
import trajlab.analysis.map.AimedShooter;
import trajlab.analysis.map.Zone;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.World;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.Fixture;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.SolvedScene;

class LevelCommandsTest {
    private static final String GROUND = box("Ground", "Steel", new Vec3(0, 0, -0.1), new Vec3(24, 12, 0.2));
    private static final String ZONES = "{'name': 'West', 'shape': 'zone', 'size': [2, 2, 2], 'position': [-4, 0, 1]},"
            + "{'name': 'East', 'shape': 'zone', 'size': [3, 2, 2], 'position': [4, 0, 1], 'pins': [{'from': 'West', 'class': 'Pistol'}]}";

    @TempDir
    Path folder;

    private static String box(String name, String material, Vec3 at, Vec3 size) {
        return "{'name': '" + name + "', 'shape': 'box', 'material': '" + material + "', 'position': "
                + List.of(at.x(), at.y(), at.z()) + ", 'size': " + List.of(size.x(), size.y(), size.z()) + "}";
    }

    private static String screen(String name, String material, double thickness) {
        return box(name, material, new Vec3(0, 0, 1.5), new Vec3(thickness, 12, 3));
    }

    private Fixture level(String... objects) {
        return Fixture.standard(folder).scene(GROUND + "," + String.join(",", objects), "");
    }

    private static List<Map<String, Object>> leaks(Run run) {
        assertThat(run.status()).as(run.err()).isZero();
        return Json.items(run.json().get("leaks")).stream().map(Json::members).toList();
    }

    @Test
    void everyThinWallThatIsPlantedAmongThickOnesIsFound() {
        Random random = new Random(21);
        for (int round = 0; round < 5; round++) {
            List<String> walls = new ArrayList<>();
            List<String> planted = new ArrayList<>();
            for (int i = 0; i < 16; i++) {
                int row = i / 4;
                boolean thin = random.nextInt(4) == 0 || i == round;
                walls.add(box(
                        "Wall " + i,
                        thin ? "Pine" : "Steel",
                        new Vec3(4.5 * row - 7 + random.nextDouble(), 3 * (i % 4) - 4.5, 1.5),
                        new Vec3(thin ? 0.01 + 0.02 * random.nextDouble() : 0.3, 3, 3)));
                if (thin) {
                    planted.add("Wall " + i);
                }
            }
            level(String.join(",", walls));
            assertThat(leaks(run("leaks", folder, "--class", "Pistol", "--shots", 20_000, "--json")).stream()
                            .limit(planted.size())
                            .map(leak -> leak.get("object")))
                    .containsExactlyInAnyOrderElementsOf(planted);
        }
    }

    @Test
    void aScreenExposesTheWholeZoneUntilItHasTheAdvisedThicknessOrMaterial() {
        level(screen("Screen", "Pine", 0.02), ZONES);
        Map<String, Object> leak = leaks(
                        run("leaks", folder, "--class", "Pistol", "--from", "West", "--to", "East", "--json"))
                .get(0);
        assertThat(leak)
                .containsEntry("object", "Screen")
                .containsEntry("area", 6.0)
                .containsEntry("closingMaterial", "Steel")
                .containsKeys("node", "damage");
        assertThat(run("check", folder).out()).contains("FAIL", "through Screen");
        double advised = (Double) leak.get("closingThickness");
        level(screen("Screen", "Pine", 0.85 * advised), ZONES);
        assertThat(run("check", folder).status()).isEqualTo(1);
        level(screen("Screen", "Pine", advised), ZONES);
        assertThat(run("check", folder).status()).isZero();
        level(screen("Screen", "Steel", 0.02), ZONES);
        assertThat(run("check", folder).status()).isZero();
        run("leaks", folder, "--from", "North").refuses("there is no zone \"North\" among West, East");
    }

    @Test
    void anotherVersionShowsWhichLeaksOpenedAndClosed(@TempDir Path old) {
        Fixture.standard(old).scene(GROUND + "," + screen("Fence", "Pine", 0.02), "");
        level(screen("Door", "Pine", 0.02));
        assertThat(run("leaks", folder, "--shots", 5000, "--versus", old).out())
                .contains("Opened: Door", "Closed: Fence");
    }

    @Test
    void aZoneInsideASolidBreaksItsPinAndDoesNotPassIt() {
        level(box("Block", "Steel", new Vec3(4, 0, 2.5), new Vec3(5, 5, 5)), ZONES);
        assertThat(run("check", folder).out()).contains("BROKEN", "no floor with room to stand");
    }

    @Test
    void playersStandOnEveryStoreyButNotInOrOnAWall() {
        Project project = level(
                        screen("Screen", "Pine", 0.1), box("Deck", "Pine", new Vec3(6, 0, 2.95), new Vec3(4, 4, 0.1)))
                .load();
        SolvedScene solved = Fixture.solve(project, project.mainScene());
        List<Vec3> feet = StandingPlaces.of(
                        new AimedShooter(
                                project,
                                solved.level(),
                                solved.physics().type("Pistol").orElseThrow(),
                                0),
                        Optional.empty(),
                        Progress.NONE)
                .feet();
        assertThat(feet).allMatch(foot -> Math.abs(foot.x()) >= 0.3 && (foot.z() == 0 || foot.z() == 3));
        assertThat(feet.stream().filter(foot -> foot.z() == 3)).hasSize(64);
    }

    @Test
    void aLineUpEndsInItsZoneWhenItIsThrownFromItsPlaceAndAngles() {
        Project project = Fixture.sample("warehouse", folder).load();
        Map<String, Object> best = run(
                        "lineups",
                        folder,
                        "--class",
                        "Grenade",
                        "--from",
                        "Loading bay",
                        "--to",
                        "Gallery",
                        "--places",
                        12,
                        "--axes",
                        "source",
                        "--json")
                .first("lineUps");
        SolvedScene solved = Fixture.solve(project, project.mainScene());
        Vec3 foot = ObjectFields.POSITION.kind().read(best.get("place"));
        boolean jumps = "jumping".equals(best.get("stance"));
        Launch launch = Launch.of(
                        LabShots.steady(solved.physics().type("Grenade").orElseThrow()),
                        foot.plus(Vec3.Z, jumps ? 2 : 1.6),
                        LabShots.heading((Double) best.get("yaw"), -(Double) best.get("pitch")))
                .withOwnerVelocity(
                        jumps
                                ? Vec3.Z.times(4)
                                : LabShots.heading((Double) best.get("yaw"), 0)
                                        .times("running".equals(best.get("stance")) ? 5 : 0));
        assertThat(Zone.named(project.mainScene(), "Gallery", "")
                        .contains(LabShots.end(Shot.predict(solved.level(), launch))))
                .isTrue();
        assertThat((Double) best.get("repeatability")).isGreaterThan(0.5);
    }

    private static List<ShotEvent> exits(World world, Launch launch) {
        return Shot.predict(world, launch).events().stream()
                .filter(event -> event.type() == EventType.EXIT && event.distance() < 5)
                .toList();
    }

    @Test
    void anExportedSceneReadsBackWithTheSameShots(@TempDir Path other) {
        Project built = level(
                        "{'name': 'Room', 'shape': 'wall', 'height': 3, 'closed': true, 'rotation': [0, 0, 20], 'corners': [[-3, -2, 0], [3, -2, 0], [2, 2, 0], [-3, 3, 0]],"
                                + "'layers': [{'material': 'Pine', 'thickness': 0.03}, {'material': 'Steel', 'thickness': 0.0005}],"
                                + "'openings': [{'along': 1, 'up': 1, 'width': 2, 'height': 1, 'material': 'Pine'}, {'along': 7}]}",
                        "{'name': 'Steps', 'shape': 'stairs', 'size': [3, 2, 2], 'position': [7, 0, 1], 'material': 'Pine'}",
                        ZONES)
                .load();
        assertThat(run("export-scene", folder, "--out", other.resolve("level.gltf"))
                        .status())
                .isZero();
        Project read = Fixture.standard(other)
                .scene(
                        "{'name': 'Level', 'shape': 'mesh', 'file': 'level.gltf', 'materials': {'Pine': 'Pine', 'Steel': 'Steel'}}",
                        "")
                .load();
        SolvedScene before = Fixture.solve(built, built.mainScene());
        World after = Fixture.solve(read, read.mainScene()).level();
        Random random = new Random(2);
        for (int i = 0; i < 300; i++) {
            Launch launch = Launch.of(
                    before.physics().type("Pistol").orElseThrow(),
                    new Vec3(0, 0, 1.5),
                    LabShots.heading(360 * random.nextDouble(), 30 * random.nextDouble() - 15));
            List<ShotEvent> expected = exits(before.level(), launch);
            List<ShotEvent> found = exits(after, launch);
            assertThat(found.stream().map(ShotEvent::material).toList())
                    .isEqualTo(expected.stream().map(ShotEvent::material).toList());
            for (int event = 0; event < expected.size(); event++) {
                assertThat(found.get(event).velocity().length())
                        .isCloseTo(expected.get(event).velocity().length(), within(0.5));
            }
        }
    }

    @Test
    void theReportKeepsNamesWithMarkupAsTextInChromium(@TempDir Path scratch) throws Exception {
        level(
                screen("</text></svg><img src=x><script>document.write(6*7)</script>", "Pine", 0.02),
                ZONES.replace("West", "<b>West"));
        Path page = scratch.resolve("report.html");
        assertThat(run("report", folder, "--out", page, "--versus", folder).status())
                .isZero();
        assertThat(Chromium.dom(page, scratch))
                .contains(
                        "<svg",
                        "&lt;img src=x&gt;&lt;script&gt;",
                        "&lt;b&gt;West",
                        "Penetration matrix",
                        "Time to kill",
                        "0 of 1 pin",
                        "None opened or closed.")
                .doesNotContain("<img", "<script", "<b>");
    }
}
