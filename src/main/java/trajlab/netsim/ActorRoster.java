package trajlab.netsim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Solid;
import trajlab.character.RoutedCharacter;
import trajlab.dynamics.FrameHistory;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.rewind.HitboxTimeline;

/** The actors of a run: the characters, with where they truly are, and the doors, which are the keyframed primitives. */
final class ActorRoster {
    final MatchScenario scenario;
    final List<MatchScenario.Player> players;
    /** For each of the players: its route, or where the server's solver has put it. */
    final List<HitboxTimeline> truth = new ArrayList<>();
    /** By the id of their objects. Each has a name that no other actor has. */
    final Map<String, Door> doors = new LinkedHashMap<>();

    private final Map<String, Integer> indexOfName = new HashMap<>();

    record Door(String name, Solid solid) {}

    ActorRoster(MatchScenario scenario, FrameHistory serverFrames) {
        this.scenario = scenario;
        players = scenario.players().stream()
                .filter(player -> player.figure() != null)
                .toList();
        for (MatchScenario.Player player : players) {
            indexOfName.put(player.name(), truth.size());
            truth.add(figure(player, serverFrames));
        }
        Set<String> names = new HashSet<>(indexOfName.keySet());
        scenario.layout().bodies().forEach(body -> names.add(body.name()));
        for (Solid solid : scenario.layout().scenery().solids()) {
            if (!solid.motion().isFixed() && solid.shape() instanceof Primitive shape && !(shape instanceof Cylinder)) {
                String name = solid.name();
                while (!names.add(name)) {
                    name += "'";
                }
                doors.put(solid.id(), new Door(name, solid));
            }
        }
    }

    /** A character where some machine's solver has it. */
    HitboxTimeline figure(MatchScenario.Player player, FrameHistory frames) {
        return scenario.hasPhysics()
                ? scenario.layout().figure(colliderOf(player), frames)
                : Objects.requireNonNull(player.figure());
    }

    int colliderOf(MatchScenario.Player player) {
        return scenario.layout().indexOf(player.entry().id());
    }

    /** The index of the character of that name, or -1. */
    int indexOf(@Nullable String name) {
        return indexOfName.getOrDefault(name, -1);
    }

    Stream<PosedActor> doorsAt(double time) {
        return doors.values().stream().map(door -> PosedActor.of(door.name, door.solid, time));
    }

    /** The true pose of a character's hitbox at a tick, or with {@link ReplicatedActor#ROOT} its own. */
    Pose pose(int member, int hitbox, int tick) {
        return ReplicatedActor.poseOf(truth.get(member), hitbox, scenario.timeOf(tick));
    }

    /** Whether a character's looping route has jumped back to its start since the tick before. */
    boolean teleports(int member, int tick) {
        MatchScenario.Player player = players.get(member);
        return player.body() < 0
                && player.figure() instanceof RoutedCharacter walker
                && walker.route().teleports(scenario.timeOf(tick - 1), scenario.timeOf(tick));
    }
}
