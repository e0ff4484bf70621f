package trajlab.mesh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import trajlab.files.BadInputException;

/** Reads the colours and base-colour textures of an OBJ file's materials. A fault costs only the appearance. */
final class MtlReader {
    /** What may stand before a map's file name, such as "-s 2 2 1" or "-clamp on". */
    private static final Pattern OPTIONS = Pattern.compile("^(?:-[a-z]+(?:\\s+(?:on|off|[-+.\\d]+)(?=\\s))++\\s+)++");

    private MtlReader() {}

    /** Takes what follows "mtllib": one name, which may have spaces, or several. */
    static void read(Path obj, String names, MeshBuilder mesh) {
        String paths = names.replace('\\', '/');
        for (String name :
                BaseTexture.localFile(obj, paths).isPresent() ? List.of(paths) : List.of(paths.split("\\s+"))) {
            BaseTexture.localFile(obj, name).ifPresent(file -> {
                mesh.dependOn(file);
                try {
                    read(file, mesh);
                } catch (IOException failure) {
                    mesh.warn("its colours are not shown: "
                            + BadInputException.of(file, failure).getMessage());
                } catch (BadInputException broken) {
                    mesh.warn("its colours are not shown: " + broken.getMessage());
                }
            });
        }
    }

    private static void read(Path file, MeshBuilder mesh) throws IOException {
        Map<String, Integer> colours = new HashMap<>();
        Map<String, BaseTexture> textures = new HashMap<>();
        Map<String, BaseTexture> byPath = new HashMap<>();
        try (WordReader words = new WordReader(file, Progress.NONE)) {
            String material = "";
            while (words.nextLine()) {
                if (!words.nextWord()) {
                    continue;
                }
                if (words.is("newmtl")) {
                    material = words.rest();
                    colours.put(material, Appearance.WHITE);
                } else if (words.is("kd") && words.rest().matches("[-+.,\\d].*")) {
                    double red = words.nextNumber();
                    boolean grey = words.rest().isEmpty();
                    colours.put(
                            material,
                            Appearance.fromLinear(
                                    red, grey ? red : words.nextNumber(), grey ? red : words.nextNumber()));
                } else if (words.is("map_kd")) {
                    String path = OPTIONS.matcher(words.rest()).replaceFirst("");
                    textures.put(material, byPath.computeIfAbsent(path, key -> BaseTexture.near(file, key)));
                }
            }
        }
        colours.forEach((material, rgb) -> {
            Optional<BaseTexture> texture = Optional.ofNullable(textures.get(material));
            // Exporters write any Kd beside a map, often black or grey.
            mesh.describe(
                    material,
                    new Appearance(texture.filter(BaseTexture::isFound).isPresent() ? Appearance.WHITE : rgb, texture));
        });
    }
}
