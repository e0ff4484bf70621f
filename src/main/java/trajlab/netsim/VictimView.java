package trajlab.netsim;

import java.util.Optional;
import trajlab.analysis.DisplayUnits;
import trajlab.rewind.HitboxTimeline;

/**
 * A hit as its victim felt it: behind cover on their own screen when they learnt of it. The news takes half their ping,
 * and prediction puts their own character ahead of the server's by the other half.
 *
 * @param hiddenFor how long they had been hidden from the muzzle by then, in s
 * @param depth how far they had gone since, in m
 */
public record VictimView(double hiddenFor, double depth) {
    public String words(DisplayUnits scale) {
        return "the victim learns of it " + Math.round(1000 * hiddenFor) + " ms and "
                + scale.text(DisplayUnits.rounded(depth, 2), "m") + " into cover";
    }

    /** Empty if the shot did not count, or its victim was still in sight. */
    public static Optional<VictimView> of(MatchRun run, SimulatedShot shot) {
        String victim = shot.counted().map(SimulatedShot.Hit::actor).orElse(null);
        if (victim == null || shot.isServers()) {
            return Optional.empty();
        }
        ActorRoster roster = run.server.roster;
        int member = roster.indexOf(victim);
        HitboxTimeline figure = roster.truth.get(member);
        double seen = shot.countedAt + roster.players.get(member).ping();
        double hidden =
                CoverCheck.hiddenFor(run.server.view.level, shot.client().launch(), figure, seen, run.timeOf(1));
        return Double.isNaN(hidden)
                ? Optional.empty()
                : Optional.of(new VictimView(
                        hidden,
                        figure.rootAt(seen)
                                .position()
                                .distance(figure.rootAt(seen - hidden).position())));
    }
}
