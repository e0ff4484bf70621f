package trajlab.ui.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;
import org.fxyz3d.shapes.primitives.CapsuleMesh;
import trajlab.analysis.Scale;
import trajlab.geometry.Aabb;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;
import trajlab.mesh.NodeRole;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.Tables;
import trajlab.ui.app.Dialogs;
import trajlab.ui.app.Meshes;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.NumberField;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.inspector.MaterialChoice;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Body;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.Viewport;

/** The dialog that imports a mesh: a preview beside a human figure, its axes and unit, and its materials. */
public final class MeshImport {
    private static final double FIGURE_HEIGHT = 1.8;
    private static final String POINTED = "\0pointed";

    private final Workbench bench;
    private final Meshes.Loaded mesh;
    private final MeshChoices choices;
    private final List<String> offered;
    private final Viewport preview;
    private final Group figure = figure();
    private final Label size = Ui.label("", "size");

    private Optional<String> pointed = Optional.empty();

    private MeshImport(Workbench bench, Path file, Meshes.Loaded mesh) {
        this.bench = bench;
        this.mesh = mesh;
        List<String> known = Materials.all(bench.project());
        // A project without materials is offered the starter set.
        offered = known.isEmpty()
                ? Tables.STARTER_MATERIALS.stream().map(Tables.Starter::name).toList()
                : known;
        choices = new MeshChoices(file, mesh.file(), offered);
        // Values of its own, so that the workbench holds no reference to the dialog.
        preview = new Viewport(
                new SimpleObjectProperty<>(bench.theme().get()),
                new SimpleObjectProperty<>(bench.units().get()));
    }

    /** Reads the file in the background, shows the dialog, and passes on the id of the object that it adds. */
    public static void start(Workbench bench, Path file, Consumer<String> added) {
        Path absolute = file.toAbsolutePath().normalize();
        bench.meshes().read(absolute, mesh -> {
            MeshImport dialog = new MeshImport(bench, absolute, mesh);
            String name = String.valueOf(absolute.getFileName());
            Runnable accept = () -> {
                Entry named = Entry.named(bench.scene().freeName(name.replaceFirst("\\.[^.]*$", "")));
                bench.document()
                        .edit(
                                "Import " + name,
                                project -> dialog.choices.addTo(
                                        project, bench.scene().name(), named));
                added.accept(named.id());
            };
            bench.dialogs()
                    .show(
                            "Import " + name,
                            dialog.content(),
                            new Dialogs.Answer("Import", accept),
                            Dialogs.Answer.CANCEL);
        });
    }

    private Node content() {
        preview.setId("import-preview");
        preview.setPrefSize(500, 400);
        preview.setFocusTraversable(false);
        preview.extras().add(figure);
        preview.solids()
                .setColours(look -> look.equals(POINTED)
                        ? bench.theme().get().colour("outline")
                        : MaterialColours.of(bench.project(), look));
        preview.addLayer(painter -> {
            Vec3 head =
                    new Vec3(figure.getTranslateX(), figure.getTranslateY(), figure.getTranslateZ() + FIGURE_HEIGHT);
            painter.label(
                    head,
                    "Person, " + painter.units().format(Measure.LENGTH, FIGURE_HEIGHT),
                    painter.theme().colour("handle"));
        });
        size.setId("import-size");
        VBox options = Ui.column(
                "stack import-options", axesRow(), unitRow(), size, Ui.label(contents(), "muted"), materialList());
        choices.axes.subscribe(axes -> showMesh(true));
        choices.metresPerUnit.subscribe((before, after) -> showMesh(true));
        choices.materials.subscribe(() -> showMesh(false));
        return Ui.styled(new HBox(preview, options), "import");
    }

    private String contents() {
        long collision = mesh.file().nodes().stream()
                .filter(node -> node.role() == NodeRole.COLLISION_ONLY)
                .count();
        return String.format(
                        Locale.ROOT,
                        "%,d triangles in %s",
                        mesh.file().triangleCount(),
                        Scale.count(mesh.file().nodes().size(), "node"))
                + (collision == 0 ? "" : ", " + collision + " for collision only");
    }

    private Node axesRow() {
        Choice<Axes> axes = new Choice<>(() -> List.of(Axes.values()), MeshChoices::title, choices.axes::set);
        axes.setId("import-axes");
        choices.axes.subscribe(axes::showValue);
        return Ui.row("property wide", Ui.label("Axes", "caption"), Ui.grow(axes));
    }

    private Node unitRow() {
        Choice<MeshChoices.Unit> preset = new Choice<>(
                () -> MeshChoices.UNITS, MeshChoices.Unit::name, unit -> choices.metresPerUnit.set(unit.metres()));
        preset.setId("import-unit");
        NumberField length = new NumberField(bench.units(), Measure.LENGTH, (value, gesture) -> {
            if (!(value >= 1e-6 && value <= 1e4)) {
                throw new IllegalArgumentException("One unit must be between a micrometre and 10 km.");
            }
            choices.metresPerUnit.set(value);
        });
        length.setTooltip(Ui.tip("The length of one unit of the file"));
        length.setPrefWidth(84);
        choices.metresPerUnit.subscribe(metres -> {
            length.show(metres.doubleValue());
            preset.showValue(MeshChoices.UNITS.stream()
                    .filter(unit -> unit.metres() == metres.doubleValue())
                    .findFirst()
                    .orElse(new MeshChoices.Unit("Other", 0)));
        });
        return Ui.row("property wide", Ui.label("Unit", "caption"), Ui.grow(preset), length);
    }

    private Node materialList() {
        ListView<String> list = Ui.grow(new ListView<>(FXCollections.observableArrayList(choices.materials.keySet())));
        list.setId("import-materials");
        list.setPrefHeight(200);
        list.setFocusTraversable(false);
        list.setCellFactory(view -> Ui.cell(this::materialLine));
        long guessed = choices.materials.values().stream()
                .filter(name -> !name.isEmpty())
                .count();
        return Ui.grow(Ui.column(
                "property",
                Ui.label(
                        "Physical materials" + (guessed == 0 ? "" : " (" + guessed + " guessed by name)"),
                        "section-title"),
                list,
                Ui.label("Point at a name to see its faces.", "unit")));
    }

    private Node materialLine(String inFile) {
        AtomicReference<Choice<String>> self = new AtomicReference<>();
        Choice<String> choice =
                MaterialChoice.of(bench, () -> offered, inFile.isEmpty() ? "Default" : "As all others", name -> {
                    choices.materials.put(inFile, name);
                    Objects.requireNonNull(self.get()).showValue(name);
                });
        self.set(choice);
        choice.setId("import-material-" + inFile.replaceAll("\\W+", "-"));
        choice.showValue(choices.materials.getOrDefault(inFile, ""));
        choice.setPrefWidth(140);
        choice.setMinWidth(140);
        Label name = Ui.grow(Ui.label(inFile.isEmpty() ? "All others" : inFile, inFile.isEmpty() ? "muted" : "name"));
        name.hoverProperty().subscribe((before, over) -> {
            pointed = Optional.of(inFile).filter(any -> over);
            showMesh(false);
        });
        return Ui.row("entry", name, choice);
    }

    private void showMesh(boolean reframe) {
        Set<String> undrawn = mesh.file().nodes().stream()
                .filter(node -> !node.role().isDrawn())
                .map(MeshNode::name)
                .collect(Collectors.toSet());
        List<String> looks = mesh.model().parts().stream()
                .map(part -> undrawn.contains(part.node())
                        ? Body.HIDDEN
                        : pointed.equals(Optional.of(part.material())) ? POINTED : choices.material(part.material()))
                .toList();
        preview.solids().show(List.of(new Body("mesh", mesh.model(), choices.worldFromFile(), looks, true)));
        Aabb box = choices.bounds();
        Units units = bench.units().get();
        size.setText(Units.digits(units.toShown(Measure.LENGTH, box.size().x()), 3) + " × "
                + Units.digits(units.toShown(Measure.LENGTH, box.size().y()), 3) + " " + units.symbol(Measure.LENGTH)
                + ", "
                + units.format(Measure.LENGTH, box.size().z()) + " high");
        if (reframe) {
            Vec3 feet = new Vec3(
                    box.min().x() - 0.5,
                    box.max().y() + 0.4,
                    Math.max(box.min().z(), Math.min(0, box.max().z())));
            figure.setTranslateX(feet.x());
            figure.setTranslateY(feet.y());
            figure.setTranslateZ(feet.z());
            preview.frame(Camera.corners(box.including(feet).including(feet.plus(Vec3.Z, FIGURE_HEIGHT + 0.2))));
        }
    }

    private static Group figure() {
        PhongMaterial paint = new PhongMaterial(Color.web("#ffc933"));
        // Each limb: its offset to the side, the height of its middle, its radius and its straight length.
        double[][] limbs = {
            {0, 1.66, 0.11, 0.06},
            {0, 1.2, 0.17, 0.32},
            {-0.1, 0.48, 0.085, 0.79},
            {0.1, 0.48, 0.085, 0.79},
            {-0.25, 1.14, 0.055, 0.56},
            {0.25, 1.14, 0.055, 0.56}
        };
        Group figure = new Group();
        for (double[] limb : limbs) {
            CapsuleMesh capsule = new CapsuleMesh(16, limb[2], limb[3]);
            capsule.setMaterial(paint);
            capsule.setCullFace(CullFace.NONE);
            capsule.getTransforms().addAll(new Translate(limb[0], 0, limb[1]), new Rotate(90, Rotate.X_AXIS));
            figure.getChildren().add(capsule);
        }
        return figure;
    }
}
