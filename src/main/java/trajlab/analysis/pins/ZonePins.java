package trajlab.analysis.pins;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.level.LeakSearch;
import trajlab.analysis.map.Zone;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.LabFields;
import trajlab.project.Scene;
import trajlab.project.SolvedScene;
import trajlab.project.ZonePinFields;

/** Judges the pins of zones: nothing from one zone reaches another for more than so much damage. */
public final class ZonePins {
    private ZonePins() {}

    static boolean anyIn(Scene scene) {
        return scene.zones().stream().anyMatch(zone -> !LabFields.pins(zone).isEmpty());
    }

    static List<PinResult> check(SolvedScene solved, Scene scene) {
        return scene.zones().stream()
                .flatMap(zone ->
                        IntStream.range(0, LabFields.pins(zone).size()).mapToObj(i -> judge(solved, scene, zone, i)))
                .toList();
    }

    private static PinResult judge(SolvedScene solved, Scene scene, Entry zone, int index) {
        Entry pin = LabFields.pins(zone).get(index);
        String name = pin.get(ZonePinFields.CLASS);
        double limit = pin.get(ZonePinFields.MAX_DAMAGE);
        String expected = "takes at most " + DisplayUnits.digits(limit, 4) + (name.isEmpty() ? "" : " " + name)
                + " damage from " + pin.get(ZonePinFields.FROM);
        BiFunction<PinResult.Status, String, PinResult> result =
                (status, found) -> new PinResult(Optional.of(scene), zone, index, status, expected, found, List.of());
        Optional<String> fault = Pins.fieldFault(pin, ZonePinFields.ALL);
        if (fault.isPresent()) {
            return result.apply(PinResult.Status.BROKEN, fault.get());
        }
        try {
            List<ProjectileClass> classes = name.isEmpty()
                    ? LeakSearch.piercing(solved)
                    : List.of(LabShots.type(solved.project(), solved.physics(), name, "class"));
            if (classes.isEmpty()) {
                return result.apply(
                        PinResult.Status.BROKEN, "no class can pierce a wall, so the pin must name a class");
            }
            LeakSearch.Ranking ranking = new LeakSearch(
                            solved,
                            classes,
                            Optional.of(Zone.named(scene, pin.get(ZonePinFields.FROM), "from")),
                            Optional.of(Zone.of(zone)),
                            Progress.NONE)
                    .run(LeakSearch.USUAL_SHOTS, Progress.NONE, soFar -> {});
            double most = ranking.mostDamage();
            String way = ranking.leaks().stream()
                    .filter(leak -> leak.damage() >= most)
                    .findFirst()
                    .map(leak -> "through " + leak.title())
                    .orElse("in the open");
            return result.apply(
                    most <= limit ? PinResult.Status.PASS : PinResult.Status.FAIL,
                    most == 0
                            ? "none of " + DisplayUnits.count(ranking.shots(), "shot") + " arrives"
                            : DisplayUnits.digits(most, 4) + " damage arrives " + way);
        } catch (BadInputException bad) {
            return result.apply(PinResult.Status.BROKEN, String.valueOf(bad.getMessage()));
        }
    }

    /** Adds a pin to a zone. An empty class name stands for all that pierce. */
    public static Entry with(Entry zone, String from, String className, double mostDamage) {
        Entry pin = Entry.EMPTY
                .with(ZonePinFields.FROM, from)
                .with(ZonePinFields.CLASS, className)
                .override(ZonePinFields.MAX_DAMAGE, mostDamage);
        return LabFields.withPins(
                zone,
                Stream.concat(LabFields.pins(zone).stream(), Stream.of(pin))
                        .distinct()
                        .toList());
    }
}
