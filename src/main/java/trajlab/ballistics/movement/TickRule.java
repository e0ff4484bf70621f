package trajlab.ballistics.movement;

/** How one engine moves a projectile in a tick. Each shot has its own instance, which may remember earlier ticks. */
public interface TickRule {
    /** Moves the body to the end of the tick, and tells the tick what it hit. */
    void step(SphereBody body, Tick tick);

    /** The radius, in m, by which the engine rounds the edges of a box with this least half extent. */
    default double edgeRadius(double halfExtent) {
        return 0;
    }

    /** Whether it also gets contacts with the edges over which a mesh goes on. They make a rolling sphere hop. */
    default boolean keepsInnerEdges() {
        return false;
    }

    /** Whether it traces a point, whatever the class's radius. */
    default boolean isPoint() {
        return false;
    }

    /** The least upward part of a surface's normal at which a stopped projectile stays on a solid that tips. */
    default double minFloorNormal() {
        return 0.7;
    }
}
