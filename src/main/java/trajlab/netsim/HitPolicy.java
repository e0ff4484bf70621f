package trajlab.netsim;

/** Who decides a hit, and against what. */
public enum HitPolicy {
    /** The server tests shots against the present. */
    NONE,
    /** The server believes the shooter. */
    CLIENT_REPORTED,
    /** The server checks the shooter's claims against its history. */
    SERVER_CHECKED,
    /** The server rewinds hitscan shots. Projectiles start in the present. */
    SERVER_REWIND,
    /** The server also fast-forwards projectiles through its history. */
    CATCH_UP;

    boolean takesClaims() {
        return this == CLIENT_REPORTED || this == SERVER_CHECKED;
    }

    boolean rewinds(boolean hitscan) {
        return this != NONE && (hitscan || this != SERVER_REWIND);
    }
}
