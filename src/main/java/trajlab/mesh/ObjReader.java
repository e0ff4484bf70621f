package trajlab.mesh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import trajlab.files.BadInputException;

/** Reads Wavefront OBJ. Objects become nodes; groups do where the file has no objects. No MTL file is opened. */
final class ObjReader {
    private final Path file;
    private final MeshBuilder mesh;
    private final Map<String, Integer> groups = new HashMap<>();
    private int[] corners = new int[16];
    private boolean hasObjects;
    private int highestVertex = -1;
    private int highestVertexLine;

    ObjReader(Path file, MeshBuilder mesh) {
        this.file = file;
        this.mesh = mesh;
    }

    void read(Progress progress) throws IOException {
        try (Words words = new Words(file, progress)) {
            while (words.nextLine()) {
                if (words.nextWord()) {
                    statement(words);
                }
            }
        }
        if (highestVertex >= mesh.vertexCount()) {
            throw new BadInputException(
                    file,
                    "line " + highestVertexLine,
                    "the face uses vertex " + (highestVertex + 1) + ", but the file has " + mesh.vertexCount());
        }
    }

    private void statement(Words words) {
        if (words.is("v")) {
            mesh.addVertex(words.nextNumber(), words.nextNumber(), words.nextNumber());
        } else if (words.is("f")) {
            face(words);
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

    private void face(Words words) {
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
            if (count == corners.length) {
                corners = Arrays.copyOf(corners, 2 * count);
            }
            corners[count++] = vertex;
        }
        if (count < 3) {
            throw words.fault("a face needs at least three corners");
        }
        if (count == 3 || !known) {
            Polygons.fan(mesh, corners, count, 0);
        } else {
            Polygons.triangulate(mesh, corners, count);
        }
    }
}
