package trajlab.ballistics;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How hard each physical material is to get through. */
@FunctionalInterface
public interface Toughness {
    /** Returns the toughness in MPa, finite and 0 or more. The material is null for a solid without one. */
    double of(@Nullable String material);

    /** Looks names up in any case, as Unreal does, and gives the fallback for the rest. */
    static Toughness table(Map<String, Double> rows, double fallback) {
        Map<String, Double> copy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        rows.forEach((name, value) -> copy.put(name, RangeChecks.atLeastZero("the toughness of " + name, value)));
        RangeChecks.atLeastZero("the fallback toughness", fallback);
        return material -> material == null ? fallback : copy.getOrDefault(material, fallback);
    }
}
