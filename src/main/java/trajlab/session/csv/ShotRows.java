package trajlab.session.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;
import trajlab.session.csv.PlayerRows.Player;
import trajlab.session.csv.PlayerRows.Seen;

/** Reads the shots and the hits, and gives each hit to the shot that its attacker fired in that tick. */
final class ShotRows {
    /** A row of positions further than this from a shot, in s, does not say where its shooter aimed. */
    private static final double NEAR = 0.1;

    /** What a demo lists as fired, though no bullet flies. */
    private static final Pattern NO_BULLET = Pattern.compile(
            "(?i).*(knife|bayonet|grenade|flashbang|molotov|decoy|inferno|healthshot|planted_c4).*|(weapon_)?(c4|world)");

    private record Hit(String target, String hitbox, double damage) {}

    private final ImportContext script;
    private final boolean demo;
    private final Map<Player, NavigableMap<Double, List<Hit>>> fired = new HashMap<>();
    private final Map<Player, Integer> numbers = new HashMap<>();
    private int shots;
    private int hits;
    private int estimated;
    private int unknown;
    private int other;
    private int unnamed;

    ShotRows(ImportContext script, boolean demo) {
        this.demo = demo;
        this.script = script;
    }

    int shots() {
        return shots;
    }

    int hits() {
        return hits;
    }

    void readShots(ImportRows rows, boolean yawKnown) {
        rows.need(ImportColumn.SHOOTER, ImportColumn.SHOOTER_NAME);
        if (!yawKnown && demo && !rows.has(ImportColumn.DX) && !rows.has(ImportColumn.YAW)) {
            script.notes.add("No file has view angles, so no shot can be replayed. Parse the demo with the player"
                    + " properties yaw and pitch, or name their headers with --column.");
        } else if (!yawKnown) {
            rows.need(ImportColumn.DX, ImportColumn.YAW);
        }
        rows.forEach(() -> {
            double when = rows.when(script.clock);
            Player shooter = script.players.find(rows, ImportColumn.SHOOTER, ImportColumn.SHOOTER_NAME);
            String weapon = rows.text(ImportColumn.WEAPON).replaceFirst("^weapon_", "");
            if (shooter == null) {
                unknown++;
            } else if (NO_BULLET.matcher(weapon).matches()) {
                script.at(
                        when,
                        out -> out.record("use")
                                .put("time", script.seconds(when))
                                .put("id", shooter.id)
                                .put("weapon", weapon)
                                .write());
            } else {
                addShot(rows, when, shooter, weapon);
            }
        });
        script.count("Shots left out, as their shooter has no position or aim", unknown);
        script.count(
                "Shots marked \"estimated\" and not replayed, as no position was recorded within 0.1 s", estimated);
    }

    private void addShot(ImportRows rows, double when, Player shooter, String weapon) {
        Seen near = shooter.near(when);
        Vec3 given = rows.point(script.axes);
        // A demo's event gives where its player stands.
        boolean atFeet = given == null || (demo && given.distance(shooter.feetAt(when)) < 0.3);
        Vec3 place = given == null ? shooter.feetAt(when) : given;
        Vec3 origin = atFeet ? place.plus(Vec3.Z, DefaultRig.eyeHeight(near.crouch())) : place;
        Vec3 direction = direction(rows, near);
        if (!direction.isFinite()) {
            unknown++;
            return;
        }
        boolean guessed = script.seconds(Math.abs(near.when() - when)) > NEAR;
        estimated += guessed ? 1 : 0;
        shots++;
        List<Hit> struck = new ArrayList<>();
        fired.computeIfAbsent(shooter, any -> new TreeMap<>()).putIfAbsent(when, struck);
        script.at(when, out -> {
            String id = shooter.id + "-" + numbers.merge(shooter, 1, Integer::sum);
            out.shot(id, shooter.id, script.seconds(when), origin, direction)
                    .put("weapon", weapon.isEmpty() ? null : weapon)
                    .put("ping", near.ping() > 0 && near.ping() < 60_000 ? near.ping() / 1000.0 : null)
                    .put("maxHits", struck.size() > 1 ? struck.size() : null)
                    .put("estimated", guessed ? true : null)
                    .write();
            struck.forEach(hit -> out.hit(id, hit.target(), hit.hitbox())
                    .put("damage", Double.isNaN(hit.damage()) ? null : hit.damage())
                    .write());
        });
    }

    private Vec3 direction(ImportRows rows, Seen near) {
        Vec3 given = new Vec3(rows.number(ImportColumn.DX), rows.number(ImportColumn.DY), rows.number(ImportColumn.DZ));
        if (given.length() > 0) {
            return script.axes.directionToInternal(given).normalized();
        }
        double yaw = rows.number(ImportColumn.YAW);
        return Double.isNaN(yaw)
                ? ViewAngles.direction(near.yaw(), near.pitch())
                : ViewAngles.direction(
                        ViewAngles.yaw(script.axes, yaw),
                        ViewAngles.pitch(script.axes, rows.number(ImportColumn.PITCH, 0)));
    }

    void readHits(ImportRows rows) {
        rows.need(ImportColumn.TARGET, ImportColumn.TARGET_NAME);
        rows.forEach(() -> {
            double when = rows.when(script.clock);
            Player victim = script.players.find(rows, ImportColumn.TARGET, ImportColumn.TARGET_NAME);
            Player attacker = script.players.find(rows, ImportColumn.SHOOTER, ImportColumn.SHOOTER_NAME);
            String weapon = rows.text(ImportColumn.WEAPON);
            String group = rows.word(ImportColumn.HITBOX);
            double damage = rows.number(ImportColumn.DAMAGE);
            List<Hit> struck = attacker == null || NO_BULLET.matcher(weapon).matches() ? null : shotAt(attacker, when);
            if (victim != null && struck != null) {
                hits++;
                struck.add(new Hit(victim.id, DefaultRig.hitbox(group).orElse("chest"), damage));
                unnamed += DefaultRig.hitbox(group).isEmpty() ? 1 : 0;
                return;
            }
            other++;
            script.at(
                    when,
                    out -> out.record("hurt")
                            .put("time", script.seconds(when))
                            .put("id", victim == null ? null : victim.id)
                            .put("attacker", attacker == null ? null : attacker.id)
                            .put("weapon", weapon)
                            .put("damage", Double.isNaN(damage) ? null : damage)
                            .write());
        });
        script.count("Hits kept as \"hurt\" records, as no bullet of that tick caused them", other);
        script.count("Hits put on the chest, as they name no part of the stand-in", unnamed);
    }

    private @Nullable List<Hit> shotAt(Player attacker, double when) {
        Map.Entry<Double, List<Hit>> last =
                fired.getOrDefault(attacker, new TreeMap<>()).floorEntry(when);
        return last != null && script.seconds(when - last.getKey()) < 1.5 / script.tickRate ? last.getValue() : null;
    }
}
