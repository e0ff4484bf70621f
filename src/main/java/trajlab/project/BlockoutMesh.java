package trajlab.project;

import static trajlab.project.BlockoutFields.ALONG;
import static trajlab.project.BlockoutFields.HEIGHT;
import static trajlab.project.BlockoutFields.LAYER_MATERIAL;
import static trajlab.project.BlockoutFields.LAYER_THICKNESS;
import static trajlab.project.BlockoutFields.PANE;
import static trajlab.project.BlockoutFields.PANE_THICKNESS;
import static trajlab.project.BlockoutFields.UP;
import static trajlab.project.BlockoutFields.WIDTH;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.geometry.Aabb;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;

/** The triangles of a wall, a floor, a ramp or stairs, in the object's frame and with its scale applied. */
public record BlockoutMesh(List<Piece> pieces) {
    static final int MAX_CORNERS = 200;
    static final int MAX_OPENINGS = 100;
    static final int MAX_LAYERS = 16;
    private static final double RISER = 0.18;
    private static final int MAX_STEPS = 60;

    /** One closed solid, such as a layer or a pane. It has three corners a triangle. */
    public record Piece(String node, String material, List<Vec3> corners) {}

    /** An opening, cut back to what it is in. */
    private record Hole(int index, Entry opening, int side, double from, double to, double low, double high) {
        boolean isReal() {
            return to - from > 1e-5 && high - low > 1e-5;
        }

        boolean holds(double along, double up) {
            return along > from && along < to && up > low && up < high;
        }
    }

    /** Where two columns of a wall's cells meet. */
    private record Station(double along, Vec3 centre, Vec3 left) {}

    public static BlockoutMesh of(Entry object) {
        Vec3 size = object.get(ObjectFields.SIZE);
        Vec3 low = size.times(-0.5);
        int steps = (int) Math.max(1, Math.min(MAX_STEPS, Math.round(size.z() / RISER)));
        List<Piece> pieces = switch (object.get(ObjectFields.SHAPE)) {
            case "wall" -> wall(object);
            case "floor" -> floor(object);
            case "ramp" ->
                List.of(whole(
                        object,
                        CellSolid.triangles(
                                1,
                                1,
                                false,
                                (i, j) -> true,
                                (i, j, k) -> low.plus(size.times(new Vec3(i, 1 - k, i * j))))));
            default ->
                List.of(whole(
                        object,
                        CellSolid.triangles(
                                steps,
                                steps,
                                false,
                                (i, j) -> j <= i,
                                (i, j, k) -> low.plus(
                                        size.times(new Vec3(i / (double) steps, 1 - k, j / (double) steps))))));
        };
        Vec3 scale = object.get(ObjectFields.SCALE);
        return new BlockoutMesh(pieces.stream()
                .filter(piece -> !piece.corners().isEmpty())
                .map(piece -> scaled(piece, scale))
                .toList());
    }

    private static Piece whole(Entry object, List<Vec3> corners) {
        return new Piece(MeshNode.UNNAMED, object.get(ObjectFields.MATERIAL), corners);
    }

    private static Piece scaled(Piece piece, Vec3 scale) {
        List<Vec3> corners = new ArrayList<>(piece.corners());
        corners.replaceAll(corner -> corner.times(scale));
        if (scale.x() * scale.y() * scale.z() < 0) {
            Collections.reverse(corners);
        }
        return new Piece(piece.node(), piece.material(), List.copyOf(corners));
    }

    /** Edges are rounded to 10 µm, so that openings which touch leave no sliver between them. */
    private static Hole hole(int index, Entry opening, int side, double from, double to, double top) {
        DoubleUnaryOperator round = value -> Math.rint(value * 1e5) / 1e5;
        return new Hole(
                index,
                opening,
                side,
                Math.max(from, round.applyAsDouble(opening.get(ALONG))),
                Math.min(to, round.applyAsDouble(opening.get(ALONG) + opening.get(WIDTH))),
                round.applyAsDouble(opening.get(UP)),
                Math.min(top, round.applyAsDouble(opening.get(UP) + opening.get(HEIGHT))));
    }

    private static double[] cuts(double end, Stream<Double> more) {
        return Stream.concat(Stream.of(0.0, end), more)
                .mapToDouble(cut -> cut)
                .sorted()
                .distinct()
                .toArray();
    }

    private static BiPredicate<Integer, Integer> outside(List<Hole> holes, double[] columns, double[] rows) {
        return (i, j) -> holes.stream()
                .noneMatch(hole -> hole.holds((columns[i] + columns[i + 1]) / 2, (rows[j] + rows[j + 1]) / 2));
    }

    private static List<Piece> floor(Entry object) {
        Vec3 size = object.get(ObjectFields.SIZE);
        List<Entry> openings = object.get(ObjectFields.OPENINGS);
        List<Hole> holes = IntStream.range(0, openings.size())
                .mapToObj(i -> hole(i, openings.get(i), 0, 0, size.x(), size.y()))
                .filter(Hole::isReal)
                .toList();
        double[] xs = cuts(size.x(), holes.stream().flatMap(hole -> Stream.of(hole.from(), hole.to())));
        double[] ys = cuts(size.y(), holes.stream().flatMap(hole -> Stream.of(hole.low(), hole.high())));
        List<Piece> pieces = new ArrayList<>();
        pieces.add(whole(
                object,
                CellSolid.triangles(
                        xs.length - 1,
                        ys.length - 1,
                        false,
                        outside(holes, xs, ys),
                        (i, j, k) -> new Vec3(xs[i], ys[j], k * size.z()).plus(size, -0.5))));
        // A hatch lies flush with the top, so that one can walk over it.
        addPanes(
                pieces,
                holes,
                (hole, at) -> at.with(2, size.z() + at.z() - hole.opening().get(PANE_THICKNESS) / 2)
                        .plus(size, -0.5));
        return pieces;
    }

    private static List<Piece> wall(Entry object) {
        WallRun run = WallRun.of(object);
        if (run.sides() == 0) {
            return List.of();
        }
        List<Entry> layers = BlockoutFields.layers(object);
        double half =
                layers.stream().mapToDouble(layer -> layer.get(LAYER_THICKNESS)).sum() / 2;
        double height = object.get(ObjectFields.WALL_HEIGHT);
        List<Hole> holes = wallHoles(object, run, half);
        NavigableMap<Double, Station> byDistance = new TreeMap<>();
        for (Hole hole : holes) {
            for (double along : List.of(hole.from(), hole.to())) {
                byDistance.put(along, new Station(along, run.point(hole.side(), along), run.left(hole.side())));
            }
        }
        for (int corner = 0; corner <= run.sides(); corner++) {
            byDistance.put(
                    run.start(corner),
                    new Station(run.start(corner), run.corners().get(corner), run.mitre(corner)));
        }
        List<Station> stations = List.copyOf(byDistance.values());
        double[] columns = stations.stream().mapToDouble(Station::along).toArray();
        double[] rows = cuts(height, holes.stream().flatMap(hole -> Stream.of(hole.low(), hole.high())));
        List<Piece> pieces = new ArrayList<>();
        double right = -half;
        for (Entry layer : layers) {
            double[] offsets = {right + layer.get(LAYER_THICKNESS), right};
            right = offsets[0];
            if (!layer.get(LAYER_MATERIAL).isEmpty() || layers.size() == 1) {
                pieces.add(new Piece(
                        MeshNode.UNNAMED,
                        layer.get(LAYER_MATERIAL),
                        CellSolid.triangles(
                                columns.length - 1,
                                rows.length - 1,
                                run.closed(),
                                outside(holes, columns, rows),
                                (i, j, k) -> stations.get(i)
                                        .centre()
                                        .plus(stations.get(i).left(), offsets[k])
                                        .with(2, rows[j]))));
            }
        }
        addPanes(
                pieces,
                holes,
                (hole, at) -> run.point(hole.side(), at.x())
                        .plus(run.left(hole.side()), -at.z())
                        .with(2, at.y()));
        return pieces;
    }

    /** Each opening belongs to the side that its middle is on, and stops short of the mitres. */
    private static List<Hole> wallHoles(Entry wall, WallRun run, double half) {
        List<Entry> openings = wall.get(ObjectFields.OPENINGS);
        return IntStream.range(0, openings.size())
                .mapToObj(i -> {
                    Entry opening = openings.get(i);
                    int side = run.sideAt(opening.get(ALONG) + opening.get(WIDTH) / 2);
                    IntToDoubleFunction margin = corner -> {
                        double reach = half * Math.abs(run.mitre(corner).dot(run.direction(side)));
                        return reach < 1e-9 ? 0 : reach + 1e-3;
                    };
                    return hole(
                            i,
                            opening,
                            side,
                            run.start(side) + margin.applyAsDouble(side),
                            run.start(side + 1) - margin.applyAsDouble(side + 1),
                            wall.get(ObjectFields.WALL_HEIGHT));
                })
                .filter(Hole::isReal)
                .toList();
    }

    /** {@code place} takes a point as along, up and depth from the pane's middle. */
    private static void addPanes(List<Piece> pieces, List<Hole> holes, BiFunction<Hole, Vec3, Vec3> place) {
        for (Hole hole : holes) {
            Entry opening = hole.opening();
            if (!opening.get(PANE).isEmpty()) {
                pieces.add(new Piece(
                        BlockoutFields.paneNode(hole.index()),
                        opening.get(PANE),
                        CellSolid.triangles(
                                1,
                                1,
                                false,
                                (i, j) -> true,
                                (i, j, k) -> place.apply(
                                        hole,
                                        new Vec3(
                                                i == 0 ? hole.from() : hole.to(),
                                                j == 0 ? hole.low() : hole.high(),
                                                (k - 0.5) * opening.get(PANE_THICKNESS))))));
            }
        }
    }

    public Aabb bounds() {
        return pieces.stream()
                .flatMap(piece -> piece.corners().stream())
                .reduce(Aabb.EMPTY, Aabb::including, Aabb::union);
    }

    /** Each face's tag is the place of its piece. */
    TriangleMesh triangles() {
        double[] positions = pieces.stream()
                .flatMap(piece -> piece.corners().stream())
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y(), corner.z()))
                .toArray();
        int[] tags = IntStream.range(0, pieces.size())
                .flatMap(i -> IntStream.generate(() -> i)
                        .limit(pieces.get(i).corners().size() / 3))
                .toArray();
        return TriangleMesh.ofNodes(
                positions, IntStream.range(0, positions.length / 3).toArray(), tags, tag -> tag);
    }

    /** Says why an object with readable fields cannot be built, if it cannot. */
    public static Optional<String> fault(Entry object) {
        if (object.get(ObjectFields.CORNERS).size() > MAX_CORNERS
                || object.get(ObjectFields.OPENINGS).size() > MAX_OPENINGS
                || object.get(ObjectFields.LAYERS).size() > MAX_LAYERS) {
            return Optional.of("it is past the limit of " + MAX_CORNERS + " corners, " + MAX_OPENINGS + " openings and "
                    + MAX_LAYERS + " layers");
        }
        if (BlockoutFields.isWall(object) && WallRun.of(object).sides() == 0) {
            return Optional.of("a wall needs two different corners");
        }
        return of(object).pieces().isEmpty()
                ? Optional.of("nothing is left of it but openings and air gaps")
                : Optional.empty();
    }
}
