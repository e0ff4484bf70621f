package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.List;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.PenetrationMatrix;
import trajlab.analysis.WallPenetration;
import trajlab.ballistics.ProjectileClass;
import trajlab.files.BadInputException;
import trajlab.project.ClassFields;
import trajlab.project.Project;

/** Fits one value to a wish: that a class should just pass a wall. */
public final class WallFit {
    private WallFit() {}

    /**
     * Finds the toughness at which a class just passes a wall or, if asked or if the class has a table of its own, its
     * penetration.
     *
     * @throws BadInputException if it passes no wall at all there
     */
    public static Calibration justPasses(
            Project project,
            ProjectileClass type,
            String material,
            double thickness,
            double range,
            double angle,
            boolean ofClass) {
        WallPenetration now = new PenetrationMatrix(project, range, angle)
                .cell(type, material)
                .orElseThrow(() -> new BadInputException(type.name(), "", "its shot ends before it reaches the wall"));
        if (type.penetration() == 0 || type.explodeOnContact()) {
            throw new BadInputException(
                    type.name(),
                    "",
                    "it passes no wall, as "
                            + (type.penetration() == 0 ? "its penetration is 0" : "it explodes on contact"));
        }
        // The thickness that is passed falls in proportion to toughness, but for a step where bouncing sets in.
        double low = 1e-9;
        double high = 1e12;
        while (high / low > 1 + 1e-12) {
            double middle = Math.sqrt(low * high);
            if (new WallPenetration(type, now.speed(), middle, angle).greatestThickness() > thickness) {
                low = middle;
            } else {
                high = middle;
            }
        }
        double toughness = DisplayUnits.rounded(low * 0.999, 5);
        boolean ownTable = type.toughness() != null;
        boolean byPenetration = (ofClass || ownTable) && now.toughness() > 0;
        double penetration = DisplayUnits.rounded(type.penetration() * now.toughness() / toughness, 5);
        double passed = (byPenetration
                        ? new WallPenetration(
                                type.toBuilder().penetration(penetration).build(), now.speed(), now.toughness(), angle)
                        : new WallPenetration(type, now.speed(), toughness, angle))
                .greatestThickness();
        List<String> warnings = new ArrayList<>();
        if (passed >= 1.05 * thickness) {
            warnings.add("At that angle a tougher material would make the shot bounce, so the fitted shot also"
                    + " passes a thicker wall.");
        } else if (passed < thickness) {
            warnings.add("At that angle it bounces off or stops in " + material + " even so.");
        }
        List<Calibration.Residual> check = List.of(new Calibration.Residual(
                type.name() + " in " + material, "thickness passed", "m", 1, thickness, passed));
        if (byPenetration) {
            warnings.add(
                    ownTable
                            ? type.name()
                                    + " has its own toughness table, which the project's mapping does not change. It would need "
                                    + DisplayUnits.METRES.text(toughness, "MPa")
                                    + " there; its penetration is fitted instead."
                            : "This changes how " + type.name() + " passes every material.");
            return new Calibration(
                    List.of(new Calibration.Value(
                            type.name(), "penetration", "", type.penetration(), penetration, Double.NaN, true)),
                    check,
                    warnings,
                    false,
                    edited -> Calibration.set(edited, type.name(), ClassFields.PENETRATION, penetration));
        }
        warnings.add("This changes " + material
                + " for every class, and only in this project: the game's table keeps its value." + " To change "
                + type.name() + " alone, fit its penetration.");
        return new Calibration(
                List.of(new Calibration.Value(
                        material, "toughness", "MPa", now.toughness(), toughness, Double.NaN, true)),
                check,
                warnings,
                false,
                edited -> Calibration.withRow(edited, material, toughness));
    }
}
