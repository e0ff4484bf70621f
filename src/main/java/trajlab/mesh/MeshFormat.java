package trajlab.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import trajlab.geometry.Axes;

/** The mesh formats that are read. Readers, dialogs, messages and the manual all take them from here. */
public enum MeshFormat {
    GLTF("glTF", Axes.GLTF, "glb gltf"),
    /** It states its unit and axes, and is converted to glTF's as it is read. So is DAE. */
    FBX("FBX", Axes.GLTF, "fbx"),
    DAE("DAE", Axes.GLTF, "dae"),
    OBJ("OBJ", Axes.GLTF, "obj"),
    STL("STL", Axes.TRAJLAB, "stl");

    private final String title;
    private final Axes axes;
    private final String extensions;

    MeshFormat(String title, Axes axes, String extensions) {
        this.title = title;
        this.axes = axes;
        this.extensions = extensions;
    }

    public String title() {
        return title;
    }

    public List<String> extensions() {
        return List.of(extensions.split(" "));
    }

    /** The format that a file's name asks for. */
    public static Optional<MeshFormat> of(String fileName) {
        String extension = fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.extensions().contains(extension))
                .findFirst();
    }

    /** The axes that a file of this name has unless a scene says otherwise. */
    public static Axes defaultAxes(String fileName) {
        return of(fileName).orElse(GLTF).axes;
    }

    /** Without their dots. */
    public static List<String> allExtensions() {
        return Arrays.stream(values())
                .flatMap(format -> format.extensions().stream())
                .toList();
    }

    /** Such as ".glb, .gltf, .fbx". */
    public static String extensionList() {
        return allExtensions().stream().map(extension -> "." + extension).collect(Collectors.joining(", "));
    }

    /** Such as "glTF, OBJ or STL". */
    public static String titleList() {
        List<String> titles = Arrays.stream(values()).map(MeshFormat::title).toList();
        return String.join(", ", titles.subList(0, titles.size() - 1)) + " or " + titles.get(titles.size() - 1);
    }
}
