package trajlab.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.World;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;
import trajlab.rewind.Rig;

/** The logs that the machines of one match wrote. Rigs, classes and spawns need be in only one of them. */
public final class Recording {
    private final @Nullable MachineLog server;
    private final List<MachineLog> clients;
    private final List<MachineLog> logs;
    private final @Nullable RecordedLevel level;
    private final World world;
    private final Map<Life, RecordedHitboxes> figures = new ConcurrentHashMap<>();
    private @Nullable ProjectPhysics physics;
    private int classCount;

    private record Life(ActorLog actor, long spawnLine, boolean ownSpawn) {}

    Recording(@Nullable MachineLog server, List<MachineLog> clients, @Nullable RecordedLevel level) {
        this.server = server;
        this.clients = List.copyOf(clients);
        this.level = level;
        logs = Stream.concat(Stream.ofNullable(server), clients.stream()).toList();
        World base = level == null ? World.builder().build() : level.world();
        SessionHeader header = logs().get(0).header();
        boolean given = header.fields().containsKey("gravity");
        world = base.emptied()
                .gravity(given ? header.gravity() : base.gravity())
                .addAll(base.solids())
                .build();
    }

    /** Returns it in another level, or in none. */
    public Recording withLevel(@Nullable RecordedLevel other) {
        return new Recording(server, clients, other);
    }

    public Optional<MachineLog> server() {
        return Optional.ofNullable(server);
    }

    /** The tags of all its machines. Where they differ, the server's count. */
    public Map<String, String> tags() {
        Map<String, String> tags = new TreeMap<>();
        logs().forEach(log -> log.header().tags().forEach(tags::putIfAbsent));
        return tags;
    }

    /** Its {@code match}, or else the name of its folder. */
    public String name() {
        Path folder = logs().get(0).file().toAbsolutePath().normalize().getParent();
        return logs().stream()
                .map(log -> log.header().match())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(Objects.toString(folder == null ? null : folder.getFileName(), "match"));
    }

    public List<MachineLog> clients() {
        return clients;
    }

    /** The log of the client whose own actor this is. */
    public Optional<MachineLog> client(String player) {
        return clients.stream()
                .filter(log -> player.equals(log.header().player()))
                .findFirst();
    }

    /** Every machine's log, the server's first. There is at least one. */
    public List<MachineLog> logs() {
        return logs;
    }

    public Optional<RecordedLevel> level() {
        return Optional.ofNullable(level);
    }

    /** The level, if there is one, under the recording's gravity. */
    public World world() {
        return world;
    }

    /** A machine's own rig of that id or, if it has none, the first that another file has. */
    public Optional<Rig> rig(MachineLog machine, String id) {
        return Stream.concat(Stream.of(machine), logs().stream())
                .map(log -> log.rig(id))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** A recorded class, or else one of the level's project. */
    public synchronized Optional<ProjectileClass> projectileClass(String name) {
        List<Entry> classes =
                logs().stream().flatMap(log -> log.classes().stream()).toList();
        if (physics == null || classes.size() != classCount) {
            Project project = Project.untitled();
            project = project.remove(
                    project.classes().all().stream().map(Entry::id).toList());
            for (Entry entry : classes) {
                project = project.classes().named(entry.name()).isPresent() ? project : project.addClass(entry);
            }
            physics = ProjectPhysics.of(project);
            classCount = classes.size();
        }
        return physics.type(name)
                .or(() -> level().flatMap(
                                known -> ProjectPhysics.of(known.project()).type(name)));
    }

    /** The actors of a log, dead ones too, each with the rig that it has at a time. Those without one are left out. */
    public List<RecordedHitboxes> figures(MachineLog log, double time) {
        return figures(log, time, any -> true);
    }

    /** The same for the actors with the wanted ids. */
    public List<RecordedHitboxes> figures(MachineLog log, double time, Predicate<String> wanted) {
        List<RecordedHitboxes> all = new ArrayList<>();
        for (ActorLog actor : log.actors()) {
            if (wanted.test(actor.id())) {
                figure(actor, time).ifPresent(all::add);
            }
        }
        return all;
    }

    public Optional<RecordedHitboxes> figure(ActorLog actor, double time) {
        SpawnRecord own = actor.spawnAt(time);
        SpawnRecord spawn = own != null ? own : spawnElsewhere(actor.id(), time);
        if (spawn == null) {
            return Optional.empty();
        }
        return Optional.ofNullable(figures.computeIfAbsent(
                new Life(actor, spawn.line(), own != null),
                life -> rig(actor.log(), spawn.rig())
                        .map(rig -> new RecordedHitboxes(actor, spawn, rig))
                        .orElse(null)));
    }

    @Nullable
    SpawnRecord spawnElsewhere(String id, double time) {
        for (MachineLog log : logs()) {
            ActorLog actor = log.actor(id);
            SpawnRecord spawn = actor == null ? null : actor.spawnAt(time);
            if (spawn != null) {
                return spawn;
            }
        }
        return null;
    }
}
