package trajlab.netsim.replica;

import trajlab.dynamics.DriveInput;

/** The input that a machine had for the step from a frame, and how it came by it. */
public record FrameInput(int frame, DriveInput input, Source source) {
    public enum Source {
        /** The player's own machine read it from the controls. */
        LOCAL,
        ON_TIME,
        /** It is that of an earlier frame, which has only now arrived. */
        LATE,
        /** Several were due at once, and this is their mean with the newest's jump. */
        MERGED,
        /** It is missing, and this lies between its neighbours. */
        INTERPOLATED,
        /** It is missing, and so are all later ones, so the last is used again. */
        HELD,
        /** The client has been silent, and the controls are let go. */
        NONE
    }
}
