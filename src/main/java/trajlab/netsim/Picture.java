package trajlab.netsim;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.netsim.Cast.Stance;
import trajlab.session.Mark;

/** Turns the snapshots that a client has got into what it draws, by interpolating or by extrapolating. */
final class Picture {
    /** Past this, in s, an extrapolating client stops guessing. */
    private static final double LONGEST_GUESS = 0.25;

    private final Cast cast;
    private final boolean extrapolates;
    private final double fadePerTick;
    /** By tick: why each actor is absent, or null if it is there. Its stance is the true one of that tick. */
    private final NavigableMap<Integer, List<Mark.@Nullable Kind>> snapshots = new TreeMap<>();

    private final @Nullable Guess[] guesses;

    /** The snapshot that an actor is carried forward from, and what is left of past corrections. */
    private record Guess(int tick, Vec3 position, Vec3 velocity, Vec3 error) {}

    Picture(Cast cast, boolean extrapolates, double smoothing) {
        this.cast = cast;
        this.extrapolates = extrapolates;
        fadePerTick = smoothing == 0 ? 0 : StrictMath.exp(-cast.timeOf(1) / smoothing);
        guesses = new Guess[cast.members.size()];
    }

    void receive(int tick, List<Mark.@Nullable Kind> absent) {
        snapshots.put(tick, absent);
    }

    /** Why an actor is not drawn at a tick, or null if it is. */
    Mark.@Nullable Kind absence(int member, int tick) {
        Map.Entry<Integer, List<Mark.@Nullable Kind>> last = snapshots.floorEntry(tick);
        Mark.Kind why = last == null ? Mark.Kind.DESPAWN : last.getValue().get(member);
        guesses[member] = why == null ? guesses[member] : null;
        return why;
    }

    /** For an actor that is drawn. Call it once a tick. */
    Stance draw(int member, int tick) {
        int earlier = snapshots.floorKey(tick);
        Stance known = cast.at(earlier).get(member);
        if (extrapolates) {
            return new Stance(
                    new Pose(guessed(member, earlier, tick), known.root().rotation()), known.hitboxes());
        }
        // Without a later snapshot it has nothing to move toward.
        Integer later = snapshots.higherKey(earlier);
        return later == null
                ? known
                : known.toward(cast.at(later).get(member), (tick - earlier) / (double) (later - earlier));
    }

    private Vec3 guessed(int member, int newest, int tick) {
        Guess old = guesses[member];
        Guess guess = old;
        if (guess == null || guess.tick() != newest) {
            Vec3 position = cast.at(newest).get(member).root().position();
            Vec3 before = cast.at(newest - 1).get(member).root().position();
            guess = new Guess(newest, position, position.minus(before).times(1 / cast.timeOf(1)), Vec3.ZERO);
        }
        Vec3 error = old == null
                ? Vec3.ZERO
                : carried(old, tick)
                        .plus(old.error())
                        .minus(carried(guess, tick))
                        .times(fadePerTick);
        guesses[member] = new Guess(guess.tick(), guess.position(), guess.velocity(), error);
        return carried(guess, tick).plus(error);
    }

    private Vec3 carried(Guess guess, int tick) {
        return guess.position().plus(guess.velocity(), Math.min(LONGEST_GUESS, cast.timeOf(tick - guess.tick())));
    }
}
