package trajlab.session.csv;

import java.util.List;
import java.util.Locale;

/** What a column means, with the headers that are taken for it: demoparser2's, awpy's and the obvious ones. */
enum ImportColumn {
    TIME("time seconds t timestamp gametime"),
    TICK("tick frame"),
    ID("id steamid player playerid actor"),
    NAME("name playername"),
    X("x posx positionx originx"),
    Y("y posy positiony originy"),
    Z("z posz positionz originz"),
    YAW("yaw useryaw playeryaw"),
    PITCH("pitch userpitch playerpitch"),
    ALIVE("alive isalive"),
    HEALTH("health"),
    CROUCH("crouch duckamount"),
    TEAM("team teamnum teamname side"),
    PING("ping"),
    DX("dx dirx directionx"),
    DY("dy diry directiony"),
    DZ("dz dirz directionz"),
    SHOOTER("shooter attacker attackersteamid throwersteamid thrower usersteamid playersteamid steamid player id"),
    SHOOTER_NAME("shootername attackername username name playername throwername thrower"),
    TARGET("target victim usersteamid victimsteamid"),
    TARGET_NAME("targetname victimname username"),
    WEAPON("weapon grenadetype class type"),
    HITBOX("hitbox hitgroup bone"),
    DAMAGE("damage dmghealth"),
    ENTITY("entity grenadeentityid entityid projectile");

    /** In the order in which they are tried. */
    @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
    final List<String> headers;

    ImportColumn(String headers) {
        this.headers = List.of(headers.split(" ", -1));
    }

    String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Case, spaces and punctuation do not tell headers apart. */
    static String fold(String header) {
        return header.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
