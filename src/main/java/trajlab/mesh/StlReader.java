package trajlab.mesh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import trajlab.files.BadInputException;

/** Reads binary and text STL. Stored normals are ignored: the winding gives the front. */
final class StlReader {
    private static final int HEADER = 84;
    private static final int FACET = 50;
    private static final int FACETS_A_BLOCK = 4096;

    private StlReader() {}

    static void read(Path file, MeshBuilder mesh, Progress progress) throws IOException {
        long size = Files.size(file);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(HEADER);
            // A binary file may begin with "solid" too, but any real count of triangles has a control byte.
            String text = new String(head, ISO_8859_1);
            boolean wide = text.startsWith("\u00ff\u00fe") || text.startsWith("\u00fe\u00ff");
            if (head.length == HEADER && !wide && text.chars().anyMatch(c -> c < '\t')) {
                long count = Integer.toUnsignedLong(littleEndian(head).getInt(80));
                mesh.requireTriangles(count);
                if (size < HEADER + FACET * count) {
                    throw new BadInputException(
                            file,
                            "",
                            "it is cut short: it announces " + count + " triangles and holds "
                                    + (size - HEADER) / FACET);
                }
                binary(file, in, (int) count, mesh, progress);
                return;
            }
        }
        text(file, mesh, progress);
    }

    private static void binary(Path file, InputStream in, int count, MeshBuilder mesh, Progress progress)
            throws IOException {
        for (int done = 0; done < count; done += FACETS_A_BLOCK) {
            progress.report((double) done / count);
            ByteBuffer block = littleEndian(in.readNBytes(FACET * Math.min(FACETS_A_BLOCK, count - done)));
            for (int facet = 0; facet < block.limit() / FACET; facet++) {
                int first = mesh.vertexCount();
                for (int at = FACET * facet + 12; at < FACET * facet + 48; at += 12) {
                    double x = block.getFloat(at);
                    double y = block.getFloat(at + 4);
                    double z = block.getFloat(at + 8);
                    if (!Double.isFinite(x + y + z)) {
                        throw new BadInputException(
                                file, "triangle " + (done + facet + 1), "a coordinate is not a finite number");
                    }
                    mesh.addVertex(x, y, z);
                }
                mesh.addTriangle(first, first + 1, first + 2);
            }
        }
    }

    private static void text(Path file, MeshBuilder mesh, Progress progress) throws IOException {
        try (WordReader words = new WordReader(file, progress)) {
            int corners = 0;
            while (words.nextLine()) {
                while (words.nextWord()) {
                    if (words.is("solid")) {
                        mesh.startNode(words.rest());
                        break;
                    } else if (words.is("endsolid")) {
                        break;
                    } else if (words.is("vertex")) {
                        mesh.addVertex(words.nextNumber(), words.nextNumber(), words.nextNumber());
                        corners++;
                    } else if (words.is("endloop")) {
                        if (corners != 3) {
                            throw words.fault("a facet needs three vertices, and this one has " + corners);
                        }
                        mesh.addTriangle(mesh.vertexCount() - 3, mesh.vertexCount() - 2, mesh.vertexCount() - 1);
                        corners = 0;
                    }
                }
            }
            if (corners > 0) {
                throw words.fault("the file ends in the middle of a facet");
            }
        }
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
