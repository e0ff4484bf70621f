package trajlab.ui.importing;

import java.util.List;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import trajlab.geometry.Aabb;
import trajlab.geometry.Axes;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.Appearance;
import trajlab.mesh.BaseTexture;
import trajlab.mesh.MeshFile;
import trajlab.mesh.MeshFormat;
import trajlab.project.Entry;
import trajlab.project.Materials;
import trajlab.project.MeshOverrides;
import trajlab.project.Names;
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
    /** The object with its materials. Its axes and scale are added at the end. */
    final ObjectProperty<Entry> object = new SimpleObjectProperty<>();

    private final MeshFile mesh;

    MeshChoices(MeshFile mesh, Entry start) {
        this.mesh = mesh;
        axes.subscribe((before, after) -> metresPerUnit.set(after.metresPerUnit()));
        object.set(start);
        axes.set(ObjectFields.axes(start));
    }

    /** Gives the file's materials that have no physical one the one that their name or their texture's suggests. */
    int guessMaterials(List<String> known) {
        Entry guessed = object.get();
        int count = 0;
        for (String name : mesh.materials()) {
            String texture = mesh.appearance(name)
                    .flatMap(Appearance::texture)
                    .map(BaseTexture::name)
                    .orElse("");
            String guess = MaterialGuess.of(name, known);
            guess = guess.isEmpty() ? MaterialGuess.ofTexture(texture, known) : guess;
            if (!guess.isEmpty() && MeshOverrides.mapped(guessed, name).isEmpty()) {
                guessed = MeshOverrides.withPhysical(guessed, name, guess);
                count++;
            }
        }
        object.set(guessed);
        return count;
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
        return Transform.scaling(scale().times(object.get().get(ObjectFields.SCALE)))
                .times(axes.get().internalFromLocal());
    }

    Aabb bounds() {
        return mesh.bounds().transformed(worldFromFile());
    }

    /** The object with the chosen axes and unit. */
    Entry placed() {
        Entry entry = object.get();
        boolean usual = axes.get() == MeshFormat.defaultAxes(entry.get(ObjectFields.FILE));
        return entry.with(ObjectFields.AXES, usual ? "" : axes.get().key()).with(ObjectFields.SCALE, scale());
    }

    /** Adds a row for each starter material that was chosen and that the project lacks. */
    Project withStarterMaterials(Project project) {
        Project edited = project;
        List<String> known = Materials.all(project);
        for (Tables.Starter starter : Tables.STARTER_MATERIALS) {
            if (Materials.of(object.get()).contains(starter.name())
                    && known.stream().noneMatch(name -> Names.same(name, starter.name()))) {
                edited = Materials.withToughness(edited, starter.name(), starter.toughness());
            }
        }
        return edited;
    }
}
