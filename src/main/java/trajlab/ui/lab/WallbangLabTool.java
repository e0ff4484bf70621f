package trajlab.ui.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ProjectVersions;
import trajlab.analysis.map.AimedShooter;
import trajlab.analysis.map.MapPicture;
import trajlab.analysis.map.MapProjection;
import trajlab.analysis.map.WallbangMap;
import trajlab.analysis.plot.Chart;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;
import trajlab.project.SolvedScene;
import trajlab.ui.app.Selected;
import trajlab.ui.controls.Theme;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.units.VectorKind;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Ray;
import trajlab.ui.viewport.Section;

/** Paints the level with what gets through, from a spot or into it. A click fires the shot of that place. */
final class WallbangLabTool extends LabTool {
    private static final String NOTHING = "Nothing";
    private static final String SAVED = "The saved project";
    private static final String FILE = "An older table…";

    private final MapLegend legend = new MapLegend();
    private final Label shotWords = Ui.styled(Ui.hint(""), "plain");
    private final Button keep;
    private Optional<Vec3> placed = Optional.empty();
    private String className = "";
    private String versus = NOTHING;
    private Optional<Path> olderTable = Optional.empty();
    private boolean into;
    private boolean walls;
    private boolean cutAway = true;
    private double height = 1.3;
    private double storey = Double.NaN;
    private int size = 512;
    private Optional<WallbangMap> map = Optional.empty();
    private Optional<MapPicture> picture = Optional.empty();
    private Optional<WallbangMap.Probe> hovered = Optional.empty();
    private Optional<MapShot> fired = Optional.empty();

    WallbangLabTool(LabContext lab) {
        super(lab, "Wallbang", Feather.MAP);
        options.choice(
                "Direction",
                "Map the shots from a shooter at the spot, or the shots into a spot that should be safe.",
                () -> List.of(false, true),
                on -> on ? "Into the spot" : "From the spot",
                () -> into,
                on -> into = on);
        options.vector(
                "Spot",
                "The spot starts at the launcher. Drag it, or Shift-click a floor to move it.",
                VectorKind.POINT,
                this::spot,
                point -> placed = Optional.of(point));
        options.choice(
                "Paint",
                "Colour each place where a player can stand, or the walls around the spot.",
                () -> List.of(false, true),
                on -> on ? "The walls" : "The floor",
                () -> walls,
                on -> walls = on);
        options.choice(
                "Class",
                "The projectile class to fire.",
                lab::classNames,
                name -> name,
                () -> lab.type(className).map(ProjectileClass::name).orElse(""),
                name -> className = name);
        options.choice(
                "Compare with",
                "Another class, the tables as they were saved, or another version of a table.",
                () -> Stream.concat(Stream.of(NOTHING, SAVED, FILE), lab.classNames().stream())
                        .toList(),
                name -> name,
                () -> versus.equals(FILE)
                        ? olderTable.map(Path::getFileName).map(Path::toString).orElse(FILE)
                        : versus,
                name -> {
                    olderTable = name.equals(FILE)
                            ? bench.files().open("Compare with another version of a table", List.of("csv", "json"))
                            : Optional.empty();
                    versus = name.equals(FILE) && olderTable.isEmpty() ? NOTHING : name;
                });
        options.choice(
                "Resolution",
                "The number of shots along each side of the map.",
                () -> List.of(128, 256, 512, 1024),
                cells -> cells + " × " + cells,
                () -> size,
                cells -> size = cells);
        options.when(() -> !walls);
        options.number(
                "Chest height",
                "The height above the floor at which the other player is hit, or fires.",
                Measure.LENGTH,
                0.01,
                100,
                () -> height,
                v -> height = v);
        options.optional(
                options.number(
                        "Floors below",
                        "The storey to map: the first floor below this height.",
                        Measure.LENGTH,
                        -1e6,
                        1e6,
                        () -> storey,
                        v -> storey = v),
                "the spot",
                v -> storey = v);
        options.flag(
                "Cut away above",
                "Hides the storeys above, so that the floor can be seen.",
                () -> cutAway,
                on -> cutAway = on);
        keep = options.button("Keep as a launcher", this::keep);
        shotWords.setId("wallbang-shot");
        controls.getChildren().addAll(legend, shotWords, keep);
        fire(Optional.empty());
    }

    private Vec3 spot() {
        return placed.or(() -> lab.volley().map(volley -> volley.launch().position()))
                .orElse(Vec3.Z.times(height));
    }

    @Override
    String help() {
        return "Click the map to fire that shot · drag the spot, or Shift-click a floor to put it there";
    }

    @Override
    void reset() {
        placed = Optional.empty();
        versus = NOTHING;
        className = "";
        storey = Double.NaN;
        leave();
    }

    @Override
    void leave() {
        map = Optional.empty();
        picture = Optional.empty();
        hovered = Optional.empty();
        legend.getChildren().clear();
        fire(Optional.empty());
        lab.viewport.extras().clear();
        lab.viewport.solids().setSection(Section.NONE);
    }

    @Override
    String summary() {
        return "Maps what can be hit through cover from one spot.";
    }

    @Override
    void solve() {
        ProjectileClass type = lab.type(className).orElse(null);
        if (type == null) {
            leave();
            show(LabResult.of("The project has no classes yet. Add one in the Tables workspace."));
            return;
        }
        fire(Optional.empty());
        SolvedScene solved = lab.solved();
        Project saved = bench.document().saved().get();
        double time = bench.clock().time().get();
        Vec3 spot = spot();
        double top = Double.isNaN(storey) ? spot.z() : storey;
        lab.viewport.solids().setSection(cutAway && !walls ? new Section(Vec3.Z, top + 1) : Section.NONE);
        double chest = height;
        Function<AimedShooter, MapProjection> layout =
                walls ? gun -> MapProjection.walls(gun, spot) : gun -> MapProjection.floor(gun, spot, chest, top);
        String rival = versus;
        Optional<Path> table = olderTable;
        boolean inward = into;
        int cells = size;
        run(
                "Mapping",
                progress -> {
                    List<AimedShooter> guns =
                            new ArrayList<>(List.of(new AimedShooter(solved.project(), solved.level(), type, time)));
                    List<String> names = new ArrayList<>(List.of(type.name()));
                    if (!rival.equals(NOTHING)) {
                        boolean older = rival.equals(SAVED) || table.isPresent();
                        Project other = table.map(file -> ProjectVersions.of(solved.project(), file))
                                .orElse(older ? saved : solved.project());
                        guns.add(new AimedShooter(
                                other,
                                solved.level(),
                                LabShots.type(
                                        other, ProjectPhysics.of(other), older ? type.name() : rival, "the comparison"),
                                time));
                        names.add(older ? "the old " + type.name() : rival);
                    }
                    new WallbangMap(layout.apply(guns.get(0)), inward, guns, cells).run(progress, pass -> {
                        MapPicture painted = new MapPicture(pass, names);
                        MapMesh mesh = new MapMesh(pass, painted);
                        meanwhile(() -> paint(pass, painted, mesh));
                    });
                    return () -> {};
                },
                this::leave);
    }

    private void paint(WallbangMap pass, MapPicture painted, MapMesh mesh) {
        map = Optional.of(pass);
        picture = Optional.of(painted);
        lab.viewport.extras().setAll(painted.tested() == 0 ? List.of() : List.of(mesh.node()));
        legend.show(painted);
        show(new LabResult(
                painted.summary(),
                List.of(),
                Chart.EMPTY,
                fired.map(MapShot::events).orElseGet(painted::figures),
                bench.scale()));
    }

    @Override
    boolean hasPicture() {
        return picture.isPresent();
    }

    @Override
    void writePng(Path file) {
        picture.ifPresent(painted -> painted.writePng(file, lab.solved()));
    }

    @Override
    void writeCsv(Path file) {
        DisplayUnits scale = bench.scale();
        map.ifPresent(done -> bench.jobs()
                .run(
                        "Writing " + file.getFileName(),
                        progress -> {
                            done.cells(scale.axes()).writeCsv(file, scale);
                            return file;
                        },
                        written -> {},
                        () -> {}));
    }

    /** For the floor, the storeys above are looked through. */
    private Optional<WallbangMap.Probe> probe(Pointer pointer) {
        Ray ray = pointer.ray();
        return map.flatMap(shown -> {
            Vec3 origin = shown.layout() instanceof MapProjection.Floor floor
                            && ray.origin().z() > floor.corner().z()
                    ? ray.onPlane(floor.corner(), Vec3.Z).orElse(ray.origin())
                    : ray.origin();
            return Optional.ofNullable(shown.guns()
                            .get(0)
                            .world()
                            .raycast(
                                    origin,
                                    ray.direction(),
                                    1e6,
                                    bench.clock().time().get()))
                    .flatMap(hit -> shown.probe(hit.position()));
        });
    }

    private static String words(WallbangMap.Probe probe) {
        return probe.results().stream().map(AimedShooter.Result::describe).collect(Collectors.joining(" | "));
    }

    @Override
    public void hover(Pointer pointer) {
        hovered = probe(pointer);
        lab.viewport.repaint();
    }

    private void fire(Optional<WallbangMap.Probe> probe) {
        World world = lab.solved().world();
        fired = probe.flatMap(one ->
                one.launch().map(launch -> MapShot.of(world, launch, one.from().distance(one.to()), bench.scale())));
        Ui.show(keep, fired.isPresent());
        shotWords.setText(probe.map(one -> "This shot: " + words(one) + "."
                        + fired.map(MapShot::walls).orElse(""))
                .orElse("Click the map to fire that shot."));
        fired.ifPresent(shot ->
                show(new LabResult(readout.get().headline(), List.of(), Chart.EMPTY, shot.events(), bench.scale())));
    }

    private void keep() {
        fired.map(MapShot::shot).map(Shot::launch).ifPresent(launch -> {
            placed = Optional.of(spot());
            Entry launcher = Entry.named(bench.scene().freeName("Wallbang"))
                    .with(LauncherFields.CLASS, launch.type().name())
                    .with(LauncherFields.POSITION, Units.rounded(launch.position()))
                    .with(LauncherFields.DIRECTION, Units.rounded(launch.direction()))
                    .with(LauncherFields.FIRE_TIME, launch.time());
            bench.document().editScene("Add " + launcher.name(), scene -> scene.addLauncher(launcher));
            bench.selection().set(new Selected.Item(launcher.id()));
        });
    }

    @Override
    public Drag press(Pointer start) {
        if (!start.shift() && start.distanceTo(spot()) >= 12) {
            fire(probe(start));
            lab.viewport.repaint();
            return Drag.NONE;
        }
        if (start.shift()) {
            lab.pick(start, 0.05)
                    .ifPresent(point -> placed = Optional.of(Units.rounded(point.plus(Vec3.Z, height - 0.05))));
            changed();
        }
        Vec3 before = spot();
        return start.shift()
                ? Drag.NONE
                : new Drag() {
                    @Override
                    public void move(Pointer pointer) {
                        pointer.ray()
                                .onPlane(before, Vec3.Z)
                                .filter(point -> point.length() < 1e5)
                                .ifPresent(point -> placed = Optional.of(Units.rounded(point)));
                        changed();
                    }

                    @Override
                    public void cancel() {
                        placed = Optional.of(before);
                        changed();
                    }
                };
    }

    @Override
    public void draw(Painter painter) {
        Theme theme = painter.theme();
        fired.ifPresent(shot -> shot.draw(painter));
        hovered.ifPresent(probe -> {
            painter.stroke(probe.from(), probe.to(), theme.colour("text").deriveColor(0, 1, 1, 0.6), 1);
            painter.stroke(probe.surface(), into ? probe.from() : probe.to(), theme.colour("text"), 2);
            painter.label(into ? probe.from() : probe.to(), words(probe), theme.colour("text"));
        });
        LabContext.handle(painter, spot(), into ? "Protected spot" : "Shooter");
    }
}
