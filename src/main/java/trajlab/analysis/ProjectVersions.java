package trajlab.analysis;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;
import trajlab.project.Classes;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.TableRole;
import trajlab.table.DataTable;

/** Another version of a project, to compare it with. */
public final class ProjectVersions {
    private ProjectVersions() {}

    /** Opens another project, or returns this one with a table file in place of the table that it is a version of. */
    public static Project of(Project project, Path other) {
        if (ProjectFiles.isProject(other) || !DataTable.isTable(other)) {
            return ProjectFiles.load(other);
        }
        DataTable table = DataTable.read(other);
        // By its columns, as an older copy is often saved under another name.
        String path = project.namedTables().stream()
                .filter(named -> likeness(project, named, table) > 0)
                .max(Comparator.<String>comparingInt(named -> likeness(project, named, table))
                        .thenComparing(
                                named -> Objects.equals(project.resolve(named).getFileName(), other.getFileName()))
                        .thenComparing(named -> named.equals(TableRole.TOUGHNESS.path(project))))
                .orElseThrow(
                        () -> new BadInputException(other, "", "it shares no column with any table of the project"));
        return project.withTable(path, table);
    }

    /** Builds a version of a project from the bytes of its files. A class file that is missing holds no classes. */
    static Project fromFiles(Project project, Map<String, byte[]> files) {
        Map<String, byte[]> all = new LinkedHashMap<>(files);
        all.putIfAbsent(
                Classes.FILE,
                TextFile.utf8("{\"format\": \"trajlab-projectiles/1\", \"classes\": []}")
                        .bytes());
        return ProjectFiles.restore(Optional.of(project.folder()), all);
    }

    private static int likeness(Project project, String path, DataTable table) {
        return project.table(path)
                .map(own -> (int) own.labels().stream()
                        .filter(label -> table.findColumn(label) >= 0)
                        .count())
                .orElse(0);
    }
}
