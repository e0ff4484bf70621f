package trajlab.ui.viewport;

/** Whether a line is hidden by the solids in front of it. */
public enum LineDepth {
    /** Hidden behind them. */
    HIDDEN,
    /** Faint behind them. */
    GHOSTED,
    /** Drawn over them. */
    ON_TOP
}
