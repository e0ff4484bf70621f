package trajlab.project;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.mesh.MeshNode;
import trajlab.mesh.Progress;

/** Mesh files and their collision trees. They live outside the document and its undo. Any thread may use it. */
public final class MeshCache {
    /** A file as it was read: its mesh or its fault. */
    private record Read(
            @Nullable MeshFile mesh, @Nullable BadInputException fault, List<Path> files, List<String> stamps) {}

    /** All that a tree depends on. Position, rotation and materials are not among it. */
    private record Key(MeshFile mesh, Transform objectFromFile, List<MeshShape.Part> colliding) {}

    private record Group(String channel, Vec3 offset) {}

    private final Map<Path, Read> files = new ConcurrentHashMap<>();
    /** A tree stays for as long as some solid uses it. */
    private final Map<Key, WeakReference<MeshShape>> shapes = new ConcurrentHashMap<>();

    private final boolean withAppearance;

    /** One that reads geometry alone. */
    public MeshCache() {
        this(false);
    }

    /** One that may also read colours and textures, for meshes that are drawn. */
    public MeshCache(boolean withAppearance) {
        this.withAppearance = withAppearance;
    }

    /** Returns the mesh if it has been read, without waiting. */
    public Optional<MeshFile> loaded(Path file) {
        return Optional.ofNullable(files.get(file)).map(Read::mesh);
    }

    /** Returns why the file could not be read, if that was tried. */
    public Optional<BadInputException> fault(Path file) {
        return Optional.ofNullable(files.get(file)).map(Read::fault);
    }

    /** Lists the scene's mesh files that have not been tried yet. */
    public List<Path> pending(Project project, Scene scene) {
        return scene.objects().stream()
                .map(ObjectFields::meshPath)
                .filter(path -> !path.isEmpty())
                .distinct()
                .map(project::resolve)
                .filter(file -> !files.containsKey(file))
                .toList();
    }

    /** Reads all that is {@link #pending}. Faults are kept for {@link Problems}. To cancel, throw from the progress. */
    public void load(Project project, Scene scene, Progress progress) {
        List<Path> pending = pending(project, scene);
        for (int i = 0; i < pending.size(); i++) {
            int done = i;
            read(pending.get(i), share -> progress.report((done + share) / pending.size()));
        }
    }

    /**
     * Returns the mesh, reading it unless that is done and the file is unchanged.
     *
     * @throws BadInputException if it is missing or broken
     */
    public MeshFile load(Path file, Progress progress) {
        Read known = files.get(file);
        Read read = known != null && isFresh(known) ? known : read(file, progress);
        if (read.fault != null) {
            throw read.fault;
        }
        return Optional.ofNullable(read.mesh).orElseThrow();
    }

    private Read read(Path file, Progress progress) {
        Read read;
        try {
            MeshFile mesh =
                    withAppearance ? MeshFile.readWithAppearance(file, progress) : MeshFile.read(file, progress);
            read = new Read(mesh, null, mesh.files(), stamps(mesh.files()));
        } catch (BadInputException fault) {
            read = new Read(null, fault, List.of(file), stamps(List.of(file)));
        }
        files.put(file, read);
        return read;
    }

    /** Forgets the files that have changed on disk, so that they are pending again, and returns them. */
    public List<Path> dropChanged() {
        List<Path> changed = files.entrySet().stream()
                .filter(file -> !isFresh(file.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        changed.forEach(files::remove);
        return changed;
    }

    /** Forgets all but these files. */
    public void retain(Collection<Path> wanted) {
        files.keySet().retainAll(wanted);
        shapes.values().removeIf(shape -> shape.get() == null);
    }

    private static boolean isFresh(Read read) {
        return read.stamps.equals(stamps(read.files));
    }

    private static List<String> stamps(List<Path> files) {
        return files.stream().map(MeshCache::stamp).toList();
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size();
        } catch (IOException missing) {
            return "";
        }
    }

    /**
     * Returns the object's collision meshes: one for each channel and each offset of its nodes, and always at least one.
     * A tree is built only if no object has the same, so moving a node does not rebuild the rest.
     */
    public List<MeshShape> shapes(MeshFile mesh, Entry object) {
        Map<Group, List<MeshShape.Part>> groups = new LinkedHashMap<>();
        groups.put(new Group(object.get(ObjectFields.CHANNEL), Vec3.ZERO), new ArrayList<>());
        for (MeshNode node : mesh.nodes()) {
            for (String material : mesh.materialsOf(node)) {
                if (MeshOverrides.collides(object, node, material)) {
                    Group group = new Group(
                            MeshOverrides.channel(object, node, material), MeshOverrides.offset(object, node.name()));
                    groups.computeIfAbsent(group, key -> new ArrayList<>()).add(new MeshShape.Part(node, material));
                }
            }
        }
        return groups.entrySet().stream()
                .map(group -> shape(new Key(
                        mesh,
                        MeshOverrides.objectFromFile(object, group.getKey().offset()),
                        List.copyOf(group.getValue()))))
                .toList();
    }

    private MeshShape shape(Key key) {
        WeakReference<MeshShape> known = shapes.get(key);
        MeshShape shape = known == null ? null : known.get();
        if (shape == null) {
            shapes.values().removeIf(other -> other.get() == null);
            shape = MeshShape.of(key.mesh, key.objectFromFile, key.colliding);
            shapes.put(key, new WeakReference<>(shape));
        }
        return shape;
    }
}
