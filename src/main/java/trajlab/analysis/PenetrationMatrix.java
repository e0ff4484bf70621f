package trajlab.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Medium;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotState;
import trajlab.files.Json;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.LauncherFields;
import trajlab.project.Materials;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;
import trajlab.project.Scene;

/** How each class penetrates each material, when fired level through the project's air from a given range. */
public final class PenetrationMatrix {
    private final Project project;
    private final ProjectPhysics physics;
    private final double range;
    private final double angle;
    private final List<ProjectileClass> classes;
    private final Map<String, Optional<ShotState>> arrivals = new ConcurrentHashMap<>();

    /** Sets up the tests, at a range in m and at an angle from the walls' normal in degrees, below 90. */
    public PenetrationMatrix(Project project, double range, double angle) {
        this.project = project;
        this.range = range;
        this.angle = angle;
        physics = ProjectPhysics.of(project);
        classes = project.classes().names().stream()
                .flatMap(name -> physics.type(name).stream())
                .distinct()
                .toList();
    }

    public double range() {
        return range;
    }

    /** Returns the classes that can be fired. */
    public List<ProjectileClass> classes() {
        return classes;
    }

    public List<String> materials() {
        return Materials.all(project);
    }

    /** Returns nothing if the shot ends before it has come that far. */
    public Optional<WallPenetration> cell(ProjectileClass type, String material) {
        return at(type, physics.toughness(type, material));
    }

    /** Tests a toughness in MPa. */
    public Optional<WallPenetration> at(ProjectileClass type, double toughness) {
        return arrival(type).map(state -> new WallPenetration(type, state.speed(), toughness, angle));
    }

    private Optional<ShotState> arrival(ProjectileClass type) {
        return arrivals.computeIfAbsent(type.name(), name -> fly(type));
    }

    private Optional<ShotState> fly(ProjectileClass type) {
        if (type.hitscan() || range == 0) {
            boolean reaches = !type.hitscan() || range <= type.range();
            return Optional.of(new ShotState(0, Vec3.X.times(range), Vec3.X.times(type.speed()), range, Medium.AIR))
                    .filter(state -> reaches);
        }
        Shot shot =
                Shot.fire(physics.air(), Launch.of(type.toBuilder().spread(0).build(), Vec3.ZERO, Vec3.X));
        double high = range / type.speed() / 2;
        do {
            high *= 2;
            shot.advanceTo(high);
        } while (!shot.hasEnded() && shot.stateAt(high).distance() < range);
        if (shot.stateAt(high).distance() < range) {
            return Optional.empty();
        }
        double low = 0;
        for (int i = 0; i < 50; i++) {
            double middle = (low + high) / 2;
            if (shot.stateAt(middle).distance() < range) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Optional.of(shot.stateAt(low));
    }

    /** Builds one cell's test: a launcher, and a wall whose face stands where the shot arrives. */
    public Scene scene(String name, ProjectileClass type, String material, double thickness) {
        // At point-blank range the sphere must still start clear of the wall.
        double clearance = Math.max(0, 4 * type.radius() / Math.cos(Math.toRadians(angle)) - range);
        ShotState state = arrival(type).orElse(new ShotState(0, Vec3.X.times(range), Vec3.X, range, Medium.AIR));
        Vec3 muzzle =
                new Vec3(-clearance, 0, 1.5 + Math.max(0, -state.position().z()));
        Quat turn = Quat.between(Vec3.X, state.velocity()).times(Quat.aboutAxis(Vec3.Z, Math.toRadians(angle)));
        Vec3 face = new Vec3(0, 0, muzzle.z()).plus(state.position());
        double side = 2 + 2 * range * Math.tan(Math.toRadians(Math.min(45, type.spread())));
        Entry wall = ObjectFields.withShape(Entry.named(material + " wall"), "box")
                .with(
                        ObjectFields.SIZE,
                        new Vec3(thickness, side + 2 * thickness * Math.tan(Math.toRadians(angle)), side))
                .with(ObjectFields.POSITION, rounded(face.plus(turn.rotate(Vec3.X), thickness / 2)))
                .with(ObjectFields.ROTATION, rounded(turn.toDegrees()))
                .with(ObjectFields.MATERIAL, material);
        Entry launcher = Entry.named(type.name())
                .with(LauncherFields.CLASS, type.name())
                .with(LauncherFields.POSITION, rounded(muzzle));
        return Scene.empty(name).addObject(wall).addLauncher(launcher);
    }

    private static Vec3 rounded(Vec3 v) {
        return new Vec3(Math.rint(v.x() * 1e6) / 1e6, Math.rint(v.y() * 1e6) / 1e6, Math.rint(v.z() * 1e6) / 1e6);
    }

    /** Lays out the greatest thickness in mm or, for a wall's thickness in m above 0, the exit speed in m/s. */
    public List<List<String>> report(double thickness) {
        List<String> headers = new ArrayList<>(
                List.of(thickness > 0 ? "m/s behind " + Json.number(thickness) + " m of" : "mm passed of"));
        classes.forEach(type -> headers.add(type.name()));
        List<List<String>> rows = new ArrayList<>(List.of(headers));
        for (String material : materials()) {
            List<String> row = new ArrayList<>(List.of(material));
            classes.forEach(type -> row.add(
                    cell(type, material).map(cell -> text(cell, thickness)).orElse("out of range")));
            rows.add(row);
        }
        return rows;
    }

    private static String text(WallPenetration cell, double thickness) {
        if (thickness > 0 && cell.at(thickness) != WallPenetration.Outcome.PASSES) {
            return cell.outcomeAt(thickness);
        }
        double value = thickness > 0 ? cell.exitSpeed(thickness).orElse(0) : 1000 * cell.greatestThickness();
        return Double.isFinite(value) ? String.format(Locale.ROOT, "%.1f", value) : "any";
    }
}
