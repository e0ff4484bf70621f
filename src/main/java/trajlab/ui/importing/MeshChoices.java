package trajlab.ui.importing;

import trajlab.mesh.MeshFormat;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import trajlab.geometry.Aabb;
import trajlab.geometry.Axes;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.Tables;
import trajlab.ui.units.Units;

/** What the user has chosen in the import dialog so far, and the object that it makes. */
final class MeshChoices {
    /** A unit that a file may be in. */
    record Unit(String name, double metres) {}

    static final List<Unit> UNITS = List.of(
            new Unit("Metres", 1),
            new Unit("Centimetres", 0.01),
            new Unit("Millimetres", 0.001),
            new Unit("Inches", 0.0254),
            new Unit("Feet", 0.3048),
            new Unit("Source map units", 0.01905),
            new Unit("Eighths of a metre", 0.125));

    final ObjectProperty<Axes> axes = new SimpleObjectProperty<>();
    final DoubleProperty metresPerUnit = new SimpleDoubleProperty();
    /** The physical material for each of the file's; under the empty name, the one for all the rest. */
    final ObservableMap<String, String> materials = FXCollections.observableMap(new LinkedHashMap<>());

    private final Path file;
    private final MeshFile mesh;

    MeshChoices(Path file, MeshFile mesh, List<String> known) {
        this.file = file;
        this.mesh = mesh;
        axes.subscribe((before, after) -> metresPerUnit.set(after.metresPerUnit()));
        axes.set(MeshFormat.defaultAxes(file.toString()));
        materials.put("", "");
        mesh.materials().forEach(name -> materials.put(name, MaterialGuess.of(name, known)));
    }

    static String title(Axes axes) {
        return switch (axes) {
            case GLTF -> "glTF, Blender export (Y up)";
            case GODOT -> "Godot (Y up)";
            case UNITY -> "Unity (Y up, left-handed)";
            case UNREAL -> "Unreal (Z up, left-handed)";
            case SOURCE -> "Source (Z up)";
            case TRAJLAB -> "Blender, CAD (Z up)";
        };
    }

    private Vec3 scale() {
        return Vec3.ONE.times(Units.tidy(metresPerUnit.get() / axes.get().metresPerUnit()));
    }

    Transform worldFromFile() {
        return Transform.scaling(scale()).times(axes.get().internalFromLocal());
    }

    Aabb bounds() {
        return mesh.bounds().transformed(worldFromFile());
    }

    String material(String inFile) {
        String own = materials.getOrDefault(inFile, "");
        return own.isEmpty() ? materials.getOrDefault("", "") : own;
    }

    /** Adds the object, and a row for each starter material that was chosen and that the project lacks. */
    Project addTo(Project project, String sceneName, Entry named) {
        Map<String, String> mapping = new LinkedHashMap<>(materials);
        mapping.entrySet()
                .removeIf(pair -> pair.getKey().isEmpty() || pair.getValue().isEmpty());
        Entry object = ObjectFields.withShape(named, "mesh")
                .with(ObjectFields.FILE, project.pathTo(file))
                .with(
                        ObjectFields.AXES,
                        axes.get() == MeshFormat.defaultAxes(file.toString())
                                ? ""
                                : axes.get().key())
                .with(ObjectFields.SCALE, scale())
                .with(ObjectFields.MATERIAL, material(""))
                .with(ObjectFields.MATERIALS, mapping);
        Project edited = project;
        List<String> known = Materials.all(project);
        for (Tables.Starter starter : Tables.STARTER_MATERIALS) {
            if (materials.containsValue(starter.name()) && !known.contains(starter.name())) {
                edited = Materials.withToughness(edited, starter.name(), starter.toughness());
            }
        }
        return edited.withScene(sceneName, scene -> scene.addObject(object));
    }
}
