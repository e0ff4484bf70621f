package trajlab.session;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import trajlab.files.Json;

/**
 * A client's {@code correction} record: it went back to the server's state, and simulated some frames again.
 *
 * @param time when it did so, on its own clock
 * @param bodies those that the record gives as the cause, the largest error first
 */
public record CorrectionRecord(double time, int frames, List<BodyError> bodies) {
    /** A record that claims to have redone more frames is not stepped through. */
    private static final int MAX_FRAMES = 10_000;

    /** A body's error as recorded, or NaN if the record has none, and the reason as the record has it. */
    public record BodyError(String id, String reason, double error) {}

    /** Empty if the fields are not those of a correction, since a game may use the type for a record of its own. */
    static Optional<CorrectionRecord> read(Map<String, Object> fields) {
        if (!(fields.get("time") instanceof Double time
                && Double.isFinite(time)
                && fields.get("frames") instanceof Double frames
                && frames >= 0
                && frames <= MAX_FRAMES)) {
            return Optional.empty();
        }
        List<BodyError> bodies = Json.items(fields.get("bodies")).stream()
                .map(Json::members)
                .filter(body -> body.get("id") instanceof String)
                .map(body -> new BodyError(
                        String.valueOf(body.get("id")),
                        body.get("reason") instanceof String reason ? reason : "position",
                        body.get("error") instanceof Double error ? error : Double.NaN))
                .sorted(Comparator.comparingDouble(body -> -body.error()))
                .toList();
        return Optional.of(new CorrectionRecord(time, frames.intValue(), bodies));
    }
}
