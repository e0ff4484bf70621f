package trajlab.engines;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.files.Json;
import trajlab.geometry.Axes;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** Godot 3 on Bullet, as a process without a window, with a level that stands still. Its gravity is 9.8 m/s². */
record GodotEngine(World level, Path folder) implements RealEngine {
    /** All launches must be of one class but for their speeds and spins. */
    @Override
    public List<List<Vec3>> fly(List<Launch> launches) {
        ProjectileClass type = launches.get(0).type();
        Map<String, Object> job = Map.of(
                "rate",
                type.tickRate(),
                "ticks",
                (double) RealEngine.ticksOf(launches.get(0)),
                "radius",
                type.radius(),
                "friction",
                type.slideFriction(),
                "bounce",
                type.bounciness(),
                "linearDamp",
                type.linearDrag(),
                "angularDamp",
                type.angularDrag(),
                "continuous",
                type.continuous(),
                "solids",
                level.solids().stream().map(GodotEngine::solid).toList(),
                "launches",
                launches.stream()
                        .map(launch -> Map.of(
                                "position",
                                numbers(launch.position()),
                                "velocity",
                                numbers(RealEngine.velocityOf(launch)),
                                "spin",
                                numbers(RealEngine.spinOf(launch))))
                        .toList());
        try (InputStream script = GodotEngine.class.getResourceAsStream("/engines/throws.gd")) {
            Files.write(folder.resolve("throws.gd"), script.readAllBytes());
            Files.writeString(folder.resolve("job.json"), Json.write(job));
            Path log = folder.resolve("log.txt");
            Process godot = new ProcessBuilder(
                            "godot3-server", "--fixed-fps", Json.number(type.tickRate()), "-s", "throws.gd")
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            if (!godot.waitFor(120, TimeUnit.SECONDS) || !Files.exists(folder.resolve("paths.json"))) {
                godot.destroyForcibly();
                throw new IllegalStateException(Files.readString(log));
            }
            return Json.items(Json.parse("paths.json", Files.readString(folder.resolve("paths.json")))).stream()
                    .map(path ->
                            Json.items(path).stream().map(GodotEngine::point).toList())
                    .toList();
        } catch (IOException | InterruptedException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static Map<String, Object> solid(Solid solid) {
        Pose pose = solid.motion().poseAt(0);
        Quat q = Axes.GODOT.fromInternal(pose.rotation());
        Map<String, Object> json =
                Map.of("position", numbers(pose.position()), "rotation", List.of(q.x(), q.y(), q.z(), q.w()));
        if (solid.shape() instanceof Box box) {
            return Json.with(json, "size", numbers(box.size()));
        }
        WeldedMesh mesh = WeldedMesh.of((TriangleMesh) solid.shape());
        return Json.with(
                json,
                "corners",
                mesh.indices().stream()
                        .map(index -> numbers(mesh.vertices().get(index)))
                        .toList());
    }

    private static List<Double> numbers(Vec3 internal) {
        Vec3 v = Axes.GODOT.fromInternal(internal);
        return List.of(v.x(), v.y(), v.z());
    }

    private static Vec3 point(Object json) {
        return Axes.GODOT.toInternal(Vec3.of(
                Json.items(json).stream().mapToDouble(number -> (Double) number).toArray(), 0));
    }
}
