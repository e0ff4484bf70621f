package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.geometry.Box;
import trajlab.geometry.Capsule;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;
import trajlab.session.MachineLog;
import trajlab.session.RecordedHitboxes;

/**
 * A way in which recorders describe hitboxes wrongly.
 *
 * @param reason completes "they follow if"
 * @param correction gives an actor as the game really had it
 */
record RecorderMistake(String reason, Function<StagedActor, HitboxTimeline> correction) {
    /** The mistakes to try for a file in some axes. Where two fit equally well, the earlier is named. */
    static List<RecorderMistake> all(Axes axes) {
        List<RecorderMistake> all = new ArrayList<>();
        for (Vec3 along : List.of(Vec3.X, Vec3.Y)) {
            Vec3 own = axes.directionFromInternal(along).abs();
            Pose turn = new Pose(Vec3.ZERO, Quat.between(Vec3.Z, along));
            all.add(new RecorderMistake(
                    "capsules lie along their own " + (own.x() > 0 ? "X" : own.y() > 0 ? "Y" : "Z")
                            + " axis; a recording's lie along the up axis, so turn each capsule's pose by 90°",
                    actor -> new ReshapedActor(
                            actor,
                            actor.rig(),
                            (index, age) -> actor.rig().hitboxes().get(index).shape() instanceof Capsule
                                    ? actor.hitboxAt(index, age).times(turn)
                                    : actor.hitboxAt(index, age))));
        }
        all.add(
                frames(
                        -1,
                        "each shot is tested one frame earlier; the frames are off by one, so record them with the time that they show, or record \"tested\""));
        all.add(
                frames(
                        1,
                        "each shot is tested one frame later; the frames are off by one, so record them with the time that they show, or record \"tested\""));
        String length = "; \"length\" is the distance between the centres of the caps";
        all.add(capsules(
                "capsules are shorter by their two caps" + length,
                old -> new Capsule(old.radius(), Math.max(0, old.length() - 2 * old.radius()))));
        all.add(capsules(
                "capsules are longer by their two caps" + length,
                old -> new Capsule(old.radius(), old.length() + 2 * old.radius())));
        all.add(capsules("capsules are twice as long" + length, old -> new Capsule(old.radius(), 2 * old.length())));
        all.add(shapes(
                "boxes are twice as large; \"size\" is the full lengths, not the half extents",
                1,
                shape -> shape instanceof Box ? shape.scaled(2) : shape));
        all.add(shapes(
                "radii are half as large; \"radius\" is not the diameter",
                1,
                shape -> shape instanceof Capsule old
                        ? new Capsule(old.radius() / 2, old.length())
                        : shape instanceof Sphere ? shape.scaled(0.5) : shape));
        all.add(new RecorderMistake(
                "actors turn the other way; check the handedness of the rotations",
                actor -> new ReshapedActor(actor, actor.rig(), (index, age) -> {
                    Quat back = actor.rootAt(age).rotation().inverse();
                    return new Pose(Vec3.ZERO, back.times(back)).times(actor.hitboxAt(index, age));
                })));
        for (double factor : new double[] {100, 0.01, 39.37, 0.0254, 2.54, 0.3937}) {
            scales(all, factor, "; check the unit, which must be that of \"axes\"");
        }
        for (int percent = 50; percent <= 200; percent += percent < 130 ? 5 : 10) {
            if (percent != 100) {
                scales(all, percent / 100.0, "; check whether the actor's or the shapes' scale is left out");
            }
        }
        return all;
    }

    private static void scales(List<RecorderMistake> all, double factor, String hint) {
        String times = " about " + Json.number(factor) + " times as large" + hint;
        all.add(shapes("the hitboxes are" + times, 1, shape -> shape.scaled(factor)));
        all.add(shapes("the whole actors are" + times, factor, shape -> shape.scaled(factor)));
        all.add(shapes("the hitboxes' offsets are" + times, factor, shape -> shape));
    }

    private static RecorderMistake frames(int direction, String reason) {
        return new RecorderMistake(reason, actor -> {
            RecordedHitboxes recorded = actor.base().figure();
            MachineLog log = recorded.actor().log();
            double time = actor.base().instant();
            // A client's frames come at uneven times, and its shots fall on them.
            double next = direction > 0 ? log.frameAfter(time + 1e-5) : log.frameAtOrBefore(time - 1e-5);
            boolean onFrame = log.frameAtOrBefore(time + 1e-5) > time - 1e-5;
            double shifted = onFrame && Double.isFinite(next)
                    ? next
                    : time + direction / log.header().tickRate();
            return StagedActor.at(recorded, shifted, null);
        });
    }

    private static RecorderMistake capsules(String reason, UnaryOperator<Capsule> change) {
        return shapes(reason, 1, shape -> shape instanceof Capsule capsule ? change.apply(capsule) : shape);
    }

    private static RecorderMistake shapes(String reason, double offsets, UnaryOperator<Primitive> change) {
        UnaryOperator<Pose> moved = pose -> new Pose(pose.position().times(offsets), pose.rotation());
        return new RecorderMistake(
                reason,
                actor -> new ReshapedActor(
                        actor,
                        Rig.of(actor.rig().hitboxes().stream()
                                .map(box -> Hitbox.of(box.name(), change.apply(box.shape()), moved.apply(box.rest()))
                                        .withChannel(box.channel()))
                                .toList()),
                        (index, age) -> moved.apply(actor.hitboxAt(index, age))));
    }

    /** A machine's replay with this mistake corrected. */
    StagedHitTest applyTo(StagedHitTest replay) {
        return replay.against(replay.figures().stream()
                .map(actor -> correction.apply((StagedActor) actor))
                .toList());
    }
}
