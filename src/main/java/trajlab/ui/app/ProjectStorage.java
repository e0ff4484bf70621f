package trajlab.ui.app;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.ProjectFiles;
import trajlab.ui.app.Dialogs.Answer;

/** Opens, saves and guards the document: asks before work is dropped, autosaves, and follows changes on disk. */
public final class ProjectStorage implements AutoCloseable {
    private static final int LONGEST_UNSAVED = 15;

    private final Workbench bench;
    private final Document document;
    private final Recovery recovery;
    private final LatestOnlyExecutor background = new LatestOnlyExecutor("disk");
    private final Timeline everySecond = new Timeline(new KeyFrame(Duration.seconds(1), event -> tend()));
    private Map<Path, String> stamps = Map.of();
    private @Nullable Project autosaved;
    private @Nullable Project lastSeen;
    private int busySeconds;
    private boolean sample;
    private boolean asking;

    ProjectStorage(Workbench bench) {
        this.bench = bench;
        document = bench.document();
        recovery = new Recovery(bench.settings().folder().resolve("recovery"));
        everySecond.setCycleCount(Animation.INDEFINITE);
        everySecond.play();
    }

    /** Runs an action that drops the document, after asking about unsaved changes. */
    public void whenSafe(Runnable action) {
        if (!document.dirty().get()) {
            action.run();
            return;
        }
        bench.dialogs()
                .ask(
                        "Save changes to " + document.project().get().title() + "?",
                        "Changes that you do not save are lost.",
                        new Answer("Save", () -> {
                            if (save()) {
                                action.run();
                            }
                        }),
                        new Answer("Don't save", action),
                        Answer.CANCEL);
    }

    /** Opens a project by its folder or its project.json. */
    public void open(Path path) {
        whenSafe(() -> {
            Project project = ProjectFiles.load(path);
            show(project, Samples.holds(project.folder()));
            if (!sample) {
                bench.settings().addRecent(project.folder());
            }
        });
    }

    /** Opens a project that a save must not overwrite: it asks for a new folder. */
    public void openSample(Path path) {
        openSample(path, () -> {});
    }

    /** The same, and then runs an action, unless the user keeps the open project. */
    public void openSample(Path path, Runnable then) {
        whenSafe(() -> {
            show(ProjectFiles.load(path), true);
            then.run();
        });
    }

    public boolean isSample() {
        return sample;
    }

    /** Replaces the document without asking. */
    public void show(Project project, boolean isSample) {
        sample = isSample;
        bench.selection().clear();
        boolean leads = project.settings().has(ProjectFields.WORKSPACE)
                || bench.project().settings().has(ProjectFields.WORKSPACE);
        document.open(project);
        if (leads) {
            bench.workspace().set(project.settings().get(ProjectFields.WORKSPACE));
        }
        settled();
    }

    /** Saves, asking for a folder if there is none yet. Returns whether everything is now on disk. */
    public boolean save() {
        Project project = document.project().get();
        if ((sample || project.isUntitled()) && !differsOnlyInLooseTables(project)) {
            return saveAs();
        }
        if (asking || !reconcile(DiskChanges.stamps(document.saved().get()))) {
            return false;
        }
        project = document.project().get();
        // Files are replaced one by one, so a kill between two of them is mended from this copy.
        autosave(project);
        ProjectFiles.save(project, document.saved().get());
        document.markSaved(project);
        settled();
        bench.say("Saved " + project.title());
        return true;
    }

    /** Tables opened without a project, or beside a sample, are saved where they are. */
    private boolean differsOnlyInLooseTables(Project project) {
        Map<String, byte[]> before = ProjectFiles.files(document.saved().get());
        return project.tables().keySet().stream().anyMatch(ProjectStorage::isLoose)
                && ProjectFiles.files(project).entrySet().stream()
                        .allMatch(file ->
                                isLoose(file.getKey()) || Arrays.equals(file.getValue(), before.get(file.getKey())));
    }

    private static boolean isLoose(String path) {
        return Path.of(path).isAbsolute() || path.startsWith("../");
    }

    public boolean saveAs() {
        Project project = document.project().get();
        Optional<Path> folder = bench.files().create("Save the project as a new folder", project.name());
        folder.ifPresent(chosen -> {
            autosave(project);
            document.moveTo(ProjectFiles.saveAs(project, chosen));
            sample = false;
            settled();
            bench.settings().addRecent(document.project().get().folder());
            bench.say("Saved in " + chosen);
        });
        return folder.isPresent();
    }

    private void settled() {
        stamps = DiskChanges.stamps(document.saved().get());
        autosaved = null;
        recovery.forget();
    }

    /** Offers the newest work that a crash left unsaved. */
    public void offerRecovery() {
        recovery.orphans().stream()
                .findFirst()
                .ifPresent(orphan -> bench.dialogs()
                        .ask(
                                "Recover unsaved work?",
                                "Trajectory Lab ended on " + when(orphan.time()) + " with unsaved changes to "
                                        + orphan.project().name() + ".",
                                new Answer("Recover", () -> whenSafe(() -> recover(orphan))),
                                new Answer("Discard", () -> recovery.discard(orphan)),
                                new Answer("Not now", () -> {})));
    }

    private static String when(Instant time) {
        return DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH)
                .format(time.atZone(ZoneId.systemDefault()));
    }

    private void recover(Recovery.Orphan orphan) {
        Project work = orphan.project();
        boolean homeless = work.isUntitled() || !ProjectFiles.isProject(work.folder());
        show(
                homeless ? Project.untitled() : ProjectFiles.load(work.folder()),
                homeless || Samples.holds(work.folder()));
        document.edit("Recover unsaved work", before -> work);
        if (autosave(work)) {
            recovery.discard(orphan);
        }
    }

    private boolean autosave(Project project) {
        try {
            recovery.keep(project);
            return true;
        } catch (BadInputException failure) {
            Platform.runLater(() -> bench.say("Autosave failed: " + failure.getMessage()));
            return false;
        }
    }

    private record Look(Map<Path, String> stamps, List<Path> meshes) {}

    private void tend() {
        if (!background.isIdle()) {
            return;
        }
        Project saved = document.saved().get();
        Project current = document.project().get();
        // It waits for a quiet second, but not for ever, so that a drag has the processor.
        busySeconds = current.equals(lastSeen) ? 0 : busySeconds + 1;
        lastSeen = current;
        boolean keep = document.dirty().get() && !current.equals(autosaved) && busySeconds % LONGEST_UNSAVED == 0;
        autosaved = keep ? current : autosaved;
        background.submit(
                () -> {
                    if (keep) {
                        autosave(current);
                    }
                    return new Look(
                            DiskChanges.stamps(saved), bench.meshes().cache().dropChanged());
                },
                look -> {
                    bench.meshes().reload(look.meshes());
                    if (!document.dirty().get()) {
                        autosaved = null;
                        recovery.forget();
                    }
                    if (saved.equals(document.saved().get()) && !asking) {

                        reconcile(look.stamps());
                    }
                });
    }

    /** Takes in what changed on disk. Returns false if the user has to choose first. */
    private boolean reconcile(Map<Path, String> now) {
        if (now.equals(stamps)) {
            return true;
        }
        stamps = now;
        DiskChanges changes;
        try {
            changes = new DiskChanges(document.saved().get(), document.project().get());
        } catch (BadInputException unreadable) {
            bench.say("Not reloaded: " + unreadable.getMessage());
            return true;
        }
        List<String> conflicts = changes.conflicts();
        if (conflicts.isEmpty()) {
            take(changes, true);
            return true;
        }
        asking = true;
        bench.dialogs()
                .ask(
                        "Changed outside Trajectory Lab",
                        String.join(", ", conflicts) + " changed on disk, and you have unsaved changes there too."
                                + " If you load the version on disk, Undo brings yours back.",
                        new Answer("Load from disk", () -> take(changes, false)),
                        new Answer("Keep mine", () -> take(changes, true)));
        return false;
    }

    private void take(DiskChanges changes, boolean mineWins) {
        asking = false;
        List<String> changed = changes.changed();
        if (!changed.isEmpty()
                || !changes.onDisk().unreadFiles().equals(document.saved().get().unreadFiles())) {
            document.edit("Reload from disk", before -> changes.merged(mineWins));
            document.markSaved(changes.onDisk());
            stamps = DiskChanges.stamps(changes.onDisk());
            bench.say("Changed on disk: " + String.join(", ", changed));
        }
    }

    /** Gives up the unsaved work, as the user asked. */
    public void abandon() {
        close();
        recovery.forget();
    }

    @Override
    public void close() {
        everySecond.stop();
        background.close();
        recovery.close();
    }
}
