package trajlab.analysis.balance;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import trajlab.ballistics.Solid;
import trajlab.character.Humanoid;
import trajlab.character.Route;
import trajlab.character.RoutedCharacter;
import trajlab.geometry.Keyframe;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.Characters;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Targets;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Skeleton;
import trajlab.table.DataTable;

/**
 * The character that weapons are tried on. It stands at the origin and faces shots that come along +X, or strafes along Y.
 *
 * @param aimed the index of the hitbox that is aimed at, which counts as the engagement's zone
 */
record TargetDummy(RoutedCharacter figure, int aimed, String zone, double strafeSpeed) {
    /** It turns back after this many metres. */
    static final double STRAFE_WIDTH = 4;

    private static final String CHEST = "spine_02";

    static Entry object(Engagement engagement) {
        return Entry.EMPTY.withJson(ObjectFields.RIG.key(), engagement.target().get(Targets.RIG));
    }

    static TargetDummy of(Project project, Engagement engagement, double strafeSpeed) {
        List<Skeleton.Attachment> own = Characters.walker(project, object(engagement), "target", Optional.empty())
                .orElseThrow()
                .attachments();
        Quat facing = Quat.aboutAxis(Vec3.Z, Math.PI);
        List<Keyframe> keys = IntStream.range(0, strafeSpeed > 0 ? 3 : 1)
                .mapToObj(i -> new Keyframe(
                        i == 0 ? 0 : i * STRAFE_WIDTH / strafeSpeed,
                        new Pose(Vec3.Y.times(strafeSpeed > 0 ? STRAFE_WIDTH * (i % 2 - 0.5) : 0), facing)))
                .toList();
        RoutedCharacter figure = new RoutedCharacter(
                "target",
                Humanoid.INSTANCE,
                own.isEmpty() ? Humanoid.INSTANCE.hitboxes() : own,
                new Route(keys, strafeSpeed > 0, false, List.of()),
                "",
                1);
        List<String> names = figure.rig().hitboxes().stream()
                .map(hitbox -> DataTable.fold(hitbox.name()))
                .toList();
        String wanted = DataTable.fold(engagement.zone());
        int aimed = IntStream.range(0, names.size())
                .filter(i -> names.get(i).equals(wanted) || names.get(i).startsWith(wanted + "_"))
                .findFirst()
                .orElse(Math.max(0, names.indexOf(CHEST)));
        return new TargetDummy(figure, aimed, engagement.zone(), strafeSpeed);
    }

    /** Returns its hitboxes as still solids, with its feet at the origin. */
    List<Solid> solidsAt(double time) {
        Pose toFeet = Pose.at(figure.rootAt(time).position().negated());
        return IntStream.range(0, figure.rig().size())
                .mapToObj(i -> {
                    Hitbox hitbox = figure.rig().hitboxes().get(i);
                    return Solid.builder(Integer.toString(i), hitbox.shape())
                            .pose(toFeet.times(figure.hitboxInWorld(i, time)))
                            .hitbox(true)
                            .actor(figure.id())
                            .channel(hitbox.channel())
                            .build();
                })
                .toList();
    }

    /** Returns which hitbox one of those solids is. */
    static int indexOf(Solid solid) {
        return Integer.parseInt(solid.name());
    }

    String zoneOf(int hitbox) {
        return hitbox == aimed ? zone : figure.rig().hitboxes().get(hitbox).name();
    }

    Vec3 aimPoint(double time) {
        return figure.hitboxInWorld(aimed, time).position();
    }

    /** Returns the time that it takes to strafe there and back, in s; 0 if it stands. */
    double period() {
        return strafeSpeed > 0 ? 2 * STRAFE_WIDTH / strafeSpeed : 0;
    }
}
