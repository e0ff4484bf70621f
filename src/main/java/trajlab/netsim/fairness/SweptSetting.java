package trajlab.netsim.fairness;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import trajlab.analysis.DisplayUnits;
import trajlab.netsim.MatchScenario;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.Project;

/** A network setting that {@link FairnessSweep} can vary. */
public enum SweptSetting {
    CAP("cap", "Rewind cap", "ms", 0, 2000, 0, 50, 100, 150, 200, 250, 300, 400, 500),
    INTERPOLATION_DELAY("interpolation", "Interpolation delay", "ms", 0, 2000, 0, 16, 33, 50, 75, 100, 150, 200),
    TICK_RATE("tick-rate", "Tick rate", "Hz", 1, 240, 20, 30, 60, 64, 128),
    SEND_RATE("send-rate", "Send rate", "Hz", 1, 240, 5, 10, 20, 30, 60);

    private final String key;
    private final String title;
    private final String unit;
    private final double min;
    private final double max;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<Double> usual;

    SweptSetting(String key, String title, String unit, double min, double max, double... usual) {
        this.key = key;
        this.title = title;
        this.unit = unit;
        this.min = min;
        this.max = max;
        this.usual = Arrays.stream(usual).boxed().toList();
    }

    /** The name that commands use. */
    public String key() {
        return key;
    }

    public String title() {
        return title;
    }

    /** Of its values: ms or Hz. */
    public String unit() {
        return unit;
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    public List<Double> usualValues() {
        return usual;
    }

    /** Such as "150 ms". */
    public String words(double value) {
        return DisplayUnits.digits(value, 4) + " " + unit;
    }

    /** The value that a scenario has; for the delay, its first player's. */
    public double in(MatchScenario scenario) {
        return switch (this) {
            case CAP -> 1000 * scenario.settings().get(NetworkFields.CAP);
            case INTERPOLATION_DELAY -> 1000 * scenario.players().get(0).entry().get(NetworkFields.INTERPOLATION_DELAY);
            case TICK_RATE -> scenario.tickRate();
            case SEND_RATE -> scenario.settings().get(NetworkFields.SEND_RATE);
        };
    }

    public MatchScenario set(MatchScenario scenario, double value) {
        return switch (this) {
            case INTERPOLATION_DELAY -> scenario.withLinks(player -> true, edit(value));
            case TICK_RATE -> scenario.withTickRate(value);
            case CAP, SEND_RATE -> scenario.withSettings(edit(value));
        };
    }

    /** Gives a project the value: in its settings or, for the delay, in each player of the scenario. */
    public Project apply(Project project, MatchScenario scenario, double value) {
        return this == INTERPOLATION_DELAY
                ? project.edit(
                        scenario.players().stream()
                                .map(player -> player.entry().id())
                                .toList(),
                        edit(value))
                : project.withSettings(edit(value));
    }

    private UnaryOperator<Entry> edit(double value) {
        return entry -> switch (this) {
            // A history shorter than the cap would cap the rewind itself.
            case CAP ->
                entry.with(NetworkFields.CAP, value / 1000)
                        .with(NetworkFields.HISTORY, Math.max(value / 1000, entry.get(NetworkFields.HISTORY)));
            case INTERPOLATION_DELAY -> entry.with(NetworkFields.INTERPOLATION_DELAY, value / 1000);
            case TICK_RATE -> entry.with(NetworkFields.TICK_RATE, value);
            case SEND_RATE -> entry.with(NetworkFields.SEND_RATE, value);
        };
    }
}
