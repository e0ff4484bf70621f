package trajlab.geometry;

/** The pose of a moving object at one world time, in seconds. */
public record Keyframe(double time, Pose pose) {}
