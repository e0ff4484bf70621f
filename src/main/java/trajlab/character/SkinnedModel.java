package trajlab.character;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import trajlab.geometry.Pose;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.Skin;
import trajlab.mesh.Skin.Clip;
import trajlab.mesh.Skin.Local;
import trajlab.rewind.Skeleton;
import trajlab.rewind.Skeleton.Attachment;

/** A skinned glTF as a character. Its clips are chosen by their names to suit the gait. */
public final class SkinnedModel implements CharacterBody {
    private final Skin skin;
    private final Skeleton skeleton;
    private final Transform actorFromFile;
    private final List<Attachment> fitted;

    public SkinnedModel(Skin skin) {
        this.skin = skin;
        skeleton = new Skeleton(
                skin.joints().stream()
                        .map(joint -> new Skeleton.Bone(
                                joint.name(), joint.parent(), joint.rest().toTransform()))
                        .toList(),
                List.of());
        // A glTF model faces +Z, with +Y up.
        actorFromFile = new Transform(Vec3.Y, Vec3.Z, Vec3.X, Vec3.ZERO);
        fitted = CapsuleFit.of(skin, actorFromFile, poses(skin.rest()));
    }

    @Override
    public List<String> bones() {
        return skin.joints().stream().map(Skin.Joint::name).toList();
    }

    @Override
    public List<Attachment> hitboxes() {
        return fitted;
    }

    @Override
    public List<String> animations() {
        return skin.clips().stream().map(Clip::name).toList();
    }

    @Override
    public List<Pose> pose(Gait gait, String animation) {
        Optional<Clip> chosen = animation.isEmpty() ? Optional.empty() : clip(animation);
        if (chosen.isPresent()) {
            return poses(looped(chosen.get(), gait.time()));
        }
        List<Local> pose = clip("idle").map(clip -> looped(clip, gait.time())).orElseGet(skin::rest);
        DoubleUnaryOperator inStep = duration -> duration * gait.cycles();
        pose = blend(pose, clip("walk").or(() -> clip("run")), inStep, gait.moving());
        pose = blend(pose, clip("run"), inStep, gait.running());
        pose = blend(pose, clip("crouch"), duration -> gait.time(), gait.crouch());
        return poses(blend(
                pose, clip("jump"), duration -> 0.99 * duration * gait.airborne(), Math.min(1, 3 * gait.airborne())));
    }

    /** The clip with the shortest name that holds the word, in any case. */
    public Optional<Clip> clip(String word) {
        return skin.clips().stream()
                .filter(clip -> clip.name().toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT)))
                .min(Comparator.comparingInt(clip -> clip.name().length()));
    }

    private List<Local> looped(Clip clip, double time) {
        return skin.sample(clip, clip.duration() > 0 ? time - clip.duration() * Math.floor(time / clip.duration()) : 0);
    }

    private List<Local> blend(List<Local> from, Optional<Clip> clip, DoubleUnaryOperator timeOfDuration, double share) {
        if (clip.isEmpty() || share <= 0) {
            return from;
        }
        List<Local> to =
                looped(clip.get(), timeOfDuration.applyAsDouble(clip.get().duration()));
        return IntStream.range(0, to.size())
                .mapToObj(i -> from.get(i).blend(to.get(i), share))
                .toList();
    }

    private List<Pose> poses(List<Local> locals) {
        return skeleton.actorFromBones(locals.stream().map(Local::toTransform).toList()).stream()
                .map(bone -> actorFromFile.times(bone).pose())
                .toList();
    }
}
