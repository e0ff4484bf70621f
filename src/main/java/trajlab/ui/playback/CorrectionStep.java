package trajlab.ui.playback;

/** A frame within a correction. Step 0 is the server's frame that the client went back to. */
public record CorrectionStep<C>(C correction, int step) {}
