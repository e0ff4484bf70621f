package trajlab.playback;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import trajlab.audit.Audit;
import trajlab.audit.Finding;
import trajlab.files.BadInputException;
import trajlab.netsim.MatchRun;
import trajlab.netsim.SimulatedShot;
import trajlab.project.MeshCache;
import trajlab.project.Project;
import trajlab.session.RecordedLevel;
import trajlab.session.Session;

/** The audit of one simulated shot. It goes through the recording format, so it says what a saved run would. */
public final class SimulatedShotAudit implements AutoCloseable {
    private final Session session;
    private final Optional<Finding> finding;

    /** Judges a shot. The finding reads from temporary files, so close this only when it is no longer used. */
    public SimulatedShotAudit(MatchRun run, SimulatedShot shot, MeshCache meshes) {
        Project scenery = run.level();
        RecordedLevel level = RecordedLevel.of(scenery, scenery.mainScene(), meshes);
        session = read(run.recordingOf(shot).values());
        finding = new Audit(session.recordings().get(0).withLevel(level))
                .shots().stream()
                        .filter(evidence -> evidence.shot().id().equals(shot.id()))
                        .findFirst()
                        .map(Audit::judge);
    }

    /** Empty if the run ended before the shot was decided. */
    public Optional<Finding> finding() {
        return finding;
    }

    private static Session read(Collection<String> texts) {
        List<Path> files = new ArrayList<>();
        try {
            for (String text : texts) {
                Path file = Files.createTempFile("trajlab-", ".jsonl");
                files.add(file);
                Files.writeString(file, text);
            }
            return Session.read(files);
        } catch (IOException failure) {
            throw BadInputException.of(Path.of(System.getProperty("java.io.tmpdir")), failure);
        } finally {
            // Windows cannot delete a file that is open.
            files.stream().map(Path::toFile).filter(file -> !file.delete()).forEach(file -> file.deleteOnExit());
        }
    }

    @Override
    public void close() {
        session.close();
    }
}
