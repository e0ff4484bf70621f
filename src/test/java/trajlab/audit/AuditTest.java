package trajlab.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static trajlab.session.Tape.at;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.rewind.RewindRule;
import trajlab.session.Session;
import trajlab.session.Tape;

/** Actor "a" runs across the line of fire, 10 m out, at 2 m/s, and is on it at time 1. Actor "b" stands behind. */
class AuditTest {
    private static final String BOLT = "{'type':'class','name':'Bolt','speed':50,'gravityScale':0,'lifetime':1}";

    @TempDir
    Path folder;

    private Tape server = playing(Tape.server(""), 0, time -> at("a", 10, 2 * (time - 1)));
    private Tape client = playing(Tape.client("p", ""), 0, time -> at("a", 10, 2 * (time - 1)));

    private static Tape playing(Tape tape, double clock, DoubleFunction<String> runner) {
        tape.spawn("a", clock).spawn("b", clock);
        for (int tick = 0; tick <= 30; tick++) {
            tape.frame(clock + tick / 10.0, runner.apply(tick / 10.0), at("b", 20, 5));
        }
        return tape;
    }

    private List<Finding> findings() {
        server.save(folder.resolve("server.jsonl"));
        client.save(folder.resolve("client.jsonl"));
        try (Session session = Session.read(List.of(folder))) {
            assertThat(session.warnings()).isEmpty();
            return new Audit(session.recordings().get(0)).findings();
        }
    }

    private Finding finding() {
        return findings().get(0);
    }

    private void clientHits() {
        client.shot("s", "p", 1, "").hit("s", "a", ",'damage':50");
    }

    @Test
    void anOffsetIsExplainedInCentimetresAndMilliseconds() {
        clientHits();
        server.shot("s", "p", 1.3, ",'rewindTo':1.15");
        assertThat(finding().explanation())
                .startsWith(
                        "The client hit head of a; the server missed. The server's shot passed 20 cm from head of a. "
                                + "The server rewound to 150 ms later than the client drew (1.5 ticks); a moved 30 cm in between.");
    }

    @Test
    void eachClientIsComparedForItsOwnShots() {
        clientHits();
        client.shot("t", "q", 1, "");
        playing(Tape.client("q", ""), 0, time -> at("a", 10, 0))
                .shot("t", "q", 2, "")
                .hit("t", "a", "")
                .shot("late", "q", 9, "")
                .save(folder.resolve("q.jsonl"));
        server.shot("s", "p", 1.1, ",'rewindTo':1")
                .hit("s", "a", ",'damage':40")
                .shot("t", "q", 2.1, ",'rewindTo':2");
        assertThat(findings())
                .extracting(Finding::cause)
                .containsExactly(Cause.AGREED, Cause.POSITION_MISMATCH, Cause.NOT_RECORDED);
        assertThat(finding().damageDiffers()).isTrue();
    }

    @Test
    void shotsWithoutIdsPairByShooterSeedAndOrder() {
        String shot = "{'type':'shot','shooter':'p','origin':[0,0,0],'direction':[1,0,0],'seed':7,'time':";
        String hit = "{'type':'hit','target':'a','hitbox':'head'}";
        client.add(shot + "1}").add(hit).add(shot + "2}");
        server.add(shot + "1}").add(hit).add(shot + "2}");
        assertThat(findings()).extracting(Finding::cause).containsExactly(Cause.AGREED, Cause.AGREED);
    }

    @Test
    void aServerOnlyMissGivesTheRewindsThatWouldHaveHit() {
        server.shot("s", "p", 1.3, ",'rewindTo':1.2");
        assertThat(finding().missDistance()).isCloseTo(0.3, within(1e-6));
        assertThat(finding().wouldHit()).singleElement().satisfies(window -> {
            assertThat(window.from()).isCloseTo(0.95, within(1e-3));
            assertThat(window.to()).isCloseTo(1.05, within(1e-3));
        });
    }

    @Test
    void onlyAWorldHitBeforeTheTargetBlocks() {
        clientHits();
        client.shot("t", "p", 1.01, "").hit("t", "a", "");
        server.shot("s", "p", 1, "").add("{'type':'hit','shot':'s','world':'Crate','position':[4,0,0]}");
        server.shot("t", "p", 1.25, "").add("{'type':'hit','shot':'t','world':'Far wall','position':[40,0,0]}");
        assertThat(findings()).extracting(Finding::cause).containsExactly(Cause.BLOCKED, Cause.REWIND_OFFSET);
        assertThat(finding().explanation())
                .contains("On the server, Crate stopped the shot", "their collision differs")
                .doesNotContain("origins");
    }

    @Test
    void anAgreedMissNamesTheCoverThatStoppedItButNoWallBeyond() {
        for (Tape machine : List.of(client, server)) {
            machine.shot("s", "p", 1, "").add("{'type':'hit','shot':'s','world':'Crate','position':[9,0,0]}");
            machine.shot("t", "p", 1.25, "").add("{'type':'hit','shot':'t','world':'Far wall','position':[40,0,0]}");
        }
        assertThat(findings().get(0).explanation())
                .isEqualTo("Both sides missed; Crate stopped the server's shot short of a.");
        assertThat(findings().get(1).explanation())
                .startsWith("Both sides missed; the server's shot passed 40 cm from head of a.");
    }

    @Test
    void aWallThatTheWrongDirectionMeetsIsNotTheCause() {
        client.shot("s", "p", 1, ",'seed':1").hit("s", "a", "");
        server.add("{'type':'shot','id':'s','shooter':'p','time':1,'seed':2,'origin':[0,0,0],'direction':[4,0,-1]}")
                .add("{'type':'hit','shot':'s','world':'Floor','position':[4,0,-1]}");
        assertThat(finding().cause()).isEqualTo(Cause.SEED_MISMATCH);
    }

    @Test
    void aShotAtALifeThatEndedIsTargetDeadAlsoAfterARespawn() {
        clientHits();
        server.add("{'type':'death','time':1.1,'id':'a'}")
                .spawn("a", 1.2)
                .shot("s", "p", 1.3, ",'rewindTo':1,'tested':[" + at("a", 10, 0) + "]");
        assertThat(finding().cause()).isEqualTo(Cause.TARGET_DEAD);
    }

    @Test
    void theSourcePresetRewindsToAWholeTick() {
        RewindRule source = RewindRule.presets(10).stream()
                .filter(rule -> rule.name().startsWith("Source"))
                .findFirst()
                .orElseThrow();
        assertThat(source.rewindTo(1.3, 1.08, 0.1, 10)).isCloseTo(1, within(1e-9));
    }

    @Test
    void withoutTheShootersFileDisputesAreUnknown() {
        server.shot("s", "p", 1.3, "");
        assertThat(AuditReport.html("", findings()))
                .contains("Disputed: unknown")
                .doesNotContain("No shot is disputed");
    }

    @Test
    void aLevelShowsAHitBehindCover() throws IOException {
        Files.writeString(folder.resolve("wall.obj"), "v 9 -5 -0.5\nv 9 5 -0.5\nv 9 5 -9\nv 9 -5 -9\nf 1 2 3 4\n");
        server = playing(Tape.server(",'level':'wall.obj'"), 0, time -> at("a", 10, 2 * (time - 1)));
        clientHits();
        server.shot("s", "p", 1.6, ",'rewindTo':1").hit("s", "a", "");
        assertThat(finding().cause()).isEqualTo(Cause.AGREED);
        assertThat(finding().behindCover()).isTrue();
    }

    @Test
    void aCulledTargetWasNotVisible() {
        client.add("{'type':'despawn','time':0.5,'id':'a'}").shot("s", "p", 1, "");
        server.shot("s", "p", 1, "").hit("s", "a", "");
        assertThat(finding().cause()).isEqualTo(Cause.NOT_VISIBLE);
    }

    @Test
    void aVerdictWithoutItsPoseIsNotGuessedAt() {
        client.shot("s", "p", 1.2, "").hit("s", "a", "");
        server.shot("s", "p", 1.2, "");
        assertThat(finding().cause()).isEqualTo(Cause.UNEXPLAINED);
        assertThat(finding().missing()).containsExactly("pose");
    }

    @Test
    void severalHitsCountInOrder() {
        client.frame(1, at("b", 20, 0))
                .shot("s", "p", 1, ",'maxHits':2")
                .hit("s", "a", "")
                .hit("s", "b", "");
        server.shot("s", "p", 1, ",'maxHits':2").hit("s", "a", "");
        assertThat(finding().cause()).isEqualTo(Cause.POSITION_MISMATCH);
        assertThat(finding().target()).isEqualTo(new HitTarget("b", "head"));
    }

    @Test
    void aRecordedPathReplacesTheModel() {
        client.shot("s", "p", 1, ",'class':'Bolt'")
                .add("{'type':'path','shot':'s','points':[[0,0,0,0],[0.4,20,0.8,0]]}")
                .hit("s", "a", "");
        server.add(BOLT).shot("s", "p", 1, ",'class':'Bolt'");
        assertThat(finding().cause()).isEqualTo(Cause.PATH_MISMATCH);
    }

    @Test
    void aBlastIsAnOverlapAtOneInstant() {
        String blast =
                "{'type':'shot','id':'s','shooter':'p','kind':'overlap','radius':0.5,'origin':[10,-0.5,0],'time':";
        client.add(blast + "1}").hit("s", "a", "");
        server.add(blast + "1.25}");
        assertThat(finding().cause()).isEqualTo(Cause.REWIND_OFFSET);
    }

    @Test
    void twoFaultsThatEachSpoilItAreCombined() {
        clientHits();
        server.add("{'type':'shot','id':'s','shooter':'p','time':1.25,'origin':[0,0,0.3],'direction':[1,0,0]}");
        assertThat(finding().cause()).isEqualTo(Cause.COMBINED);
        assertThat(finding().causes()).containsExactly(Cause.ORIGIN_MISMATCH, Cause.REWIND_OFFSET);
    }

    @Test
    void anActorThatRespawnedAndWasNotRewoundIsATeleport() {
        clientHits();
        server.spawn("a", 1.15).shot("s", "p", 1.2, ",'rewindTo':1,'tested':[" + at("a", 10, 30) + "]");
        assertThat(finding().cause()).isEqualTo(Cause.TELEPORT);
    }

    @Test
    void aLocalClockIsFittedFromMotion() {
        client = playing(Tape.client("p", ",'clock':'local'"), 500.123, time -> at("a", 10, 2 * (time - 1)));
        client.shot("s", "p", 501.123, "").hit("s", "a", "");
        server.shot("s", "p", 1.3, ",'rewindTo':1.17");
        Finding finding = finding();
        assertThat(finding.offset()).isCloseTo(0.17, within(1e-4));
        assertThat(finding.fit().orElseThrow().settled()).isTrue();
        assertThat(finding.evidence().fit("b").orElseThrow().settled()).isFalse();
    }

    @Test
    void aShotThatWasStillOnItsWayAtTheEndIsNotLost(@TempDir Path match) {
        Tape.server("").frame(0).shot("a", "p1", 1.2, "").frame(2).save(match.resolve("server.jsonl"));
        Tape.client("p1", "")
                .shot("a", "p1", 1, "")
                .shot("b", "p1", 1.7, "")
                .shot("c", "p1", 1.9, "")
                .save(match.resolve("client.jsonl"));
        try (Session session = Session.read(List.of(match))) {
            assertThat(new Audit(session.recordings().get(0)).findings())
                    .extracting(Finding::cause)
                    .containsExactly(Cause.AGREED, Cause.SHOT_LOST, Cause.NOT_RECORDED);
        }
    }
}
