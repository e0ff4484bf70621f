package trajlab.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import trajlab.analysis.balance.AimModel;
import trajlab.analysis.balance.DuelSampler;
import trajlab.analysis.balance.Engagement;
import trajlab.analysis.balance.KillCurve;
import trajlab.analysis.balance.LineUp;
import trajlab.analysis.balance.TestRange;
import trajlab.mesh.Progress;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.Presets;
import trajlab.project.Project;
import trajlab.project.Property;
import trajlab.project.TableRole;
import trajlab.project.Tables;
import trajlab.project.Targets;

/** Times how the ideal grid of 50 weapons follows an edit, against a 60 Hz frame, and the passes of the expected grid. */
public final class BalanceBenchmark {
    private static final int WEAPONS = 50;
    private static final int ROUNDS = 200;
    private static final double FRAME_MS = 1000.0 / 60;

    private BalanceBenchmark() {}

    public static void main(String[] args) {
        Entry base = Entry.named("Base").override(ClassFields.DAMAGE_SCALING, "distance");
        Project project =
                Tables.withStarterRows(Project.untitled(), TableRole.TOUGHNESS).addClass(base);
        List<Entry> presets = Presets.all();
        for (int i = 1; i < WEAPONS; i++) {
            project = project.addClass(
                    presets.get(i % presets.size()).copy("Weapon " + i).override(ClassFields.PARENT, "Base"));
        }
        String one = project.classes().all().get(3).id();
        for (String wall : List.of("", "Pine")) {
            Engagement engagement = new Engagement(Targets.DEFAULT, TableRole.DEFAULT_ROW, wall, 0.05);
            String where = wall.isEmpty() ? "" : ", through pine";
            follow("one weapon's flight" + where, project, engagement, one, ClassFields.RICOCHET);
            follow("all 50's falloff" + where, project, engagement, base.id(), ClassFields.FALLOFF_SHARE);
            follow("all 50's flight" + where, project, engagement, base.id(), ClassFields.RICOCHET);
        }
        TestRange range = new TestRange(project, Engagement.usual(project));
        DuelSampler sampler = new DuelSampler(range, AimModel.USUAL);
        for (int duels : new int[] {12, 60, 300}) {
            long start = System.nanoTime();
            range.weapons().forEach(weapon -> sampler.sample(weapon, LineUp.usualRanges(100), duels, Progress.NONE));
            System.out.printf(
                    Locale.ROOT,
                    "expected grid, %3d duels a cell   %8.0f ms%n",
                    duels,
                    (System.nanoTime() - start) / 1e6);
        }
    }

    /** Times an edit, the new grid, and the steps of the eight curves that the chart draws. */
    private static void follow(String name, Project project, Engagement engagement, String id, Property<Double> field) {
        double[] grid = new double[ROUNDS];
        double[] chart = new double[ROUNDS];
        LineUp lineUp = LineUp.of(project, engagement, 100, Optional.empty());
        for (int round = -ROUNDS / 2; round < ROUNDS; round++) {
            double share = 0.5 + round / 1000.0;
            long start = System.nanoTime();
            lineUp = LineUp.of(
                    project.edit(id, type -> type.override(field, share)), engagement, 100, Optional.of(lineUp));
            grid[Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
            lineUp.curves().stream().limit(8).forEach(KillCurve::steps);
            chart[Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(grid);
        Arrays.sort(chart);
        System.out.printf(
                Locale.ROOT,
                "edit of %-34s grid %6.2f ms (%.2f frames), with the chart's steps %6.2f ms%n",
                name,
                grid[ROUNDS / 2],
                grid[ROUNDS / 2] / FRAME_MS,
                chart[ROUNDS / 2]);
    }
}
