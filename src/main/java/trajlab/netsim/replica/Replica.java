package trajlab.netsim.replica;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.Input;

/** A client's copy of the bodies. In each tick it hears, corrects, is drawn, and steps. Its arrays must not be changed. */
interface Replica {
    /** Takes the server's state of a body at a frame. */
    void hear(int frame, int body, BodyState state);

    /** Acts on what it has heard since the last tick. */
    Optional<Correction> correct(int tick);

    /** The states at the client's frame. */
    BodyState[] present();

    /** Sets the present state of a body that the client has authority over. */
    void impose(int body, BodyState state);

    /** What the player sees. */
    BodyState[] drawn();

    /** Goes on to the next frame, with the player's input if it drives. */
    void step(@Nullable Input input);
}
