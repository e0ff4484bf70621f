package trajlab.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.audit.Audit;
import trajlab.audit.Diagnosis;
import trajlab.audit.DisputePatterns;
import trajlab.audit.Finding;
import trajlab.audit.RunningAudit;
import trajlab.mesh.MeshFile;
import trajlab.mesh.Progress;
import trajlab.playback.RecordedMatch;
import trajlab.project.ObjectFields;
import trajlab.session.LateMachines;
import trajlab.session.RecordedLevel;
import trajlab.session.RecorderChecks;
import trajlab.session.Recording;
import trajlab.session.Session;
import trajlab.session.SessionFile;
import trajlab.ui.app.MeshLoader;
import trajlab.ui.viewport.Model;

/** Indexes and audits the open files. Its methods are slow, and run off the UI thread one at a time. */
final class RecordingLoader implements AutoCloseable {
    /** What there is so far goes to the screen this often. */
    private static final long EVERY_NANOS = 400_000_000;

    private final List<Path> paths;
    private final int index;
    private final double tolerance;
    private final Optional<Supplier<Optional<RecordedLevel>>> otherLevel;
    private final Map<Path, Long> sizes = new HashMap<>();
    private volatile @Nullable Session session;
    private volatile boolean closed;
    private @Nullable LateMachines late;
    private @Nullable Staged staged;
    private long shownAt = System.nanoTime() - EVERY_NANOS;

    private record Staged(
            Recording asRead, Recording recording, RunningAudit audit, Map<String, MeshLoader.Loaded> meshes) {}

    /** With another level, that stands in for the one that the recording names. A tolerance of NaN is estimated. */
    RecordingLoader(
            List<Path> paths, int index, Optional<Supplier<Optional<RecordedLevel>>> otherLevel, double tolerance) {
        this.paths = paths;
        this.tolerance = tolerance;
        this.index = index;
        this.otherLevel = otherLevel;
    }

    /** Reads and judges all that the files have, and hands over what there is on the way. */
    AuditedRecording readAll(Progress progress, Consumer<AuditedRecording> partly) {
        Session open = Session.open(paths);
        session = open;
        late = new LateMachines(open, Files.isDirectory(paths.get(0)));
        if (closed) {
            open.close();
        }
        do {
            progress.report(0.7 * open.progress());
            if (isDue()) {
                Staged now = staged(open);
                partly.accept(snapshot(open, now, new Audit(now.recording()), List.of(), false));
            }
        } while (open.readMore());
        return judged(open, (audit, findings, share) -> {
            progress.report(0.7 + 0.3 * share);
            if (isDue()) {
                partly.accept(snapshot(open, staged(open), audit, findings, false));
            }
        });
    }

    /** Takes in what has been appended since, and any machine that has joined. */
    Optional<AuditedRecording> follow() {
        Session open = Objects.requireNonNull(session);
        boolean grew = !closed && Objects.requireNonNull(late).takeIn();
        while (!closed && open.readMore()) {
            grew = true;
        }
        return grew ? Optional.of(judged(open, (audit, findings, share) -> {})) : Optional.empty();
    }

    /** Whether a file has become shorter, as when the game has started it again. */
    boolean wasRestarted() {
        boolean shorter = false;
        for (SessionFile file : Objects.requireNonNull(session).files()) {
            long size = file.path().toFile().length();
            Long before = sizes.put(file.path(), size);
            shorter |= before != null && size < before && size > 0;
            if (size == 0 && before != null) {
                // An empty file is no recording yet, so it is opened again once it has a line.
                sizes.put(file.path(), Long.MAX_VALUE);
            }
        }
        return shorter;
    }

    private interface Judging {
        void report(Audit audit, List<Finding> findings, double share);
    }

    private AuditedRecording judged(Session open, Judging judging) {
        Staged now = staged(open);
        Audit audit = new Audit(now.recording(), tolerance);
        List<Finding> findings = now.audit().judge(audit, (some, share) -> judging.report(audit, some, share));
        return snapshot(open, now, audit, findings, true);
    }

    private boolean isDue() {
        boolean due = System.nanoTime() - shownAt >= EVERY_NANOS;
        shownAt = due ? System.nanoTime() : shownAt;
        return due;
    }

    private Staged staged(Session open) {
        Recording asRead =
                open.recordings().get(Math.min(index, open.recordings().size() - 1));
        if (staged == null || !staged.asRead().equals(asRead)) {
            Recording recording = otherLevel
                    .map(level -> asRead.withLevel(level.get().orElse(null)))
                    .orElse(asRead);
            staged = new Staged(
                    asRead,
                    recording,
                    new RunningAudit(recording),
                    recording.level().map(RecordingLoader::meshes).orElse(Map.of()));
        }
        return staged;
    }

    private static Map<String, MeshLoader.Loaded> meshes(RecordedLevel level) {
        IdentityHashMap<MeshFile, MeshLoader.Loaded> byFile = new IdentityHashMap<>();
        Map<String, MeshLoader.Loaded> byObject = new HashMap<>();
        level.scene().objects().stream()
                .filter(ObjectFields::isMesh)
                .forEach(object -> level.meshes()
                        .loaded(level.project().resolve(ObjectFields.meshPath(object)))
                        .map(file -> byFile.computeIfAbsent(
                                file, any -> new MeshLoader.Loaded(file, Model.of(file, Progress.NONE))))
                        .ifPresent(loaded -> byObject.put(object.id(), loaded)));
        return byObject;
    }

    private static AuditedRecording snapshot(
            Session open, Staged staged, Audit audit, List<Finding> findings, boolean complete) {
        List<Finding> soFar = List.copyOf(findings);
        return new AuditedRecording(
                staged.recording(),
                open.recordings().indexOf(staged.asRead()),
                open.recordings().size(),
                new RecordedMatch(staged.recording(), audit, soFar),
                staged.meshes(),
                soFar,
                complete ? Diagnosis.of(findings) : List.of(),
                complete ? DisputePatterns.of(findings) : List.of(),
                complete
                        ? Stream.of(RecorderChecks.of(open), staged.audit().warnings(audit), open.passedOver())
                                .flatMap(List::stream)
                                .toList()
                        : List.of(),
                complete);
    }

    @Override
    public void close() {
        closed = true;
        Optional.ofNullable(session).ifPresent(Session::close);
    }
}
