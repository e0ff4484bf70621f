package trajlab.netsim;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.project.NetworkFields.CAP;
import static trajlab.project.NetworkFields.DOORS_NOT_REWOUND;
import static trajlab.project.NetworkFields.EXTRAPOLATES;
import static trajlab.project.NetworkFields.HEALTH;
import static trajlab.project.NetworkFields.HISTORY;
import static trajlab.project.NetworkFields.LOSS;
import static trajlab.project.NetworkFields.ORIGIN_ERROR;
import static trajlab.project.NetworkFields.POLICY;
import static trajlab.project.NetworkFields.POSES_NOT_REWOUND;
import static trajlab.project.NetworkFields.RECORD_EVERY;
import static trajlab.project.NetworkFields.RELIABLE;
import static trajlab.project.NetworkFields.REWIND_TO;
import static trajlab.project.NetworkFields.SEND_RATE;
import static trajlab.project.NetworkFields.TICK_OFFSET;
import static trajlab.project.NetworkFields.TICK_RATE;
import static trajlab.project.NetworkFields.WRONG_SEED;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.audit.Audit;
import trajlab.audit.Cause;
import trajlab.audit.Finding;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.output.SimulatedRecording;
import trajlab.project.ClassFields;
import trajlab.project.Fixture;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.session.RecorderChecks;
import trajlab.session.Session;

/** Each fault that is put into a run must come out of the audit of its recording, and no other. */
class AuditedRunTest {
    @TempDir
    Path folder;

    @Test
    void bothSidesRecordWhichBodiesTheSamplesShotsHit() {
        Project project = ProjectFiles.load(Path.of("sample-projects/networked-physics"));
        save(MatchRun.play(MatchScenario.of(Fixture.solve(project, project.mainScene()))));
        try (Session session = Session.read(List.of(folder))) {
            assertThat(RecorderChecks.of(session)).isEmpty();
            assertThat(new Audit(session.recordings().get(0)).findings())
                    .allMatch(finding -> finding.cause() == Cause.AGREED)
                    .map(Finding::explanation)
                    .containsExactly(
                            "Both sides hit body of Crate 6.",
                            "Both sides hit body of Wall.",
                            "Both sides had no player in the blast.");
        }
    }

    private void save(MatchRun run) {
        SimulatedRecording.save(run::recording, run.level(), folder);
    }

    private List<Cause> disputes(Duel duel) {
        save(duel.play());
        try (Session session = Session.read(List.of(folder))) {
            assertThat(RecorderChecks.of(session)).isEmpty();
            List<Finding> findings = new Audit(session.recordings().get(0)).findings();
            assertThat(findings)
                    .isNotEmpty()
                    .allMatch(finding -> !finding.explanation().contains("NaN"));
            return findings.stream()
                    .map(Finding::cause)
                    .filter(cause -> cause != Cause.AGREED)
                    .distinct()
                    .toList();
        }
    }

    private static Duel crossedByADoor(Duel duel) {
        duel.route = time -> new Vec3(20, 0, 0);
        return duel.withDoor(new Vec3(0.1, 1, 4), Pose.at(new Vec3(10, -4, 1)), Pose.at(new Vec3(10, 4, 1)));
    }

    @Test
    void aCleanRunHasNoDisputes() {
        assertThat(disputes(new Duel().withCover())).isEmpty();
        assertThat(disputes(crossedByADoor(new Duel()))).isEmpty();
        assertThat(disputes(crossedByADoor(new Duel().withBolts()))).isEmpty();
        assertThat(disputes(new Duel().withBolts().set(POLICY, "server-checked")))
                .isEmpty();
        assertThat(disputes(
                        new Duel().withBolts().weapon(gun -> gun.override(ClassFields.FUSE, OptionalDouble.of(0.33)))))
                .isEmpty();
        assertThat(disputes(new Duel()
                        .weapon(gun -> gun.override(ClassFields.PELLETS, 3.0).override(ClassFields.SPREAD, 1.0))))
                .isEmpty();
    }

    @Test
    void faultsOfTime() {
        assertThat(disputes(new Duel().set(TICK_OFFSET, 1.0))).containsExactly(Cause.REWIND_OFFSET);
        assertThat(disputes(new Duel().withBolts().set(TICK_OFFSET, -2.0))).containsExactly(Cause.REWIND_OFFSET);
        assertThat(disputes(new Duel().set(CAP, 0.1))).containsExactly(Cause.REWIND_CAPPED);
        assertThat(disputes(new Duel().set(HISTORY, 0.1))).containsExactly(Cause.HISTORY_EXPIRED);
        assertThat(disputes(new Duel().set(TICK_RATE, 30.0).set(REWIND_TO, "client-tick")))
                .containsExactly(Cause.TICK_ROUNDING);
    }

    @Test
    void faultsOfTheShot() {
        assertThat(disputes(new Duel().set(ORIGIN_ERROR, 0.3))).containsExactly(Cause.ORIGIN_MISMATCH);
        assertThat(disputes(new Duel().set(WRONG_SEED, true).weapon(gun -> gun.override(ClassFields.SPREAD, 0.5))))
                .containsExactly(Cause.SEED_MISMATCH);
        assertThat(disputes(new Duel().set(POLICY, "server-checked").set(ORIGIN_ERROR, 0.5)))
                .containsExactly(Cause.REJECTED);
        Duel lossy = new Duel().set(RELIABLE, false);
        lossy.route = time -> new Vec3(20, 0, 0);
        lossy.shooter = lossy.shooter.with(LOSS, 0.1);
        assertThat(disputes(lossy)).containsExactly(Cause.SHOT_LOST);
    }

    @Test
    void whatIsNotRewound() {
        assertThat(disputes(new Duel().set(POSES_NOT_REWOUND, true))).containsExactly(Cause.NOT_REWOUND);
        assertThat(disputes(crossedByADoor(new Duel()).set(DOORS_NOT_REWOUND, true)))
                .containsExactly(Cause.NOT_REWOUND);
        assertThat(disputes(new Duel().set(RECORD_EVERY, 0.4))).containsExactly(Cause.POSE_MISMATCH);
    }

    @Test
    void anExtrapolatingClientDrawsElsewhere() {
        Duel duel = new Duel().set(SEND_RATE, 10.0);
        duel.route = time -> new Vec3(20, 1.5 * Math.sin(6 * time), 0);
        duel.shooter = duel.shooter.with(EXTRAPOLATES, true);
        assertThat(disputes(duel))
                .contains(Cause.POSITION_MISMATCH)
                .isSubsetOf(Cause.POSITION_MISMATCH, Cause.POSE_MISMATCH, Cause.COMBINED);
    }

    @Test
    void aShotAtTheDyingDoesNotCount() {
        Duel duel = new Duel();
        duel.runner = duel.runner.with(HEALTH, 100.0);
        assertThat(disputes(duel)).containsExactly(Cause.TARGET_DEAD);
    }
}
