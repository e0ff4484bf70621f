package trajlab.analysis.map;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ResultTable;
import trajlab.analysis.map.AimedShooter.Outcome;
import trajlab.analysis.map.AimedShooter.Result;
import trajlab.analysis.plot.PngWriter;
import trajlab.project.SolvedScene;

/** A wallbang map in colours, with its legend and the share of each colour. */
public final class MapPicture {
    private static final int BANDS = 5;

    /** From dark to bright, so that the order shows without the hues. */
    private static final int[] DAMAGE = {0x8c2981, 0xcd4071, 0xf1605d, 0xfd9f4c, 0xfbe35a};

    private static final int OPEN = 0x5fb8c9;
    private static final int STOPPED = 0x272c4a;
    private static final int OUT_OF_RANGE = 0x8d929b;

    private final int size;
    private final int[] pixels;
    private final List<PngWriter.Key> legend = new ArrayList<>();
    private final int[] counts = new int[BANDS + 3];
    private final String title;
    private final boolean compared;
    private final boolean into;
    private final MapProjection layout;

    /** Paints the map as far as it has come. The names are those of its guns. */
    public MapPicture(WallbangMap map, List<String> names) {
        size = map.size();
        into = map.isInto();
        layout = map.layout();
        pixels = new int[size * size];
        compared = map.guns().size() > 1;
        title = String.join(" against ", names) + (map.isInto() ? ", into the spot" : ", from the spot");
        double full =
                map.guns().stream().mapToDouble(AimedShooter::fullDamage).max().orElse(0);
        if (compared) {
            legend.addAll(List.of(
                    new PngWriter.Key(0xfbe35a, "Only " + names.get(0) + " gets through"),
                    new PngWriter.Key(0xe8833a, "Both; " + names.get(0) + " does more"),
                    new PngWriter.Key(0xc9ccd2, "Both, alike"),
                    new PngWriter.Key(0x9a6fe0, "Both; " + names.get(1) + " does more"),
                    new PngWriter.Key(0xe040a0, "Only " + names.get(1) + " gets through"),
                    new PngWriter.Key(OPEN, "In the open"),
                    new PngWriter.Key(STOPPED, "Neither arrives")));
        } else {
            for (int band = BANDS - 1; band >= 0; band--) {
                legend.add(new PngWriter.Key(
                        DAMAGE[band],
                        "Through, " + DisplayUnits.digits(full * band / BANDS, 3) + " to "
                                + DisplayUnits.digits(full * (band + 1) / BANDS, 3) + " damage"));
            }
            legend.addAll(List.of(
                    new PngWriter.Key(OPEN, "In the open"),
                    new PngWriter.Key(STOPPED, "Stopped"),
                    new PngWriter.Key(OUT_OF_RANGE, "Out of range")));
        }
        int stride = map.stride();
        for (int y = 0; y < size; y += stride) {
            for (int x = 0; x < size; x += stride) {
                Result result = map.result(0, x, y);
                if (result.outcome() != Outcome.NOTHING) {
                    int key = compared ? difference(result, map.result(1, x, y), full) : band(result, full);
                    counts[key]++;
                    for (int row = y; row < Math.min(size, y + stride); row++) {
                        Arrays.fill(
                                pixels,
                                row * size + x,
                                row * size + Math.min(size, x + stride),
                                0xff000000 | legend.get(key).rgb());
                    }
                }
            }
        }
    }

    private static int band(Result result, double full) {
        return switch (result.outcome()) {
            case THROUGH -> full > 0 ? Math.max(0, BANDS - 1 - (int) (BANDS * result.damage() / full)) : BANDS - 1;
            case OPEN -> BANDS;
            case STOPPED -> BANDS + 1;
            default -> BANDS + 2;
        };
    }

    private static int difference(Result first, Result second, double full) {
        boolean one = first.outcome() == Outcome.THROUGH || first.outcome() == Outcome.OPEN;
        boolean other = second.outcome() == Outcome.THROUGH || second.outcome() == Outcome.OPEN;
        if (one != other) {
            return one ? 0 : 4;
        }
        if (!one || (first.outcome() == Outcome.OPEN && second.outcome() == Outcome.OPEN)) {
            return one ? 5 : 6;
        }
        double more = first.damage() - second.damage();
        return Math.abs(more) <= 0.01 * full ? 2 : more > 0 ? 1 : 3;
    }

    /** ARGB, row by row; clear where nothing was tested. */
    public int[] pixels() {
        return pixels;
    }

    public List<PngWriter.Key> legend() {
        return legend;
    }

    public int tested() {
        return Arrays.stream(counts).sum();
    }

    /** The share of the tested cells that an entry of the legend has. */
    public double share(int key) {
        return counts[key] / (double) Math.max(1, tested());
    }

    public String summary() {
        if (tested() == 0) {
            return "There is nothing to paint. Check that the spot is in the open, with a floor below it and walls around it.";
        }
        double through = IntStream.range(0, BANDS).mapToDouble(this::share).sum();
        return compared
                ? title + ": they differ in whether the shot arrives on "
                        + DisplayUnits.digits(100 * (share(0) + share(4)), 3) + "% of the map."
                : title + ": " + DisplayUnits.digits(100 * through, 3) + "% of the map is reached through cover, and "
                        + DisplayUnits.digits(100 * share(BANDS + 1), 3) + "% is safe.";
    }

    public ResultTable figures() {
        ResultTable figures = new ResultTable()
                .column("meaning", "Result")
                .column("cells", "Cells")
                .column("share", "Share", "%");
        IntStream.range(0, legend.size())
                .forEach(key -> figures.row(legend.get(key).meaning(), counts[key], share(key)));
        return figures;
    }

    /** Writes it with the spot and, on a map of the floor, the scene's walls and zones and a scale. */
    public void writePng(Path file, SolvedScene solved) {
        String full = solved.project().title() + ", " + solved.scene().name() + ": " + title + " at "
                + DisplayUnits.METRES.vector(layout.spot()) + " m";
        PngWriter.write(file, pixels, size, full, legend, canvas -> {
            if (layout instanceof MapProjection.Floor floor) {
                LevelPlan plan = new LevelPlan(canvas, floor.corner(), floor.side(), PngWriter.MAP_SIDE);
                plan.level(
                        solved.level(),
                        solved.scene().zones().stream().map(Zone::of).toList(),
                        floor.corner().z());
                plan.mark(layout.spot(), into ? "Protected spot" : "Shooter", 1);
            }
        });
    }
}
