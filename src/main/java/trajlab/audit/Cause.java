package trajlab.audit;

import java.util.Locale;

/** Why a shot was judged as it was. The manual gives the order in which they are tried. More may be added. */
public enum Cause {
    SERVER_ONLY,
    NOT_RECORDED,
    SHOT_LOST,
    REJECTED,
    AGREED,
    BLOCKED,
    NOT_VISIBLE,
    UNEXPLAINED,
    TARGET_DEAD,
    ORIGIN_MISMATCH,
    SEED_MISMATCH,
    AIM_MISMATCH,
    REWIND_CAPPED,
    HISTORY_EXPIRED,
    TICK_ROUNDING,
    REWIND_OFFSET,
    TELEPORT,
    NOT_REWOUND,
    POSITION_MISMATCH,
    POSE_MISMATCH,
    RIG_MISMATCH,
    PATH_MISMATCH,
    COMBINED;

    /** The name that reports and commands use. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether both files could have the shot, so that it counts among those that could be disputed. */
    public boolean isCompared() {
        return this != SERVER_ONLY && this != NOT_RECORDED;
    }

    public boolean isDisputed() {
        return isCompared() && this != AGREED;
    }
}
