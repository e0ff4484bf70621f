package trajlab.ui.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import trajlab.analysis.map.SolidFaces;
import trajlab.analysis.plot.Chart;
import trajlab.analysis.plot.ChartCanvas;
import trajlab.audit.Playtest;
import trajlab.audit.Playtest.MatchShot;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.session.Session;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Plot;

/** Shows from above where a playtest's shots were fired, among the walls of their level. */
final class DisputeMap {
    private static final double PICK_PIXELS = 8;
    /** Walls are cut this far above the level's lowest face under a shot, in m. */
    private static final double CUT_HEIGHT = 1.4;

    private static final double DEPTH = 10_000;

    final Plot plot;

    private final Workbench bench;
    private Optional<Playtest> playtest = Optional.empty();
    private Predicate<MatchShot> among = any -> true;
    private List<Chart.Series> walls = List.of();
    private Object level = new Object();

    DisputeMap(Workbench bench, Consumer<MatchShot> picked) {
        this.bench = bench;
        plot = new Plot(bench.theme());
        plot.setId("playtest-map");
        plot.setOnMouseClicked(event -> disputeAt(event.getX(), event.getY()).ifPresent(picked));
    }

    void show(Playtest shown, Predicate<MatchShot> wanted) {
        playtest = Optional.of(shown);
        among = wanted;
        Chart shots = shown.map(wanted);
        List<Chart.Series> series = new ArrayList<>(walls);
        series.addAll(shots.series());
        plot.show(new Chart(shots.xTitle(), shots.yTitle(), series, true, shots.leastSpan()));
    }

    /** Reads the level of a shot's match in the background, and then draws its walls. */
    void showLevelOf(Optional<MatchShot> shot) {
        Object asked = new Object();
        level = asked;
        walls = List.of();
        shot.ifPresent(one -> bench.jobs()
                .run(
                        "Reading the level",
                        progress -> wallsAround(one),
                        found -> {
                            if (level.equals(asked)) {
                                walls = found;
                                playtest.ifPresent(now -> show(now, among));
                            }
                        },
                        () -> {}));
    }

    private static List<Chart.Series> wallsAround(MatchShot one) {
        try (Session session = Session.open(one.match().paths())) {
            return session.recordings().stream()
                    .flatMap(recording -> recording.level().stream())
                    .findFirst()
                    .map(level ->
                            walls(level.world(), one.shot().x(), one.shot().y()))
                    .orElse(List.of());
        } catch (BadInputException gone) {
            // The map stands without walls, and opening the match reports the fault.
            return List.of();
        }
    }

    private static List<Chart.Series> walls(World world, double x, double y) {
        RayHit lowest = Double.isFinite(x + y) ? world.raycast(new Vec3(x, y, -DEPTH), Vec3.Z, 2 * DEPTH, 0) : null;
        return SolidFaces.section(
                        world,
                        CUT_HEIGHT + (lowest == null ? 0 : lowest.position().z()))
                .stream()
                .map(cut -> new Chart.Series(
                        "",
                        true,
                        cut.stream()
                                .map(end -> new Chart.Point(end.x(), end.y()))
                                .toList(),
                        ChartCanvas.MUTED,
                        0.6))
                .toList();
    }

    private Optional<MatchShot> disputeAt(double x, double y) {
        return plot.frame().flatMap(frame -> {
            ToDoubleFunction<MatchShot> pixels = one -> Math.hypot(
                    frame.x().pixel(one.shot().x()) - x,
                    frame.y().pixel(one.shot().y()) - y);
            return playtest.stream()
                    .flatMap(now ->
                            now
                                    .worst(
                                            among.and(one -> pixels.applyAsDouble(one) <= PICK_PIXELS),
                                            Integer.MAX_VALUE)
                                    .stream())
                    .min(Comparator.comparingDouble(pixels));
        });
    }
}
