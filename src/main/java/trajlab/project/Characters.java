package trajlab.project;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import trajlab.character.CharacterBody;
import trajlab.character.Humanoid;
import trajlab.character.Route;
import trajlab.character.RoutedCharacter;
import trajlab.character.SkinnedModel;
import trajlab.files.Json;
import trajlab.mesh.MeshFile;
import trajlab.project.Problems.Culprit;
import trajlab.rewind.Skeleton.Attachment;

/** Builds the moving hitboxes of a scene's characters, checks their fields, and edits their rigs. */
public final class Characters {
    /** Capsules are fitted once for as long as a model is in use. */
    private static final Map<MeshFile, CharacterBody> MODELS = Collections.synchronizedMap(new WeakHashMap<>());

    private Characters() {}

    /** Returns the figure of a character, unless its model is missing or has no skeleton. */
    public static Optional<RoutedCharacter> walker(Project project, Entry object, String id, Optional<MeshFile> model) {
        return physique(object, model).map(physique -> {
            String material = object.get(ObjectFields.MATERIAL);
            List<Attachment> hitboxes =
                    rig(project, object).map(rig -> attachments(rig, physique)).orElseGet(physique::hitboxes).stream()
                            .map(on -> new Attachment(
                                    on.bone(), on.hitbox().withMaterial(material.isEmpty() ? null : material)))
                            .toList();
            double scale = Math.abs(object.get(ObjectFields.SCALE).x());
            return new RoutedCharacter(
                    id, physique, hitboxes, route(object), object.get(ObjectFields.ANIMATION), scale);
        });
    }

    /** Returns the figure of a character, with the model that the cache holds for it. */
    public static Optional<RoutedCharacter> walker(Project project, Entry object, MeshCache meshes) {
        return walker(project, object, object.name(), SceneChecks.meshOf(project, object, meshes));
    }

    public static Optional<CharacterBody> physique(Project project, Entry object, MeshCache meshes) {
        return physique(object, SceneChecks.meshOf(project, object, meshes));
    }

    /** Returns where one of {@link #hitboxes} stands in the figure's rig, or -1 if its bone is unknown. */
    public static int hitboxIndex(Project project, Entry object, CharacterBody physique, int index) {
        List<Entry> all = hitboxes(project, object, physique);
        int within = Math.min(index, all.size() - 1);
        return within < 0 || boneOf(all.get(within), physique).isEmpty()
                ? -1
                : attachments(all.subList(0, within), physique).size();
    }

    private static Optional<CharacterBody> physique(Entry object, Optional<MeshFile> model) {
        return object.get(ObjectFields.MODEL).isEmpty()
                ? Optional.of(Humanoid.INSTANCE)
                : model.flatMap(file ->
                        file.skin().map(skin -> MODELS.computeIfAbsent(file, key -> new SkinnedModel(skin))));
    }

    public static Route route(Entry object) {
        List<Route.Action> actions = object.get(ObjectFields.ACTIONS).stream()
                .map(action -> new Route.Action(
                        action.get(ObjectFields.KEY_TIME),
                        Route.Move.valueOf(action.get(ObjectFields.ACTION).toUpperCase(Locale.ROOT))))
                .toList();
        return new Route(
                ObjectFields.keyframes(object),
                object.get(ObjectFields.LOOP),
                object.get(ObjectFields.FACES).equals("path"),
                actions);
    }

    /** Returns the hitboxes of the project's rig that a character names. */
    public static Optional<List<Entry>> rig(Project project, Entry object) {
        return rigName(project, object).map(project.settings().get(ProjectFields.RIGS)::get);
    }

    private static Optional<String> rigName(Project project, Entry object) {
        return project.settings().get(ProjectFields.RIGS).keySet().stream()
                .filter(name -> Names.same(name, object.get(ObjectFields.RIG)))
                .findFirst();
    }

    /** Returns a character's hitboxes as the rig editor shows them: its rig's, or else its model's own. */
    public static List<Entry> hitboxes(Project project, Entry object, CharacterBody physique) {
        return rig(project, object)
                .orElseGet(
                        () -> physique.hitboxes().stream().map(RigFields::entry).toList());
    }

    /** Replaces the hitboxes of a character's rig. One without a rig gets a new one, named after it. */
    public static Project withHitboxes(Project project, Entry object, List<Entry> hitboxes) {
        Map<String, List<Entry>> rigs = new LinkedHashMap<>(project.settings().get(ProjectFields.RIGS));
        List<String> taken = List.copyOf(
                Json.members(project.settings().json(ProjectFields.RIGS.key())).keySet());
        String name = rigName(project, object)
                .orElseGet(() -> Names.free(object.name().isEmpty() ? "Rig" : object.name(), taken));
        rigs.put(name, hitboxes);
        return project.withSettings(settings -> settings.with(ProjectFields.RIGS, rigs))
                .edit(object.id(), edited -> edited.with(ObjectFields.RIG, name));
    }

    private static List<Attachment> attachments(List<Entry> rig, CharacterBody physique) {
        return rig.stream()
                .flatMap(hitbox ->
                        boneOf(hitbox, physique).map(bone -> new Attachment(bone, RigFields.hitbox(hitbox))).stream())
                .toList();
    }

    private static Optional<String> boneOf(Entry hitbox, CharacterBody physique) {
        return physique.bones().stream()
                .filter(bone -> Names.same(bone, hitbox.get(RigFields.BONE)))
                .findFirst()
                .or(() -> physique.bones().stream()
                        .filter(bone -> Names.same(
                                CharacterBody.plainName(bone), CharacterBody.plainName(hitbox.get(RigFields.BONE))))
                        .findFirst());
    }

    static void check(Project project, Culprit culprit, Optional<MeshFile> model) {
        Entry object = culprit.entry();
        List<Problem> found = culprit.found();
        if (model.isPresent() && model.get().skin().isEmpty()) {
            found.add(culprit.error("model", "it has no skeleton; export it as glTF with its skin"));
        }
        model.flatMap(MeshFile::skin)
                .ifPresent(skin -> skin.faults().forEach(fault -> found.add(culprit.warning("model", fault))));
        String target = object.get(ObjectFields.TARGET);
        if (!target.isEmpty() && Targets.named(project, target).isEmpty()) {
            found.add(culprit.warning(
                            "target",
                            "the project has no target " + Json.quote(target)
                                    + Names.hint(target, Targets.names(project)))
                    .with(culprit.renames(
                            target, Targets.names(project), (edited, near) -> edited.with(ObjectFields.TARGET, near))));
        }
        String rig = object.get(ObjectFields.RIG);
        if (!rig.isEmpty() && rig(project, object).isEmpty()) {
            Set<String> known = project.settings().get(ProjectFields.RIGS).keySet();
            found.add(culprit.warning("rig", "the project has no rig " + Json.quote(rig) + Names.hint(rig, known))
                    .with(culprit.renames(rig, known, (edited, near) -> edited.with(ObjectFields.RIG, near))));
        }
        physique(object, model).ifPresent(physique -> {
            for (Entry hitbox : rig(project, object).orElse(List.of())) {
                String bone = hitbox.get(RigFields.BONE);
                if (boneOf(hitbox, physique).isEmpty()) {
                    found.add(culprit.warning(
                            "rig",
                            "a hitbox is left out, as the character has no bone " + Json.quote(bone)
                                    + Names.hint(bone, physique.bones())));
                }
            }
            String animation = object.get(ObjectFields.ANIMATION);
            if (!animation.isEmpty()
                    && physique instanceof SkinnedModel skinned
                    && skinned.clip(animation).isEmpty()) {
                found.add(culprit.warning(
                        "animation",
                        "the model has no animation " + Json.quote(animation) + "; it has "
                                + (physique.animations().isEmpty()
                                        ? "none"
                                        : String.join(", ", physique.animations()))));
            }
        });
    }
}
