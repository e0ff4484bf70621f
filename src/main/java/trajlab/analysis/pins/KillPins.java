package trajlab.analysis.pins;

import static trajlab.project.KillPinFields.MAX_TIME;
import static trajlab.project.KillPinFields.MIN_TIME;
import static trajlab.project.KillPinFields.RANGE;
import static trajlab.project.KillPinFields.SHOTS;
import static trajlab.project.KillPinFields.TARGET;
import static trajlab.project.KillPinFields.THICKNESS;
import static trajlab.project.KillPinFields.WALL;
import static trajlab.project.KillPinFields.ZONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.balance.Engagement;
import trajlab.analysis.balance.Kill;
import trajlab.analysis.balance.TestRange;
import trajlab.files.Json;
import trajlab.project.DamageRule;
import trajlab.project.Entry;
import trajlab.project.KillPinFields;
import trajlab.project.LabFields;
import trajlab.project.Materials;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.Targets;

/** Checks the pins of classes, which fix shots and time to kill. */
public final class KillPins {
    /** A pinned time may be off by this much, in s, as times are written to the millisecond. */
    private static final double ROUNDING = 0.0005;

    private KillPins() {}

    public static List<PinResult> check(Project project, DisplayUnits units) {
        List<Entry> pinned = project.classes().all().stream()
                .filter(type -> !LabFields.pins(type).isEmpty())
                .toList();
        if (pinned.isEmpty()) {
            return List.of();
        }
        TestRange range = new TestRange(project, Engagement.usual(project));
        return pinned.stream()
                .flatMap(type -> IntStream.range(0, LabFields.pins(type).size())
                        .mapToObj(index -> check(range, type, index, units)))
                .toList();
    }

    private static PinResult check(TestRange range, Entry type, int index, DisplayUnits units) {
        Project project = range.project();
        Entry pin = LabFields.pins(type).get(index);
        Optional<String> fault = fault(project, pin)
                .or(() -> Optional.of("the class has a fault, so it cannot be fired")
                        .filter(any -> range.weapon(type.name()).isEmpty()));
        if (fault.isPresent()) {
            return new PinResult(
                    Optional.empty(),
                    type,
                    index,
                    PinResult.Status.BROKEN,
                    "pin " + (index + 1),
                    fault.get(),
                    List.of());
        }
        Engagement engagement = new Engagement(
                Targets.named(project, pin.get(TARGET))
                        .orElse(Targets.all(project).get(0)),
                pin.get(ZONE),
                pin.get(WALL),
                pin.get(THICKNESS));
        Kill kill = range.with(engagement).kill(range.weapon(type.name()).orElseThrow(), pin.get(RANGE));
        boolean holds = kill.kills()
                && kill.shots() == pin.get(SHOTS).orElse(kill.shots())
                && kill.time() >= pin.get(MIN_TIME).orElse(0) - ROUNDING
                && kill.time() <= pin.get(MAX_TIME).orElse(kill.time()) + ROUNDING;
        return new PinResult(
                Optional.empty(),
                type,
                index,
                holds ? PinResult.Status.PASS : PinResult.Status.FAIL,
                describe(pin, units) + engagement.remark(project, units),
                kill.kills()
                        ? "it takes " + DisplayUnits.count((long) kill.shots(), "shot") + " and "
                                + DisplayUnits.digits(kill.time(), 3) + " s"
                        : "it does not kill",
                List.of());
    }

    private static Optional<String> fault(Project project, Entry pin) {
        List<String> zones = DamageRule.zones(project);
        return Pins.fieldFault(pin, KillPinFields.ALL)
                .or(() -> Optional.of("it needs shots, minTime or maxTime")
                        .filter(any -> Stream.of(SHOTS, MIN_TIME, MAX_TIME)
                                .allMatch(field -> pin.get(field).isEmpty())))
                .or(() -> unknown("target", pin.get(TARGET), Targets.names(project)))
                .or(() -> unknown("zone", pin.get(ZONE), zones))
                .or(() -> unknown("material", pin.get(WALL), Materials.all(project)));
    }

    private static Optional<String> unknown(String sort, String name, List<String> known) {
        return name.isEmpty() || known.stream().anyMatch(other -> Names.same(other, name))
                ? Optional.empty()
                : Optional.of("the project has no " + sort + " " + Json.quote(name) + Names.hint(name, known));
    }

    private static String describe(Entry pin, DisplayUnits units) {
        List<String> parts = new ArrayList<>();
        pin.get(SHOTS).ifPresent(shots -> parts.add(DisplayUnits.count((long) shots, "shot")));
        if (pin.get(MIN_TIME).isPresent() && pin.get(MAX_TIME).isPresent()) {
            parts.add(DisplayUnits.digits(pin.get(MIN_TIME).getAsDouble(), 4) + " to "
                    + units.text(pin.get(MAX_TIME).getAsDouble(), "s"));
        } else {
            pin.get(MIN_TIME).ifPresent(time -> parts.add(units.text(time, "s") + " or more"));
            pin.get(MAX_TIME).ifPresent(time -> parts.add(units.text(time, "s") + " or less"));
        }
        return "kills in " + String.join(" and ", parts) + " at " + units.text(pin.get(RANGE), "m");
    }

    /** Returns a pin on an engagement at a range, which still needs its shots or times. */
    public static Entry pin(Project project, Engagement engagement, double range) {
        Entry pin = Entry.EMPTY
                .with(RANGE, range)
                .with(
                        TARGET,
                        project.settings().has(ProjectFields.TARGETS)
                                ? engagement.target().name()
                                : "")
                .with(ZONE, engagement.zone());
        return engagement.hasWall() ? pin.with(WALL, engagement.wall()).with(THICKNESS, engagement.thickness()) : pin;
    }

    public static Project add(Project project, String classId, Entry pin) {
        return project.edit(
                classId,
                type -> LabFields.withPins(
                        type,
                        Stream.concat(LabFields.pins(type).stream(), Stream.of(pin))
                                .distinct()
                                .toList()));
    }
}
