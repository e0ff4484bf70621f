package trajlab.ui.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Translate;
import org.fxyz3d.shapes.primitives.CapsuleMesh;
import trajlab.analysis.DisplayUnits;
import trajlab.geometry.Aabb;
import trajlab.geometry.Axes;
import trajlab.geometry.Vec3;
import trajlab.mesh.Appearance;
import trajlab.mesh.MeshNode;
import trajlab.mesh.NodeRole;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.project.Scene;
import trajlab.project.Tables;
import trajlab.ui.app.Dialogs;
import trajlab.ui.app.MeshLoader;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.NumberField;
import trajlab.ui.controls.Ui;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Camera;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.ModelPart;
import trajlab.ui.viewport.Viewport;

/** The dialog that imports a mesh: a preview beside a human figure, its axes and unit, and its materials. Without the axes and unit, it edits the materials of a mesh in the scene. */
public final class MeshImport {
    private static final double FIGURE_HEIGHT = 1.8;

    /** A mesh this wide both ways, in m, is taken to have its own floor. */
    private static final double MIN_LEVEL_WIDTH = 10;

    private final Workbench bench;
    private final MeshLoader.Loaded mesh;
    private final MeshChoices choices;
    private final List<String> offered;
    private final Viewport preview;
    private final Group figure = figure();
    private final Label size = Ui.label("", "size");

    private final boolean importing;
    private Set<String> pointed = Set.of();

    private MeshImport(Workbench bench, Entry object, MeshLoader.Loaded mesh, boolean importing) {
        this.importing = importing;
        this.bench = bench;
        this.mesh = mesh;
        List<String> known = Materials.all(bench.project());
        // A project without materials is offered the starter set.
        offered = known.isEmpty()
                ? Tables.STARTER_MATERIALS.stream().map(Tables.Starter::name).toList()
                : known;
        choices = new MeshChoices(mesh.file(), object);
        // Values of its own, so that the workbench holds no reference to the dialog.
        preview = new Viewport(
                new SimpleObjectProperty<>(bench.theme().get()),
                new SimpleObjectProperty<>(bench.units().get()));
    }

    /** Reads the file in the background, shows the dialog, and passes on the id of the object that it adds. */
    public static void start(Workbench bench, Path file, Consumer<String> added) {
        Path absolute = file.toAbsolutePath().normalize();
        bench.meshes().read(absolute, mesh -> {
            String name = String.valueOf(absolute.getFileName());
            Entry named = ObjectFields.withShape(
                            Entry.named(bench.scene().freeName(name.replaceFirst("\\.[^.]*$", ""))), "mesh")
                    .with(ObjectFields.FILE, bench.project().pathTo(absolute));
            MeshImport dialog = new MeshImport(bench, named, mesh, true);
            Runnable accept = () -> {
                bench.document()
                        .edit(
                                "Import " + name,
                                project -> dialog.choices
                                        .withStarterMaterials(project)
                                        .withScene(bench.scene().name(), dialog::addedTo));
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

    /** Shows the table of materials for a mesh of the scene, once its file has been read. */
    public static void editMaterials(Workbench bench, Entry object) {
        bench.meshes().of(object).ifPresent(mesh -> {
            MeshImport dialog = new MeshImport(bench, object, mesh, false);
            Runnable apply = () -> bench.document()
                    .edit(
                            "Assign materials of " + object.name(),
                            project -> dialog.choices
                                    .withStarterMaterials(project)
                                    .edit(object.id(), before -> dialog.choices.object.get()));
            bench.dialogs()
                    .show(
                            "Materials of " + object.name(),
                            dialog.content(),
                            new Dialogs.Answer("Apply", apply),
                            Dialogs.Answer.CANCEL);
        });
    }

    private Scene addedTo(Scene scene) {
        Vec3 extent = choices.bounds().size();
        boolean level = Math.min(extent.x(), extent.y()) >= MIN_LEVEL_WIDTH;
        return (level ? Samples.withoutStarterObjects(scene) : scene).addObject(choices.placed());
    }

    private Node content() {
        preview.setId("import-preview");
        preview.setPrefSize(460, 500);
        preview.setFocusTraversable(false);
        preview.extras().add(figure);
        preview.solids().setColours(material -> MaterialColours.of(bench.project(), material));
        preview.addLayer(painter -> {
            Vec3 head =
                    new Vec3(figure.getTranslateX(), figure.getTranslateY(), figure.getTranslateZ() + FIGURE_HEIGHT);
            painter.label(
                    head,
                    "Person, " + painter.units().format(Measure.LENGTH, FIGURE_HEIGHT),
                    painter.theme().colour("handle"));
        });
        size.setId("import-size");
        int guessed = importing ? choices.guessMaterials(offered) : 0;
        FileMaterialTable table = new FileMaterialTable(bench, mesh, choices.object, () -> offered);
        table.onSelection(names -> {
            pointed = names;
            showMesh(false);
        });
        VBox options = Ui.column("stack import-options");
        if (importing) {
            options.getChildren().add(Ui.row("entry", Ui.grow(axesRow()), Ui.grow(unitRow())));
        }
        options.getChildren().addAll(size, Ui.styled(Ui.hint(contents()), "plain"));
        mesh.file().warnings().stream()
                .limit(2)
                .forEach(warning ->
                        options.getChildren().add(Ui.styled(Ui.hint("Warning: " + warning + "."), "plain warning")));
        options.getChildren()
                .addAll(
                        Ui.label(
                                "Physical materials"
                                        + (guessed == 0 ? "" : " (" + guessed + " guessed by name or texture)"),
                                "section-title"),
                        Ui.grow(table));
        choices.axes.subscribe(axes -> showMesh(true));
        choices.metresPerUnit.subscribe((before, after) -> showMesh(true));
        choices.object.subscribe(() -> showMesh(false));
        return Ui.styled(new HBox(Ui.grow(preview), options), "import");
    }

    private String contents() {
        long shapes = mesh.file().nodes().stream()
                .filter(node -> node.role() == NodeRole.SPARE_SHAPE)
                .count();
        long missing = mesh.file().materials().stream()
                .flatMap(name -> mesh.file().appearance(name).flatMap(Appearance::texture).stream())
                .filter(texture -> !texture.isFound())
                .distinct()
                .count();
        long collision = mesh.file().nodes().stream()
                .filter(node -> node.role() == NodeRole.COLLISION_ONLY)
                .count();
        return String.format(
                        Locale.ROOT,
                        "%,d triangles in %s",
                        mesh.file().triangleCount(),
                        DisplayUnits.count(mesh.file().nodes().size(), "node"))
                + (collision == 0 ? "" : ", " + collision + " for collision only")
                + (shapes == 0
                        ? ""
                        : ". " + DisplayUnits.count(shapes, "physics shape")
                                + " can be hit instead: see Shots hit in the inspector")
                + (missing == 0 ? "" : ". " + DisplayUnits.count(missing, "texture") + " not found near the file");
    }

    private HBox axesRow() {
        Choice<Axes> axes = new Choice<>(() -> List.of(Axes.values()), MeshChoices::title, choices.axes::set);
        axes.setId("import-axes");
        choices.axes.subscribe(axes::showValue);
        return Ui.row("entry", Ui.label("Axes", "muted"), Ui.grow(axes));
    }

    private HBox unitRow() {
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
        return Ui.row("entry", Ui.label("Unit", "muted"), Ui.grow(preset), length);
    }

    /** A face keeps its file's colours where it has any, so that the level is recognised. */
    private Look look(ModelPart part) {
        if (pointed.contains(part.material())) {
            return Look.Special.HIGHLIGHT;
        }
        String mapped = MeshOverrides.mapped(choices.object.get(), part.material());
        return part.fileLook().isPresent()
                ? Look.Special.FILE_COLOURS
                : Look.of(mapped.isEmpty() ? choices.object.get().get(ObjectFields.MATERIAL) : mapped);
    }

    private void showMesh(boolean reframe) {
        Set<String> undrawn = mesh.file().nodes().stream()
                .filter(node -> !MeshOverrides.isDrawn(choices.object.get(), node))
                .map(MeshNode::name)
                .collect(Collectors.toSet());
        List<Look> looks = mesh.model().parts().stream()
                .map(part -> undrawn.contains(part.node()) && !pointed.contains(part.material())
                        ? Look.Special.HIDDEN
                        : look(part))
                .toList();
        preview.solids().show(List.of(new DrawnBody("mesh", mesh.model(), choices.worldFromFile(), looks, true)));
        Aabb box = choices.bounds();
        Units units = bench.units().get();
        size.setText(Units.digits(units.toShown(Measure.LENGTH, box.size().x()), 3) + " × "
                + Units.digits(units.toShown(Measure.LENGTH, box.size().y()), 3) + " " + units.symbol(Measure.LENGTH)
                + ", "
                + units.format(Measure.LENGTH, box.size().z()) + " high");
        if (reframe) {
            box = mesh.model().mainBounds().transformed(choices.worldFromFile());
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
