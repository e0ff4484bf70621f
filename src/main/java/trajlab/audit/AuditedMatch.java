package trajlab.audit;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import trajlab.session.Recording;
import trajlab.session.Session;

/**
 * What is kept of one match's audit once its files are closed.
 *
 * @param index which of the recordings in the files it is
 * @param faults the headlines of its diagnosis
 */
public record AuditedMatch(
        String name,
        Map<String, String> tags,
        List<String> files,
        int index,
        List<String> faults,
        List<AuditedShot> shots) {
    public static AuditedMatch of(Session session, int index, List<Finding> findings) {
        Recording recording = session.recordings().get(index);
        return new AuditedMatch(
                recording.name(),
                recording.tags(),
                session.files().stream()
                        .map(file -> file.path().toAbsolutePath().normalize().toString())
                        .toList(),
                index,
                Diagnosis.of(findings).stream().map(Diagnosis::headline).toList(),
                AuditedShot.of(findings));
    }

    public AuditedMatch named(String other) {
        return new AuditedMatch(other, tags, files, index, faults, shots);
    }

    public List<Path> paths() {
        return files.stream().map(Path::of).toList();
    }

    public int count(Predicate<Cause> wanted) {
        return (int) shots.stream().map(AuditedShot::cause).filter(wanted).count();
    }

    /** What a shot is grouped under: by a built-in key, or else by a tag. Empty if the match lacks the tag. */
    String valueOf(String key, AuditedShot shot) {
        return switch (key) {
            case "ping" -> shot.pingBand();
            case "weapon" -> shot.weapon();
            case "player" -> shot.player();
            case "cause" -> shot.cause().key();
            case "match" -> name;
            default -> tags.getOrDefault(key, "");
        };
    }
}
