package trajlab.ballistics;

/** Hears what happens to the shots of a {@link Simulation}. Override what you need. */
public interface ShotListener {
    /** Every event, before its own method is called. */
    default void onEvent(Shot shot, ShotEvent event) {}

    /** A bounce or a penetration, before its own method is called. */
    default void onAnyHit(Shot shot, ShotEvent event) {}

    default void onBounce(Shot shot, ShotEvent event) {}

    default void onPenetrate(Shot shot, ShotEvent event) {}

    default void onExit(Shot shot, ShotEvent event) {}

    default void onEmbed(Shot shot, ShotEvent event) {}

    default void onStop(Shot shot, ShotEvent event) {}

    default void onBeginOverlap(Shot shot, ShotEvent event) {}

    default void onExplode(Shot shot, ShotEvent event) {}
}
