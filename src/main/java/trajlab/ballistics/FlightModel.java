package trajlab.ballistics;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Moves one shot and logs what happens to it: {@link Flight} exactly, or {@link TickedFlight} as an engine does. */
interface FlightModel {
    /** Carries out all that happens up to an age, or until the shot stops. */
    void advanceTo(double age);

    /** Goes on from a state that lies outside its own motion, such as the end of a rest. */
    void resume(ShotState state, @Nullable SolidPiece struck);

    /** Takes note that the context has another world from an age on, without the solids that are gone. */
    void worldChanged(double age, Predicate<Solid> gone);
}
