package trajlab.project;

/** What a number measures. Files hold it in the unit named here. */
public enum Quantity {
    NONE(""),
    LENGTH("m"),
    SPEED("m/s"),
    ACCELERATION("m/s²"),
    MASS("kg"),
    TIME("s"),
    /** A time that people give in milliseconds, such as a ping. */
    LATENCY("s"),
    /** A share from 0 to 1 that people give as a percentage, such as packet loss. */
    SHARE(""),
    ANGLE("°"),
    /** Shots a minute. */
    FIRE_RATE("rpm"),
    TOUGHNESS("MPa"),
    DENSITY("kg/m³"),
    IMPULSE("N·s");

    private final String unit;

    Quantity(String unit) {
        this.unit = unit;
    }

    /** Whether its numbers change with the unit of length. */
    public boolean hasLength() {
        return this == LENGTH || this == SPEED || this == ACCELERATION;
    }

    public String unit() {
        return unit;
    }
}
