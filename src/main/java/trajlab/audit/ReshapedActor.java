package trajlab.audit;

import trajlab.geometry.Pose;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;

/** An actor with other hitboxes: those of another machine, or those that a faulty recorder should have written. */
record ReshapedActor(HitboxTimeline actor, Rig rig, Poses poses) implements HitboxTimeline {
    /** The pose of a hitbox of the new rig, within the actor. */
    interface Poses {
        Pose at(int index, double age);
    }

    /** The server's actor with the client's shapes. A hitbox that the server does not pose stands as the client has it. */
    static ReshapedActor withRigOf(HitboxTimeline server, HitboxTimeline client) {
        Rig own = server.rig();
        Rig other = client.rig();
        boolean sameOrder = RigComparison.haveSameNames(own, other);
        return new ReshapedActor(server, other, (index, age) -> {
            int same =
                    sameOrder ? index : own.indexOf(other.hitboxes().get(index).name());
            if (same < 0) {
                return client.hitboxAt(index, age);
            }
            Pose pose = server.hitboxAt(same, age);
            boolean atRest = pose.position()
                                    .distance(own.hitboxes().get(same).rest().position())
                            < 1e-9
                    && client.hitboxAt(index, age)
                                    .position()
                                    .distance(other.hitboxes().get(index).rest().position())
                            < 1e-9;
            return atRest ? client.hitboxAt(index, age) : pose;
        });
    }

    @Override
    public String id() {
        return actor.id();
    }

    @Override
    public boolean isAliveAt(double age) {
        return actor.isAliveAt(age);
    }

    @Override
    public Pose rootAt(double age) {
        return actor.rootAt(age);
    }

    @Override
    public Pose hitboxAt(int index, double age) {
        return poses.at(index, age);
    }

    @Override
    public double reachAt(double age) {
        return actor.reachAt(age) + Math.max(0, rig.restReach() - actor.rig().restReach());
    }

    @Override
    public double keyAtOrBefore(double age) {
        return actor.keyAtOrBefore(age);
    }

    @Override
    public double keyAfter(double age) {
        return actor.keyAfter(age);
    }
}
