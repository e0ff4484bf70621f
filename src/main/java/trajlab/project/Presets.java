package trajlab.project;

import java.util.List;
import java.util.OptionalDouble;
import trajlab.files.Json;

/**
 * Classes to start from. The cartridges' mass, calibre, muzzle speed and ballistic coefficient are typical published
 * figures. Damage, penetration, fire rates, magazines and all of the other presets are illustrative.
 */
public final class Presets {
    private Presets() {}

    /** Returns them with new ids. */
    public static List<Entry> all() {
        return List.of(
                fires(cartridge("9x19 mm", 8.04, 9.02, 370, "g1", 0.165, 25), 400, 15, 1.5),
                fires(cartridge(".45 ACP", 14.9, 11.48, 250, "g1", 0.195, 32), 300, 8, 1.6),
                fires(cartridge("5.45x39 mm", 3.43, 5.59, 880, "g7", 0.168, 30), 650, 30, 2.4),
                fires(cartridge("5.56x45 mm", 4.02, 5.69, 922, "g7", 0.151, 32), 800, 30, 2.2),
                fires(cartridge("7.62x39 mm", 7.97, 7.82, 716, "g1", 0.275, 38), 600, 30, 2.5),
                fires(cartridge("7.62x51 mm", 9.46, 7.82, 833, "g7", 0.2, 50), 300, 20, 2.8),
                fires(cartridge(".338 magnum", 16.2, 8.59, 915, "g7", 0.322, 90), 45, 5, 3.5),
                fires(cartridge("12.7x99 mm", 41.9, 12.95, 853, "g1", 0.67, 150), 60, 10, 4),
                fires(preset("12 gauge buckshot", """
                        {"speed": 400, "mass": 0.0035, "radius": 0.0042, "dragModel": "quadratic", "pellets": 9, "spread": 1.5,
                         "damage": 12, "damageScaling": "energy"}"""), 70, 6, 3.5),
                fires(preset("Arrow", """
                        {"speed": 70, "mass": 0.025, "radius": 0.004, "terminalSpeed": 60, "maxEmbedToughness": 150, "damage": 60}"""), 40, 1, 1.5),
                fires(preset("Rocket", """
                        {"speed": 60, "mass": 2.5, "radius": 0.04, "gravityScale": 0.1, "penetration": 0, "explodeOnContact": true,
                         "blastRadius": 4, "blastInnerRadius": 1, "blastDamage": 150, "blastImpulse": 400, "tracerLength": 4,
                         "tracerWidth": 0.08}"""), 20, 1, 3),
                fires(preset("Grenade", """
                        {"speed": 15, "mass": 0.4, "radius": 0.032, "penetration": 0, "bounciness": 0.45, "fuse": 3.5,
                         "blastRadius": 6, "blastInnerRadius": 1.5, "blastDamage": 120, "blastImpulse": 200, "damage": 1}"""), 40, 1, 1.5));
    }

    private static Entry fires(Entry type, double rpm, int magazine, double reloadTime) {
        return type.override(ClassFields.FIRE_RATE, rpm)
                .override(WeaponFields.MAGAZINE, OptionalDouble.of(magazine))
                .override(WeaponFields.RELOAD_TIME, reloadTime);
    }

    private static Entry cartridge(
            String name, double grams, double calibre, double speed, String model, double coefficient, double damage) {
        return Entry.named(name)
                .override(ClassFields.LAUNCH_SPEED, speed)
                .override(ClassFields.MASS, Math.round(grams * 100) / 1e5)
                .override(ClassFields.RADIUS, Math.round(calibre * 100) / 2e5)
                .override(ClassFields.DRAG_MODEL, model)
                .override(ClassFields.BALLISTIC_COEFFICIENT, coefficient)
                .override(ClassFields.DAMAGE, damage)
                .override(ClassFields.DAMAGE_SCALING, "speed");
    }

    private static Entry preset(String name, String fields) {
        Entry entry = Entry.named(name);
        for (var field : Json.members(Json.parse(name, fields)).entrySet()) {
            entry = entry.withJson(field.getKey(), field.getValue());
        }
        return entry;
    }
}
