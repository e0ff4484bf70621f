package trajlab.ui.viewport;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import trajlab.geometry.Vec3;

/**
 * Thins a dense mesh for drawing, by merging the corners in each cell of a grid (Rossignac and Borrel,
 * <i>Multi-resolution 3D approximations for rendering complex scenes</i>, 1993). Large faces stay exactly as they are.
 */
final class Simplifier {
    /** Up to this many triangles, a mesh is always drawn whole. */
    static final int HUGE = 300_000;

    private static final int WANTED = 60_000;
    private static final int SAMPLE_EVERY = 16;

    private record Cell(long x, long y, long z) {}

    private Simplifier() {}

    /** The size of cell that leaves about the wanted number of triangles; 0 for a mesh that is not huge. */
    static double cellFor(List<ModelPart> parts) {
        if (parts.stream().mapToLong(ModelPart::triangleCount).sum() <= HUGE) {
            return 0;
        }
        double[] areas = parts.stream()
                .flatMapToDouble(
                        part -> IntStream.range(0, part.triangleCount()).mapToDouble(face -> twiceArea(part, face)))
                .toArray();
        double cell = 1e-9;
        while (cell < 1e30 && leftOver(areas, cell) > WANTED) {
            cell *= 1.15;
        }
        return cell;
    }

    private static double leftOver(double[] twiceAreas, double cell) {
        double count = 0;
        for (int face = 0; face < twiceAreas.length; face += SAMPLE_EVERY) {
            count += Math.min(1, twiceAreas[face] / (cell * cell));
        }
        return count * SAMPLE_EVERY;
    }

    private static double twiceArea(ModelPart part, int face) {
        return part.faceNormal(face).length();
    }

    static ModelPart simplified(ModelPart part, double cell) {
        Map<Cell, Vec3> merged = new HashMap<>();
        FloatList corners = new FloatList();
        FloatList texturePoints = new FloatList();
        boolean textured = part.fileLook().filter(FileLook::isTextured).isPresent();
        for (int face = 0; face < part.triangleCount(); face++) {
            Vec3[] points = {part.corner(3 * face), part.corner(3 * face + 1), part.corner(3 * face + 2)};
            boolean large = twiceArea(part, face) >= cell * cell;
            for (int i = 0; i < 3 && !large; i++) {
                Vec3 point = points[i];
                points[i] = merged.computeIfAbsent(cellOf(point, cell), empty -> point);
            }
            if (!points[0].equals(points[1]) && !points[1].equals(points[2]) && !points[2].equals(points[0])) {
                List.of(points).forEach(corners::add);
                for (int i = 0; i < 3 && textured; i++) {
                    texturePoints.addFlat(part.texturePoint(3 * face + i));
                }
            }
        }
        return new ModelPart(
                part.node(),
                part.material(),
                corners.toArray(),
                new float[0],
                new float[0],
                part.fileLook().orElse(null),
                texturePoints.toArray());
    }

    private static Cell cellOf(Vec3 point, double size) {
        return new Cell(Math.round(point.x() / size), Math.round(point.y() / size), Math.round(point.z() / size));
    }
}
