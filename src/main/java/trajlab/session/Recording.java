package trajlab.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.World;
import trajlab.project.Entry;
import trajlab.project.Physics;
import trajlab.project.Project;
import trajlab.rewind.Rig;

/** The logs that the machines of one match wrote. Rigs, classes and spawns need be in only one of them. */
public final class Recording {
    private final @Nullable Log server;
    private final List<Log> clients;
    private final @Nullable Level level;
    private final World world;
    private final Map<Life, RecordedFigure> figures = new HashMap<>();
    private @Nullable Physics physics;
    private int classCount;

    private record Life(ActorLog actor, long spawnLine, boolean ownSpawn) {}

    Recording(@Nullable Log server, List<Log> clients, @Nullable Level level) {
        this.server = server;
        this.clients = List.copyOf(clients);
        this.level = level;
        World base = level == null ? World.builder().build() : level.world();
        Header header = logs().get(0).header();
        boolean given = header.fields().containsKey("gravity");
        world = base.emptied()
                .gravity(given ? header.gravity() : base.gravity())
                .addAll(base.solids())
                .build();
    }

    /** Returns it in another level, or in none. */
    public Recording withLevel(@Nullable Level other) {
        return new Recording(server, clients, other);
    }

    public Optional<Log> server() {
        return Optional.ofNullable(server);
    }

    public List<Log> clients() {
        return clients;
    }

    /** The log of the client whose own actor this is. */
    public Optional<Log> client(String player) {
        return clients.stream()
                .filter(log -> player.equals(log.header().player()))
                .findFirst();
    }

    /** The server's first. There is at least one. */
    public List<Log> logs() {
        return Stream.concat(Stream.ofNullable(server), clients.stream()).toList();
    }

    public Optional<Level> level() {
        return Optional.ofNullable(level);
    }

    /** The level, if there is one, under the recording's gravity. */
    public World world() {
        return world;
    }

    public Optional<Rig> rig(String id) {
        return logs().stream().map(log -> log.rig(id)).filter(Objects::nonNull).findFirst();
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
            physics = Physics.of(project);
            classCount = classes.size();
        }
        return physics.type(name)
                .or(() -> level().flatMap(known -> Physics.of(known.project()).type(name)));
    }

    /** The actors of a log, dead ones too, each with the rig that it has at a time. Those without one are left out. */
    public List<RecordedFigure> figures(Log log, double time) {
        List<RecordedFigure> all = new ArrayList<>();
        log.actors().forEach(actor -> figure(actor, time).ifPresent(all::add));
        return all;
    }

    public synchronized Optional<RecordedFigure> figure(ActorLog actor, double time) {
        Spawn own = actor.spawnAt(time);
        Spawn spawn = own != null ? own : spawnElsewhere(actor.id(), time);
        if (spawn == null) {
            return Optional.empty();
        }
        return Optional.ofNullable(figures.computeIfAbsent(
                new Life(actor, spawn.line(), own != null),
                life -> rig(spawn.rig())
                        .map(rig -> new RecordedFigure(actor, spawn, rig))
                        .orElse(null)));
    }

    @Nullable
    Spawn spawnElsewhere(String id, double time) {
        for (Log log : logs()) {
            ActorLog actor = log.actor(id);
            Spawn spawn = actor == null ? null : actor.spawnAt(time);
            if (spawn != null) {
                return spawn;
            }
        }
        return null;
    }
}
