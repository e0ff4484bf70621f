package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;

/** Gathers a glTF file's skeleton while its triangles are read, and then reads its animations. */
final class SkinReader {
    private final GltfDocument gltf;
    private final Map<Integer, List<Vec3>> flesh = new HashMap<>();

    SkinReader(GltfDocument gltf) {
        this.gltf = gltf;
    }

    /** Notes that a vertex follows this node more than any other. */
    void follow(int node, Vec3 point) {
        flesh.computeIfAbsent(node, key -> new ArrayList<>()).add(point);
    }

    /** Takes the scene's nodes, parents first. Returns null if no vertex follows any of them. */
    @Nullable
    Skin read(List<Integer> nodes) {
        if (flesh.isEmpty()) {
            return null;
        }
        JsonNode all = gltf.root().path("nodes");
        Map<Integer, Integer> parents = new HashMap<>();
        nodes.forEach(node -> all.path(node).path("children").forEach(child -> parents.put(child.asInt(), node)));
        Set<Integer> wanted = new HashSet<>();
        for (JsonNode skin : gltf.root().path("skins")) {
            for (JsonNode joint : skin.path("joints")) {
                Integer node = joint.asInt();
                while (node != null && wanted.add(node)) {
                    node = parents.get(node);
                }
            }
        }
        Map<Integer, Integer> jointOfNode = new HashMap<>();
        List<Skin.Joint> joints = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int node : nodes) {
            if (wanted.contains(node)) {
                String name = all.path(node).path("name").asText("");
                jointOfNode.put(node, joints.size());
                joints.add(new Skin.Joint(
                        !name.isBlank() && taken.add(name) ? name : (name + " #" + node).strip(),
                        jointOfNode.getOrDefault(parents.getOrDefault(node, -1), -1),
                        local(all.path(node)),
                        flesh.getOrDefault(node, List.of())));
            }
        }
        List<Skin.Clip> clips = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (JsonNode animation : gltf.root().path("animations")) {
            String name = animation.path("name").asText("Animation " + (clips.size() + faults.size() + 1));
            try {
                clips.add(clip(name, animation, jointOfNode));
            } catch (BadInputException broken) {
                faults.add("the animation \"" + name + "\" is left out: " + broken.reason());
            }
        }
        return joints.isEmpty() ? null : new Skin(joints, clips, faults);
    }

    private static Skin.Local local(JsonNode node) {
        Transform whole = GltfNode.local(node);
        Vec3 scale = whole.scale();
        return new Skin.Local(
                whole.origin(), whole.pose().rotation(), whole.determinant() < 0 ? scale.with(1, -scale.y()) : scale);
    }

    private Skin.Clip clip(String name, JsonNode animation, Map<Integer, Integer> jointOfNode) {
        List<Skin.Channel> channels = new ArrayList<>();
        double duration = 0;
        for (JsonNode channel : animation.path("channels")) {
            String path = channel.path("target").path("path").asText();
            Integer joint = jointOfNode.get(channel.path("target").path("node").asInt(-1));
            if (joint == null || !List.of("translation", "rotation", "scale").contains(path)) {
                continue;
            }
            JsonNode sampler =
                    animation.path("samplers").path(channel.path("sampler").asInt());
            String interpolation = sampler.path("interpolation").asText("LINEAR");
            int width = path.equals("rotation") ? 4 : 3;
            double[] times = gltf.numbers(sampler.path("input"), 1);
            double[] values = gltf.numbers(sampler.path("output"), width);
            if (times.length == 0
                    || values.length != times.length * width * (interpolation.equals("CUBICSPLINE") ? 3 : 1)
                    || !Double.isFinite(
                            Arrays.stream(times).sum() + Arrays.stream(values).sum())) {
                throw gltf.fault("", "it lacks a finite value for each of its times");
            }
            duration = Math.max(duration, times[times.length - 1]);
            channels.add(new Skin.Channel(joint, path, interpolation.equals("STEP"), times, values));
        }
        return new Skin.Clip(name, duration, channels);
    }
}
