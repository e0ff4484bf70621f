package trajlab.ui.viewport;

/** How a line stands to the solids in front of it. */
public enum LineDepth {
    /** Hidden behind them. */
    HIDDEN,
    /** Faint behind them. */
    GHOSTED,
    /** Drawn over them. */
    ON_TOP
}
