package trajlab.netsim;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.rewind.Figure;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;

/**
 * The replicated actors, the players first and then the doors, and where each really is at every tick. That depends on
 * neither the links nor the policy, so the runs of a sweep share it.
 */
final class Cast {
    final List<Member> members = new ArrayList<>();
    /** The level without the doors, which hitscan meets as actors. */
    final World fixedLevel;

    private final double tickRate;
    private final Map<Integer, List<Stance>> stances = new ConcurrentHashMap<>();

    record Member(String id, Rig rig, boolean door, DoubleFunction<Stance> truth) {}

    /** An actor's pose, and its hitboxes' within it. */
    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    record Stance(Pose root, double[] hitboxes) {
        static Stance of(Figure figure, double time) {
            double[] poses = new double[Pose.SIZE * figure.rig().size()];
            for (int i = 0; i < figure.rig().size(); i++) {
                figure.hitboxAt(i, time).write(poses, Pose.SIZE * i);
            }
            return new Stance(figure.rootAt(time), poses);
        }

        Stance toward(Stance later, double share) {
            if (share == 0) {
                return this;
            }
            double[] poses = new double[hitboxes.length];
            for (int at = 0; at < poses.length; at += Pose.SIZE) {
                Pose.of(hitboxes, at)
                        .interpolate(Pose.of(later.hitboxes, at), share)
                        .write(poses, at);
            }
            return new Stance(root.interpolate(later.root, share), poses);
        }
    }

    Cast(Scenario scenario) {
        tickRate = scenario.tickRate();
        for (Scenario.Player player : scenario.players()) {
            members.add(
                    new Member(player.id(), player.figure().rig(), false, time -> Stance.of(player.figure(), time)));
        }
        World.Builder fixed = scenario.level().emptied();
        for (Solid solid : scenario.level().solids()) {
            if (!solid.motion().isFixed() && solid.shape() instanceof Primitive shape && !(shape instanceof Cylinder)) {
                Rig rig = Rig.of(List.of(Hitbox.of("body", shape, Pose.IDENTITY)));
                double[] rest = {0, 0, 0, 0, 0, 0, 1};
                members.add(new Member(
                        freeId(solid.name()),
                        rig,
                        true,
                        time -> new Stance(solid.motion().poseAt(time), rest)));
            } else {
                fixed.add(solid);
            }
        }
        fixedLevel = fixed.build();
    }

    private String freeId(String name) {
        return indexOf(name) < 0 ? name : freeId(name + "'");
    }

    int indexOf(String id) {
        return members.stream().map(Member::id).toList().indexOf(id);
    }

    double timeOf(int tick) {
        return tick / tickRate;
    }

    List<Stance> at(int tick) {
        return stances.computeIfAbsent(
                tick,
                key -> members.stream()
                        .map(member -> member.truth().apply(timeOf(tick)))
                        .toList());
    }
}
