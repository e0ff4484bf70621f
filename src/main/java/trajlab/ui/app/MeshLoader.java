package trajlab.ui.app;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import trajlab.files.BadInputException;
import trajlab.mesh.MeshFile;
import trajlab.mesh.NodeChanges;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.IncrementalFilter;
import trajlab.project.MeshCache;
import trajlab.project.ObjectFields;
import trajlab.ui.viewport.Model;

/** Keeps the shown scene's mesh files read and ready to draw. They load in the background, and again on a change. */
public final class MeshLoader {
    /** A file, and what is drawn for it. */
    public record Loaded(MeshFile file, Model model) {}

    /** How a file's nodes differ from those that it had when it was last read. */
    public record Reexport(Path file, NodeChanges changes) {}

    private final MeshCache cache = new MeshCache(true);
    private final Map<Path, Loaded> ready = new HashMap<>();
    private final Map<Path, MeshFile> lastGood = new HashMap<>();
    private final Set<Path> tried = new HashSet<>();
    private final ReadOnlyIntegerWrapper version = new ReadOnlyIntegerWrapper();
    private final IncrementalFilter withFiles =
            new IncrementalFilter(object -> !ObjectFields.meshPath(object).isEmpty());
    private final Document document;
    private final Jobs jobs;
    private final Consumer<String> status;
    private final ReadOnlyObjectWrapper<Optional<Reexport>> reexport = new ReadOnlyObjectWrapper<>(Optional.empty());
    private List<Entry> meshObjects = List.of();

    MeshLoader(Document document, Jobs jobs, Consumer<String> status) {
        this.document = document;
        this.jobs = jobs;
        this.status = status;
        document.project()
                .subscribe((before, after) -> loadNamed(!before.folder().equals(after.folder())));
        document.opened().subscribe((before, after) -> {
            loadNamed(true);
            ready.keySet().retainAll(named());
            lastGood.keySet().retainAll(named());
            reexport.set(Optional.empty());
            tried.retainAll(named());
            cache.retain(named());
        });
    }

    public MeshCache cache() {
        return cache;
    }

    /** Rises whenever a file has been read or has failed. */
    public ReadOnlyIntegerProperty version() {
        return version.getReadOnlyProperty();
    }

    /** The last file that was read again with other nodes. */
    public ObservableValue<Optional<Reexport>> reexport() {
        return reexport.getReadOnlyProperty();
    }

    /** The mesh of an object, if it is one and its file has been read. */
    public Optional<Loaded> of(Entry object) {
        return object.has(ObjectFields.FILE) && ObjectFields.isMesh(object)
                ? Optional.ofNullable(ready.get(fileOf(object)))
                : Optional.empty();
    }

    /** Reads a file with progress and cancel. A fault is thrown on the UI thread, and so shown to the user. */
    public void read(Path file, Consumer<Loaded> done) {
        jobs.run(
                "Reading " + file.getFileName(),
                progress -> load(file, progress),
                loaded -> {
                    tried.add(file);
                    ready.put(file, loaded);
                    compare(file, loaded.file());
                    version.set(version.get() + 1);
                    done.accept(loaded);
                },
                () -> status.accept("Cancelled reading " + file.getFileName()));
    }

    private Loaded load(Path file, Progress progress) {
        MeshFile mesh = cache.load(file, share -> progress.report(0.7 * share));
        return new Loaded(mesh, Model.of(mesh, share -> progress.report(0.7 + 0.3 * share)));
    }

    /** Reads these files again, if the scene uses them. */
    void reload(Collection<Path> changed) {
        if (tried.removeAll(changed)) {
            loadNamed(true);
            status.accept("Reloaded " + changed.iterator().next().getFileName());
        }
    }

    /** Tries once more the files whose reading failed or was cancelled. */
    public void retry() {
        tried.retainAll(ready.keySet());
        loadNamed(true);
    }

    public Path fileOf(Entry object) {
        return document.project().get().resolve(ObjectFields.meshPath(object));
    }

    private Set<Path> named() {
        return meshObjects.stream().map(this::fileOf).collect(Collectors.toSet());
    }

    private void loadNamed(boolean always) {
        List<Entry> now = withFiles.of(document.scene().get().objects());
        if (always || !now.equals(meshObjects)) {
            meshObjects = now;
            named().stream().filter(tried::add).forEach(this::loadQuietly);
        }
    }

    /** The last good export is kept, as a file is often read once while it is only half written. */
    private void compare(Path file, MeshFile now) {
        MeshFile before = lastGood.put(file, now);
        if (before != null && !before.equals(now)) {
            NodeChanges changes = NodeChanges.between(before, now);
            if (!changes.describe().isEmpty()) {
                status.accept("Reloaded " + file.getFileName() + ". " + changes.describe());
                reexport.set(Optional.of(new Reexport(file, changes)));
            }
        }
    }

    /** A fault stays in the cache, from where it is listed as a problem. */
    private void loadQuietly(Path file) {
        jobs.<Optional<Loaded>>run(
                "Reading " + file.getFileName(),
                progress -> {
                    try {
                        return Optional.of(load(file, progress));
                    } catch (BadInputException listed) {
                        return Optional.empty();
                    }
                },
                loaded -> {
                    ready.compute(file, (path, before) -> loaded.orElse(null));
                    version.set(version.get() + 1);
                    loaded.ifPresent(now -> compare(file, now.file()));
                },
                () -> status.accept(file.getFileName() + " is left out. File › Reload meshes reads it."));
    }
}
