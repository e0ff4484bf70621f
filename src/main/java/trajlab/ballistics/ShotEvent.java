package trajlab.ballistics;

import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;

/** One thing that happened to a shot. */
public final class ShotEvent {
    private final EventType type;
    private final ShotState before;
    private final Vec3 position;
    private final Vec3 velocity;
    private final Subject subject;

    /** What an event is about, beyond the shot itself. */
    record Subject(
            @Nullable SolidPiece piece,
            @Nullable Vec3 normal,
            @Nullable Guess guess,
            @Nullable Blast blast,
            @Nullable String warning) {
        static final Subject NONE = new Subject(null, null, null, null, null);

        static Subject of(SolidPiece piece, @Nullable Vec3 normal, @Nullable Guess guess) {
            return new Subject(piece, normal, guess, null, null);
        }
    }

    ShotEvent(EventType type, ShotState before, Vec3 position, Vec3 velocity, Subject subject) {
        this.type = type;
        this.before = before;
        this.position = position;
        this.velocity = velocity;
        this.subject = subject;
    }

    /** What happened. */
    public EventType type() {
        return type;
    }

    /** The shot's age in seconds; always 0 for hitscan. */
    public double time() {
        return before.time();
    }

    /** How far the shot has come along its path. */
    public double distance() {
        return before.distance();
    }

    /** Of the projectile's centre. */
    public Vec3 position() {
        return position;
    }

    /** Just after the event. */
    public Vec3 velocity() {
        return velocity;
    }

    /** Just before the event. */
    public Vec3 velocityBefore() {
        return before.velocity();
    }

    /** The solid that it happened at, if any. */
    public @Nullable Solid solid() {
        return subject.piece() == null ? null : subject.piece().solid();
    }

    /** The piece of the solid's shape: for a mesh, the face. -1 without a solid. */
    public int piece() {
        return subject.piece() == null ? -1 : subject.piece().index();
    }

    /** The physical material there, if any. */
    public @Nullable String material() {
        return subject.piece() == null ? null : subject.piece().material();
    }

    /** The node of an imported mesh that it happened at. */
    public @Nullable String node() {
        return subject.piece() == null
                ? null
                : subject.piece().solid().nodeOf(subject.piece().index());
    }

    /** The outward normal of the surface, where the event is at one. */
    public @Nullable Vec3 normal() {
        return subject.normal();
    }

    /** What was assumed about an open mesh, where the event rests on that. */
    public @Nullable Guess guess() {
        return subject.guess();
    }

    /** For {@link EventType#EXPLODE}. */
    public @Nullable Blast blast() {
        return subject.blast();
    }

    /** For an {@link EventType#EXPIRE} that a cap brought on early, and for a {@link EventType#TUNNEL}. */
    public @Nullable String warning() {
        return subject.warning();
    }

    @Override
    public String toString() {
        return type.key() + " at " + time() + " s, " + position + (solid() == null ? "" : ", " + solid());
    }
}
