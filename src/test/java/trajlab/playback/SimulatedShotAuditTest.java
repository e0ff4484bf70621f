package trajlab.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.audit.Audit;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.SimulatedShot;
import trajlab.output.SimulatedRecording;
import trajlab.project.Fixture;
import trajlab.project.MeshCache;
import trajlab.project.NetworkFields;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.session.Session;

class SimulatedShotAuditTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "lag-compensation, main, 0.2",
        "lag-compensation, strafing, 1",
        "lag-compensation, moving-bounce, 0.1",
        "networked-physics, crate-fight, 0.05"
    })
    void oneShotIsJudgedAsInTheWholeSavedRun(String sample, String scene, double cap) {
        Project project = ProjectFiles.load(Path.of("sample-projects", sample))
                .withSettings(settings -> settings.with(NetworkFields.CAP, cap));
        Scene played = project.scenes().stream()
                .filter(one -> one.name().equals(scene))
                .findFirst()
                .orElseThrow();
        MatchRun run = MatchRun.play(MatchScenario.of(Fixture.solve(project, played)));
        SimulatedRecording.save(run::recording, run.level(), folder);
        Map<String, String> whole = new HashMap<>();
        try (Session session = Session.read(List.of(folder))) {
            new Audit(session.recordings().get(0))
                    .findings()
                    .forEach(finding -> whole.put(finding.id(), finding.cause() + finding.explanation()));
        }
        assertThat(whole).isNotEmpty();
        for (SimulatedShot shot : run.shots()) {
            try (SimulatedShotAudit audit = new SimulatedShotAudit(run, shot, new MeshCache())) {
                assertThat(audit.finding().map(finding -> finding.cause() + finding.explanation()))
                        .isEqualTo(Optional.ofNullable(whole.get(shot.id())));
            }
        }
    }
}
