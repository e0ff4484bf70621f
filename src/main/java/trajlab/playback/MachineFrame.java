package trajlab.playback;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import trajlab.netsim.PosedActor;
import trajlab.project.Project;
import trajlab.project.Scene;

/**
 * What one machine shows at one time.
 *
 * @param project gives the materials their colours
 * @param levelTime the time at which the level's moving objects are posed
 * @param ghosts the server's rigid bodies, where this machine has them elsewhere or not at all
 */
public record MachineFrame(
        Project project, Optional<Scene> level, double levelTime, List<ShownActor> actors, List<ShownActor> ghosts) {

    public static final MachineFrame EMPTY =
            new MachineFrame(Project.untitled(), Optional.empty(), 0, List.of(), List.of());

    /** Those of another machine's actors that this one has elsewhere, or not at all. */
    public List<ShownActor> differing(List<ShownActor> others) {
        Map<String, PosedActor> own = new HashMap<>();
        actors.forEach(actor -> own.put(actor.id(), actor.posed()));
        return others.stream()
                .filter(other -> !own.containsKey(other.id()) || !other.posed().coincidesWith(own.get(other.id())))
                .toList();
    }

    public MachineFrame withGhosts(List<ShownActor> serverBodies) {
        return new MachineFrame(project, level, levelTime, actors, differing(serverBodies));
    }

    public MachineFrame without(String actor) {
        return new MachineFrame(
                project,
                level,
                levelTime,
                actors.stream().filter(one -> !one.id().equals(actor)).toList(),
                ghosts);
    }
}
