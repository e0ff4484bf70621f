package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodyState;

/** Something other than motion that happened to a body on one machine. */
public record BodyChange(Kind kind, int body, BodyState state) {
    public enum Kind {
        APPEAR,
        /** It left the world, or its client left the game. */
        VANISH,
        BREAK,
        /** A supported piece came loose. */
        LOOSEN,
        ATTACH,
        WELD,
        DETACH,
        /** Its owner's client took authority. */
        CLAIM,
        RELEASE
    }

    /** What happened between two pictures. */
    public static List<BodyChange> between(List<BodyState> before, List<BodyState> after) {
        List<BodyChange> changes = new ArrayList<>(0);
        for (int i = 0; i < after.size(); i++) {
            BodyState was = before.get(i);
            BodyState is = after.get(i);
            if (was.phase() == is.phase() && was.traits().equals(is.traits())) {
                continue;
            }
            BodyAttachment to = is.attachment();
            if (is.phase() == BodyPhase.BROKEN && was.phase() != BodyPhase.BROKEN) {
                changes.add(new BodyChange(Kind.BREAK, i, is));
            } else if (was.phase().isPresent() != is.phase().isPresent()) {
                changes.add(new BodyChange(is.phase().isPresent() ? Kind.APPEAR : Kind.VANISH, i, is));
            } else if (was.phase() == BodyPhase.FIXED && is.phase().isLoose()) {
                changes.add(new BodyChange(Kind.LOOSEN, i, is));
            }
            if (is.phase().isPresent() && !Objects.equals(was.attachment(), to)) {
                changes.add(new BodyChange(to == null ? Kind.DETACH : to.welded() ? Kind.WELD : Kind.ATTACH, i, is));
            }
            if (was.traits().claimed() != is.traits().claimed()) {
                changes.add(new BodyChange(is.traits().claimed() ? Kind.CLAIM : Kind.RELEASE, i, is));
            }
        }
        return changes;
    }
}
