package trajlab.ui.effects;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.project.HitEffects;
import trajlab.project.LauncherFields;
import trajlab.project.SolvedScene;
import trajlab.project.TableRole;

/**
 * A place where a shot met or left a surface, with the effect that the tables give it.
 *
 * @param time world time
 * @param audible an exit throws particles and leaves a hole, but makes no sound of its own
 */
record EffectHit(
        double time, Solid solid, Vec3 point, Vec3 normal, double radius, HitEffects.Effect effect, boolean audible) {
    static List<EffectHit> all(SolvedScene solved) {
        List<EffectHit> hits = new ArrayList<>();
        Map<List<String>, HitEffects.Effect> effects = new HashMap<>();
        for (SolvedScene.Volley volley : solved.volleys()) {
            String table = TableRole.HIT_EFFECTS.path(solved.project(), volley.type());
            double radius = volley.launch().type().radius();
            for (Shot shot : volley.launcher().get(LauncherFields.HIDDEN) ? List.<Shot>of() : volley.shots()) {
                for (ShotEvent event : shot.events()) {
                    Solid solid = event.solid();
                    Vec3 normal = event.normal();
                    if (solid != null && normal != null && (event.type().isHit() || event.type() == EventType.EXIT)) {
                        HitEffects.Effect effect = effects.computeIfAbsent(
                                List.of(table, Objects.requireNonNullElse(event.material(), "")),
                                key -> HitEffects.of(solved.project(), table, key.get(1)));
                        Vec3 point = event.position().plus(normal, event.type() == EventType.BOUNCE ? -radius : 0);
                        hits.add(new EffectHit(
                                shot.launch().time() + event.time(),
                                solid,
                                point,
                                normal,
                                radius,
                                effect,
                                event.type().isHit()));
                    }
                }
            }
        }
        return hits;
    }

    /** Returns the sounds of the hits from one time up to a later one, each once. */
    static Set<Path> soundsBetween(List<EffectHit> hits, double from, double to) {
        return hits.stream()
                .filter(hit -> hit.audible && hit.time >= from && hit.time < to)
                .flatMap(hit -> hit.effect.soundFile().stream())
                .collect(Collectors.toSet());
    }

    /** Returns this hit where its solid has carried it by a later time. */
    EffectHit carriedTo(double later) {
        if (solid.motion().isFixed()) {
            return this;
        }
        Pose then = solid.motion().poseAt(time);
        Pose now = solid.motion().poseAt(later);
        Vec3 turned = now.rotation().rotate(then.rotation().inverse().rotate(normal));
        return new EffectHit(time, solid, now.toWorld(then.toLocal(point)), turned, radius, effect, audible);
    }
}
