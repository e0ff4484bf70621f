package trajlab.netsim.fairness;

import java.nio.file.Path;
import java.util.List;
import trajlab.analysis.LabShots;
import trajlab.audit.Audit;
import trajlab.audit.DisputePatterns;
import trajlab.files.BadInputException;
import trajlab.session.Session;

/** Reads a population of pings from recordings. */
public final class RecordedPings {
    private RecordedPings() {}

    /**
     * Returns each player's median ping in each match, in s. Where shots have no {@code ping}, it is how old the player's
     * picture was, less an interpolation delay.
     *
     * @throws BadInputException if the files show none
     */
    public static List<Double> read(List<Path> paths, double interpolationDelay) {
        try (Session session = Session.read(paths)) {
            List<Double> pings = session.recordings().stream()
                    .flatMap(recording ->
                            DisputePatterns.groups(new Audit(recording).findings(), DisputePatterns.Grouping.PLAYER)
                                    .stream())
                    .map(player -> LabShots.median(player.findings().stream()
                            .mapToDouble(finding -> finding.ping().orElse(finding.delay() - interpolationDelay))
                            .filter(Double::isFinite)))
                    .filter(Double::isFinite)
                    .map(ping -> Math.max(0, Math.min(2, Math.rint(1000 * ping) / 1000)))
                    .toList();
            if (pings.isEmpty()) {
                throw new BadInputException(
                        paths.get(0), "", "no shot shows a ping; give the server's and a client's file of one match");
            }
            return pings;
        }
    }
}
