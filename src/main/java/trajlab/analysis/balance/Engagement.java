package trajlab.analysis.balance;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.project.Entry;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.TableRole;
import trajlab.project.Targets;

/**
 * Whom a weapon is fired at, where, and through what.
 *
 * @param target one of the project's {@link Targets}
 * @param zone the hit zone that is aimed at
 * @param wall the material of a wall just before the target; empty for none
 * @param thickness of that wall, in m
 */
public record Engagement(Entry target, String zone, String wall, double thickness) {
    /** In open air. */
    public static Engagement open(Entry target, String zone) {
        return new Engagement(target, zone, "", 0);
    }

    /** The project's first target, in open air, at no zone in particular. */
    public static Engagement usual(Project project) {
        return open(Targets.all(project).get(0), TableRole.DEFAULT_ROW);
    }

    public Engagement withTarget(Entry other) {
        return new Engagement(other, zone, wall, thickness);
    }

    /** The same in another version of the project, whose target of this name may have other values. */
    public Engagement in(Project project) {
        return withTarget(Targets.named(project, target.name()).orElse(target));
    }

    public boolean hasWall() {
        return !wall.isEmpty() && thickness > 0;
    }

    /** Such as " (Heavy, head, through 0.1 m of Pine)". What is usual for the project is left out. */
    public String remark(Project project, DisplayUnits units) {
        String words = Stream.of(
                        Names.same(target.name(), Targets.all(project).get(0).name()) ? "" : target.name(),
                        Names.same(zone, TableRole.DEFAULT_ROW) ? "" : zone,
                        hasWall() ? "through " + units.text(thickness, "m") + " of " + wall : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return words.isEmpty() ? "" : " (" + words + ")";
    }
}
