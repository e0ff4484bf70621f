package trajlab.playback;

import java.util.List;
import java.util.Optional;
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

    public MachineFrame withGhosts(List<ShownActor> serverBodies) {
        return new MachineFrame(project, level, levelTime, actors, ShownActor.differing(serverBodies, actors));
    }

    public MachineFrame without(String actor) {
        List<ShownActor> others =
                actors.stream().filter(one -> !one.id().equals(actor)).toList();
        return new MachineFrame(project, level, levelTime, others, ghosts);
    }
}
