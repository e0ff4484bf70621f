package trajlab.ui.inspector;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import trajlab.files.Json;
import trajlab.project.Materials;
import trajlab.project.Names;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.Tables;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.display.MaterialColours;

/** A drop-down of the project's physical materials, with their colours. */
public final class MaterialChoice {

    private MaterialChoice() {}

    /** One that can also make a new material. */
    static Choice<String> of(Workbench bench, Consumer<String> chosen) {
        return of(bench, () -> Materials.all(bench.project()), "Default", chosen)
                .withAction("New material…", () -> create(bench, chosen));
    }

    /** One of these materials, after an empty choice that reads as given. */
    public static Choice<String> of(
            Workbench bench, Supplier<List<String>> options, String none, Consumer<String> chosen) {
        return new Choice<String>(
                        () -> Stream.concat(Stream.of(""), options.get().stream())
                                .toList(),
                        name -> name.isEmpty() ? none : name,
                        chosen)
                .withColours(name -> MaterialColours.of(bench.project(), name));
    }

    /** Asks for a name, and adds a material of the default toughness, or of the starter material of that name. */
    public static void create(Workbench bench, Consumer<String> made) {
        List<String> known = Materials.all(bench.project());
        bench.dialogs()
                .askText(
                        "New material",
                        "It becomes a row of the toughness table.",
                        Names.free("Material", known),
                        name -> {
                            requireFree(name, known);
                            double toughness = Tables.STARTER_MATERIALS.stream()
                                    .filter(starter -> Names.same(starter.name(), name))
                                    .map(Tables.Starter::toughness)
                                    .findFirst()
                                    .orElse(bench.project().settings().get(ProjectFields.DEFAULT_TOUGHNESS));
                            bench.document()
                                    .edit(
                                            "Add material " + name,
                                            project -> Materials.withToughness(project, name, toughness));
                            made.accept(name);
                        });
    }

    /** Renames a material in every table and scene, keeps its colour, and selects it. */
    public static void rename(Workbench bench, String from, String to) {
        requireFree(
                to,
                Materials.all(bench.project()).stream()
                        .filter(name -> !Names.same(name, from))
                        .toList());
        Color colour = MaterialColours.of(bench.project(), from);
        bench.document().edit("Rename " + from + " to " + to, project -> {
            Project renamed = Materials.rename(project, from, to);
            return MaterialColours.of(renamed, to).equals(colour)
                    ? renamed
                    : withColour(renamed, to, "#" + colour.toString().substring(2, 8));
        });
        bench.selection().set(new Selected.Material(to));
    }

    static Project withColour(Project project, String material, String colour) {
        return project.withSettings(settings -> settings.with(
                ProjectFields.MATERIAL_COLOURS,
                Json.with(settings.get(ProjectFields.MATERIAL_COLOURS), material, colour)));
    }

    private static void requireFree(String name, List<String> known) {
        if (name.isEmpty() || known.stream().anyMatch(other -> Names.same(other, name))) {
            throw new IllegalArgumentException(
                    name.isEmpty() ? "A material needs a name." : "There is already a material called " + name + ".");
        }
    }
}
