package trajlab.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import trajlab.files.Json;
import trajlab.files.Limits;
import trajlab.geometry.Aabb;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.project.Problems.Culprit;

/** Checks one scene's objects and launchers. */
record SceneChecks(Project project, Scene scene, MeshCache meshes, List<Problem> found) {
    private static final Aabb WITHIN_LIMIT = Aabb.around(Vec3.ZERO, Vec3.ONE.times(Limits.COORDINATE_METRES));

    /** A shot is swept against each pass of a loop, so the work grows as the period shrinks. */
    private static final double MIN_LOOP_SECONDS = 0.001;

    void check() {
        for (int i = 0; i < scene.objects().size(); i++) {
            Entry object = scene.objects().get(i);
            Culprit culprit = Culprit.of(scene.path(), "object", i, object, found);
            checkShape(culprit, meshOf(project, object, meshes));
            checkNames(culprit, object);
            if (ObjectFields.isCharacter(object)) {
                Characters.check(project, culprit, meshOf(project, object, meshes));
            }
        }
        found.addAll(BodyChecks.of(scene));
        for (int i = 0; i < scene.launchers().size(); i++) {
            checkLauncher(
                    Culprit.of(scene.path(), "launcher", i, scene.launchers().get(i), found));
        }
    }

    static Optional<MeshFile> meshOf(Project project, Entry object, MeshCache meshes) {
        String path = ObjectFields.meshPath(object);
        return path.isEmpty() ? Optional.empty() : meshes.loaded(project.resolve(path));
    }

    /** Says whether the object can be made into a solid. */
    static boolean isSound(Entry object, Optional<MeshFile> mesh) {
        List<Problem> found = new ArrayList<>();
        checkShape(new Culprit("", "", object, found), mesh);
        return found.stream().noneMatch(Problem::isError) && (mesh.isPresent() || !ObjectFields.isMesh(object));
    }

    private static void checkShape(Culprit culprit, Optional<MeshFile> mesh) {
        Entry object = culprit.entry();
        List<Problem> found = culprit.found();
        int before = found.size();
        if (ObjectFields.SHAPE.fault(object).isPresent()) {
            found.add(culprit.error("shape", ObjectFields.SHAPE.fault(object).get()));
            return;
        }
        culprit.checkFields(ObjectFields.ALL, object);
        if (found.subList(before, found.size()).stream().anyMatch(Problem::isError)) {
            return;
        }
        Vec3 scale = object.get(ObjectFields.SCALE).abs();
        if ((ObjectFields.RADIUS.appliesTo(object) || ObjectFields.isCharacter(object))
                && (scale.x() != scale.y() || scale.x() != scale.z())) {
            found.add(culprit.error("scale", "a " + object.get(ObjectFields.SHAPE) + " takes only a uniform scale")
                    .with(List.of(new Problem.Fix(
                            "Make it uniform",
                            project -> project.edit(
                                    object.id(),
                                    edited -> edited.with(ObjectFields.SCALE, Vec3.ONE.times(scale.x())))))));
        }
        List<Entry> keyframes = object.get(ObjectFields.KEYFRAMES);
        for (int i = 1; i < keyframes.size(); i++) {
            if (keyframes.get(i).get(ObjectFields.KEY_TIME)
                    <= keyframes.get(i - 1).get(ObjectFields.KEY_TIME)) {
                found.add(culprit.error(
                        "keyframes", "the time of item " + (i + 1) + " must be later than that of item " + i));
            }
        }
        if (object.get(ObjectFields.LOOP) && keyframes.size() > 1) {
            double period = keyframes.get(keyframes.size() - 1).get(ObjectFields.KEY_TIME)
                    - keyframes.get(0).get(ObjectFields.KEY_TIME);
            if (period > 0 && period < MIN_LOOP_SECONDS) {
                found.add(culprit.error("keyframes", "the loop is shorter than the limit of 1 ms"));
            }
        }
        Optional<String> unbuilt = BlockoutFields.isBuilt(object) ? BlockoutMesh.fault(object) : Optional.empty();
        if (unbuilt.isPresent()) {
            found.add(culprit.error("", unbuilt.get()));
            return;
        }
        Aabb bounds = mesh.map(file -> file.bounds().transformed(ObjectFields.objectFromFile(object)))
                .orElseGet(() -> BlockoutFields.isBuilt(object)
                        ? BlockoutMesh.of(object).bounds()
                        : ObjectFields.primitive(object).bounds())
                .transformed(ObjectFields.pose(object).toTransform());
        if (!WITHIN_LIMIT.contains(bounds.min()) || !WITHIN_LIMIT.contains(bounds.max())) {
            found.add(culprit.error("", "it reaches beyond the limit of 1,000 km; check its size, scale and axes"));
        }
    }

    private void checkNames(Culprit culprit, Entry object) {
        if (object.has(ObjectFields.CHANNEL)) {
            culprit.checkChannel(
                    project,
                    "channel",
                    object.get(ObjectFields.CHANNEL),
                    (edited, near) -> edited.with(ObjectFields.CHANNEL, near));
        }
        if (ObjectFields.meshPath(object).isEmpty()) {
            return;
        }
        Path file = project.resolve(ObjectFields.meshPath(object));
        meshes.fault(file)
                .ifPresent(fault -> found.add(culprit.error(
                        ObjectFields.isMesh(object) ? "file" : "model",
                        project.pathTo(Path.of(fault.source())) + ": "
                                + (fault.place().isEmpty() ? "" : fault.place() + ": ") + fault.reason())));
        meshes.loaded(file).ifPresent(mesh -> new MeshChecks(project, scene, culprit, mesh).check());
    }

    private void checkLauncher(Culprit culprit) {
        Entry launcher = culprit.entry();
        culprit.checkFields(LauncherFields.ALL, launcher);
        String name = launcher.get(LauncherFields.CLASS);
        boolean classesRead = !project.origin().unread().containsKey(Classes.FILE);
        if (classesRead && !name.isEmpty() && project.classes().named(name).isEmpty()) {
            List<String> known = project.classes().names();
            List<Problem.Fix> fixes = new ArrayList<>(
                    culprit.renames(name, known, (edited, near) -> edited.with(LauncherFields.CLASS, near)));
            fixes.add(new Problem.Fix("Create the class", edited -> edited.addClass(Entry.named(name))));
            found.add(culprit.error("class", "there is no class " + Json.quote(name) + Names.hint(name, known))
                    .with(fixes));
        }
        String owner = launcher.get(LauncherFields.OWNER);
        if (!owner.isEmpty() && scene.ownerOf(launcher).isEmpty()) {
            List<String> known = scene.objectNames();
            found.add(culprit.warning(
                            "owner", "the scene has no object " + Json.quote(owner) + Names.hint(owner, known))
                    .with(culprit.renames(owner, known, (edited, near) -> edited.with(LauncherFields.OWNER, near))));
        }
    }
}
