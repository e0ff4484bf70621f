package trajlab.analysis.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.ResultTable;
import trajlab.analysis.map.AimedShooter.Outcome;
import trajlab.analysis.map.AimedShooter.Result;
import trajlab.ballistics.Launch;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;

/**
 * One shot for each cell of a square, for a gun and perhaps for a second to compare it with. It is worked out from coarse
 * to fine: each pass halves the spacing and fires only the shots that no earlier pass has.
 */
public final class WallbangMap {
    public static final int MAX_CELLS_A_SIDE = 2048;
    private static final int COARSEST = 8;

    /** Per cell in {@link #planes}: the surface's normal, and its distance from the origin. */
    private static final int PLANE = 4;

    private static final Outcome[] OUTCOMES = Outcome.values();

    private final MapProjection layout;
    private final boolean into;
    private final List<AimedShooter> guns;
    private final int size;
    private final byte[][] outcomes;
    private final float[][] damage;
    private final float[] planes;
    private volatile int stride;

    /**
     * Sets up a map without firing.
     *
     * @param into whether shots go into the layout's spot, and not from it
     * @param guns one, or two to compare
     */
    public WallbangMap(MapProjection layout, boolean into, List<AimedShooter> guns, int size) {
        this.layout = layout;
        this.into = into;
        this.guns = guns;
        this.size = size;
        outcomes = new byte[guns.size()][size * size];
        damage = new float[guns.size()][size * size];
        planes = new float[PLANE * size * size];
    }

    /** Fires on all cores. After each pass, the last one too, the whole map can be read at its {@link #stride}. */
    public WallbangMap run(Progress progress, Consumer<WallbangMap> afterPass) {
        int first = Integer.highestOneBit(Math.max(1, size / COARSEST));
        for (int spacing = first; spacing >= 1; spacing /= 2) {
            int now = spacing;
            double share = 1.0 / now / now;
            ParallelBatch.map(
                    (size + now - 1) / now,
                    row -> row(row * now, now, now == first),
                    ParallelBatch.part(progress, now == first ? 0 : share / 4, share));
            stride = now;
            afterPass.accept(this);
        }
        return this;
    }

    private int row(int y, int spacing, boolean first) {
        boolean halfDone = !first && y % (2 * spacing) == 0;
        for (int x = halfDone ? spacing : 0; x < size; x += halfDone ? 2 * spacing : spacing) {
            MapProjection.Site site = layout.site((x + 0.5) / size, (y + 0.5) / size);
            if (site == null) {
                continue;
            }
            int cell = y * size + x;
            Vec3 normal = site.surface().normal();
            for (int axis = 0; axis < 3; axis++) {
                planes[PLANE * cell + axis] = (float) normal.get(axis);
            }
            planes[PLANE * cell + 3] =
                    (float) normal.dot(site.surface().position().minus(layout.spot()));
            for (int gun = 0; gun < guns.size(); gun++) {
                Result result = fire(gun, site);
                outcomes[gun][cell] = (byte) Arrays.binarySearch(OUTCOMES, result.outcome());
                damage[gun][cell] = (float) result.damage();
            }
        }
        return y;
    }

    private Result fire(int gun, MapProjection.Site site) {
        return guns.get(gun).fire(into ? site.far() : layout.spot(), into ? layout.spot() : site.far());
    }

    public MapProjection layout() {
        return layout;
    }

    boolean isInto() {
        return into;
    }

    public List<AimedShooter> guns() {
        return guns;
    }

    public int size() {
        return size;
    }

    /** How many cells apart the shots are that have been fired; 1 when it is done. */
    public int stride() {
        return stride;
    }

    private int cell(int x, int y) {
        int spacing = stride;
        return (y - y % spacing) * size + x - x % spacing;
    }

    public Result result(int gun, int x, int y) {
        return new Result(OUTCOMES[outcomes[gun][cell(x, y)]], damage[gun][cell(x, y)]);
    }

    /** The normal of a cell's surface; zero where it has none. */
    public Vec3 normal(int x, int y) {
        int at = PLANE * cell(x, y);
        return new Vec3(planes[at], planes[at + 1], planes[at + 2]);
    }

    /** How far a cell's surface lies from the spot, along its normal. */
    public double offset(int x, int y) {
        return planes[PLANE * cell(x, y) + 3];
    }

    /**
     * The shot that a point of the map stands for.
     *
     * @param results one for each gun
     * @param launch of the first gun, unless it is out of range
     */
    public record Probe(Vec3 surface, Vec3 from, Vec3 to, List<Result> results, Optional<Launch> launch) {}

    /** Fires the shot for the place where the map lies over a point of the level. */
    public Optional<Probe> probe(Vec3 point) {
        Vec3 at = layout.locate(point);
        boolean within = at.x() >= 0 && at.x() <= 1 && at.y() >= 0 && at.y() <= 1;
        return Optional.ofNullable(within ? layout.site(at.x(), at.y()) : null).map(site -> {
            Vec3 from = into ? site.far() : layout.spot();
            Vec3 to = into ? layout.spot() : site.far();
            List<Result> results = IntStream.range(0, guns.size())
                    .mapToObj(gun -> fire(gun, site))
                    .toList();
            return new Probe(
                    site.surface().position(), from, to, results, guns.get(0).aim(from, to));
        });
    }

    /** Every tested cell: where its surface is along those axes, and what arrives. */
    public ResultTable cells(Axes axes) {
        ResultTable figures =
                new ResultTable().column("x", "X", "m").column("y", "Y", "m").column("z", "Z", "m");
        for (int gun = 0; gun < guns.size(); gun++) {
            figures.column("outcome" + gun, gun == 0 ? "Outcome" : "Other outcome")
                    .column("damage" + gun, gun == 0 ? "Damage" : "Other damage");
        }
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                if (result(0, x, y).outcome() != Outcome.NOTHING) {
                    Vec3 at = axes.directionFromInternal(onPlane(x, y, x + 0.5, y + 0.5));
                    List<Object> row = new ArrayList<>(List.of(at.x(), at.y(), at.z()));
                    for (int gun = 0; gun < guns.size(); gun++) {
                        Result result = result(gun, x, y);
                        row.addAll(List.of(
                                result.outcome().name().toLowerCase(Locale.ROOT).replace('_', '-'), result.damage()));
                    }
                    figures.row(row.toArray());
                }
            }
        }
        return figures;
    }

    /** Where the plane of a cell's surface lies under a point of the grid, which is given in cells. */
    public Vec3 onPlane(int x, int y, double atX, double atY) {
        Vec3 origin = layout.origin(atX / size, atY / size);
        Vec3 direction = layout.direction(atX / size, atY / size);
        Vec3 normal = normal(x, y);
        return origin.plus(
                direction,
                (offset(x, y) - normal.dot(origin.minus(layout.spot()))) / Math.min(-0.02, normal.dot(direction)));
    }
}
