package trajlab.ballistics;

/** Hears what happens to the shots of a {@link Simulation}. Override what you need. */
public interface ShotListener {
    /** Every event, before its own method is called. */
    default void onEvent(Shot shot, ShotEvent event) {}

    /** A bounce or a penetration, before its own method is called. */
    default void onAnyHit(Shot shot, ShotEvent event) {}

    /** Called for each {@link EventType#BOUNCE}. */
    default void onBounce(Shot shot, ShotEvent event) {}

    /** Called for each {@link EventType#PENETRATE}. */
    default void onPenetrate(Shot shot, ShotEvent event) {}

    /** Called for each {@link EventType#EXIT}. */
    default void onExit(Shot shot, ShotEvent event) {}

    /** Called for each {@link EventType#EMBED}. */
    default void onEmbed(Shot shot, ShotEvent event) {}

    /** Called for each {@link EventType#STOP}. */
    default void onStop(Shot shot, ShotEvent event) {}

    /** Called for each {@link EventType#OVERLAP}. */
    default void onBeginOverlap(Shot shot, ShotEvent event) {}

    /** Called for each {@link EventType#EXPLODE}. */
    default void onExplode(Shot shot, ShotEvent event) {}
}
