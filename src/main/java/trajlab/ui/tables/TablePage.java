package trajlab.ui.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import trajlab.project.Project;
import trajlab.project.TableRole;

/** One page of the Tables workspace: a table file, the classes or the penetration matrix. */
sealed interface TablePage {
    String title();

    /** Returns the path of its table, or an empty one. */
    default String path(Project project) {
        return "";
    }

    /** The project's table for a role, whether or not it has one yet. */
    record Role(TableRole role) implements TablePage {
        @Override
        public String title() {
            return role == TableRole.CLASSES ? "Weapon table" : role.label();
        }

        @Override
        public String path(Project project) {
            return role.path(project);
        }
    }

    /** A table that a class uses in place of the project's, or one that was merely opened. */
    record Other(String file) implements TablePage {
        @Override
        public String title() {
            return fileName(file);
        }

        @Override
        public String path(Project project) {
            return file;
        }
    }

    /** The pages that are no table file. */
    enum View implements TablePage {
        CLASSES,
        MATRIX;

        @Override
        public String title() {
            return this == CLASSES ? "Projectile classes" : "Penetration matrix";
        }
    }

    static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    static List<TablePage> all(Project project) {
        List<TablePage> pages = new ArrayList<>();
        List.of(TableRole.values()).forEach(role -> pages.add(new Role(role)));
        List<String> taken = pages.stream().map(page -> page.path(project)).toList();
        project.tables().keySet().stream()
                .filter(path -> !taken.contains(path))
                .forEach(path -> pages.add(new Other(path)));
        pages.addAll(List.of(View.values()));
        return pages;
    }

    static Optional<TablePage> of(Project project, String path) {
        return all(project).stream()
                .filter(page -> !path.isEmpty() && page.path(project).equals(path))
                .findFirst();
    }
}
