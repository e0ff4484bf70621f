package trajlab.project;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Surface;
import trajlab.ballistics.Toughness;
import trajlab.ballistics.World;
import trajlab.table.DataTable;

/** A project's air, toughness and classes, converted for the ballistics library. Editing a scene leaves it valid. */
public final class ProjectPhysics {
    private final Entry settings;
    private final Classes classes;
    private final Map<String, DataTable> tables;
    private final World air;
    private final Map<String, ProjectileClass> types = new HashMap<>();

    private ProjectPhysics(Project project) {
        settings = project.settings();
        classes = project.classes();
        tables = project.tables();
        Map<String, Surface> surfaces = new ConcurrentHashMap<>();
        air = World.builder()
                .gravity(settings.get(ProjectFields.GRAVITY))
                .wind(settings.get(ProjectFields.WIND))
                .airDensity(settings.get(ProjectFields.AIR_DENSITY))
                .speedOfSound(settings.get(ProjectFields.SPEED_OF_SOUND))
                .toughness(toughness(project, TableRole.TOUGHNESS.path(project)))
                .surfaces(material -> surfaces.computeIfAbsent(material, name -> SurfaceTable.of(project, name)))
                .build();
        for (Entry entry : classes.all()) {
            if (classes.isUsable(entry)) {
                Entry resolved = classes.resolved(entry);
                String own = resolved.get(ClassFields.TOUGHNESS_TABLE);
                types.put(
                        entry.id(),
                        ClassFields.builder(resolved)
                                .toughness(own.isEmpty() ? null : toughness(project, own))
                                .build());
            }
        }
    }

    public static ProjectPhysics of(Project project) {
        return new ProjectPhysics(project);
    }

    /** Looks materials up as shots meet them, so that an edit of a long table costs nothing for its other rows. */
    private static Toughness toughness(Project project, String path) {
        ToughnessTable table = ToughnessTable.of(project, path);
        Map<String, Double> known = new ConcurrentHashMap<>();
        return material -> known.computeIfAbsent(material == null ? "" : material, table::of);
    }

    @SuppressWarnings("ReferenceEquality") // An edit replaces only what it touches.
    boolean holdsFor(Project project) {
        return project.settings() == settings && project.classes() == classes && project.tables() == tables;
    }

    /** Returns the world without any solids. */
    public World air() {
        return air;
    }

    /** Finds a class by name. One with a fault, which {@link Problems} lists, cannot be fired. */
    public Optional<ProjectileClass> type(String name) {
        return classes.named(name).map(entry -> types.get(entry.id()));
    }

    /** Returns the toughness in MPa that the class meets in a material. */
    public double toughness(ProjectileClass type, String material) {
        Toughness own = type.toughness();
        return (own == null ? air.toughness() : own).of(material);
    }
}
