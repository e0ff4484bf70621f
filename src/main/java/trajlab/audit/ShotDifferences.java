package trajlab.audit;

import java.util.Optional;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.session.RecordedHitboxes;
import trajlab.session.ShotRecord;

/** Measures how the two machines' inputs to one shot differ. Lengths are in m, and NaN where they are unknown. */
record ShotDifferences(Finding finding) {
    private ShotRecord client() {
        return finding.evidence().client().orElseThrow().shot();
    }

    double origins() {
        return client().origin().distance(finding.shot().origin());
    }

    /** In radians. */
    double directions() {
        Vec3 ours = client().direction();
        Vec3 theirs = finding.shot().direction();
        return Math.atan2(ours.cross(theirs).length(), ours.dot(theirs));
    }

    private Optional<RecordedHitboxes> target() {
        HitTarget target = finding.target();
        return finding.evidence().serverActors().stream()
                .filter(actor -> target != null && actor.id().equals(target.actor()))
                .findFirst();
    }

    /** How far the target moved between the time that the client drew and the time that the server tested. */
    double targetMotion() {
        double tested = finding.shot().rewindTo();
        return target().map(actor -> actor.rootAt(tested)
                        .position()
                        .distance(actor.rootAt(tested - finding.offset()).position()))
                .orElse(Double.NaN);
    }

    /** How long before the shot arrived the target's life had ended, in s. */
    double sinceDeath() {
        double now = finding.shot().time();
        return target().map(actor -> {
                    double died = actor.actor().endAtOrBefore(now);
                    return now - (Double.isFinite(died) ? died : actor.spawn().time());
                })
                .orElse(Double.NaN);
    }

    /** How far from the server's history the client drew the target's actor, or the hitbox within that actor. */
    double drawn(boolean hitbox) {
        HitTarget target = finding.target();
        StagedActor.Difference difference =
                target().map(finding.evidence()::difference).orElse(null);
        if (difference == null || target == null) {
            return Double.NaN;
        }
        StagedHitTest test = finding.evidence().clientTrial();
        double age =
                test.nearest(target).map(near -> test.test().timeAt(near.age())).orElse(0.0);
        int index = hitbox ? difference.drawn().rig().indexOf(target.hitbox()) : -1;
        Pose drawn =
                index < 0 ? difference.drawn().rootAt(age) : difference.drawn().hitboxAt(index, age);
        return drawn.position().distance(difference.history().pose(index, age).position());
    }

    /** The first difference between the rigs of an actor that either machine hit. */
    Optional<RigComparison> rigs() {
        ShotEvidence evidence = finding.evidence();
        return evidence.serverActors().stream()
                .filter(actor -> evidence.wasHit(actor.id()))
                .flatMap(actor ->
                        evidence
                                .drawn(actor.id())
                                .flatMap(drawn -> RigComparison.of(actor.rig(), drawn.rig()))
                                .stream())
                .findFirst();
    }
}
