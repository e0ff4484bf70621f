package trajlab.audit;

import java.util.Locale;

/** What a server got wrong when it put an actor back in time. Where two fit equally well, the earlier is named. */
public enum StalePart {
    EVERYTHING("was not rewound"),
    POSE("kept its present pose"),
    ROTATION("kept its present rotation"),
    POSITION("kept its present position"),
    POSE_AND_ROTATION("kept its present pose and rotation"),
    POSITION_AND_ROTATION("kept its present position and rotation"),
    SLOT_LATE("was read from the history one slot late"),
    SLOT_EARLY("was read from the history one slot early"),
    TWO_SLOTS_LATE("was read from the history two slots late"),
    TWO_SLOTS_EARLY("was read from the history two slots early"),
    SLOT_BEFORE("was read from the slot before the rewind time, without interpolation"),
    SLOT_AFTER("was read from the slot after the rewind time, without interpolation"),
    NEAREST_SLOT("was read from the nearest slot, without interpolation"),
    /** Its {@code tested} record differs from the history in none of the ways above. */
    OTHER("was not where the history has it");

    private final String phrase;

    StalePart(String phrase) {
        this.phrase = phrase;
    }

    /** The name that commands use. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Completes a sentence whose subject is the actor. */
    String phrase() {
        return phrase;
    }

    /** Whether a part was left at the present, as opposed to the history being read at the wrong place. */
    boolean isLeftAtPresent() {
        return compareTo(SLOT_LATE) < 0;
    }
}
