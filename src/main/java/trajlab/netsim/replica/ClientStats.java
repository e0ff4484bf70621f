package trajlab.netsim.replica;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;

/**
 * One client's run in numbers, which {@code simulate --json} prints. Lengths are in m and times in s.
 *
 * @param inputDelay from an input until its player sees the effect
 * @param agreedAfter from when the server's bodies rested, or the client had joined, until it agreed for good; NaN if
 *     either never happened
 * @param bytesDown a second, while it was connected
 * @param jumps those in frames whose input the server has used or passed over
 */
public record ClientStats(
        int corrections,
        int resimulatedFrames,
        double meanError,
        double largestError,
        double largestPop,
        double inputDelay,
        double agreedAfter,
        @JsonProperty("bytesDownPerSecond") double bytesDown,
        @JsonProperty("bytesUpPerSecond") double bytesUp,
        int jumps,
        int jumpsMade) {
    public static ClientStats of(MatchRun run, ClientLog client) {
        MatchScenario.Player player = client.player();
        DoubleSummaryStatistics errors = Arrays.stream(client.errors)
                .filter(error -> !Double.isNaN(error))
                .summaryStatistics();
        double connected = Math.max(run.timeOf(1), Math.min(run.duration(), player.leavesAt()) - player.joinsAt());
        double agreed = Double.NaN;
        if (run.restsFrom().isPresent() && client.agreesFrom().isPresent()) {
            int from = Math.max(run.restsFrom().getAsInt(), client.joinedAt().orElse(0));
            agreed = run.timeOf(Math.max(0, client.agreesFrom().getAsInt() - from));
        }
        return new ClientStats(
                client.corrections().size(),
                client.corrections().stream().mapToInt(BodyCorrection::frames).sum(),
                errors.getAverage(),
                Math.max(0, errors.getMax()),
                client.largestPop,
                run.timeOf(run.scenario().lead(player) - client.offset()),
                agreed,
                Arrays.stream(client.down).asLongStream().sum() / connected,
                Arrays.stream(client.up).asLongStream().sum() / connected,
                (int) client.jumps.stream()
                        .filter(frame -> frame <= client.settled)
                        .count(),
                client.jumpsMade().size());
    }
}
