package trajlab.mesh;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Limits;

/** A glTF file's JSON and the numbers behind its accessors. Only local buffers are opened. */
final class GltfDocument {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int GLB_JSON_START = 20;
    private static final Pattern NOT_LOCAL = Pattern.compile("(?s)([a-zA-Z][a-zA-Z0-9+.-]*:|[/\\\\]).*");
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(Limits.JSON_DEPTH)
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final Path file;
    private final JsonNode root;
    private final GltfModel data;
    /** For each sparse accessor, the number of an added one for its indices. That for its values follows. */
    private final Map<Integer, Integer> sparseParts = new HashMap<>();

    private GltfDocument(Path file, JsonNode root, @Nullable ByteBuffer binary, MeshBuilder mesh) {
        this.file = file;
        this.root = root;
        check(mesh);
        data = data(binary, mesh);
    }

    static GltfDocument read(Path file, byte[] bytes, MeshBuilder mesh) throws IOException {
        ByteBuffer all = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < GLB_JSON_START || all.getInt(0) != GLB_MAGIC) {
            return new GltfDocument(file, parse(file, bytes, 0, bytes.length), null, mesh);
        }
        if (all.getInt(4) != 2) {
            throw new BadInputException(file, "", "it is glTF version " + all.getInt(4) + "; only 2 is read");
        }
        int jsonLength = all.getInt(12);
        if (Integer.toUnsignedLong(all.getInt(8)) > bytes.length
                || Integer.toUnsignedLong(jsonLength) > bytes.length - GLB_JSON_START) {
            throw new BadInputException(file, "", "it is cut short, at " + bytes.length + " bytes");
        }
        int binaryStart = GLB_JSON_START + jsonLength + 8;
        ByteBuffer binary = binaryStart > bytes.length
                ? null
                : all.slice(binaryStart, bytes.length - binaryStart).order(ByteOrder.LITTLE_ENDIAN);
        return new GltfDocument(file, parse(file, bytes, GLB_JSON_START, jsonLength), binary, mesh);
    }

    private static JsonNode parse(Path file, byte[] bytes, int offset, int length) throws IOException {
        try {
            return JSON.readTree(bytes, offset, length);
        } catch (JsonProcessingException broken) {
            JsonLocation at = broken.getLocation();
            boolean pointer =
                    new String(bytes, 0, Math.min(40, bytes.length), StandardCharsets.ISO_8859_1).contains("git-lfs");
            throw new BadInputException(
                    file,
                    at == null || pointer ? "" : "line " + at.getLineNr(),
                    pointer
                            ? "it is a Git LFS pointer, not the mesh; run 'git lfs pull'"
                            : "it is not valid glTF: " + broken.getOriginalMessage());
        }
    }

    private void check(MeshBuilder mesh) {
        String version = root.path("asset").path("version").asText("");
        if (!version.startsWith("2")) {
            throw fault("", version.isEmpty() ? "it is not glTF" : "it is glTF " + version + "; only 2 is read");
        }
        GltfExtensions.check(this, mesh);
        long unbacked = 0;
        for (JsonNode accessor : root.path("accessors")) {
            long count = accessor.path("count").asLong();
            mesh.requireTriangles(count / 3);
            unbacked += accessor.has("bufferView") && !accessor.has("sparse") ? 0 : count;
        }
        mesh.requireVertices(unbacked);
    }

    /** Hands the library the buffers alone, so that a fault in a texture or an animation costs nothing. */
    private GltfModel data(@Nullable ByteBuffer binary, MeshBuilder mesh) {
        ObjectNode parts = JSON.createObjectNode();
        for (String part : List.of("buffers", "bufferViews", "accessors")) {
            if (!root.path(part).isEmpty()) {
                parts.set(part, part.equals("accessors") ? plainAccessors() : root.path(part));
            }
        }
        try {
            GltfAssetV2 asset = new GltfAssetV2(JSON.treeToValue(parts, GlTF.class), binary);
            for (GltfReference buffer : asset.getBufferReferences()) {
                buffer.getTarget().accept(localBuffer(buffer.getUri(), mesh));
            }
            return GltfModels.create(asset);
        } catch (BadInputException named) {
            throw named;
        } catch (JsonProcessingException broken) {
            throw fault("buffers", broken.getOriginalMessage());
        } catch (RuntimeException broken) {
            throw fault("buffers", "the accessors do not fit the data that they refer to");
        }
    }

    /** The library misreads a sparse accessor over a strided view, so it is given the three parts as plain ones. */
    private ArrayNode plainAccessors() {
        ArrayNode plain = JSON.createArrayNode();
        root.path("accessors").forEach(plain::add);
        for (int i = 0; i < root.path("accessors").size(); i++) {
            JsonNode sparse = plain.get(i).path("sparse");
            if (sparse.path("indices") instanceof ObjectNode indices
                    && sparse.path("values") instanceof ObjectNode values) {
                ObjectNode base = plain.get(i).deepCopy();
                plain.set(i, base.without("sparse"));
                sparseParts.put(i, plain.size());
                int count = sparse.path("count").asInt();
                plain.add(indices.deepCopy().put("count", count).put("type", "SCALAR"));
                plain.add(values.deepCopy()
                        .put("count", count)
                        .put("type", base.path("type").asText())
                        .put("componentType", base.path("componentType").asInt()));
            }
        }
        return plain;
    }

    /** A URI as a path. Many exporters leave theirs unescaped. */
    static String decoded(String uri) {
        return uri.matches("(?s).*%\\p{XDigit}{2}.*")
                ? URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8)
                : uri;
    }

    static boolean isLocal(String path) {
        return !NOT_LOCAL.matcher(path).matches();
    }

    private ByteBuffer localBuffer(String uri, MeshBuilder mesh) {
        String name = decoded(uri);
        if (!isLocal(name)) {
            throw fault("buffer \"" + uri + '"', "only files given by a relative path are read");
        }
        Path path = file.resolveSibling(name.replace('\\', '/'));
        if (!Files.isRegularFile(path)) {
            throw fault("buffer \"" + name + '"', "no such file beside the mesh");
        }
        mesh.dependOn(path);
        try {
            return ByteBuffer.wrap(Files.readAllBytes(path)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException failure) {
            throw BadInputException.of(path, failure);
        }
    }

    Path file() {
        return file;
    }

    /** The bytes of a buffer view. */
    byte[] bytes(JsonNode index) {
        item("bufferViews", index);
        try {
            ByteBuffer view = data.getBufferViewModels().get(index.intValue()).getBufferViewData();
            byte[] bytes = new byte[view.remaining()];
            view.get(bytes);
            return bytes;
        } catch (RuntimeException broken) {
            throw fault("bufferViews[" + index + "]", "it does not fit the data that it refers to");
        }
    }

    JsonNode root() {
        return root;
    }

    /** Follows an index into a top-level list, such as {@code nodes}. */
    JsonNode item(String list, JsonNode index) {
        JsonNode item = index.isInt() ? root.path(list).get(index.intValue()) : null;
        if (item == null) {
            throw fault(list + "[" + index.asText() + "]", "it is referred to but does not exist");
        }
        return item;
    }

    /** All the numbers of an accessor, which must have so many to an element. */
    double[] numbers(JsonNode index, int width) {
        boolean normalized = item("accessors", index).path("normalized").asBoolean();
        String place = "accessors[" + index + "]";
        try {
            double[] values = numbers(index.intValue(), width, normalized, place);
            Integer sparse = sparseParts.get(index.intValue());
            if (sparse != null) {
                double[] at = numbers(sparse, 1, false, place);
                double[] replacements = numbers(sparse + 1, width, normalized, place);
                for (int i = 0; i < at.length; i++) {
                    System.arraycopy(replacements, width * i, values, Math.multiplyExact(width, (int) at[i]), width);
                }
            }
            return values;
        } catch (BadInputException named) {
            throw named;
        } catch (RuntimeException broken) {
            throw fault(place, "it does not fit the data that it refers to");
        }
    }

    private double[] numbers(int index, int width, boolean normalized, String place) {
        AccessorModel accessor = data.getAccessorModels().get(index);
        if (accessor.getElementType().getNumComponents() != width) {
            throw fault(place, "it should have " + width + " numbers to an element");
        }
        double[] values = new double[Math.multiplyExact(width, accessor.getCount())];
        // One without a view is all zeros.
        if (accessor.getBufferViewModel() != null) {
            AccessorData numbers = AccessorDatas.create(accessor);
            // By element, as the library's flat index costs two divisions for each number.
            for (int element = 0, at = 0; at < values.length; element++) {
                for (int i = 0; i < width; i++) {
                    values[at++] = component(numbers, element, i, normalized);
                }
            }
        }
        return values;
    }

    private static double component(AccessorData data, int element, int i, boolean normalized) {
        if (data instanceof AccessorFloatData floats) {
            return floats.get(element, i);
        }
        if (data instanceof AccessorShortData shorts) {
            return normalized
                    ? unit(shorts.getInt(element, i), shorts.isUnsigned() ? 65535 : 32767)
                    : shorts.getInt(element, i);
        }
        if (data instanceof AccessorByteData bytes) {
            return normalized
                    ? unit(bytes.getInt(element, i), bytes.isUnsigned() ? 255 : 127)
                    : bytes.getInt(element, i);
        }
        return (double) ((AccessorIntData) data).getLong(element, i);
    }

    private static double unit(int value, double largest) {
        return Math.max(-1, value / largest);
    }

    BadInputException fault(String place, String reason) {
        return new BadInputException(file, place, reason);
    }
}
