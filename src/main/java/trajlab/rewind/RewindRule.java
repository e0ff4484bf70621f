package trajlab.rewind;

import java.util.List;

/**
 * How a server chooses the time at which it tests a shot.
 *
 * @param cap the longest rewind, in s; may be infinite
 * @param history how much it keeps, in s
 * @param recordEvery seconds between the frames that it keeps; 0 for every tick
 * @param offset added to the time that it wants, in s; negative rewinds further
 */
public record RewindRule(String name, Basis basis, double cap, double history, double recordEvery, double offset) {
    /** What the server wants to rewind to. */
    public enum Basis {
        /** The time that the client was drawing. */
        CLIENT_TIME,
        /** That time, rounded down to a whole tick. */
        CLIENT_TICK,
        /** Half of the ping less 15 ms, without the interpolation delay. */
        HALF_PING,
        /** It does not rewind. */
        PRESENT
    }

    /** Refuses a negative cap, history or interval. */
    public RewindRule {
        if (!(cap >= 0 && history >= 0 && recordEvery >= 0 && Double.isFinite(history + recordEvery + offset))) {
            throw new IllegalArgumentException("a rewind's cap, history and record interval must be 0 s or more");
        }
    }

    /** Rewinds to just what the client drew, within a second. */
    static RewindRule exact() {
        return new RewindRule("Exact", Basis.CLIENT_TIME, Double.POSITIVE_INFINITY, 1, 0, 0);
    }

    /** The limits that shipped engines publish. Their other habits, such as boxes without rotation, are left out. */
    public static List<RewindRule> presets(double tickRate) {
        double none = Double.POSITIVE_INFINITY;
        return List.of(
                exact(),
                new RewindRule("None", Basis.PRESENT, 0, 1, 0, 0),
                new RewindRule("Source 2013", Basis.CLIENT_TICK, 1, 1, 0, 0),
                new RewindRule("Quake 3 Unlagged", Basis.CLIENT_TIME, none, 0.8, 0.05, 0),
                new RewindRule("Unreal Tournament 4", Basis.HALF_PING, 0.08, 0.3, 0, 0),
                new RewindRule("Photon Bolt", Basis.CLIENT_TICK, none, 1, 0, 0),
                new RewindRule("Photon Fusion", Basis.CLIENT_TIME, none, 0.2, 0, 0),
                new RewindRule("Unity Netcode for Entities", Basis.CLIENT_TICK, none, 16 / tickRate, 0, 0),
                new RewindRule("Mirror", Basis.CLIENT_TIME, none, 0.5, 0.1, 0),
                new RewindRule("lightyear", Basis.CLIENT_TIME, none, 35 / tickRate, 0, 0),
                new RewindRule("Battlefield 4", Basis.CLIENT_TIME, 0.25, 1, 0, 0));
    }

    /** Returns the same rule with another cap, in s. */
    public RewindRule withCap(double value) {
        return new RewindRule(name, basis, value, history, recordEvery, offset);
    }

    /** The time at which it tests a shot that arrives now. The ping is the round trip, in s. */
    public double rewindTo(double now, double clientTime, double ping, double tickRate) {
        double wanted = switch (basis) {
            case CLIENT_TIME -> clientTime;
            case CLIENT_TICK -> now - Math.ceil((now - clientTime) * tickRate - 1e-6) / tickRate;
            case HALF_PING -> now - Math.max(0, ping - 0.015) / 2;
            case PRESENT -> now;
        };
        return Math.min(now, Math.max(wanted + offset, now - Math.min(cap, history)));
    }
}
