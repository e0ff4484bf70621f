package trajlab.rewind;

/** The times at which an actor spawns, dies and teleports. One that has never spawned is alive until it dies. */
public final class ActorLives {
    private final SortedTimes spawns = new SortedTimes();
    private final SortedTimes deaths = new SortedTimes();
    private final SortedTimes cuts = new SortedTimes();

    /** A life begins at this time. Nothing is interpolated across it. */
    public void spawn(double time) {
        spawns.add(time);
        cuts.add(time);
    }

    /** A life ends at this time. */
    public void die(double time) {
        deaths.add(time);
    }

    /** It jumps at this time, so nothing is interpolated across it. */
    public void teleport(double time) {
        cuts.add(time);
    }

    /** Whether a life has begun by a time, and has not ended. */
    public boolean isAliveAt(double time) {
        double born = spawns.atOrBefore(time);
        double died = deaths.atOrBefore(time);
        if (born == Double.NEGATIVE_INFINITY) {
            // A first spawn that follows a death is a respawn: the life before it began off the record.
            return died == born && (spawns.size() == 0 || deaths.after(time) <= spawns.get(0));
        }
        return born >= died;
    }

    /** Whether it is alive at a time, and still in that same life at a later one. */
    public boolean livesThrough(double from, double to) {
        return isAliveAt(from) && (to <= from || (isAliveAt(to) && spawns.atOrBefore(to) <= from));
    }

    /** The last death up to a time; minus infinity if there is none. */
    public double deathAtOrBefore(double time) {
        return deaths.atOrBefore(time);
    }

    /** Whether it teleported or spawned after one time and up to another. */
    public boolean isCutWithin(double after, double upTo) {
        return cuts.atOrBefore(upTo) > after;
    }

    /**
     * Returns how far to go from one frame to the next at a time between them. Across a cut the earlier frame holds
     * until the cut, and the later one from it.
     *
     * @param leaves when it starts to move from the earlier frame; later than that frame if it was left out of some
     */
    public double share(double earlier, double leaves, double later, double time) {
        double cut = cuts.atOrBefore(later);
        if (cut > earlier) {
            return time >= cut ? 1 : 0;
        }
        return time <= leaves ? 0 : time >= later ? 1 : (time - leaves) / (later - leaves);
    }

    /** The last spawn, death or teleport up to a time; minus infinity if there is none. */
    public double changeAtOrBefore(double time) {
        return Math.max(cuts.atOrBefore(time), deaths.atOrBefore(time));
    }

    /** The first spawn, death or teleport after a time; infinite if there is none. */
    public double changeAfter(double time) {
        return Math.min(cuts.after(time), deaths.after(time));
    }

    void dropBefore(double time) {
        spawns.dropBefore(time);
        deaths.dropBefore(time);
        cuts.dropBefore(time);
    }
}
