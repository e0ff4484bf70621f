package trajlab.ballistics;

import trajlab.geometry.Arc;

/** A piece of a path that is one curve: the arc's own time 0 is at {@code start}. */
public record TimedArc(double start, double duration, Arc arc) {}
