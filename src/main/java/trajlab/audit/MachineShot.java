package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import trajlab.geometry.Vec3;
import trajlab.session.HitRecord;
import trajlab.session.MachineLog;
import trajlab.session.ShotRecord;

/** What one machine recorded of a shot. */
public record MachineShot(MachineLog log, ShotRecord shot) {
    public List<HitRecord> hits() {
        return log.hits(shot.id());
    }

    /** The hitboxes that it counted, in order. A refused claim does not count. */
    public List<HitTarget> verdict() {
        List<HitTarget> targets = new ArrayList<>();
        for (HitRecord hit : hits()) {
            if (hit.target() != null && hit.hitbox() != null && hit.rejected() == null) {
                targets.add(new HitTarget(hit.target(), hit.hitbox()));
            }
        }
        return targets;
    }

    /** Its reason for refusing the shot or a claim. */
    public Optional<String> refusal() {
        return Optional.ofNullable(shot.rejected())
                .or(() -> hits().stream()
                        .flatMap(hit -> Optional.ofNullable(hit.rejected()).stream())
                        .findFirst());
    }

    /** The hit on the world that ended the shot, if any. A shot that went on to hit an actor passed through the world. */
    Optional<HitRecord> finalWorldHit() {
        List<HitRecord> hits = hits();
        return hits.isEmpty()
                ? Optional.empty()
                : Optional.of(hits.get(hits.size() - 1)).filter(hit -> hit.world() != null);
    }

    /** Where the world ended the shot, if the record says. */
    Optional<Vec3> worldStop() {
        return finalWorldHit().map(HitRecord::position);
    }

    /** "server" or "client". */
    String role() {
        return log.header().isServer() ? "server" : "client";
    }

    /** The sum over its hits; NaN unless they all give theirs. */
    public double damage() {
        return hits().stream()
                .filter(hit -> hit.target() != null)
                .mapToDouble(HitRecord::damage)
                .sum();
    }
}
