package trajlab.netsim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import trajlab.analysis.balance.Engagement;
import trajlab.analysis.balance.Kill;
import trajlab.analysis.balance.TestRange;
import trajlab.geometry.Vec3;
import trajlab.project.ClassFields;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.Fixture;
import trajlab.project.LauncherFields;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.project.SolvedScene;
import trajlab.project.Targets;
import trajlab.project.WeaponFields;

class WeaponRunTest {
    @Test
    void aScriptedPlayerKillsAnArmouredTargetWhenTheBalanceViewSays() {
        Entry target = Targets.DEFAULT.with(Targets.SHIELD, 30.0).with(Targets.ARMOUR, Map.of("head", 0.5));
        Entry gun = Entry.named("Gun")
                .override(ClassFields.HITSCAN, true)
                .override(ClassFields.DAMAGE, 12.0)
                .override(WeaponFields.ZONE_MULTIPLIERS, Map.of("head", 2.0))
                .override(WeaponFields.MAGAZINE, OptionalDouble.of(6))
                .override(WeaponFields.RELOAD_TIME, 1.0)
                .override(WeaponFields.BURST_COUNT, 2.0)
                .override(WeaponFields.BURST_DELAY, 0.3);
        Project project = Targets.with(Project.untitled().addClass(gun), target);
        Scene scene = Scene.empty("main")
                .addObject(ObjectFields.withShape(Entry.named("Shooter"), "character"))
                .addObject(ObjectFields.withShape(Entry.named("Victim"), "character")
                        .with(ObjectFields.POSITION, Vec3.X.times(20))
                        .with(ObjectFields.TARGET, target.name()))
                .addLauncher(Entry.named("Launcher")
                        .with(LauncherFields.CLASS, "Gun")
                        .with(LauncherFields.OWNER, "Shooter")
                        .with(LauncherFields.POSITION, Vec3.Z.times(1.69))
                        .with(LauncherFields.DIRECTION, Vec3.X)
                        .with(NetworkFields.TARGET, "Victim")
                        .with(NetworkFields.SHOTS, 20.0));
        SolvedScene solved = Fixture.solve(project, scene);
        List<SimulatedShot> shots = MatchRun.play(MatchScenario.of(solved)).shots();
        SimulatedShot last = shots.stream()
                .filter(shot -> shot.wounds().stream().anyMatch(SimulatedShot.Wound::kills))
                .findFirst()
                .orElseThrow();

        Kill ideal = new TestRange(project, Engagement.open(target, "head"))
                .kill(project.classes().resolved(gun), 20);
        assertThat(shots.indexOf(last) + 1.0).isEqualTo(ideal.shots()).isEqualTo(10);
        assertThat(last.firedAt() - shots.get(0).firedAt()).isCloseTo(ideal.time(), within(1e-6));
        SolvedScene.Volley volley = solved.volleys().get(0);
        assertThat(DamageRule.of(solved, volley, volley.shots().get(0).events().get(0)))
                .hasValue(shots.get(0).damage());
    }
}
