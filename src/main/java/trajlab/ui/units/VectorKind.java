package trajlab.ui.units;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trajlab.geometry.Vec3;

/** What a vector represents, which decides how it is converted between axes. */
public enum VectorKind {
    POINT(Measure.LENGTH),
    VELOCITY(Measure.SPEED),
    DIRECTION(Measure.NUMBER),
    SIZE(Measure.LENGTH),
    SCALE(Measure.NUMBER),
    /** Degrees as each engine's own editor shows them: Unreal's roll, pitch and yaw, or Unity's Euler angles. */
    ROTATION(Measure.ANGLE);

    private static final String NUMBER = "([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)";
    private static final String GAP = "f?\\s*[,;\\s]\\s*";
    private static final Pattern PLAIN =
            Pattern.compile("(Vector3)?[(\\[]?\\s*" + NUMBER + GAP + NUMBER + GAP + NUMBER + "f?\\s*[)\\]]?");

    private final Measure measure;

    VectorKind(Measure measure) {
        this.measure = measure;
    }

    public Measure measure() {
        return measure;
    }

    /** The stored component that a shown one stands for. */
    public int storedAxis(Units units, int shownAxis) {
        return units == Units.UNITY ? (shownAxis + 1) % 3 : shownAxis;
    }

    /** Whether a shown component runs with (1) or against (-1) the stored one. */
    public int sign(Units units, int shownAxis) {
        if (this == SIZE || this == SCALE || !units.axes().isLeftHanded()) {
            return 1;
        }
        boolean flipped = this == ROTATION ? shownAxis != 0 : storedAxis(units, shownAxis) == 1;
        return flipped ? -1 : 1;
    }

    /**
     * Reads a vector that was copied from Unreal's details panel or Unity's inspector, each in its own axes, or three
     * plain numbers in the axes shown.
     */
    public Optional<Vec3> paste(Units shown, String text) {
        if (text.length() > 200) {
            return Optional.empty();
        }
        for (List<String> names : List.of(List.of("X", "Y", "Z"), List.of("Roll", "Pitch", "Yaw"))) {
            List<String> found = new ArrayList<>();
            for (String name : names) {
                Matcher part =
                        Pattern.compile("(?i)\\b" + name + "\\s*=\\s*" + NUMBER).matcher(text);
                if (part.find()) {
                    found.add(part.group(1));
                }
            }
            if (found.size() == 3 && (this == ROTATION || names.contains("X"))) {
                return stored(Units.UNREAL, found);
            }
        }
        Matcher plain = PLAIN.matcher(text.strip());
        return plain.matches()
                ? stored(
                        plain.group(1) == null ? shown : Units.UNITY,
                        List.of(plain.group(2), plain.group(3), plain.group(4)))
                : Optional.empty();
    }

    private Optional<Vec3> stored(Units units, List<String> numbers) {
        Vec3 stored = Vec3.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            double shown = sign(units, axis) * Double.parseDouble(numbers.get(axis));
            stored = stored.with(storedAxis(units, axis), units.toStored(measure, shown));
        }
        return Optional.of(stored).filter(Vec3::isFinite);
    }
}
