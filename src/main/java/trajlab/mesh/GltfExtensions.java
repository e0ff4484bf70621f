package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides what a glTF file's extensions mean for its geometry. */
final class GltfExtensions {
    static final String INSTANCING = "EXT_mesh_gpu_instancing";
    static final String VISIBILITY = "KHR_node_visibility";

    private static final Set<String> READ = Set.of(
            INSTANCING,
            VISIBILITY,
            DracoDecoder.EXTENSION,
            "KHR_mesh_quantization",
            GltfColliders.OMI_BODY,
            GltfColliders.OMI_SHAPES,
            GltfColliders.KHR_BODY,
            GltfColliders.KHR_SHAPES);

    private static final Pattern WITHOUT_GEOMETRY = Pattern.compile(
            ".*(texture|material|light|audio|xmp).*"
                    + "|.*_(joint|gravity|animation_pointer|interactivity|single_root|ngon_encoding|node_(hover|select)ability)");

    private GltfExtensions() {}

    /** Refuses a file whose triangles cannot be read without an unknown extension, and warns of the other unknown ones. */
    static void check(GltfDocument gltf, MeshBuilder mesh) {
        for (String list : new String[] {"extensionsRequired", "extensionsUsed"}) {
            for (JsonNode extension : gltf.root().path(list)) {
                String name = extension.asText();
                if (READ.contains(name) || WITHOUT_GEOMETRY.matcher(name).matches()) {
                    continue;
                }
                if (list.equals("extensionsRequired") && !name.contains("physics")) {
                    throw gltf.fault("", "it needs the extension " + name + "; export it without that");
                }
                mesh.warn("the extension " + name + " is not read, so the game's geometry may differ");
            }
        }
    }
}
