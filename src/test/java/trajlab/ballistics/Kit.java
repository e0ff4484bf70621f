package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** Boxes on a grid, as separate solids and as the one mesh that an exporter would make of them. */
final class Kit {
    static final List<String> MATERIALS = List.of("Plaster", "Pine", "Oak");
    private static final int[][] QUADS = {
        {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
    };

    /** Which corners share a vertex number. */
    enum Vertices {
        BY_PIECE,
        BY_FACE,
        LOOSE,
        WELDED
    }

    enum Flaw {
        NONE,
        SHUFFLED,
        TWO_SIDED,
        EXPORTED_TWICE,
        T_JUNCTIONS,
        INLINE_CORNERS,
        INSIDE_OUT,
        /** Of equal faces only the first is left, as after Blender's Merge by Distance. */
        MERGED_WALLS
    }

    record Brush(Vec3 low, Vec3 high, int material) {
        Vec3 corner(int i) {
            return new Vec3(
                    (i & 1) == 0 ? low.x() : high.x(),
                    (i & 2) == 0 ? low.y() : high.y(),
                    (i & 4) == 0 ? low.z() : high.z());
        }
    }

    private record Face(int piece, int polygon, int material, List<Vec3> corners) {}

    final List<Brush> brushes = new ArrayList<>();
    private final Quat turn;

    Kit(Quat turn) {
        this.turn = turn;
    }

    /** Brushes of several sizes that touch and overlap, or else cells that only touch. */
    static Kit random(Random random, Quat turn, int materials, boolean overlapping) {
        Kit kit = new Kit(turn);
        Set<Vec3> taken = new HashSet<>();
        for (int i = 0; i < 24; i++) {
            Vec3 low = new Vec3(random.nextInt(4), random.nextInt(4), random.nextInt(3)).times(0.25);
            Vec3 size = overlapping
                    ? new Vec3(1 + random.nextInt(5) / 3, 1 + random.nextInt(5) / 3, 1 + random.nextInt(3))
                    : Vec3.ONE;
            if (overlapping || taken.add(low)) {
                kit.brushes.add(new Brush(low, low.plus(size, 0.25), random.nextInt(materials)));
            }
        }
        return kit;
    }

    Solid.Builder[] boxes() {
        return brushes.stream()
                .map(brush -> Solid.builder("Brush", new Box(brush.high().minus(brush.low())))
                        .pose(new Pose(turn.rotate(brush.low().lerp(brush.high(), 0.5)), turn))
                        .material(MATERIALS.get(brush.material())))
                .toArray(Solid.Builder[]::new);
    }

    /** Positions are rounded to floats, as in a file. */
    Solid.Builder mesh(Random random, Vertices vertices, boolean nodes, Flaw flaw) {
        List<Face> faces = faces(random, flaw);
        if (flaw == Flaw.SHUFFLED) {
            Collections.shuffle(faces, random);
            faces.sort((a, b) -> nodes ? a.piece() - b.piece() : 0);
        }
        Map<List<Object>, Integer> numbers = new HashMap<>();
        double[] positions = new double[9 * faces.size()];
        int[] indices = new int[3 * faces.size()];
        int[] tags = new int[faces.size()];
        for (int i = 0; i < indices.length; i++) {
            Face face = faces.get(i / 3);
            Vec3 corner = face.corners().get(i % 3);
            int owner = switch (vertices) {
                case BY_PIECE -> face.piece();
                case BY_FACE -> face.polygon();
                case LOOSE -> i;
                case WELDED -> 0;
            };
            indices[i] = numbers.computeIfAbsent(List.of(owner, corner), key -> numbers.size());
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * indices[i] + axis] = (float) turn.rotate(corner).get(axis);
            }
            tags[i / 3] = (nodes ? face.piece() : 0) * MATERIALS.size() + face.material();
        }
        List<String> byTag = new ArrayList<>();
        Collections.nCopies(2 * brushes.size(), MATERIALS).forEach(byTag::addAll);
        return Solid.builder("Kit", TriangleMesh.ofNodes(positions, indices, tags, tag -> tag / MATERIALS.size()))
                .tagMaterials(byTag);
    }

    private List<Face> faces(Random random, Flaw flaw) {
        List<Face> faces = new ArrayList<>();
        Set<Set<Vec3>> written = new HashSet<>();
        int pieces = brushes.size() * (flaw == Flaw.EXPORTED_TWICE ? 2 : 1);
        for (int piece = 0; piece < pieces; piece++) {
            Brush brush = brushes.get(piece % brushes.size());
            for (int[] quad : QUADS) {
                List<Vec3> ring = new ArrayList<>();
                for (int corner : quad) {
                    ring.add(brush.corner(corner));
                }
                if (flaw == Flaw.MERGED_WALLS && !written.add(Set.copyOf(ring))) {
                    continue;
                }
                if (flaw == Flaw.INSIDE_OUT) {
                    Collections.reverse(ring);
                }
                for (List<Vec3> polygon : polygons(random, ring, flaw)) {
                    Collections.rotate(polygon, random.nextInt(polygon.size()));
                    int number = faces.size();
                    for (int i = 2; i < polygon.size(); i++) {
                        List<Vec3> corners = List.of(polygon.get(0), polygon.get(i - 1), polygon.get(i));
                        faces.add(new Face(piece, number, brush.material(), corners));
                    }
                }
            }
        }
        return faces;
    }

    private static List<List<Vec3>> polygons(Random random, List<Vec3> ring, Flaw flaw) {
        Collections.rotate(ring, random.nextInt(4));
        double share = (1 + random.nextInt(3)) / 4.0;
        Vec3 near = ring.get(0).lerp(ring.get(1), share);
        Vec3 far = ring.get(3).lerp(ring.get(2), share);
        if (flaw == Flaw.T_JUNCTIONS && random.nextBoolean()) {
            return List.of(
                    new ArrayList<>(List.of(ring.get(0), near, far, ring.get(3))),
                    new ArrayList<>(List.of(near, ring.get(1), ring.get(2), far)));
        }
        if (flaw == Flaw.INLINE_CORNERS && random.nextBoolean()) {
            ring.add(1, near);
        }
        List<Vec3> back = new ArrayList<>(ring);
        Collections.reverse(back);
        return flaw == Flaw.TWO_SIDED ? List.of(ring, back) : List.of(ring);
    }
}
