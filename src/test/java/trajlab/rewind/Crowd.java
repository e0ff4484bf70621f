package trajlab.rewind;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Samples;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;

/** Players of 19 hitboxes who run in circles and wave their limbs, 5 m apart. */
public final class Crowd {
    public static final int HITBOXES = 19;

    public final Rig rig;
    public final History history;
    public final List<Actor> actors = new ArrayList<>();
    private final List<Vec3> homes = new ArrayList<>();

    public Crowd(int players, double historyLength, Random random) {
        List<Hitbox> hitboxes = new ArrayList<>();
        for (int i = 0; i < HITBOXES; i++) {
            Primitive shape = i == 0
                    ? new Sphere(0.12)
                    : i % 4 == 0 ? new Box(new Vec3(0.2, 0.3, 0.15)) : new Capsule(0.06, 0.25);
            Vec3 at = Samples.point(random, 0.25).with(2, 1.7 - 1.5 * i / HITBOXES);
            hitboxes.add(Hitbox.of(i == 0 ? "head" : "bone" + i, shape, new Pose(at, Samples.rotation(random))));
        }
        rig = Rig.of(hitboxes);
        history = new History(historyLength);
        for (int i = 0; i < players; i++) {
            actors.add(history.add("p" + i, rig));
            homes.add(Samples.point(random, 2.5 * Math.sqrt(players)).with(2, 0));
        }
    }

    public Pose root(int player, double time) {
        Quat facing = Quat.aboutAxis(Vec3.Z, 2 * time + player);
        return new Pose(homes.get(player).plus(facing.rotate(Vec3.X), 2.5), facing);
    }

    public double[] poses(int player, double time) {
        double[] poses = new double[Pose.SIZE * HITBOXES];
        for (int i = 0; i < HITBOXES; i++) {
            double swing = Math.sin(9 * time + i + player);
            new Pose(Vec3.X.times(0.1 * swing), Quat.aboutAxis(Vec3.Y, 0.1 * swing))
                    .times(rig.hitboxes().get(i).rest())
                    .write(poses, Pose.SIZE * i);
        }
        return poses;
    }

    public void recordFrame(double time) {
        history.beginFrame(time);
        for (int i = 0; i < actors.size(); i++) {
            actors.get(i).record(root(i, time), poses(i, time));
        }
    }
}
