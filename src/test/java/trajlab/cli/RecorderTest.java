package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.ballistics.World;
import trajlab.files.AtomicFile;
import trajlab.geometry.Axes;
import trajlab.geometry.Pose;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.recorder.Recorder;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;
import trajlab.session.ActorLog;
import trajlab.session.LifeEvent;
import trajlab.session.Listening;
import trajlab.session.MachineLog;
import trajlab.session.RecordedLevel;
import trajlab.session.RecordingListener;
import trajlab.session.RecordingWarning;
import trajlab.session.Session;
import trajlab.session.Tape;

/** Each recorder plays the same duel, in which the server rewinds every second shot two ticks too little. */
class RecorderTest {
    private static final double START = 1_700_000_000;
    private static final double TICK = 1.0 / 64;
    private static final String RUNNER = "J\u00fcrgen \"\\\t";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"g++", "clang++"})
    void theAuditFindsTheFaultInACppGameBuiltWithFastMath(String compiler) throws Exception {
        write("cpp", "game.cpp");
        execute((compiler
                        + " -std=c++14 -O2 -ffast-math -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion"
                        + " -Wold-style-cast -Wdouble-promotion -Wundef -Werror -fno-exceptions -pthread game.cpp -ogame")
                .split(" "));
        execute(folder.resolve("game").toString());
        assertFaultFound();
        assertSendsTheSame(port -> execute(folder.resolve("game").toString(), port));
        assertThat(folder.resolve("client.jsonl")).content().doesNotContain("rewindTo");
        // Unreal's Windows build stops at the second of these macros.
        assertThat(folder.resolve("trajlab_recorder.h")).content().doesNotContain("NAN", "INFINITY");
    }

    @Test
    void theAuditFindsTheFaultInACsharpGame() throws Exception {
        write("csharp", "Game.cs");
        execute("mcs", "-langversion:6", "-warnaserror", "Game.cs", "TrajlabRecorder.cs", "TrajlabSender.cs");
        execute("mono", "Game.exe");
        assertFaultFound();
        assertSendsTheSame(port -> execute("mono", "Game.exe", port));
    }

    @Test
    void theAuditFindsTheFaultInAJavaGame() throws Exception {
        play(Recorder.server(64).tag("build", "7").open(folder.resolve("server.jsonl")), 8);
        play(Recorder.client("p1", 64).open(folder.resolve("client.jsonl")), 0);
        assertFaultFound();
        assertSendsTheSame(port -> {
            play(Recorder.server(64).send("127.0.0.1", Integer.parseInt(port), "word"), 8);
            play(Recorder.client("p1", 64).send("127.0.0.1", Integer.parseInt(port), "word"), 0);
        });
    }

    @Test
    void aJavaRecorderAddsToAFileThatACrashCutOff() throws IOException {
        Path file = Files.writeString(
                folder.resolve("server.jsonl"), Tape.server("").text() + "{\"type\":\"fra");
        try (Recorder recorder =
                Recorder.server(10).with("match", "second").poses(1, 0).open(file)) {
            recorder.actor("a", Pose.at(Vec3.X), List.of(Pose.IDENTITY));
            recorder.frame(1);
            recorder.teleport(2, "a");
            recorder.despawn(3, "a");
        }
        try (Session session = Session.read(List.of(file))) {
            MachineLog second = session.files().get(0).logs().get(1);
            assertThat(second.header().match()).isEqualTo("second");
            assertThat(second.actor("a").rootAt(1).position()).isEqualTo(Vec3.X);
            assertThat(second.marks())
                    .extracting(LifeEvent::kind)
                    .containsExactly(LifeEvent.Kind.TELEPORT, LifeEvent.Kind.DESPAWN);
            assertThat(session.warnings()).extracting(RecordingWarning::line).containsExactly(3L);
        }
    }

    @Test
    void theUnrealComponentCompilesAgainstStubs() throws Exception {
        write("cpp", "UnrealStubs.h");
        for (String header : Pattern.compile("#include \"([A-Z].*)\"")
                .matcher(Files.readString(folder.resolve("TrajlabComponent.h")))
                .results()
                .map(found -> found.group(1))
                .toList()) {
            AtomicFile.write(folder.resolve(header), "#include \"UnrealStubs.h\"\n".getBytes(UTF_8));
        }
        Files.writeString(folder.resolve("module.cpp"), "#include \"TrajlabComponent.h\"\n");
        execute("g++", "-std=c++17", "-Wall", "-Wshadow", "-Werror", "-fsyntax-only", "-I.", "module.cpp");
    }

    @Test
    void theUnityScriptsRecordWhatTheRaycastSawAndExportALevel() throws Exception {
        write("csharp", "UnityMock.cs", "UnityGame.cs");
        AtomicFile.write(
                folder.resolve("level/scenes/main.json"),
                "{\"format\": \"trajlab-scene/1\", \"objects\": [{\"name\": \"]\"}], \"note\": \"kept\"}"
                        .getBytes(UTF_8));
        AtomicFile.write(
                folder.resolve("level/tables/physics-materials.csv"),
                "Name,Toughness,Bounciness,Friction\nPine,12,1,1\n".getBytes(UTF_8));
        execute(
                "mcs -langversion:6 -warnaserror -d:UNITY_EDITOR UnityGame.cs UnityMock.cs TrajlabActor.cs TrajlabExport.cs TrajlabRecorder.cs"
                        .split(" "));
        execute("mono", "UnityGame.exe");

        assertThat(run("validate", folder.resolve("match")).out()).contains("No problems");
        Run audit = run("audit", folder.resolve("match"), "--json");
        assertThat(audit.json().get("summary")).isEqualTo(Map.of("agreed", 11.0));
        assertThat(audit.json().get("patterns")).isEqualTo(List.of());
        assertThat((Double) audit.first("shots").get("offset")).isCloseTo(0, within(1e-6));

        assertThat(folder.resolve("level/scenes/main.json")).content().contains("kept");
        assertThat(folder.resolve("level/tables/physics-materials.csv"))
                .content()
                .contains("Pine,12,0.25,0.5", "Default,50,0,0.6");
        assertThat(run("validate", folder.resolve("level")).out()).doesNotContain("error");
        World level = RecordedLevel.load(folder.resolve("level")).world();
        assertThat(level.solids()).hasSize(4);
        // The wall is 20 cm thick and turned 30° to the right, so 1 m to the right of its centre its face is nearer.
        double face = 10 - Math.tan(Math.PI / 6) - 0.1 / Math.cos(Math.PI / 6);
        assertThat(unityRay(level, new Vec3(3, 1, 0), Vec3.Z)).isCloseTo(face, within(1e-4));
        assertThat(unityRay(level, new Vec3(-3, 5, 0), Vec3.X)).isCloseTo(2, within(1e-4));
        assertThat(unityRay(level, new Vec3(-8.8, 3, 0.2), Vec3.Y.negated())).isCloseTo(2, within(1e-4));
        assertThat(unityRay(level, new Vec3(23, 3, 1), Vec3.Y.negated())).isCloseTo(1.5, within(1e-4));
    }

    private static double unityRay(World level, Vec3 origin, Vec3 direction) {
        return level.raycast(Axes.UNITY.toInternal(origin), Axes.UNITY.toInternal(direction), 50, 0)
                .distance();
    }

    @Test
    void theGodotAddOnFollowsTheProjectsVersion() throws IOException {
        run("recorder", "--lang", "gdscript", "--out", folder);
        assertThat(folder.resolve("addons/trajlab/actor.gd")).content().contains("\n@export var id");
        assertThat(folder.resolve("addons/trajlab/engine.gd"))
                .content()
                .startsWith("@tool")
                .contains("FileAccess");
        Files.writeString(folder.resolve("project.godot"), "config_version=4\r\n");
        run("recorder", "--lang", "gdscript", "--out", folder, "--force");
        assertThat(folder.resolve("addons/trajlab/engine.gd"))
                .content()
                .startsWith("tool")
                .doesNotContain("FileAccess");
        run("recorder", "--lang", "gdscript", "--godot", "5").refuses("3 or 4");
    }

    @Test
    void aRecorderThatWasEditedIsNotWrittenOver() throws IOException {
        Path edited = Files.writeString(folder.resolve("TrajlabActor.cs"), "mine");
        run("recorder", "--lang", "csharp", "--out", folder).refuses("give --force");
        assertThat(edited).hasContent("mine");
        assertThat(folder.resolve("TrajlabRecorder.cs")).doesNotExist();
    }

    private static void play(Recorder opened, int lag) throws IOException {
        IntFunction<Pose> root = tick -> Pose.at(new Vec3(10, 25 - 5 * tick * TICK, 0));
        IntFunction<Pose> head = tick -> Pose.at(new Vec3(0, 0, 1.5 + 0.3 * Math.sin(tick * TICK * 3)));
        try (Recorder recorder = opened) {
            recorder.rig("figure", Rig.of(List.of(Hitbox.of("head", new Sphere(0.1), Pose.at(Vec3.Z.times(0.2))))));
            recorder.spawn(START, RUNNER, "figure");
            double[] flat = new double[Pose.SIZE];
            for (int tick = 0; tick <= 640; tick++) {
                head.apply(tick).write(flat, 0);
                recorder.actor(RUNNER, root.apply(tick), flat);
                recorder.frame(START + tick * TICK);
                int drawn = tick - lag;
                if (drawn % 128 != 64) {
                    continue;
                }
                int tested = drawn + (lag > 0 && drawn % 256 == 64 ? 2 : 0);
                Vec3 aim = root.apply(drawn).toWorld(head.apply(drawn).position());
                if (lag > 0) {
                    recorder.tested(RUNNER, root.apply(tested), List.of(head.apply(tested)));
                }
                Map<String, Double> more = Map.of("rewindTo", START + tested * TICK);
                recorder.shot("s" + drawn, "p1", START + tick * TICK, aim.with(0, 0), Vec3.X, more);
                if (root.apply(tested).toWorld(head.apply(tested).position()).distance(aim) < 0.1) {
                    recorder.hit("s" + drawn, RUNNER, "head");
                } else {
                    recorder.worldHit("s" + drawn, "Wall", aim.with(0, 20));
                }
            }
            List<List<Double>> points = List.of(List.of(0.0, 0.0, 0.0, 0.0), List.of(0.5, -0.0025, 0.01, 1.0));
            recorder.record("path", Map.of("shot", "unfired", "points", points));
            recorder.death(START + 10, RUNNER);
        }
    }

    private interface Game {
        void sendTo(String port) throws Exception;
    }

    private void assertSendsTheSame(Game game) throws Exception {
        try (RecordingListener listener = Listening.on(folder.resolve("live"), 0, "word")) {
            game.sendTo(String.valueOf(listener.port()));
            Listening.until(() -> listener.files().size() == 2 && listener.isFinished());
        }
        for (List<String> pair : List.of(List.of("server", "server"), List.of("client", "client-p1"))) {
            List<String> sent = Files.readAllLines(folder.resolve("live/match/" + pair.get(1) + ".jsonl"));
            List<String> saved = Files.readAllLines(folder.resolve(pair.get(0) + ".jsonl"));
            assertThat(sent.subList(1, sent.size())).isEqualTo(saved.subList(2, saved.size()));
        }
    }

    private void assertFaultFound() {
        assertThat(run("validate", folder).out()).contains("No problems");
        Run audit = run("audit", folder, "--json");
        assertThat(audit.json().get("summary")).isEqualTo(Map.of("agreed", 2.0, "rewind-offset", 3.0));
        assertThat((Double) audit.first("shots").get("offset")).isCloseTo(2 * TICK, within(1e-6));
        try (Session session = Session.read(List.of(folder))) {
            MachineLog server = session.recordings().get(0).server().orElseThrow();
            assertThat(server.header().tags()).isEqualTo(Map.of("build", "7"));
            ActorLog runner = server.actor(RUNNER);
            assertThat(server.frameCount()).isEqualTo(641);
            assertThat(runner.isDeadAt(START + 10)).isTrue();
            // Shots fall at 1 s, 3 s and so on.
            assertThat(DoubleStream.of(0.8, 1, 1.4, 3).allMatch(time -> runner.hasPoseAt(START + time, 1)))
                    .isTrue();
            assertThat(DoubleStream.of(0.5, 1.6, 2.5).noneMatch(time -> runner.hasPoseAt(START + time, 1)))
                    .isTrue();
            assertThat(server.path("unfired").get(0).arc().positionAt(0.5).abs().distance(new Vec3(0.0025, 0.01, 1)))
                    .isLessThan(1e-6);
        }
    }

    private void write(String language, String... fixtures) throws IOException {
        assertThat(run("recorder", "--lang", language, "--out", folder).status())
                .isZero();
        for (String fixture : fixtures) {
            try (InputStream in = getClass().getResourceAsStream("/recorder/" + fixture)) {
                Files.copy(in, folder.resolve(fixture));
            }
        }
    }

    private void execute(String... command) throws IOException, InterruptedException {
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            process = abort(command[0] + " is not installed");
        }
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
    }
}
