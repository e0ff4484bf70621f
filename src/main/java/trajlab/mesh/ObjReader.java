package trajlab.mesh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import trajlab.files.BadInputException;

/** Reads Wavefront OBJ. Objects become nodes; groups do where the file has no objects. */
final class ObjReader {
    private final Path file;
    private final MeshBuilder mesh;
    private final Map<String, Integer> groups = new HashMap<>();
    private int[] corners = new int[16];
    private float[] texturePoints = new float[64];
    private int texturePointCount;
    private boolean hasObjects;
    private int highestVertex = -1;
    private int highestVertexLine;

    ObjReader(Path file, MeshBuilder mesh) {
        this.file = file;
        this.mesh = mesh;
        mesh.setNameStyle(NodeNames.Style.OBJ);
    }

    void read(Progress progress) throws IOException {
        try (WordReader words = new WordReader(file, progress)) {
            while (words.nextLine()) {
                statement(words);
            }
        }
        if (highestVertex >= mesh.vertexCount()) {
            throw new BadInputException(
                    file,
                    "line " + highestVertexLine,
                    "the face uses vertex " + (highestVertex + 1) + ", but the file has " + mesh.vertexCount());
        }
    }

    private void statement(WordReader words) {
        if (!words.nextWord()) {
            if (words.lineNumber() == 1 && words.rest().startsWith("# Blender")) {
                mesh.setNameStyle(NodeNames.Style.BLENDER_OBJ);
            }
        } else if (words.is("v")) {
            mesh.addVertex(words.nextNumber(), words.nextNumber(), words.nextNumber());
        } else if (words.is("f")) {
            face(words);
        } else if (mesh.hasImages() && words.is("vt")) {
            texturePoint(words.nextNumberOrZero(), words.nextNumberOrZero());
        } else if (mesh.wantsAppearance() && words.is("mtllib")) {
            MtlReader.read(file, words.rest(), mesh);
        } else if (words.is("o")) {
            hasObjects = true;
            mesh.startNode(words.rest());
        } else if (words.is("g") && !hasObjects) {
            mesh.resumeNode(groups.computeIfAbsent(words.rest(), mesh::startNode));
        } else if (words.is("usemtl")) {
            String name = words.rest();
            mesh.useMaterial(name.isEmpty() ? null : name);
        }
    }

    private void texturePoint(double u, double v) {
        if (2 * texturePointCount == texturePoints.length) {
            texturePoints = Arrays.copyOf(texturePoints, 2 * texturePoints.length);
        }
        texturePoints[2 * texturePointCount] = (float) u;
        // OBJ counts from an image's bottom.
        texturePoints[2 * texturePointCount++ + 1] = (float) (1 - v);
    }

    private void face(WordReader words) {
        int count = 0;
        boolean known = true;
        while (words.nextWord()) {
            int written = words.index();
            int vertex = written < 0 ? mesh.vertexCount() + written : written - 1;
            if (vertex < 0) {
                throw words.fault("the face uses vertex " + written + ", which does not exist");
            }
            if (vertex > highestVertex) {
                highestVertex = vertex;
                highestVertexLine = words.lineNumber();
            }
            known &= vertex < mesh.vertexCount();
            if (known && texturePointCount > 0) {
                int point = words.secondIndex();
                point += point < 0 ? texturePointCount : -1;
                if (point >= 0 && point < texturePointCount) {
                    mesh.setTexturePoint(vertex, texturePoints[2 * point], texturePoints[2 * point + 1]);
                }
            }
            if (count == corners.length) {
                corners = Arrays.copyOf(corners, 2 * count);
            }
            corners[count++] = vertex;
        }
        if (count < 3) {
            throw words.fault("a face needs at least three corners");
        }
        if (count == 3 || !known) {
            Triangulator.fan(mesh, corners, count, 0);
        } else {
            Triangulator.triangulate(mesh, corners, count);
        }
    }
}
