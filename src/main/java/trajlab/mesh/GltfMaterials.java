package trajlab.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import trajlab.files.BadInputException;

/** The names of a glTF file's materials and, where it is wanted, their appearance. A fault costs only that. */
final class GltfMaterials {
    private final GltfDocument gltf;
    private final MeshBuilder mesh;
    private final Map<JsonNode, Appearance> described = new HashMap<>();
    private final Map<JsonNode, BaseTexture> images = new HashMap<>();

    GltfMaterials(GltfDocument gltf, MeshBuilder mesh) {
        this.gltf = gltf;
        this.mesh = mesh;
    }

    /** Makes a material, or none, that of the triangles that follow. */
    void use(JsonNode index) {
        if (index.isMissingNode()) {
            mesh.useMaterial(null);
            return;
        }
        String written = gltf.item("materials", index).path("name").asText("");
        String name = written.isBlank() ? "Material " + index : written;
        mesh.useMaterial(name);
        if (mesh.wantsAppearance()) {
            mesh.describe(name, described.computeIfAbsent(index, this::appearance));
        }
    }

    /** The base colour's factor or texture, from the core material or else the older specular-glossiness one. */
    private JsonNode base(JsonNode index, String part) {
        JsonNode material = gltf.item("materials", index);
        JsonNode core = material.path("pbrMetallicRoughness").path("baseColor" + part);
        return core.isMissingNode()
                ? material.at("/extensions/KHR_materials_pbrSpecularGlossiness/diffuse" + part)
                : core;
    }

    private Appearance appearance(JsonNode index) {
        JsonNode factor = base(index, "Factor");
        int rgb = Appearance.fromLinear(
                factor.path(0).asDouble(1),
                factor.path(1).asDouble(1),
                factor.path(2).asDouble(1));
        JsonNode texture = gltf.root()
                .path("textures")
                .path(base(index, "Texture").path("index").asInt(-1));
        JsonNode source = texture.has("source") ? texture.path("source") : texture.findPath("source");
        try {
            return new Appearance(
                    rgb, source.isInt() ? Optional.of(images.computeIfAbsent(source, this::image)) : Optional.empty());
        } catch (BadInputException | IllegalArgumentException broken) {
            return new Appearance(rgb, Optional.empty());
        }
    }

    private BaseTexture image(JsonNode index) {
        JsonNode image = gltf.item("images", index);
        String name = image.path("name").asText("Image " + index).replaceFirst(".*[/\\\\]", "");
        String uri = image.path("uri").asText("");
        if (image.has("bufferView")) {
            return BaseTexture.embedded(name, gltf.bytes(image.path("bufferView")));
        }
        return uri.startsWith("data:")
                ? BaseTexture.embedded(name, Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1)))
                : BaseTexture.near(gltf.file(), GltfDocument.decoded(uri));
    }

    /** Two numbers a vertex for the material's texture, or none if it has no image. */
    double[] texturePoints(GltfPrimitive primitive, JsonNode index) {
        if (!mesh.wantsAppearance()
                || index.isMissingNode()
                || !described.computeIfAbsent(index, this::appearance).hasImage()) {
            return new double[0];
        }
        JsonNode texture = base(index, "Texture");
        JsonNode map = texture.at("/extensions/KHR_texture_transform");
        int set = map.path("texCoord").asInt(texture.path("texCoord").asInt(0));
        double[] uv;
        try {
            uv = primitive.gltf().numbers(primitive.attributes().path("TEXCOORD_" + set), 2);
        } catch (BadInputException missing) {
            return new double[0];
        }
        double cos = Math.cos(map.path("rotation").asDouble());
        double sin = Math.sin(map.path("rotation").asDouble());
        for (int i = 0; !map.isMissingNode() && i < uv.length; i += 2) {
            double u = uv[i] * map.path("scale").path(0).asDouble(1);
            double v = uv[i + 1] * map.path("scale").path(1).asDouble(1);
            uv[i] = cos * u + sin * v + map.path("offset").path(0).asDouble();
            uv[i + 1] = cos * v - sin * u + map.path("offset").path(1).asDouble();
        }
        return uv;
    }
}
