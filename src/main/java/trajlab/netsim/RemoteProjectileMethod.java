package trajlab.netsim;

/** How a client shows a projectile that it did not fire. */
public enum RemoteProjectileMethod {
    /**
     * As any entity: it is made and removed at once but moves on the delayed clock, so it hangs at the muzzle and
     * vanishes before it explodes. The owner predicts only the muzzle effect, and sees it in the same way.
     */
    INTERPOLATED,
    /** It starts behind the shooter, and passes the muzzle on time. */
    SPAWNED_BEHIND,
    /** It is flown from its seed, and jumps ahead to where the server has it by now. */
    FAST_FORWARDED,
    /** One entity lists the launches in its next snapshot, and each client flies them on its delayed clock. */
    MANAGER;

    /** What one client is sent for a projectile that lives through so many snapshots. */
    int bytes(int snapshots) {
        return switch (this) {
            case INTERPOLATED, SPAWNED_BEHIND ->
                MessageSizes.ENTITY + MessageSizes.LAUNCH + snapshots * MessageSizes.MOTION + MessageSizes.ID;
            case FAST_FORWARDED -> MessageSizes.PACKET + MessageSizes.LAUNCH;
            case MANAGER -> MessageSizes.LAUNCH;
        };
    }
}
