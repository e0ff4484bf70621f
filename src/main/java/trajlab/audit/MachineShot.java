package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    /** The sum over its hits; NaN unless they all give theirs. */
    public double damage() {
        return hits().stream()
                .filter(hit -> hit.target() != null)
                .mapToDouble(HitRecord::damage)
                .sum();
    }
}
