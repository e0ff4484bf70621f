package trajlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.cli.Run.run;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import trajlab.files.AtomicFile;
import trajlab.files.Json;
import trajlab.geometry.Vec3;
import trajlab.session.HitRecord;
import trajlab.session.MachineLog;
import trajlab.session.Session;
import trajlab.session.ShotRecord;

class ImportCommandTest {
    private static final double INCH = 0.0254;

    @TempDir
    Path folder;

    /** Two seconds in demoparser2's columns: Ann runs along X, and Bob, crouched and 100 units on, dies at one second. */
    private Path demo(int rate, String separator, String point, Charset charset) throws IOException {
        StringBuilder ticks =
                new StringBuilder("tick,steamid,name,X,Y,Z,pitch,yaw,health,is_alive,duck_amount,team_num\n");
        StringBuilder grenades = new StringBuilder("tick,grenade_entity_id,grenade_type,x,y,z,steamid,name\n");
        for (int tick = 0; tick <= 2 * rate; tick++) {
            double t = (double) tick / rate;
            ticks.append(tick + ",1,Ann," + 240 * t + ",0,0,10,90,100.0,True,0,2.0\n");
            ticks.append(tick + ",2,Böb,240,100,0,0,0," + (t < 1 ? "9.0,True" : "0.0,False") + ",1,3.0\n");
            double age = Math.min(t, 0.5);
            grenades.append(
                    tick + ",7,CSmokeGrenadeProjectile," + 600 * age + ",0," + (64 - 160 * age * age) + ",1,Ann\n");
            grenades.append(tick + ",8,CSmokeGrenadeProjectile,5,5,5,2,Böb\n");
        }
        Map<String, CharSequence> files = Map.of(
                "ticks.csv.gz",
                ticks,
                "Grenades.CSV",
                grenades,
                "weapon_fire.csv",
                "tick,user_steamid,weapon\n0,1,weapon_smokegrenade\n" + rate + ",1,weapon_ak47\n",
                "player_hurt.csv",
                "tick,attacker_steamid,user_steamid,weapon,hitgroup,dmg_health\n" + rate
                        + ",1.0,2,ak47,1,9\n3,,1,world,0,2\n");
        Path demo = Files.createDirectories(folder.resolve("demo"));
        for (Map.Entry<String, CharSequence> file : files.entrySet()) {
            OutputStream plain = Files.newOutputStream(demo.resolve(file.getKey()));
            try (OutputStream out = file.getKey().endsWith(".gz") ? new GZIPOutputStream(plain) : plain) {
                out.write(file.getValue()
                        .toString()
                        .replace(",", separator)
                        .replace(".", point)
                        .getBytes(charset));
            }
        }
        return demo;
    }

    private Session imported(Object... arguments) {
        Path out = folder.resolve("out");
        Run run = run(Stream.concat(Stream.of("import", "--out", out), Stream.of(arguments))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out()).contains("cannot show why a shot did not count");
        assertThat(run("validate", out).out()).contains("No problems");
        return Session.read(List.of(out));
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource(
            delimiter = '|',
            value = {"64|,|.|UTF-8", "128|;|,|windows-1252", "128|'\t'|.|UTF-16"})
    void aDemoBecomesARecordingHoweverItWasSaved(int rate, String separator, String point, Charset charset)
            throws IOException {
        try (Session session = imported(demo(rate, separator, point, charset))) {
            MachineLog log = session.recordings().get(0).logs().get(0);
            assertThat(log.header().tickRate()).isEqualTo(rate);
            assertThat(log.actor("Ann").rootAt(0.5).position().x()).isCloseTo(120 * INCH, within(1e-6));
            assertThat(log.actor("Böb").isAliveAt(1)).isTrue();
            assertThat(log.actor("Böb").isDeadAt(1.02)).isTrue();
            assertThat(session.recordings()
                            .get(0)
                            .figure(log.actor("Böb"), 0.5)
                            .orElseThrow()
                            .hitboxAt(0, 0.5)
                            .position()
                            .z())
                    .isCloseTo(46 * INCH, within(0.05));

            ShotRecord shot = log.shot("Ann-1");
            assertThat(shot.origin().distance(new Vec3(240, 0, 64.06).times(INCH)))
                    .isLessThan(1e-6);
            assertThat(shot.direction().distance(new Vec3(0, 0.98481, -0.17365)))
                    .isLessThan(1e-4);
            assertThat(log.hits("Ann-1"))
                    .extracting(HitRecord::target, HitRecord::hitbox, HitRecord::damage)
                    .containsExactly(org.assertj.core.api.Assertions.tuple("Böb", "head", 9.0));

            assertThat(log.shots()).extracting(ShotRecord::weapon).containsExactly("SmokeGrenade", "ak47");
            assertThat(log.path(log.shots().get(0).id())).hasSize(rate / 2);
        }
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource({"unreal,0,-1", "unity,0,-1", "godot,-1,0", "source,0,1"})
    void anyCsvIsReadByMappingItsColumns(String axes, double x, double y) throws IOException {
        Path places = Files.writeString(
                folder.resolve("a.csv"),
                "Playtest 4\n\nWhen,Who,Px,Py,Pz,Heading\n0.1,a,0,0,0,90\n,,,,,\n0,a,0,0,0,90\n");
        Path shots = Files.writeString(folder.resolve("b.csv"), "When,By\n0.05,a\n");
        try (Session session = imported(
                places,
                "--shots",
                shots,
                "--axes",
                axes,
                "--column",
                "time=When",
                "--column=id=who",
                "--column=x=Px",
                "--column=y=Py",
                "--column=z=Pz",
                "--column=yaw=Heading",
                "--column=shots.shooter=By")) {
            MachineLog log = session.recordings().get(0).logs().get(0);
            assertThat(log.header().tickRate()).isEqualTo(10);
            assertThat(log.shot("a-1").direction().distance(new Vec3(x, y, 0))).isLessThan(1e-6);
        }
    }

    @Test
    void aShotFarFromAnyPositionIsNotReplayed() throws IOException {
        Files.writeString(
                folder.resolve("ticks.csv"),
                "tick,steamid,X,Y,Z,yaw\n0,1,0,0,0,0\n0,2,99,9,0,0\n300,1,0,0,0,0\n300,2,99,9,0,0\n");
        Files.writeString(folder.resolve("weapon_fire.csv"), "tick,user_steamid\n150,1\n299,1\n");
        imported(folder).close();
        List<Object> shots =
                Json.items(run("audit", folder.resolve("out"), "--json").json().get("shots"));
        assertThat(Json.members(shots.get(0))).doesNotContainKey("missDistance");
        assertThat(Json.members(shots.get(1))).containsKey("missDistance");
    }

    @Test
    void badInputIsNamedAndWritesNothing() throws IOException {
        Path file = folder.resolve("positions.csv");
        Path out = folder.resolve("out");
        Map.of(
                        "time,id,x,y\n0,a,0,0\n", "name it with --column positions.z=HEADER",
                        "tick,id,x,y,z\n0,a,0,0,0\n", "give their rate with --tick-rate",
                        "time,id,x,y,z\n0,a,0,0,0\n1,a,0,far,0\n", "line 3, y: \"far\" is not a number",
                        "time,id,x,y,z\n0,a,0,0,0\n1,a,0,0,0,5\n", "line 3: the row has 6 cells",
                        "time,id,x,y,z\n0,a,2e6,0,0\n", "the limit of 1,000 km",
                        "time,id,x,X,y,z\n0,a,0,0,0,0\n", "two columns are called",
                        "time,id,x,y,z\n", "no row has a player")
                .forEach((text, message) -> {
                    AtomicFile.write(file, text.getBytes(UTF_8));
                    run("import", file, "--out", out).refuses(message);
                });
        Files.writeString(file, "time,id,x,y,z\n0,a,0,0,0\n");
        run("import", file, "--out", out, "--column", "x=Nope").refuses("has the header \"Nope\"");
        assertThat(out).doesNotExist();
        Files.writeString(folder.resolve("server.jsonl"), "mine");
        run("import", file, "--out", folder).refuses("it exists");
    }
}
