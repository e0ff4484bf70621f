package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.io.InputStream;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.files.AtomicFile;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.session.Listening;
import trajlab.session.RecordedLevel;

/** Plays the sample shooter on a real Godot, with the add-on as the command writes it, and audits what it records. */
class GodotGameTest {
    private static final Path SAMPLE = Path.of("sample-projects/godot-shooter");

    @TempDir
    static Path copy;

    @TempDir
    Path match;

    @BeforeAll
    static void installTheAddOn() throws Exception {
        try {
            new ProcessBuilder("godot3-server", "--version").start().waitFor();
        } catch (IOException missing) {
            abort("godot3-server is not installed");
        }
        Files.copy(SAMPLE.resolve("play"), copy.resolve("play"));
        Path game = Files.createDirectory(copy.resolve("game"));
        try (Stream<Path> files = Files.list(SAMPLE.resolve("game"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, game.resolve(file.getFileName().toString()));
            }
        }
        assertThat(run("recorder", "--lang", "gdscript", "--out", game).status())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --fault=no-rewind --untested     | rewind-offset     | The server does not rewind at all
            --fault=late --untested          | rewind-offset     | The server rewinds too little
            --fault=cap --untested           | rewind-capped     | The rewind cap of 100 ms is too low
            --fault=short-history --untested | history-expired   | The history of 100 ms is too short
            --fault=whole-tick --untested    | tick-rounding     | The server rounds its rewinds to whole ticks
            --fault=slot                     | not-rewound       | The history is read one slot late
            --fault=slot --untested          | not-rewound       | The history is read one slot late
            --fault=pose                     | not-rewound       | Crouching is not rewound
            --fault=pose --untested          | not-rewound       | Crouching is not rewound
            --fault=turn --untested          | not-rewound       | Rotations are not rewound
            --fault=place --untested         | not-rewound       | Positions are not rewound
            --fault=door --untested          | not-rewound       | The server does not rewind door
            --fault=pose,turn,place,door     | not-rewound       | The server does not rewind at all
            --fault=seed --untested          | seed-mismatch     | The machines draw the spread from different seeds
            --fault=origin --untested        | origin-mismatch   | The machines fire from different places
            --fault=aim --untested           | aim-mismatch      | The machines aim differently
            --fault=hitbox-size --untested   | rig-mismatch      | The machines have different hitboxes
            --fault=smoothing --untested     | position-mismatch | Clients draw actors away from the server's history
            --fault=client-pose --untested   | pose-mismatch     | The machines pose the hitboxes differently
            --fault=unreliable --loss=5      | shot-lost         | Shots do not reach the server
            --fault=deaths --untested        | target-dead       | The target was already dead
            """)
    void theDiagnosisBeginsWithThePlantedFault(String options, String cause, String title) throws Exception {
        play(options + " --seconds=10");
        Run audit = run("audit", match, "--json");
        assertThat(audit.first("diagnosis")).containsEntry("title", title).containsEntry("cause", cause);
        Map<String, Object> summary = Json.members(audit.json().get("summary"));
        double disputed = (Double) audit.json().get("compared") - (Double) summary.get("agreed");
        assertThat((Double) summary.get(cause)).as("of %s", summary).isGreaterThanOrEqualTo(disputed - 1);
    }

    @Test
    void aGameThatSendsOverTcpIsDiagnosedFromWhatTheCommandSaved() throws Exception {
        int port = Listening.freePort();
        CompletableFuture<Run> listen = CompletableFuture.supplyAsync(() ->
                run("listen", "--out", match.resolve("live"), "--port", port, "--once", "--seconds", 100, "--json"));
        play("--fault=late --seconds=10 --send=" + port);
        assertThat(Json.items(listen.get().json().get("files")))
                .hasSize(2)
                .allSatisfy(file -> assertThat(Json.members(file))
                        .containsEntry("dropped", 0.0)
                        .containsEntry("damaged", 0.0));
        assertThat(run("audit", match.resolve("live"), "--json").first("diagnosis"))
                .containsEntry("title", "The server rewinds too little");
    }

    @Test
    void aCorrectGameHasNoDisputeAndItsRecorderAndLevelValidate() throws Exception {
        Path table = match.resolve("tables/physics-materials.csv");
        AtomicFile.write(table, "Name,Toughness,Bounciness,Friction\nWood,12,1,1\n".getBytes(UTF_8));
        play("--seconds=10");
        assertThat(table).content().contains("Wood,12,0.0000,0.6000", "Concrete,50,0.1000,0.8000");
        assertThat(run("validate", match).out()).contains("No problems");
        Run audit = run("audit", match, "--json");
        assertThat(Json.members(audit.json().get("summary"))).containsOnlyKeys("agreed");
        assertThat(audit.json().get("patterns")).isEqualTo(List.of());
        assertThat((Double) audit.first("tolerances").get("tolerance")).isBetween(0.01, 0.02);
        assertThat(run("validate", match.resolve("server.jsonl"), match.resolve("client.jsonl"))
                        .out())
                .contains("No problems");
    }

    @Test
    void theGrenadesArePredictedOnTheExportedLevel() throws Exception {
        play("--seconds=14 --grenades=40");
        Files.copy(SAMPLE.resolve("projectiles.json"), match.resolve("projectiles.json"));
        Map<String, Object> score = run("verify", match, match, "--json").first("scores");
        assertThat(score).containsEntry("shots", 20.0);
        assertThat((Double) score.get("medianError")).isLessThan(0.05);
        assertThat((Double) score.get("secondImpactError")).isLessThan(0.001);
    }

    @Test
    void theExportedShapesAreWhereGodotsRaysHitThem() throws Exception {
        try (InputStream script = getClass().getResourceAsStream("/recorder/shapes_check.gd")) {
            Files.copy(script, copy.resolve("game/shapes_check.gd"));
        }
        execute(List.of("godot3-server", "--path", "game", "--fixed-fps", "60", "-s", "shapes_check.gd"));
        World level = RecordedLevel.load(copy.resolve("game/shapes")).world();
        assertThat(level.solids()).extracting(Solid::name).doesNotContain("Door", "Disabled");
        Set<String> hit = new HashSet<>();
        for (String line : Files.readAllLines(copy.resolve("game/shapes/rays.txt"))) {
            String[] ray = line.split(" ", -1);
            Vec3 point = Axes.GODOT.toInternal(
                    new Vec3(Double.parseDouble(ray[0]), Double.parseDouble(ray[2]), Double.parseDouble(ray[1])));
            // A sphere of Bullet's tolerance touches a shape by the time that it gets to Godot's hit, and a ray not
            // much before.
            RayHit near = level.sphereCast(
                    point.with(2, 9),
                    Vec3.Z.negated(),
                    0.016,
                    9 - point.z(),
                    0,
                    (solid, piece) -> solid.name().equals(ray[3]));
            assertThat(near).as(line).isNotNull();
            RayHit early = level.raycast(point.with(2, 9), Vec3.Z.negated(), 9 - point.z(), 0);
            assertThat(early == null ? 0 : early.position().minus(point).dot(early.normal()))
                    .as(line)
                    .isLessThan(0.016);
            hit.add(ray[3]);
        }
        assertThat(hit).hasSize(8);
    }

    private void play(String options) throws IOException, InterruptedException {
        int port;
        try (DatagramSocket free = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        List<String> command = new ArrayList<>(List.of("sh", "play", match.toString(), "--port=" + port));
        command.addAll(List.of(options.split(" ")));
        execute(command);
    }

    private static void execute(List<String> command) throws IOException, InterruptedException {
        Path log = copy.resolve("log.txt");
        Process process = new ProcessBuilder(command)
                .directory(copy.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!process.waitFor(2, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        assertThat(process.waitFor()).as(Files.readString(log)).isZero();
        assertThat(log).content().doesNotContain("SCRIPT ERROR");
    }
}
