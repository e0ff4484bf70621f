package trajlab.ui.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.ProjectVersions;
import trajlab.analysis.pins.PinResult;
import trajlab.analysis.pins.Pins;
import trajlab.analysis.pins.ProjectComparison;
import trajlab.analysis.plot.Chart;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.project.Entry;
import trajlab.project.LabFields;
import trajlab.project.Project;
import trajlab.project.SolvedScene;
import trajlab.project.SolvedScene.Volley;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Pins what the launcher's shot does now, or should do, and says what the unsaved changes do to the matrix and the pins. */
final class PinsLabTool extends LabTool {
    private static final int MAX_OFFERS = 10;

    private final VBox offers = Ui.column("property");
    private String expect = "passes";
    private String objectId = "";
    private String node = "";
    private double radius = 1;
    private double least;
    private Optional<Path> older = Optional.empty();

    PinsLabTool(LabContext lab) {
        super(lab, "Pins", Feather.ANCHOR);
        options.add(Ui.label("Pin what the shot does now", "section-title"));
        options.add(offers);
        options.number(
                "Landing radius",
                "How far from the pinned position the shot may land.",
                Measure.LENGTH,
                0.001,
                1e5,
                () -> radius,
                v -> radius = v);
        options.add(Ui.label("Or pin what it should do", "section-title"));
        options.choice(
                "The shot",
                "What the shot should do.",
                () -> List.of("passes", "blocked", "stops", "bounces", "hits", "misses"),
                word -> word.replace("blocked", "is stopped by")
                        .replace("stops", "stops in")
                        .replace("bounces", "bounces off"),
                () -> expect,
                word -> expect = word);
        options.choice(
                "Object",
                "The object that the pin is about.",
                () -> bench.scene().objects(),
                Entry::name,
                () -> object().orElse(Entry.EMPTY),
                object -> objectId = object.id());
        options.when(() -> nodes().size() > 2);
        options.choice(
                "Node",
                "The part of the mesh that the pin is about.",
                this::nodes,
                name -> name.isEmpty() ? "Any" : name,
                this::node,
                name -> node = name);
        options.when(() -> expect.equals("passes"));
        options.number(
                "Min speed",
                "The minimum speed at which the shot must leave the object.",
                Measure.SPEED,
                0,
                1e6,
                () -> least,
                v -> least = v);
        options.when(() -> expect.equals("hits"));
        options.number(
                "Min damage",
                "The minimum damage that the hit must do.",
                Measure.NUMBER,
                0,
                1e9,
                () -> least,
                v -> least = v);
        options.when(() -> object().isPresent() && lab.volley().isPresent());
        options.add(options.button(
                "Add the pin",
                () -> object().ifPresent(object -> add(Pins.pin(expect)
                        .with(LabFields.OBJECT, object.id())
                        .with(LabFields.NODE, node())
                        .with(LabFields.MIN_SPEED, expect.equals("passes") ? least : 0)
                        .with(LabFields.MIN_DAMAGE, expect.equals("hits") ? least : 0)))));
        options.when(() -> true);
        options.add(Ui.label("Compare", "section-title"));
        options.file(
                "Older version",
                "Open an older table or project.json. Without one, the project is compared with its last save",
                List.of("csv", "json"),
                () -> older,
                file -> older = Optional.of(file));
        options.when(() -> older.isPresent());
        options.add(options.button("Compare with the last save", () -> {
            reset();
            changed();
        }));
        PinList list = new PinList(bench, true);
        list.setId("pins-here");
        list.setPrefHeight(120);
        VBox.setVgrow(controls, Priority.ALWAYS);
        controls.getChildren().add(Ui.grow(list));
    }

    private Optional<Entry> object() {
        return bench.scene()
                .find(objectId)
                .or(() -> bench.scene().objects().stream().findFirst());
    }

    /** The object's nodes, after an empty name for any of them. */
    private List<String> nodes() {
        Stream<String> names = object().flatMap(bench.meshes()::of).stream()
                .flatMap(mesh -> mesh.file().nodes().stream())
                .map(MeshNode::name);
        return Stream.concat(Stream.of(""), names).toList();
    }

    private String node() {
        return nodes().contains(node) ? node : "";
    }

    private void add(Entry pin) {
        lab.volley()
                .ifPresent(volley -> bench.document()
                        .edit(
                                "Pin " + volley.launcher().name(),
                                project -> Pins.add(
                                        project,
                                        bench.scene().name(),
                                        volley.launcher().id(),
                                        pin)));
    }

    @Override
    void reset() {
        older = Optional.empty();
    }

    @Override
    String summary() {
        return "A pin states what a shot must do. An edit that breaks it is reported.";
    }

    @Override
    void solve() {
        SolvedScene solved = lab.solved();
        DisplayUnits scale = bench.scale();
        offers.getChildren()
                .setAll(lab.volley()
                        .map(volley -> offers(solved, volley, scale))
                        .orElse(List.of(Ui.hint(NO_LAUNCHER))));
        Project saved = bench.document().saved().get();
        Optional<Path> other = older;
        run(
                "Comparing",
                progress -> {
                    Project before = other.map(file -> ProjectVersions.of(solved.project(), file))
                            .orElse(saved);
                    ProjectComparison change = ProjectComparison.of(
                            before, solved.project(), bench.meshes().cache(), 10, scale);
                    String since = other.map(file -> "Against " + file.getFileName())
                            .orElse(saved.isUntitled() ? "Since the project was begun" : "Since the last save");
                    long failing = new Pins(bench.meshes().cache())
                            .check(solved.project(), solved.project().scenes(), scale).stream()
                                    .filter(verdict -> verdict.status() != PinResult.Status.PASS)
                                    .count();
                    // Both versions are fired into the meshes as they are now, so a new export shows in neither.
                    String same = failing == 0
                            ? ", every table, class and pin gives the same results."
                            : ", no edit has changed a result, but " + DisplayUnits.count(failing, "pin")
                                    + (failing == 1 ? " does" : " do") + " not hold with the meshes as they are now.";
                    return () -> show(new LabResult(
                            change.figures().rows().isEmpty()
                                    ? since + same
                                    : since + ": "
                                            + change.summary().substring(0, 1).toLowerCase(Locale.ROOT)
                                            + change.summary().substring(1),
                            List.of(),
                            Chart.EMPTY,
                            change.figures(),
                            scale));
                },
                () -> {});
    }

    private List<Node> offers(SolvedScene solved, Volley volley, DisplayUnits scale) {
        List<String> pinned = LabFields.pins(volley.launcher()).stream()
                .map(pin -> Pins.describe(solved.scene(), pin, scale))
                .toList();
        List<Entry> all = Pins.offers(solved, volley);
        List<Node> buttons = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Entry pin = all.get(i).has(LabFields.POSITION) ? all.get(i).override(LabFields.RADIUS, radius) : all.get(i);
            String words = Pins.describe(solved.scene(), pin, scale);
            if (i < MAX_OFFERS || i >= all.size() - 2) {
                Button button = options.button(words, () -> add(pin));
                button.setGraphic(new FontIcon(pinned.contains(words) ? Feather.CHECK : Feather.PLUS));
                button.setDisable(pinned.contains(words));
                button.setMinWidth(0);
                button.setWrapText(true);
                button.setMinHeight(Region.USE_PREF_SIZE);
                button.setMaxWidth(Double.MAX_VALUE);
                button.setAlignment(Pos.CENTER_LEFT);
                buttons.add(button);
            }
        }
        return buttons.isEmpty() ? List.of(Ui.hint("Its shot meets nothing.")) : buttons;
    }

    @Override
    public void draw(Painter painter) {
        for (PinResult verdict : bench.pins().get()) {
            if (verdict.group().equals(bench.scene().name()) && verdict.pin().has(LabFields.POSITION)) {
                boolean holds = verdict.status() == PinResult.Status.PASS;
                Color colour = painter.theme().colour(holds ? "ghost" : "error");
                painter.circle(
                        verdict.pin().get(LabFields.POSITION),
                        Vec3.Z,
                        verdict.pin().get(LabFields.RADIUS),
                        colour,
                        2,
                        LineDepth.ON_TOP);
                painter.label(
                        verdict.pin().get(LabFields.POSITION),
                        verdict.launcher().name() + (holds ? " lands here" : " misses this"),
                        colour);
            }
        }
    }
}
