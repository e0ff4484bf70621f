package trajlab.ui.lab;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.LabShots;
import trajlab.analysis.ResultTable;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.World;
import trajlab.geometry.Vec3;
import trajlab.ui.display.EventRow;
import trajlab.ui.display.MaterialColours;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/**
 * The shot that a click on a wallbang map fires.
 *
 * @param walls a line for each that it meets on its way to the cell
 */
record MapShot(Shot shot, List<Vec3> path, String walls) {
    private static final int MAX_WALLS = 6;

    /** A wall is measured from this far before it, and for this far, in m. */
    private static final double BEFORE = 0.01;

    private static final double THICKEST = 100;

    /** The cell is that far from the muzzle. */
    static MapShot of(World world, Launch launch, double distance, DisplayUnits scale) {
        Shot shot = Shot.predict(world, launch);
        String walls = shot.events().stream()
                .filter(event -> event.type().isHit() && event.position().distance(launch.position()) <= distance)
                .limit(MAX_WALLS)
                .flatMap(event -> Stream.ofNullable(event.solid())
                        .filter(solid -> !solid.isHitbox())
                        .map(solid -> "\n" + (event.type() == EventType.BOUNCE ? "Bounces off " : "Meets ")
                                + LabShots.place(event) + " ("
                                + MaterialColours.title(Objects.requireNonNullElse(event.material(), ""))
                                + size(world, shot, event, scale)
                                + (event.guess() == null ? "" : ", a guess") + ")"))
                .collect(Collectors.joining());
        return new MapShot(shot, LabContext.points(shot), walls);
    }

    /** A shot that enters a wall by its end, as in a doorway, crosses less than the wall measures behind that face. */
    private static String size(World world, Shot shot, ShotEvent hit, DisplayUnits scale) {
        Optional<Double> thickness = thickness(world, shot.launch(), hit);
        return shot.events().stream()
                .filter(event -> hit.type() == EventType.PENETRATE && event.type() == EventType.EXIT)
                .filter(exit -> isSamePart(exit, hit) && exit.distance() >= hit.distance())
                .findFirst()
                .map(exit -> exit.distance() - hit.distance())
                .filter(crossed -> crossed < 0.99 * thickness.orElse(0.0))
                .map(crossed -> ", " + scale.text(crossed, "m") + " across an edge")
                .or(() -> thickness.map(way -> ", " + scale.text(way, "m") + " thick"))
                .orElse("");
    }

    private static boolean isSamePart(ShotEvent one, ShotEvent other) {
        return Objects.equals(one.solid(), other.solid())
                && Objects.equals(one.node(), other.node())
                && Objects.equals(one.material(), other.material());
    }

    /** Measures straight into the wall, with a ray that nothing resists, as the shot itself may not get through. */
    private static Optional<Double> thickness(World world, Launch launch, ShotEvent hit) {
        ProjectileClass ray = launch.type().toBuilder()
                .hitscan(true)
                .range(THICKEST)
                .spread(0)
                .toughness(material -> 0)
                .penetration(1)
                .explodeOnContact(false)
                .fuse(null)
                .build();
        Vec3 normal = Objects.requireNonNullElse(hit.normal(), Vec3.Z);
        List<ShotEvent> there = Shot.predict(
                        world,
                        Launch.of(ray, hit.position().plus(normal, BEFORE), normal.negated())
                                .withTime(launch.time() + hit.time()))
                .events()
                .stream()
                .filter(event -> isSamePart(event, hit))
                .toList();
        return there.size() > 1
                        && there.get(0).type() == EventType.PENETRATE
                        && there.get(1).type() == EventType.EXIT
                ? Optional.of(there.get(1).distance() - there.get(0).distance())
                : Optional.empty();
    }

    ResultTable events() {
        ResultTable events = new ResultTable()
                .column("event", "Event")
                .column("distance", "Distance", "m")
                .column("object", "Object")
                .column("material", "Material")
                .column("in", "In", "m/s")
                .column("out", "Out", "m/s")
                .column("note", "Note");
        shot.events()
                .forEach(event -> events.row(
                        EventRow.title(event.type()),
                        event.distance(),
                        LabShots.place(event),
                        Objects.requireNonNullElse(event.material(), ""),
                        event.velocityBefore().length(),
                        event.velocity().length(),
                        EventRow.guess(event).orElse("")));
        return events;
    }

    void draw(Painter painter) {
        painter.polyline(path, painter.theme().colour("text"), 3, LineDepth.GHOSTED);
        shot.events().forEach(event -> painter.marker(event.position(), EventRow.marker(event.type()), 4.2));
    }
}
