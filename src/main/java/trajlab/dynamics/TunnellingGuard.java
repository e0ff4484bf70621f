package trajlab.dynamics;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import trajlab.ballistics.Solid;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/**
 * Cuts a fast body's step short where it would pass through something, so that the next step finds the contact. It
 * tries the shapes at points along the step, near enough together that nothing fits between two of them.
 */
final class TunnellingGuard {
    private final OdeBody[] slots;
    private final LevelColliders level;
    private final ContactJoints contacts;

    TunnellingGuard(OdeBody[] slots, LevelColliders level, ContactJoints contacts) {
        this.slots = slots;
        this.level = level;
        this.contacts = contacts;
    }

    /**
     * Shortens one body's step in the next states, and that of any body that it meets.
     *
     * @param collides whether it collides with another
     */
    void check(OdeBody slot, BodyState[] next, double time, Predicate<OdeBody> collides) {
        Vec3 way = way(slot, next);
        double core = slot.core * slot.state.scale();
        if (way.length() <= core) {
            return;
        }
        double reach = slot.reach * slot.state.scale();
        double share = 1;
        // The step was already cut where its centre meets the level. This finds what only its edges meet.
        Aabb swept =
                slot.box.union(new Aabb(slot.box.min().plus(way), slot.box.max().plus(way)));
        for (Solid solid : level.near(swept, time)) {
            DoubleConsumer touch = at -> level.touch(
                    slot.geom, Aabb.around(place(slot, next, at), Vec3.ONE.times(reach)), solid, time, contacts);
            touch.accept(1);
            boolean stopped = contacts.opposes(way.normalized());
            contacts.discard();
            share = stopped ? share : Math.min(share, firstOverlap(touch, way.length(), core));
        }
        OdeBody met = null;
        for (OdeBody other : slots) {
            Vec3 relative = way.minus(way(other, next));
            double cores = core + other.core * other.state.scale();
            Vec3 from = slot.pose.position();
            if (!other.box.isEmpty()
                    && relative.length() > cores
                    && other.pose.position().distanceToLine(from, from.plus(relative))
                            <= reach + other.reach * other.state.scale()
                    && collides.test(other)) {
                DoubleConsumer touch = at -> {
                    place(slot, next, at);
                    place(other, next, at);
                    contacts.find(slot.geom, other.geom);
                };
                double found = firstOverlap(touch, relative.length(), cores / 2);
                OdeTypes.place(other.geom, other.pose);
                met = found < share ? other : met;
                share = Math.min(share, found);
            }
        }
        OdeTypes.place(slot.geom, slot.pose);
        for (OdeBody cut : met == null ? List.of(slot) : List.of(slot, met)) {
            if (share < 1 && way(cut, next).lengthSquared() > 0) {
                next[cut.index] = next[cut.index].withPose(poseAt(cut, next, share));
            }
        }
    }

    /** The first share of a step at which two shapes overlap clearly more than at its start; 1 if they never do. */
    private double firstOverlap(DoubleConsumer findContactsAt, double length, double core) {
        findContactsAt.accept(0);
        double allowed = Math.max(0, contacts.discard()) + core / 8;
        int count = (int) Math.ceil(length / (core / 2));
        for (int i = 1; i < count; i++) {
            findContactsAt.accept(i / (double) count);
            if (contacts.discard() > allowed) {
                return i / (double) count;
            }
        }
        return 1;
    }

    private static Vec3 way(OdeBody slot, BodyState[] next) {
        return slot.character == null ? next[slot.index].position().minus(slot.state.position()) : Vec3.ZERO;
    }

    private static Pose poseAt(OdeBody slot, BodyState[] next, double share) {
        return slot.character == null ? slot.pose.interpolate(next[slot.index].pose(), share) : slot.pose;
    }

    private static Vec3 place(OdeBody slot, BodyState[] next, double share) {
        Pose pose = poseAt(slot, next, share);
        OdeTypes.place(slot.geom, pose);
        return pose.position();
    }
}
