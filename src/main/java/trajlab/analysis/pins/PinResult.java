package trajlab.analysis.pins;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;
import trajlab.files.Json;
import trajlab.project.BlockoutFields;
import trajlab.project.Classes;
import trajlab.project.Entry;
import trajlab.project.LabFields;
import trajlab.project.Problem;
import trajlab.project.Project;
import trajlab.project.Scene;

/**
 * The result of checking one pin.
 *
 * @param scene empty for a pin of a class
 * @param launcher the launcher, the zone or the class that has the pin
 * @param index among its pins
 * @param expected such as "passes Pine wall"
 * @param found what the shot does or, for a broken pin, why it cannot be judged
 * @param fixes what may mend a broken pin
 */
public record PinResult(
        Optional<Scene> scene,
        Entry launcher,
        int index,
        Status status,
        String expected,
        String found,
        List<Problem.Fix> fixes) {
    /** A broken pin cannot be judged, as when its object was deleted. */
    public enum Status {
        PASS,
        FAIL,
        BROKEN;

        String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Entry pin() {
        return LabFields.pins(launcher).get(index);
    }

    /** The name of its scene, or "balance" for a pin of a class. */
    public String group() {
        return scene.map(Scene::name).orElse("balance");
    }

    public String title() {
        return scene.filter(own -> own.isLauncher(launcher.id()))
                        .map(own -> own.titleOf(launcher))
                        .orElse(launcher.name())
                + " " + expected;
    }

    public Project removed(Project project) {
        return project.edit(launcher.id(), entry -> {
            List<Entry> pins = new ArrayList<>(LabFields.pins(entry));
            pins.remove(pin());
            return LabFields.withPins(entry, pins);
        });
    }

    /** Returns it for the list of problems, unless it passes. */
    public Optional<Problem> problem() {
        String place = (scene.isEmpty() ? "class " : BlockoutFields.isZone(launcher) ? "zone " : "launcher ")
                + Json.quote(launcher.name()) + ", pin " + (index + 1);
        String cause = status == Status.FAIL ? "the pin \"" + expected + "\" fails: " + found : found;
        return status == Status.PASS
                ? Optional.empty()
                : Optional.of(Problem.warning(scene.map(Scene::path).orElse(Classes.FILE), place, cause, launcher.id())
                        .with(Stream.concat(fixes.stream(), Stream.of(new Problem.Fix("Remove the pin", this::removed)))
                                .toList()));
    }

    public static String summary(List<PinResult> verdicts) {
        long passed = verdicts.stream()
                .filter(verdict -> verdict.status() == Status.PASS)
                .count();
        return verdicts.isEmpty()
                ? "There are no pins."
                : passed + " of " + DisplayUnits.count(verdicts.size(), "pin") + (passed == 1 ? " holds." : " hold.");
    }

    public static ResultTable figures(List<PinResult> verdicts) {
        ResultTable figures = new ResultTable()
                .column("status", "Status")
                .column("scene", "Scene")
                .column("launcher", "Launcher")
                .column("expected", "Expected")
                .column("found", "Found");
        verdicts.forEach(one ->
                figures.row(one.status().key(), one.group(), one.launcher().name(), one.expected(), one.found()));
        return figures;
    }
}
