package trajlab.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.ballistics.RayHit;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.session.RecordedLevel;
import trajlab.session.RecorderChecks;
import trajlab.session.RecordingWarning;
import trajlab.session.Session;
import trajlab.session.Tape;

/**
 * What the audit and validate conclude from a whole match. A pole, 10 m out, runs across the line of fire at 2 m/s.
 * The client fires 20 shots at it, from low to high, and the server gets each 0.3 s later.
 */
class MatchEvidenceTest {
    private static final String POLE = "'shape':'capsule','radius':0.1,'length':1";

    @TempDir
    Path folder;

    private final List<RecordingWarning> warnings = new ArrayList<>();
    private Tape server = playing(Tape.server(""), POLE, 0);
    private Tape client = playing(Tape.client("p", ""), POLE, 0);
    private double tolerance = Double.NaN;
    private String tested = "";

    private static Tape playing(Tape tape, String shape, double lead) {
        tape.add("{'type':'rig','id':'pole','hitboxes':[{'name':'head'," + shape + "}]}")
                .add("{'type':'spawn','time':0,'id':'a','rig':'pole'}");
        for (int tick = 0; tick <= 40; tick++) {
            tape.frame(tick / 10.0, Tape.at("a", 10, 2 * (tick / 10.0 + lead)));
        }
        return tape;
    }

    /** Shot i passes beside the pole's axis by a distance. Each machine records a hit at a distance short of it, or misses if NaN. */
    private void fire(int i, double beside, double clientHit, double serverHit) {
        double time = 1 + i / 10.0;
        String line = "," + (2 * time + beside) + "," + (i / 20.0 - 0.48) + "]";
        String shot =
                "{'type':'shot','id':'s" + i + "','shooter':'p','direction':[1,0,0],'origin':[0" + line + ",'time':";
        client.add(shot + time + "}");
        server.add(shot + (time + 0.3) + ",'rewindTo':" + time + tested + "}");
        if (!Double.isNaN(clientHit)) {
            client.hit("s" + i, "a", ",'position':[" + (10 - clientHit) + line);
        }
        if (!Double.isNaN(serverHit)) {
            server.hit("s" + i, "a", ",'position':[" + (10 - serverHit) + line);
        }
    }

    private void agreed(int from, double depth) {
        IntStream.range(from, 20).forEach(i -> fire(i, 0, depth, depth));
    }

    private List<Finding> findings() {
        server.save(folder.resolve("server.jsonl"));
        client.save(folder.resolve("client.jsonl"));
        try (Session session = Session.read(List.of(folder))) {
            Audit audit = new Audit(session.recordings().get(0), tolerance);
            warnings.clear();
            warnings.addAll(ReplayChecks.of(audit));
            return audit.findings();
        }
    }

    @Test
    void theManualsExampleIsValidAndHasTheCauseThatItStates() throws IOException {
        String[] blocks = Files.readString(Path.of("docs/recordings.md")).split("```(json)?", -1);
        Files.writeString(folder.resolve("server.jsonl"), blocks[1]);
        Files.writeString(folder.resolve("client.jsonl"), blocks[3]);
        try (Session session = Session.read(List.of(folder))) {
            Audit audit = new Audit(session.recordings().get(0));
            assertThat(RecorderChecks.of(session)).isEmpty();
            assertThat(ReplayChecks.of(audit)).isEmpty();
            assertThat(audit.findings())
                    .extracting(Finding::cause)
                    .containsExactly(Cause.NOT_REWOUND, Cause.SERVER_ONLY);
        }
    }

    @Test
    void aLoneShotThatAMistakeWouldFitStaysUnexplained() {
        fire(0, 0, 0.1, Double.NaN);
        agreed(1, 0.1);
        Finding lone = findings().get(0);
        assertThat(lone.cause()).isEqualTo(Cause.UNEXPLAINED);
        assertThat(lone.explanation()).contains("Recording \"tested\" on the server's shots would settle");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMistakeThatFitsTheWholeMatchIsNamed() {
        IntStream.range(0, 10).forEach(i -> fire(i, 0, 0.1, Double.NaN));
        IntStream.range(10, 20).forEach(i -> fire(i, 0.6, Double.NaN, 0.1));
        assertThat(findings()).allSatisfy(finding -> {
            assertThat(finding.cause()).isEqualTo(Cause.NOT_REWOUND);
            assertThat(finding.stale().part()).isEqualTo(StalePart.EVERYTHING);
            assertThat(finding.stale().distance()).isCloseTo(0.6, within(1e-6));
            assertThat(finding.stale().inferred()).isTrue();
        });
    }

    @Test
    void anActorThatTestedLeavesOutIsInferredToo() {
        server.spawn("b", 0).frame(0, Tape.at("b", 30, 30));
        tested = ",'tested':[" + Tape.at("b", 30, 30) + "]";
        IntStream.range(0, 10).forEach(i -> fire(i, 0, 0.1, Double.NaN));
        IntStream.range(10, 20).forEach(i -> fire(i, 0.6, Double.NaN, 0.1));
        assertThat(findings()).extracting(Finding::cause).containsOnly(Cause.NOT_REWOUND);
    }

    @Test
    void theToleranceIsEstimatedForEachMachineOrGiven() {
        IntStream.range(0, 20).forEach(i -> fire(i, 0, 0.1, 0.1049));
        assertThat(HitTolerance.of(findings())).extracting(HitTolerance::metres).containsExactly(0.01, 0.002);
        server = playing(Tape.server(",'tolerance':0.02"), POLE, 0);
        agreed(19, 0.1);
        assertThat(HitTolerance.of(findings()).get(0)).isEqualTo(new HitTolerance("server", 0.02, 0, true));
        tolerance = 0.005;
        assertThat(HitTolerance.of(findings())).extracting(HitTolerance::metres).containsExactly(0.005, 0.005);
    }

    @Test
    void eachMachineKeepsItsOwnRig() {
        server = playing(Tape.server(""), "'shape':'capsule','radius':0.05,'length':1", 0);
        fire(0, 0.08, 0.06, Double.NaN);
        Finding finding = findings().get(0);
        assertThat(finding.cause()).isEqualTo(Cause.RIG_MISMATCH);
        assertThat(finding.explanation()).contains("radius 5 cm and length 100 cm on the server");
        assertThat(warnings)
                .singleElement()
                .extracting(RecordingWarning::cause)
                .asString()
                .contains("differ from the server's");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'shape':'capsule','radius':0.1,'length':1,'rotation':[0,0.7071068,0,0.7071068] | 0   | capsules lie along their own X axis
            'shape':'capsule','radius':0.2,'length':1                                      | 0   | "radius" is not the diameter
            'shape':'capsule','radius':0.001,'length':0.01                                 | 0   | 100 times as large; check the unit
            'shape':'capsule','radius':0.08,'length':0.8                                   | 0   | 1.25 times as large
            'shape':'capsule','radius':0.1,'length':1                                      | 0.1 | the frames are off by one
            """)
    void validateNamesTheRecordersMistakeFromAgreedShots(String shape, double lead, String reason) {
        client = playing(Tape.client("p", ""), shape, lead);
        agreed(0, 0.1);
        assertThat(findings()).extracting(Finding::cause).containsOnly(Cause.AGREED);
        assertThat(warnings).anySatisfy(warning -> assertThat(warning.cause()).contains("do not follow", reason));
    }

    @Test
    void aServersFramesThatAreOneOffAreBlamedOnItsRecorder() {
        server = playing(Tape.server(""), POLE, 0.1);
        agreed(0, 0.1);
        findings();
        assertThat(warnings)
                .allSatisfy(warning -> assertThat(warning.cause()).contains("frames are off by one"))
                .isNotEmpty();
    }

    @Test
    void aLevelIsHeldAgainstTheWorldHits() throws IOException {
        server = playing(Tape.server(",'level':'wall.obj'"), POLE, 0);
        for (int i = 0; i < 5; i++) {
            server.shot("w" + i, "p", 2, "")
                    .add("{'type':'hit','shot':'w" + i + "','world':'Wall','position':[30,0,0]}");
        }
        Files.writeString(folder.resolve("wall.obj"), "v 30 -5 9\nv 30 5 9\nv 30 5 -9\nv 30 -5 -9\nf 1 2 3 4\n");
        findings();
        assertThat(warnings).isEmpty();
        Files.writeString(folder.resolve("wall.obj"), "v 9 -5 30\nv 9 5 30\nv -9 5 30\nv -9 -5 30\nf 1 2 3 4\n");
        findings();
        assertThat(warnings)
                .singleElement()
                .extracting(RecordingWarning::cause)
                .asString()
                .contains("5 of 5 hits", "turned by 90°");
    }

    @Test
    void aBareMeshIsPlacedAsItsEngineExportsIt() throws IOException {
        // Unity's exporters write its point (-5, 0, 2) as (5, 0, 2). Unreal's write its (500, 200, 0) as (500, 0, 200).
        Path unity = Files.writeString(folder.resolve("unity.obj"), "v 5 0 2\nv 5 1 2\nv 5 0 3\nf 1 2 3\n");
        RayHit wall = RecordedLevel.load(unity, Axes.UNITY)
                .world()
                .raycast(Axes.UNITY.toInternal(new Vec3(0, 0.2, 2.2)), Axes.UNITY.toInternal(Vec3.X.negated()), 9, 0);
        assertThat(wall.distance()).isCloseTo(5, within(1e-6));
        Path unreal =
                Files.writeString(folder.resolve("unreal.obj"), "v 500 0 200\nv 500 100 200\nv 500 0 300\nf 1 2 3\n");
        wall = RecordedLevel.load(unreal, Axes.UNREAL)
                .world()
                .raycast(Axes.UNREAL.toInternal(new Vec3(0, 220, 20)), Vec3.X, 9, 0);
        assertThat(wall.distance()).isCloseTo(5, within(1e-6));
    }

    @Test
    void aLocalClockIsFittedToAMeshThatTrailsItsActor() {
        client = Tape.client("p", ",'clock':'local'");
        server = Tape.server("")
                .add("{'type':'rig','id':'pole','hitboxes':[{'name':'head'," + POLE + "}]}")
                .add("{'type':'spawn','time':0,'id':'a','rig':'pole'}");
        for (int tick = 0; tick <= 40; tick++) {
            double time = tick / 10.0;
            server.frame(time, "{'id':'a','position':[10," + 2 * time + ",0],'pose':[[0,0,0,0,0,0,1]]}");
            client.frame(time, "{'id':'a','position':[10," + (2 * time + 0.6) + ",0],'pose':[[0,-0.6,0,0,0,0,1]]}");
        }
        agreed(0, 0.1);
        List<Finding> findings = findings();
        assertThat(findings).allSatisfy(finding -> assertThat(finding.offset()).isCloseTo(0, within(1e-4)));
        assertThat(DisputePatterns.of(findings)).isEmpty();
    }
}
