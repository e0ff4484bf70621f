package trajlab.netsim.replica;

import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyImpulse;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.BodyWorld;
import trajlab.dynamics.DriveInput;
import trajlab.netsim.MatchScenario;

/** A client's copy of the bodies. In each tick it hears, corrects, is drawn, and steps. Its arrays must not be changed. */
abstract class BodyReplica {
    final MatchScenario scenario;
    final BodyLayout layout;
    /** The body or character that its player drives, or -1. */
    final int driven;
    /** The client's frame. */
    int now;

    private @Nullable BodyWorld world;

    BodyReplica(MatchScenario scenario, MatchScenario.Player player, int frame) {
        this.scenario = scenario;
        layout = scenario.layout();
        driven = player.body();
        now = frame;
    }

    /** Takes the server's state of a body at a frame. */
    abstract void hear(int frame, int body, BodyState state);

    /** Acts on what it has heard since the last tick. The newest packet so far was about the given frame. */
    Optional<BodyCorrection> correct(int tick, int newestFrame) {
        return Optional.empty();
    }

    /** Applies the impulse of the client's own shot, which the server will have applied by the given frame. */
    void predict(BodyImpulse impulse, int onServer) {}

    /** The states at the client's frame. */
    abstract BodyState[] present();

    /** Sets the present state of a body that the client has authority over. */
    abstract void impose(int body, BodyState state);

    /** What the player sees. */
    abstract BodyState[] drawn();

    /** Goes on to the next frame, with the player's input if it drives. */
    abstract void step(@Nullable DriveInput input);

    /** One step of its own solver; see {@link BodyWorld#step}. */
    final BodyWorld.Step simulate(int frame, BodyState[] states, @Nullable DriveInput input, @Nullable BitSet only) {
        world = world == null ? new BodyWorld(layout) : world;
        Map<Integer, DriveInput> inputs = input == null
                ? Map.of()
                : Map.of(driven, input.after(states[driven].traits().input(), scenario.countsJumps()));
        return world.step(frame, states, inputs, only);
    }
}
