package trajlab.analysis.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ParallelBatch;
import trajlab.analysis.fit.FittedArc.Piece;
import trajlab.ballistics.DragModel;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.mesh.Progress;
import trajlab.project.ClassFields;
import trajlab.project.Entry;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.ProjectPhysics;
import trajlab.project.Property;
import trajlab.session.RecordedLevel;

/**
 * Fits a class's speed, gravity, drag and bounce to recorded paths. The paths are cut into arcs, each with a start and a
 * velocity of its own, and gravity and drag are fitted to all that are free flight. Where the level is known,
 * {@link EngineFit} then tries the engines' movements.
 */
public final class PathFit {
    static final String OFF_THE_PATH = "distance from the path";

    /** More than these add time, and nothing to the result. */
    private static final int MAX_TRACKS = 200;

    private static final int MAX_POINTS = 100;

    /** Launch speeds that differ by more than this share are no property of the class. */
    static final double SAME_SPEED = 0.03;

    private final Project project;
    private final ProjectileClass type;
    private final World air;
    private final Progress progress;
    private final double noise;
    private final List<Piece> pieces = new ArrayList<>();
    private double done;

    private PathFit(Project project, ProjectileClass type, List<RecordedPath> tracks, Progress progress) {
        this.project = project;
        this.type = type.toBuilder().hitscan(false).movement(Movement.EXACT).build();
        this.progress = progress;
        World given = ProjectPhysics.of(project).air();
        air = given.gravity() > 0 ? given : given.emptied().gravity(9.81).build();
        List<RecordedPath> used = thinned(tracks, MAX_TRACKS);
        noise = PathSplitter.noise(used);
        for (RecordedPath track : used) {
            List<List<RecordedPath.Point>> cuts = PathSplitter.of(track, noise);
            for (int i = 0; i < Math.min(12, cuts.size()); i++) {
                List<RecordedPath.Point> points = cuts.get(i);
                if (points.size() >= PathSplitter.FEWEST_POINTS
                        && points.get(0)
                                        .position()
                                        .distance(points.get(points.size() / 2).position())
                                > 10 * noise + 0.005) {
                    pieces.add(new Piece(track, i, thinned(points, MAX_POINTS)));
                }
            }
        }
    }

    /**
     * Fits each recorded class to the project's class of that name, which is added if need be. With a name given, that
     * class gets the paths of the class or weapon so named or, if there are none, all of them.
     *
     * @throws BadInputException if no path has enough points in flight
     */
    public static Calibration of(
            Project project, RecordedPath.Data data, String className, DisplayUnits scale, Progress progress) {
        Map<String, List<RecordedPath>> groups = byClass(data.tracks());
        if (!className.isEmpty()) {
            List<RecordedPath> own = data.tracks().stream()
                    .filter(track -> Names.same(track.className(), className) || Names.same(track.weapon(), className))
                    .toList();
            groups = Map.of(className, own.isEmpty() ? data.tracks() : own);
        }
        Calibration all = Calibration.none(data.warnings())
                .then(of(project, data, groups, data.level().map(RecordedLevel::world), scale, progress));
        if (all.values().isEmpty()) {
            throw new BadInputException(
                    data.source(),
                    "",
                    "too few points: a fit needs a path with at least three points before its first contact");
        }
        return all;
    }

    static Map<String, List<RecordedPath>> byClass(List<RecordedPath> tracks) {
        return tracks.stream()
                .collect(Collectors.groupingBy(
                        track -> track.className().isBlank() ? "Recorded" : track.className(),
                        () -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER),
                        Collectors.toList()));
    }

    static Calibration of(
            Project project,
            RecordedPath.Data data,
            Map<String, List<RecordedPath>> groups,
            Optional<World> level,
            DisplayUnits scale,
            Progress progress) {
        Calibration all = Calibration.none(List.of());
        double count = 0;
        for (Map.Entry<String, List<RecordedPath>> group : groups.entrySet()) {
            all = all.then(new Calibration(
                    List.of(), List.of(), List.of(), false, edited -> withClass(edited, data, group.getKey())));
            Project ready = all.edit().apply(project);
            ProjectileClass type = LabShots.type(ready, ProjectPhysics.of(ready), group.getKey(), data.source());
            Progress part = ParallelBatch.part(progress, count / groups.size(), ++count / groups.size());
            EngineFit engines = level.isPresent() ? new EngineFit(ready, type, group.getValue()) : null;
            boolean compares = engines != null && engines.isPossible();
            Calibration fit = new PathFit(
                            ready, type, group.getValue(), ParallelBatch.part(part, 0, compares ? 0.2 : 1))
                    .fit(level, scale);
            if (engines != null && compares) {
                fit = engines.fit(level.orElseThrow(), fit, data.tickRate(), scale, ParallelBatch.part(part, 0.2, 1));
            }
            all = all.then(fit);
        }
        return all;
    }

    /** Adds a class that the project lacks, with what the recording says of it and no fit can. */
    static Project withClass(Project project, RecordedPath.Data data, String name) {
        ProjectileClass known = data.classes().getOrDefault(name, ProjectileClass.DEFAULT);
        Double fuse = known.fuse();
        return project.classes().named(name).isPresent()
                ? project
                : project.addClass(Entry.named(name)
                        .with(ClassFields.LAUNCH_SPEED, known.speed())
                        .with(ClassFields.MASS, known.mass())
                        .with(ClassFields.RADIUS, known.radius())
                        .with(ClassFields.LIFETIME, known.lifetime())
                        .with(ClassFields.PENETRATION, known.penetration())
                        .with(ClassFields.DRAG_MODEL, known.dragModel().name().toLowerCase(Locale.ROOT))
                        .with(ClassFields.FUSE, fuse == null ? OptionalDouble.empty() : OptionalDouble.of(fuse)));
    }

    static <T> List<T> thinned(List<T> all, int most) {
        return all.size() <= most
                ? all
                : IntStream.range(0, most)
                        .mapToObj(i -> all.get((int) ((long) i * (all.size() - 1) / (most - 1))))
                        .toList();
    }

    /** The values are gravity over 10 m/s² and, if there is drag, the logarithm of its strength. */
    private ProjectileClass model(double[] x) {
        double gravity = 10 * Math.max(-1e4, Math.min(1e4, x[0]));
        ProjectileClass.Builder model = type.toBuilder().gravityScale(gravity / air.gravity());
        if (x.length == 1) {
            return model.dragModel(DragModel.ANALYTIC).terminalSpeed(null).build();
        }
        // The cap keeps a wild step of the search from a drag so stiff that its flight takes minutes.
        double strength = LeastSquaresFit.positive(Math.min(x[1], 4));
        return (switch (type.dragModel()) {
                    case ANALYTIC -> model.terminalSpeed(Math.max(1e-6, Math.abs(gravity) / (2 * strength)));
                    case LINEAR -> model.linearDrag(strength);
                    case QUADRATIC -> model.dragCoefficient(strength);
                    case G1, G7 -> model.ballisticCoefficient(1 / strength / 10);
                })
                .build();
    }

    private List<FittedArc> arcs(List<Piece> chosen, double[] x) {
        ProjectileClass model = model(x);
        done += (1 - done) / 100;
        return ParallelBatch.map(
                chosen.size(), i -> new FittedArc(air, model, chosen.get(i)), share -> progress.report(done));
    }

    private double[] residuals(List<Piece> chosen, double[] x) {
        return arcs(chosen, x).stream().flatMapToDouble(FittedArc::residuals).toArray();
    }

    /** Fits without drag and with it, and keeps the drag only if it explains clearly more. */
    private LeastSquaresFit flight(List<Piece> chosen) {
        double fall = -LabShots.median(chosen.stream()
                        .mapToDouble(piece -> new PathSplitter.Parabola(piece.points())
                                .acceleration()
                                .z()))
                / 10;
        LeastSquaresFit vacuum = new LeastSquaresFit(new double[] {fall}, x -> residuals(chosen, x), noise);
        double[] start = IntStream.rangeClosed(-3, 1)
                .mapToObj(power -> new double[] {vacuum.value(0), 2.3 * power})
                .min(Comparator.comparingDouble(x -> Arrays.stream(residuals(thinned(chosen, 10), x))
                        .map(off -> off * off)
                        .sum()))
                .orElseThrow();
        LeastSquaresFit dragged = new LeastSquaresFit(start, x -> residuals(chosen, x), noise);
        double gain = vacuum.squares() - dragged.squares();
        return gain > 25 * noise * noise && gain > 0.05 * vacuum.squares() ? dragged : vacuum;
    }

    private Calibration fit(Optional<World> level, DisplayUnits scale) {
        // A launch is free flight, where a later piece may be a slide.
        List<Piece> launches =
                pieces.stream().filter(piece -> piece.index() == 0).toList();
        if (launches.isEmpty()) {
            return Calibration.none(List.of("No path of " + type.name()
                    + " has three points in flight before its first contact, so its flight stays as it is."));
        }
        LeastSquaresFit fit = flight(launches);
        List<Piece> free = launches;
        for (int round = 0; round < 2; round++) {
            double[] x = fit.values();
            double usual =
                    Math.max(noise, LabShots.median(arcs(launches, x).stream().mapToDouble(FittedArc::scatter)));
            List<Piece> fitting = arcs(pieces, x).stream()
                    .filter(arc -> arc.scatter() <= 2.5 * usual && !isLevel(arc, x[0]))
                    .map(FittedArc::piece)
                    .toList();
            if (!fitting.isEmpty() && (fitting.size() != free.size() || round == 0)) {
                free = fitting;
                fit = flight(free);
            }
        }
        List<FittedArc> arcs = arcs(free, fit.values());
        Calibration found = result(fit, arcs, scale).then(BounceFit.of(type, arcs, level, noise));
        return strays(arcs) ? found.unsettled() : found;
    }

    /** A piece that is too short to show the pull of gravity may as well be a slide. */
    private boolean isLevel(FittedArc arc, double gravity) {
        double span = arc.piece().end() - arc.piece().start();
        return arc.piece().index() > 0
                && Math.abs(gravity) > 0.01
                && Math.abs(10 * gravity) * span * span / 8 < 6 * noise;
    }

    static String speedsDiffer(String name, double[] sorted, DisplayUnits scale) {
        return "The data cannot settle the speed of " + name + ": launches range from "
                + scale.text(sorted[0], "m/s") + " to " + scale.text(sorted[sorted.length - 1], "m/s")
                + ", as when the thrower's own motion is added. The median is taken.";
    }

    /** Whether the arcs lie further from their best flights than their noise explains. */
    private boolean strays(List<FittedArc> arcs) {
        return LabShots.median(arcs.stream().mapToDouble(FittedArc::scatter)) > 4 * noise + 0.002;
    }

    private Calibration result(LeastSquaresFit fit, List<FittedArc> arcs, DisplayUnits scale) {
        String name = type.name();
        ProjectileClass fitted = model(fit.values());
        List<Calibration.Value> values = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        List<UnaryOperator<Project>> edits = new ArrayList<>();

        List<FittedArc> launches =
                arcs.stream().filter(arc -> arc.piece().index() == 0).toList();
        double[] speeds = launches.stream()
                .mapToDouble(arc -> arc.velocityAt(0).length())
                .sorted()
                .toArray();
        if (speeds.length > 0) {
            double speed = DisplayUnits.rounded(LabShots.quantile(speeds, 0.5), 6);
            double spread = (LabShots.quantile(speeds, 0.9) - LabShots.quantile(speeds, 0.1)) / 2;
            double error = Math.max(spread, launches.get(0).velocityError(noise)) / Math.sqrt(speeds.length);
            boolean settled = Math.max(spread, error) < SAME_SPEED * speed;
            values.add(new Calibration.Value(name, "speed", "m/s", type.speed(), speed, error, settled));
            edits.add(edited -> Calibration.set(edited, name, ClassFields.LAUNCH_SPEED, speed));
            if (!settled) {
                warnings.add(speedsDiffer(name, speeds, scale));
            }
        }

        double gravity = 10 * fit.value(0);
        double own = project.settings().get(ProjectFields.GRAVITY);
        boolean falls = 10 * fit.error(0) < Math.max(0.05 * Math.abs(gravity), 0.1);
        values.add(new Calibration.Value(
                name, "gravity", "m/s²", own * type.gravityScale(), gravity, 10 * fit.error(0), falls));
        if (falls && own > 0) {
            double factor = Math.rint(1e5 * gravity / own) / 1e5;
            values.add(new Calibration.Value(
                    name, "gravityScale", "", type.gravityScale(), factor, 10 * fit.error(0) / own, true));
            edits.add(edited -> Calibration.set(edited, name, ClassFields.GRAVITY_SCALE, factor));
        } else {
            warnings.add(
                    falls
                            ? "The project has no gravity for gravityScale to scale; give it some, and fit again."
                            : "The data cannot settle the gravity of " + name
                                    + ", so it stays as it is. Record longer flights.");
        }

        if (fit.values().length == 1) {
            values.add(new Calibration.Value(name, "no drag", "", Double.NaN, Double.NaN, Double.NaN, falls));
            edits.add(edited -> falls
                    ? Calibration.set(
                            Calibration.set(edited, name, ClassFields.DRAG_MODEL, "analytic"),
                            name,
                            ClassFields.TERMINAL_SPEED,
                            OptionalDouble.empty())
                    : edited);
        } else {
            // Where gravity is not fitted, the terminal speed must give the same slowing under the gravity that stays.
            ProjectileClass kept =
                    falls && own > 0 ? fitted : model(new double[] {own * type.gravityScale() / 10, fit.value(1)});
            drag(kept, fit.error(1), values, edits);
            if (fit.error(1) >= 0.2) {
                warnings.add("The data cannot settle the drag of " + name
                        + ", so it stays as it is. Record longer flights.");
            }
        }

        double scatter = LabShots.median(arcs.stream().mapToDouble(FittedArc::scatter));
        if (strays(arcs)) {
            warnings.add(
                    "The paths of " + name + " stray " + scale.text(scatter, "m")
                            + " from the best flight, more than their noise. Try another drag model for the class, and check the axes and the wind.");
        }
        List<Calibration.Residual> residuals = IntStream.range(0, arcs.size())
                .mapToObj(i -> new Calibration.Residual(
                        arcs.get(i).piece().track().id() + ", arc "
                                + (arcs.get(i).piece().index() + 1),
                        OFF_THE_PATH,
                        "m",
                        i + 1,
                        0,
                        Math.sqrt(3) * arcs.get(i).scatter()))
                .toList();
        return new Calibration(values, residuals, warnings, false, before -> {
            Project edited = before;
            for (UnaryOperator<Project> edit : edits) {
                edited = edit.apply(edited);
            }
            return edited;
        });
    }

    private void drag(
            ProjectileClass fitted, double error, List<Calibration.Value> values, List<UnaryOperator<Project>> edits) {
        ToDoubleFunction<ProjectileClass> read = one -> switch (type.dragModel()) {
            case ANALYTIC -> Objects.requireNonNullElse(one.terminalSpeed(), Double.NaN);
            case LINEAR -> one.linearDrag();
            case QUADRATIC -> one.dragCoefficient();
            case G1, G7 -> one.ballisticCoefficient();
        };
        double value = DisplayUnits.rounded(read.applyAsDouble(fitted), 5);
        boolean analytic = type.dragModel() == DragModel.ANALYTIC;
        Property<Double> field = type.dragModel() == DragModel.LINEAR
                ? ClassFields.LINEAR_DRAG
                : type.dragModel() == DragModel.QUADRATIC
                        ? ClassFields.DRAG_COEFFICIENT
                        : ClassFields.BALLISTIC_COEFFICIENT;
        values.add(new Calibration.Value(
                type.name(),
                analytic ? "terminalSpeed" : field.key(),
                analytic ? "m/s" : "",
                read.applyAsDouble(type),
                value,
                value * error,
                error < 0.2));
        if (error < 0.2) {
            edits.add(edited -> analytic
                    ? Calibration.set(edited, type.name(), ClassFields.TERMINAL_SPEED, OptionalDouble.of(value))
                    : Calibration.set(edited, type.name(), field, value));
        }
    }
}
