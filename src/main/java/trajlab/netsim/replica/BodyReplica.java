package trajlab.netsim.replica;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.dynamics.BodyImpulse;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;

/** A client's copy of the bodies. In each tick it hears, corrects, is drawn, and steps. Its arrays must not be changed. */
interface BodyReplica {
    /** Takes the server's state of a body at a frame. */
    void hear(int frame, int body, BodyState state);

    /** Acts on what it has heard since the last tick. The newest packet so far was about the given frame. */
    Optional<BodyCorrection> correct(int tick, int newestFrame);

    /** Applies the impulse of the client's own shot, which the server will have applied by the given frame. */
    void predict(BodyImpulse impulse, int onServer);

    /** The states at the client's frame. */
    BodyState[] present();

    /** Sets the present state of a body that the client has authority over. */
    void impose(int body, BodyState state);

    /** What the player sees. */
    BodyState[] drawn();

    /** Goes on to the next frame, with the player's input if it drives. */
    void step(@Nullable DriveInput input);
}
