package trajlab.analysis.level;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.PenetrationMatrix;
import trajlab.analysis.ResultTable;
import trajlab.analysis.balance.Engagement;
import trajlab.analysis.balance.LineUp;
import trajlab.analysis.balance.TestRange;
import trajlab.analysis.map.AimedShooter;
import trajlab.analysis.map.LevelPlan;
import trajlab.analysis.map.Zone;
import trajlab.analysis.pins.PinResult;
import trajlab.analysis.pins.Pins;
import trajlab.analysis.pins.ProjectComparison;
import trajlab.analysis.plot.ChartCanvas;
import trajlab.analysis.plot.HtmlPage;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.files.AtomicFile;
import trajlab.geometry.Aabb;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.MeshCache;
import trajlab.project.Project;
import trajlab.project.SceneSolver;
import trajlab.project.SolvedScene;
import trajlab.project.TableRole;
import trajlab.project.Targets;

/** A level's review as one HTML page: plans, leaks, line-ups, the penetration matrix, time to kill, pins and changes. */
public final class DesignReport {
    private static final DisplayUnits UNITS = DisplayUnits.METRES;
    private static final int PIXELS = 720;
    private static final int LISTED_LEAKS = 30;
    private static final int DRAWN_LEAKS = 10;
    private static final int MAX_STOREYS = 6;
    private static final int MAX_ZONES = 8;
    private static final double STOREY = 2;
    private static final double RANGE = 10;

    private final HtmlPage page = new HtmlPage();
    private final SolvedScene solved;
    private final MeshCache meshes;

    private DesignReport(SolvedScene solved, MeshCache meshes) {
        this.solved = solved;
        this.meshes = meshes;
    }

    /** Reports on a scene whose meshes have been read, and on what changed since another version of its project. */
    public static void write(
            Path file, SolvedScene solved, MeshCache meshes, Optional<Project> before, Progress progress) {
        DesignReport report = new DesignReport(solved, meshes);
        report.compose(before, progress);
        AtomicFile.write(file, report.page.toString().getBytes(StandardCharsets.UTF_8));
    }

    private static Optional<AimedShooter> probe(SolvedScene scene) {
        return Stream.concat(LeakSearch.piercing(scene).stream(), types(scene))
                .findFirst()
                .map(type -> new AimedShooter(scene.project(), scene.level(), type, 0));
    }

    private static Stream<ProjectileClass> types(SolvedScene scene) {
        return scene.project().classes().names().stream().flatMap(name -> scene.physics().type(name).stream());
    }

    private static List<Vec3> feet(SolvedScene scene) {
        return probe(scene)
                .map(gun ->
                        StandingPlaces.of(gun, Optional.empty(), Progress.NONE).feet())
                .orElse(List.of());
    }

    private static Optional<LeakSearch.Ranking> leaks(SolvedScene scene, Progress progress) {
        List<ProjectileClass> classes = LeakSearch.piercing(scene);
        return classes.isEmpty() || feet(scene).isEmpty()
                ? Optional.empty()
                : Optional.of(new LeakSearch(scene, classes, Optional.empty(), Optional.empty(), progress)
                        .run(LeakSearch.USUAL_SHOTS, progress, soFar -> {}));
    }

    private void compose(Optional<Project> before, Progress progress) {
        Project project = solved.project();
        String title =
                "Design report: " + project.title() + ", " + solved.scene().name();
        page.element("title", title);
        page.element("h1", title);
        List<Vec3> feet = feet(solved);
        Optional<LeakSearch.Ranking> ranking = leaks(solved, ParallelBatch.part(progress, 0, 0.4));
        List<Leak> leaks = ranking.map(LeakSearch.Ranking::leaks).orElse(List.of());
        Map<String, List<GrenadeLineUp>> lineUps =
                feet.isEmpty() ? Map.of() : lineUps(ParallelBatch.part(progress, 0.4, 0.7));
        page.element("h2", "Plans");
        page.element(
                "p",
                feet.isEmpty()
                        ? "The level has no floor with room to stand, or the project has no class."
                        : "Seen from above, with X to the right. Grey: places to stand. Orange: the worst leaks, by rank. Blue: line-ups. Green: zones.");
        storeys(feet).forEach(floor -> plan(floor, feet, leaks, lineUps));
        page.element("h2", "Leaks");
        page.element(
                "p",
                ranking.map(found -> found.summary() + " " + found.sampling(UNITS))
                        .orElse("There is no floor, or no class that can pierce a wall."));
        table(new LeakFixes(solved, LeakSearch.piercing(solved))
                .figures(leaks.stream().limit(LISTED_LEAKS).toList()));
        page.element("h2", "Grenade line-ups");
        if (lineUps.isEmpty()) {
            page.element("p", "None were found. They need a zone and a thrown class.");
        }
        lineUps.forEach((name, found) -> {
            page.element("h3", name);
            table(GrenadeLineUp.figures(found, Axes.TRAJLAB));
        });
        page.element("h2", "Penetration matrix");
        page.element("p", "Head on, from " + UNITS.text(RANGE, "m") + ".");
        page.table(new PenetrationMatrix(project, RANGE, 0).report(0));
        page.element("h2", "Time to kill");
        TestRange range =
                new TestRange(project, new Engagement(Targets.all(project).get(0), TableRole.DEFAULT_ROW, "", 0.1));
        table(new LineUp(range, range.weapons(), List.of(5.0, 20.0, 50.0), Optional.empty()).table(Map.of()));
        page.element("h2", "Pins");
        List<PinResult> pins = new Pins(meshes).checkWithClasses(project, List.of(solved.scene()), UNITS);
        page.element("p", PinResult.summary(pins));
        table(PinResult.figures(pins));
        before.ifPresent(old -> changes(old, ranking, ParallelBatch.part(progress, 0.7, 1)));
    }

    private void table(ResultTable table) {
        if (!table.rows().isEmpty()) {
            page.table(table.text(UNITS));
        }
    }

    private List<Zone> zones() {
        return solved.scene().zones().stream().map(Zone::of).toList();
    }

    /** The three best into each zone, for each thrown class. */
    private Map<String, List<GrenadeLineUp>> lineUps(Progress progress) {
        Map<String, List<GrenadeLineUp>> found = new LinkedHashMap<>();
        types(solved)
                .filter(LineUpSearch::isThrown)
                .forEach(type -> zones().stream()
                        .limit(MAX_ZONES)
                        .forEach(zone -> found.put(
                                type.name() + " into " + zone.name(),
                                new LineUpSearch(solved, type, Optional.empty(), zone, progress)
                                        .run(48, progress, soFar -> {}).lineUps().stream()
                                                .limit(3)
                                                .toList())));
        found.values().removeIf(List::isEmpty);
        return found;
    }

    /** The heights that most places share, each a storey away from the others. */
    private static List<Double> storeys(List<Vec3> feet) {
        Map<Double, Long> counts = feet.stream()
                .collect(Collectors.groupingBy(
                        foot -> Math.rint(10 * foot.z()) / 10 + 0.0, TreeMap::new, Collectors.counting()));
        List<Double> floors = new ArrayList<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<Double, Long>comparingByValue().reversed())
                .forEachOrdered(height -> {
                    if (floors.size() < MAX_STOREYS
                            && height.getValue() >= 0.005 * feet.size()
                            && floors.stream().allMatch(floor -> Math.abs(floor - height.getKey()) >= STOREY)) {
                        floors.add(height.getKey());
                    }
                });
        return floors.stream().sorted().toList();
    }

    private void plan(double floor, List<Vec3> feet, List<Leak> leaks, Map<String, List<GrenadeLineUp>> lineUps) {
        Aabb area =
                feet.stream().reduce(Aabb.EMPTY, Aabb::including, Aabb::union).grown(3);
        double side = Math.max(area.size().x(), area.size().y());
        Predicate<Vec3> here = point -> point.z() > floor - 0.5 && point.z() < floor + STOREY;
        page.element("h3", "The floor at " + UNITS.text(floor, "m"));
        page.picture(PIXELS, PIXELS, canvas -> {
            LevelPlan plan = new LevelPlan(canvas, area.centre().plus(new Vec3(-1, 1, 0), side / 2), side, PIXELS);
            feet.stream().filter(here).forEach(foot -> plan.dot(foot, 1, ChartCanvas.GRID));
            leaks.stream()
                    .limit(DRAWN_LEAKS)
                    .flatMap(leak -> leak.entries().stream().filter(here).limit(120))
                    .forEach(entry -> plan.dot(entry, 1.8, 1));
            plan.level(solved.level(), zones(), floor + 1.2);
            for (int i = 0; i < Math.min(DRAWN_LEAKS, leaks.size()); i++) {
                List<Vec3> entries =
                        leaks.get(i).entries().stream().filter(here).limit(120).toList();
                if (entries.size() >= Math.min(120, leaks.get(i).entries().size() / 3.0)) {
                    plan.mark(entries.get(0), (i + 1) + ". " + leaks.get(i).title(), 1);
                }
            }
            lineUps.forEach((name, found) -> found.stream()
                    .limit(1)
                    .filter(one -> here.test(one.foot()))
                    .forEach(one -> {
                        plan.line(Shot.predict(solved.world(), one.launch()).positions(0.05), 0, 1.2);
                        plan.mark(one.foot(), name, 0);
                    }));
        });
    }

    private void changes(Project old, Optional<LeakSearch.Ranking> ranking, Progress progress) {
        page.element("h2", "What changed");
        ProjectComparison comparison = ProjectComparison.of(old, solved.project(), meshes, RANGE, UNITS);
        page.element("p", comparison.summary());
        table(comparison.figures());
        old.scene(solved.scene().name()).ifPresent(scene -> {
            meshes.load(old, scene, Progress.NONE);
            List<String> changes = leaks(new SceneSolver(meshes).place(old, scene), progress)
                    .flatMap(then -> ranking.map(now -> now.changesSince(then)))
                    .orElse(List.of());
            page.element("h3", "Leaks");
            page.element("p", changes.isEmpty() ? "None opened or closed." : String.join(". ", changes) + ".");
        });
    }
}
