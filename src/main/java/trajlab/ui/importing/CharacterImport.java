package trajlab.ui.importing;

import trajlab.files.BadInputException;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFormat;
import trajlab.mesh.Skin;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;

/** Adds a character with the skeleton and animations of a skinned glTF. */
public final class CharacterImport {
    private CharacterImport() {}

    /** Asks for the file, reads it in the background, and stands the character at a place. */
    public static void start(Workbench bench, Vec3 place) {
        bench.files()
                .open("Import a character", MeshFormat.GLTF.extensions())
                .ifPresent(file -> bench.meshes().read(file, loaded -> {
                    Skin skin = loaded.file()
                            .skin()
                            .orElseThrow(() -> new BadInputException(
                                    file, "", "it has no skeleton; export it as glTF with its skin"));
                    String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
                    Entry character = ObjectFields.withShape(
                                    Entry.named(bench.scene().freeName(name)), "character")
                            .with(ObjectFields.MODEL, bench.project().pathTo(file))
                            .with(ObjectFields.POSITION, place);
                    bench.document().editScene("Import " + name, scene -> scene.addObject(character));
                    bench.selection().set(new Selected.Item(character.id()));
                    bench.say("Imported " + name + ", with " + skin.joints().size() + " bones and "
                            + skin.clips().size() + " animations");
                }));
    }
}
