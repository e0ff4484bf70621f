package trajlab.netsim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trajlab.audit.Audit;
import trajlab.audit.Cause;
import trajlab.audit.Finding;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.output.SimulatedRecording;
import trajlab.session.RecorderChecks;
import trajlab.session.Session;

class HitRulesTest {
    private static final String RAY = "{'name': 'Ray', 'hitscan': true, 'speed': 800, 'damage': 100%s}";

    @TempDir
    Path folder;

    private Yard yard;

    @BeforeEach
    void create() {
        yard = new Yard(folder.resolve("project"))
                .floor()
                .classes(RAY.formatted(""))
                .file("tables/t.csv", "---,Toughness\nFlesh,10\nPine,54\nSteel,4500\n");
    }

    private Yard shooter(String name, double x, double y, double ping, String target, String script) {
        return yard.character(name, x, y, "'link': {'ping': " + ping + "}")
                .fire(
                        "Ray",
                        1,
                        x,
                        y,
                        1.5,
                        "'owner': '" + name + "', 'script': {'target': '" + target + "'" + script + "}");
    }

    private static Map<String, Double> damage(MatchRun run) {
        return run.shots().stream()
                .collect(Collectors.toMap(SimulatedShot::shooter, SimulatedShot::damage, Double::sum));
    }

    private List<Cause> audit(MatchRun run) {
        SimulatedRecording.save(run::recording, run.level(), folder.resolve("run"));
        try (Session session = Session.read(List.of(folder.resolve("run")))) {
            assertThat(RecorderChecks.of(session)).isEmpty();
            return new Audit(session.recordings().get(0))
                    .findings().stream().map(Finding::cause).toList();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"server-rewind", "catch-up", "client-reported", "server-checked"})
    void aShotAtAnEarlierLifeDoesNotHurtTheRespawnedOne(String policy) {
        shooter("Quick", 0, 0, 0.02, "Victim", "");
        MatchRun run = shooter("Slow", 0, 3, 0.3, "Victim", "")
                .character("Victim", 10, 0, "")
                .network("'respawnTime': 0.1, 'policy': '" + policy + "'")
                .play(2);
        assertThat(run.shots().get(1).seen()).isPresent();
        assertThat(damage(run)).isEqualTo(Map.of("Quick", 100.0, "Slow", 0.0));
        assertThat(audit(run))
                .containsExactly(
                        Cause.AGREED,
                        policy.contains("rewind") || policy.contains("catch") ? Cause.TARGET_DEAD : Cause.REJECTED);
    }

    @ParameterizedTest
    @CsvSource({"false, catch-up, 0", "true, catch-up, 100", "true, client-reported, 100", "true, server-checked, 100"})
    void aKillIsTradedOnlyIfTheServerAllowsIt(boolean trades, String policy, double answer) {
        shooter("Quick", 0, 0, 0.02, "Slow", "");
        // Its second shot would come after it has learned of its death.
        MatchRun run = shooter("Slow", 10, 0, 0.2, "Quick", ", 'shots': 2, 'interval': 0.2")
                .network("'killTrades': " + trades + ", 'policy': '" + policy + "'")
                .play(2);
        assertThat(run.shots()).hasSize(2);
        assertThat(damage(run)).isEqualTo(Map.of("Quick", 100.0, "Slow", answer));
    }

    @ParameterizedTest
    @CsvSource({"false, true, 300", "true, true, 200", "true, false, 200"})
    void aClassCanDamageEachPlayerOnceByTheBestZone(boolean once, boolean hitscan, double total) {
        // The shot crosses an arm, then the head. The slow one does so in different ticks.
        MatchRun run = yard.classes(
                        "{'name': 'Ray', 'damage': 100, 'gravityScale': 0, 'penetration': 1e6, 'damageOnce': " + once
                                + ", 'speed': 8, 'hitscan': " + hitscan + "}")
                .settings(
                        ", 'rigs': {'Two': [{'bone': 'root', 'name': 'arm', 'shape': 'sphere', 'radius': 0.1, 'position': [-0.5, 0, 1]},"
                                + " {'bone': 'root', 'name': 'head', 'shape': 'sphere', 'radius': 0.1, 'position': [0, 0, 1]}]}")
                .file("tables/damage.csv", "---,Multiplier\nhead,2\n")
                .character("Shooter", 0, 0, "")
                .character("Victim", 4, 0, "'material': 'Flesh', 'rig': 'Two', 'health': 250")
                .fire("Ray", 0.2, 1, 0, 1, "'owner': 'Shooter'")
                .play(1.5);
        assertThat(run.shots().get(0).allCounted()).hasSize(2);
        assertThat(run.shots().get(0).damage()).isEqualTo(total);
        assertThat(run.shots().get(0).wounds().stream().anyMatch(SimulatedShot.Wound::kills))
                .isEqualTo(!once);
    }

    @Test
    void aProjectileThatOutlivesTheHistoryIsStillChecked() {
        MatchRun run = yard.classes("{'name': 'Ray', 'speed': 5, 'gravityScale': 0, 'damage': 10}")
                .character("Shooter", 0, 0, "")
                .character("Victim", 8, 0, "")
                .fire("Ray", 0.1, 0.5, 0, 1.3, "'owner': 'Shooter'")
                .network("'policy': 'server-checked'")
                .play(2.5);
        assertThat(run.shots().get(0).damage()).isEqualTo(10);
    }

    @Test
    void aRefusalNamesTheCap() {
        MatchRun run = shooter("Shooter", 0, 0, 0.3, "Victim", "")
                .character("Victim", 8, 0, "")
                .network("'policy': 'server-checked', 'cap': 0.2")
                .play(2);
        assertThat(run.shots().get(0).refusal()).contains("the shot is 350 ms old, and the cap allows 200 ms");
    }

    @Test
    void theAuditFliesAShotThroughADoorAndTwoPlayersAsTheSimulatorDid() {
        String runs =
                "'material': 'Flesh', 'health': 1e6, 'keyframes': [{'time': 0, 'position': [%1$s, -5, 0]}, {'time': 2, 'position': [%1$s, 5, 0]}]";
        yard.character("Shooter", 0, 0, "'link': {'ping': 0.2}")
                .character("Near", 8, 0, runs.formatted(8))
                .character("Far", 9, 0, runs.formatted(9))
                .add(
                        "{'name': 'Door', 'shape': 'box', 'size': [0.04, 2, 3], 'position': [4, 0, 1.5], 'material': 'Pine', 'keyframes': [{'time': 1.8}, {'time': 2, 'position': [4, 2, 1.5]}]}")
                .fire("Ray", 1, 0.5, 0, 1.3, "'owner': 'Shooter'");
        MatchRun run = yard.play(2);
        assertThat(run.shots().get(0).allCounted())
                .extracting(SimulatedShot.Hit::actor)
                .contains("Near", "Far");
        assertThat(audit(run)).containsExactly(Cause.AGREED);
        assertThat(audit(yard.network("'cap': 0.05").play(2))).containsExactly(Cause.REWIND_CAPPED);
    }

    @Test
    void aSavedRunKeepsItsLevelWhenTheProjectChanges() {
        String wall = "v 4 -2 0\nv 4 2 0\nv 4 2 3\nv 4 -2 3\nf 1 2 3 4\n";
        yard.file("wall.obj", wall)
                .add("{'name': 'Wall', 'shape': 'mesh', 'file': 'wall.obj', 'axes': 'trajlab', 'material': 'Steel'}")
                .character("Victim", 8, 0, "");
        MatchRun run = shooter("Shooter", 0, 0, 0.1, "Victim", "").play(2);
        audit(run);
        audit(run);
        assertThat(folder.resolve("run/level-2")).doesNotExist();
        yard.file("wall.obj", wall.replace("v 4", "v 40"));
        try (Session session = Session.read(List.of(folder.resolve("run")))) {
            World level = session.recordings().get(0).world();
            assertThat(level.raycast(Vec3.Z, Vec3.X, 100, 0).distance()).isCloseTo(4, within(1e-6));
            assertThat(level.toughness().of("Steel")).isEqualTo(4500);
        }
        audit(yard.play(2));
        assertThat(folder.resolve("run/level/wall.obj")).hasContent(wall);
        assertThat(folder.resolve("run/level-2/wall.obj")).exists();
    }

    private PredictedAmmo fiveRounds(String link, String network) {
        return yard.character("Shooter", 0, 0, "'link': {'ping': 0.2" + link + "}")
                .fire(
                        "Ray",
                        0.5,
                        0.5,
                        0,
                        1.5,
                        "'owner': 'Shooter', 'script': {'shots': 30, 'interval': 0.1, 'ammo': 5}")
                .network(network)
                .play(5)
                .ammo()
                .get(0);
    }

    @Test
    void ammunitionIsPredictedAtOnceAndNeedsNoCorrectionOnAReliableLink() {
        PredictedAmmo ammo = fiveRounds(", 'loss': 0.3, 'jitter': 0.05, 'reordering': 0.2", "");
        assertThat(ammo.counts()).extracting(PredictedAmmo.Count::rounds).containsExactly(5, 4, 3, 2, 1, 0);
        assertThat(ammo.counts().get(1).time()).isCloseTo(0.5 + 0.15, within(1e-9));
        assertThat(ammo.onServer()).isZero();
    }

    @Test
    void theServerGivesBackTheRoundOfALostShot() {
        PredictedAmmo ammo = fiveRounds(", 'loss': 0.4", "'reliable': false");
        long returned =
                ammo.counts().stream().filter(PredictedAmmo.Count::corrected).count();
        assertThat(returned).isPositive();
        assertThat(ammo.counts().stream().skip(1).filter(count -> !count.corrected()))
                .hasSize(5 + (int) returned);
        assertThat(List.of(ammo.onClient(), ammo.onServer())).containsOnly(0);
    }

    @Test
    void aRespawnRefillsTheWeapon() {
        shooter("Killer", 10, 5, 0.02, "Shooter", "");
        assertThat(fiveRounds("", "'respawnTime': 3").onClient()).isEqualTo(5);
    }
}
