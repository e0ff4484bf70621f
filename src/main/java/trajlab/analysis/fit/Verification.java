package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.ResultTable;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.Scene;

/**
 * How well the model predicts a game. Every other shot of each class calibrates it, and the rest, which the fit never saw,
 * are flown and compared with their recorded paths and hits.
 *
 * @param calibration its edit also stores each class's figure
 */
public record Verification(Calibration calibration, List<Score> scores, List<Trial> trials) {
    public static final String ALL = "all";
    private static final int MAX_CHARTED = 5;

    /**
     * A held-back shot.
     *
     * @param error the farthest that the prediction is from the recorded path at the same age
     * @param errorBefore the same before the calibration
     */
    public record Trial(
            RecordedPath track,
            String className,
            Shot predicted,
            double error,
            double errorBefore,
            List<Contact> contacts,
            Milestones milestones) {}

    /** A prediction's distance from its path at four moments, in m; NaN for one that the path does not have. */
    public record Milestones(double firstImpact, double secondImpact, double fuse, double rest) {
        static final Milestones NONE = new Milestones(Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }

    /**
     * A recorded hit.
     *
     * @param error the distance to the nearest predicted hit; NaN if there is none
     * @param agrees whether both pass, stop or bounce there; empty where the path does not show
     */
    public record Contact(String material, double error, Optional<Boolean> agrees) {}

    /**
     * The held-back shots of a class that hit a material, or {@link #ALL} of them.
     *
     * @param worst the error that 95% of them stay within
     * @param agreement the share of hits with the recorded outcome; NaN if none is known
     * @param milestones the medians
     */
    public record Score(
            String className,
            String material,
            int shots,
            double median,
            double worst,
            double worstBefore,
            double hitError,
            double agreement,
            Milestones milestones) {}

    /**
     * Calibrates and scores.
     *
     * @param level the solids that the shots were flown among; without them, paths are compared up to their first contact
     * @throws BadInputException if no class has two shots
     */
    public static Verification of(
            Project project, RecordedPath.Data data, Optional<World> level, DisplayUnits scale, Progress progress) {
        Map<String, List<RecordedPath>> taught = new LinkedHashMap<>();
        Map<String, List<RecordedPath>> held = new LinkedHashMap<>();
        List<String> warnings = new ArrayList<>(data.warnings());
        PathFit.byClass(data.tracks()).forEach((name, tracks) -> {
            if (tracks.size() < 2) {
                warnings.add(name
                        + " has only one shot with a path. Two are needed: one to calibrate on and one to predict.");
                return;
            }
            IntStream.range(0, tracks.size())
                    .forEach(i -> (i % 2 == 0 ? taught : held)
                            .computeIfAbsent(name, key -> new ArrayList<>())
                            .add(tracks.get(i)));
        });
        if (held.isEmpty()) {
            throw new BadInputException(
                    data.source(),
                    "",
                    "too few shots: a class needs two shots with a path, one to calibrate on and one to predict");
        }
        if (level.isEmpty()) {
            warnings.add(
                    "There is no level, so paths are compared only up to their first contact, and no material is verified.");
        }
        double noise = PathSplitter.noise(
                data.tracks().subList(0, Math.min(500, data.tracks().size())));
        Calibration fit = Calibration.none(warnings)
                .then(PathFit.of(project, data, taught, level, scale, ParallelBatch.part(progress, 0, 0.6)));
        Set<String> thrown = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        fit.values().stream()
                .filter(value -> value.field().equals("speed") && !value.settled())
                .forEach(value -> thrown.add(value.subject()));
        // By chance the one half may hold only alike throws.
        PathFit.byClass(data.tracks()).forEach((name, tracks) -> {
            if (held.containsKey(name) && launchesDiffer(tracks, noise)) {
                thrown.add(name);
            }
        });
        if (!thrown.isEmpty()) {
            fit = fit.then(Calibration.none(List.of("Each held-back shot of " + String.join(", ", thrown)
                    + " starts with its own velocity, read from the start of its path.")));
        }
        RecordingReplay flown = new RecordingReplay(fit.edit().apply(project), level, thrown, noise);
        List<WallMeasurement> measured = taught.entrySet().stream()
                .flatMap(group -> ParallelBatch.map(
                        Math.min(2000, group.getValue().size()),
                        i -> flown.measure(group.getKey(), group.getValue().get(i)),
                        ParallelBatch.part(progress, 0.6, 0.7))
                        .stream())
                .flatMap(List::stream)
                .toList();
        if (!measured.isEmpty()) {
            fit = fit.then(ImpactFit.of(fit.edit().apply(project), measured, Set.of()));
        }
        Project bare = project;
        for (String name : held.keySet()) {
            bare = PathFit.withClass(bare, data, name);
        }
        RecordingReplay before = new RecordingReplay(bare, level, thrown, noise);
        RecordingReplay after = new RecordingReplay(fit.edit().apply(project), level, thrown, noise);
        List<Trial> trials = new ArrayList<>();
        List<Score> scores = new ArrayList<>();
        held.forEach((name, tracks) -> {
            List<Trial> own = ParallelBatch.map(
                            tracks.size(),
                            i -> after.trial(name, tracks.get(i), before),
                            ParallelBatch.part(progress, 0.7, 1))
                    .stream()
                    .filter(trial -> Double.isFinite(trial.error()))
                    .toList();
            trials.addAll(own);
            Stream.concat(
                            Stream.of(ALL),
                            own.stream()
                                    .flatMap(trial -> trial.contacts().stream())
                                    .map(Contact::material)
                                    .sorted())
                    .distinct()
                    .filter(material -> !own.isEmpty())
                    .forEach(material -> scores.add(score(name, material, own)));
        });
        if (scores.isEmpty()) {
            throw new BadInputException(
                    data.source(), "", "too few points: no held-back shot has three points in flight");
        }
        String recording = data.source().replaceAll("[^,]*[/\\\\](?=[^,/\\\\])", "");
        return new Verification(
                fit.then(new Calibration(
                        List.of(),
                        List.of(),
                        List.of(),
                        false,
                        edited -> CalibrationStatus.store(edited, scores, recording))),
                scores,
                trials);
    }

    private static boolean launchesDiffer(List<RecordedPath> tracks, double noise) {
        double[] speeds = tracks.stream()
                .limit(500)
                .map(track -> PathSplitter.of(track, noise).get(0))
                .filter(first -> first.size() >= 8)
                .mapToDouble(first -> new PathSplitter.Parabola(first.subList(0, 8))
                        .velocityAt(0)
                        .length())
                .sorted()
                .toArray();
        return LabShots.quantile(speeds, 0.9) > 1.1 * LabShots.quantile(speeds, 0.1);
    }

    /** Whether a scene is the recording's level, by the names of what its shots hit. */
    public static boolean fits(RecordedPath.Data data, Scene scene) {
        return data.tracks().stream()
                .flatMap(track -> track.hits().stream())
                .map(RecordedPath.Hit::name)
                .distinct()
                .anyMatch(name -> scene.objects().stream().anyMatch(object -> Names.same(object.name(), name)));
    }

    private static Score score(String name, String material, List<Trial> all) {
        Predicate<Contact> counts =
                contact -> material.equals(ALL) || contact.material().equals(material);
        List<Trial> trials = all.stream()
                .filter(trial ->
                        material.equals(ALL) || trial.contacts().stream().anyMatch(counts))
                .toList();
        List<Contact> contacts = trials.stream()
                .flatMap(trial -> trial.contacts().stream())
                .filter(counts)
                .toList();
        double[] errors = trials.stream().mapToDouble(Trial::error).sorted().toArray();
        return new Score(
                name,
                material,
                trials.size(),
                LabShots.quantile(errors, 0.5),
                LabShots.quantile(errors, 0.95),
                LabShots.quantile(
                        trials.stream().mapToDouble(Trial::errorBefore).sorted().toArray(), 0.95),
                LabShots.median(contacts.stream().mapToDouble(Contact::error).filter(Double::isFinite)),
                contacts.stream()
                        .flatMap(contact -> contact.agrees().stream())
                        .mapToDouble(agrees -> agrees ? 1 : 0)
                        .average()
                        .orElse(Double.NaN),
                new Milestones(
                        median(trials, Milestones::firstImpact),
                        median(trials, Milestones::secondImpact),
                        median(trials, Milestones::fuse),
                        median(trials, Milestones::rest)));
    }

    private static double median(List<Trial> trials, ToDoubleFunction<Milestones> moment) {
        return LabShots.median(
                trials.stream().map(Trial::milestones).mapToDouble(moment).filter(Double::isFinite));
    }

    /** Some held-back shots from above, from the best to the worst: dots as recorded, and lines as predicted. */
    public Chart pathChart(DisplayUnits scale) {
        List<Trial> shown = PathFit.thinned(
                trials.stream().sorted(Comparator.comparingDouble(Trial::error)).toList(), MAX_CHARTED);
        Function<Vec3, Chart.Point> fromAbove =
                place -> new Chart.Point(scale.value("m", place.x()), scale.value("m", place.y()));
        List<Chart.Series> series = new ArrayList<>();
        series.add(new Chart.Series(
                "Recorded",
                false,
                shown.stream()
                        .flatMap(trial -> PathFit.thinned(trial.track().points(), 60).stream())
                        .map(point -> fromAbove.apply(point.position()))
                        .toList()));
        shown.forEach(trial -> series.add(new Chart.Series(
                trial.track().id() + ", off by " + scale.text(DisplayUnits.rounded(trial.error(), 2), "m"),
                true,
                trial.predicted().positions(0.01).stream().map(fromAbove).toList())));
        return new Chart(scale.title("X", "m"), scale.title("Y", "m"), series, true);
    }

    public ResultTable figures() {
        ResultTable figures = new ResultTable()
                .column("class", "Class")
                .column("material", "Material")
                .column("shots", "Shots")
                .column("medianError", "Median error", "m")
                .column("error95", "95% within", "m")
                .column("error95Before", "Before the fit", "m")
                .column("hitError", "Hits off by", "m")
                .column("agreement", "Same outcome", "%")
                .column("firstImpactError", "1st impact", "m")
                .column("secondImpactError", "2nd impact", "m")
                .column("fuseError", "Fuse", "m")
                .column("restError", "Rest", "m");
        scores.forEach(s -> figures.row(
                s.className,
                s.material,
                s.shots,
                s.median,
                s.worst,
                s.worstBefore,
                s.hitError,
                s.agreement,
                s.milestones.firstImpact,
                s.milestones.secondImpact,
                s.milestones.fuse,
                s.milestones.rest));
        return figures;
    }

    public Chart chart(DisplayUnits scale) {
        List<Chart.Series> series = trials.stream()
                .map(Trial::className)
                .distinct()
                .map(name -> {
                    double[] errors = trials.stream()
                            .filter(trial -> trial.className().equals(name))
                            .mapToDouble(Trial::error)
                            .sorted()
                            .toArray();
                    return new Chart.Series(
                            name,
                            true,
                            IntStream.rangeClosed(0, 100)
                                    .mapToObj(share -> new Chart.Point(
                                            share, scale.value("m", LabShots.quantile(errors, share / 100.0))))
                                    .toList());
                })
                .toList();
        return new Chart("Held-back shots (%)", scale.title("Predicted within", "m"), series, false);
    }
}
