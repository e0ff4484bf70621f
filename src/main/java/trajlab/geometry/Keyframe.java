package trajlab.geometry;

/** Where a moving thing is at one world time, in seconds. */
public record Keyframe(double time, Pose pose) {}
