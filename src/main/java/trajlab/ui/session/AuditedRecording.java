package trajlab.ui.session;

import java.util.List;
import java.util.Map;
import trajlab.audit.Diagnosis;
import trajlab.audit.Finding;
import trajlab.playback.RecordedMatch;
import trajlab.session.MachineLog;
import trajlab.session.Recording;
import trajlab.session.RecordingWarning;
import trajlab.ui.app.MeshLoader;

/**
 * The part of a recording that has been read and audited so far.
 *
 * @param count how many recordings the open files hold; this is the one at {@code index}
 * @param meshes what to draw for the level's meshes, by their objects' ids
 * @param complete false while there is more to read or to judge
 */
record AuditedRecording(
        Recording recording,
        int index,
        int count,
        RecordedMatch source,
        Map<String, MeshLoader.Loaded> meshes,
        List<Finding> findings,
        List<Diagnosis> diagnosis,
        List<String> patterns,
        List<RecordingWarning> warnings,
        boolean complete) {

    /** The server's log, or else the first client's. */
    MachineLog first() {
        return recording.logs().get(0);
    }
}
