package trajlab.engines;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Soup;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** Levels, classes and throws that are drawn from a seed, for holding a movement against its engine. */
public final class SeededThrows {
    private SeededThrows() {}

    private static double between(Random random, double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    /** A room of boxes, with crates and ramps. */
    public static World room(Random random) {
        World.Builder room = walls(World.builder().gravity(9.8));
        room.add(Solid.builder("Floor", new Box(new Vec3(30, 30, 2)))
                .pose(Pose.at(new Vec3(0, 0, -1)))
                .build());
        for (int i = 0; i < 6; i++) {
            Vec3 place = new Vec3(between(random, -4, 8), between(random, -8, 8), 0.4);
            Quat turn = Quat.aboutAxis(Vec3.Z, between(random, 0, 6))
                    .times(Quat.aboutAxis(Vec3.Y, i % 2 * between(random, 0.2, 0.5)));
            Vec3 size = i % 2 == 0 ? Vec3.ONE.times(between(random, 1, 2)) : new Vec3(5, 3, 0.6);
            room.add(Solid.builder("Prop " + i, new Box(size))
                    .pose(new Pose(place, turn))
                    .build());
        }
        return room.build();
    }

    /** Hilly ground of 7,200 triangles with flat parts, and crates in the same mesh, between walls. */
    public static World terrain(Random random) {
        double shift = between(random, 0, 6);
        Soup ground = Soup.terrain(
                60, 0.4, (x, y) -> Math.max(0, 0.5 * StrictMath.sin(0.7 * x + shift) * StrictMath.cos(0.5 * y)));
        for (int i = 0; i < 5; i++) {
            ground.add(Soup.box(new Vec3(between(random, -4, 8), between(random, -8, 8), 0.4), Vec3.ONE.times(1.6))
                    .quartered());
        }
        return walls(World.builder().gravity(9.8))
                .add(Solid.builder("Ground", ground.mesh()).build())
                .build();
    }

    private static World.Builder walls(World.Builder world) {
        for (Vec3 side : List.of(Vec3.X, Vec3.X.negated(), Vec3.Y, Vec3.Y.negated())) {
            Vec3 size = new Vec3(30, 30, 40).plus(side.abs(), -28);
            world.add(Solid.builder("Wall", new Box(size))
                    .pose(Pose.at(side.times(11).with(2, 15)))
                    .build());
        }
        return world;
    }

    public static ProjectileClass type(Random random, Movement movement) {
        double least = movement == Movement.GODOT_BULLET ? 0.1 : 0;
        ProjectileClass.Builder type = movement.builder()
                .mass(0.5)
                .penetration(0)
                .lifetime(3)
                .radius(between(random, 0.04, 0.15))
                .tickRate(List.of(30, 50, 60, 64, 120).get(random.nextInt(5)))
                .bounciness(between(random, 0.1, 0.7))
                .slideFriction(between(random, 0.1, 0.9))
                .linearDrag(least + random.nextInt(2) * between(random, 0, 0.4))
                .angularDrag(between(random, least, 4));
        if (movement != Movement.GODOT_BULLET) {
            type.continuous(random.nextInt(4) > 0).maxSpin(List.of(7, 50, 1000).get(random.nextInt(3)));
            type.contactOffset(between(random, 0.005, 0.02)).iterations(4 + random.nextInt(4));
        }
        return type.build();
    }

    public static List<Launch> launches(Random random, ProjectileClass type, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Launch.of(
                        type.toBuilder()
                                .speed(between(random, 4, 14))
                                .topSpin(i % 3 == 0 ? between(random, -6, 6) : 0)
                                .build(),
                        new Vec3(between(random, -9, -7), between(random, -5, 5), 2),
                        new Vec3(1, between(random, -0.6, 0.6), between(random, -0.2, 0.9))))
                .toList();
    }

    /** The running engine of a class's movement. Godot works in the folder. */
    public static RealEngine engine(World level, ProjectileClass type, Path folder) {
        return switch (type.movement()) {
            case PHYSX -> new PhysxEngine(level, type);
            case JOLT -> new JoltEngine(level, type);
            case GODOT_BULLET -> new GodotEngine(level, folder);
            default -> throw new IllegalArgumentException(type.movement() + " does not run here");
        };
    }

    /** For each launch, how far an engine's path is from its own when the mesh and the throw are turned by half a turn. */
    public static double[] selfErrors(World level, Function<World, RealEngine> engine, List<Launch> launches) {
        UnaryOperator<Vec3> turn = v -> new Vec3(-v.x(), -v.y(), v.z());
        World.Builder turned = level.emptied();
        for (Solid solid : level.solids()) {
            if (solid.shape() instanceof TriangleMesh mesh) {
                Soup faces = new Soup();
                IntStream.range(0, mesh.faceCount())
                        .mapToObj(mesh::piece)
                        .forEach(face -> faces.add(face.a(), face.b(), face.c()));
                turned.add(Solid.builder(solid.name(), faces.map(turn).mesh()).build());
            } else {
                turned.add(solid.withMotion(Motion.fixed(new Pose(Vec3.ZERO, new Quat(0, 0, 1, 0))
                        .times(solid.motion().poseAt(0)))));
            }
        }
        List<List<Vec3>> first = engine.apply(level).fly(launches);
        List<List<Vec3>> second = engine.apply(turned.build())
                .fly(launches.stream()
                        .map(launch -> launch.withAim(turn.apply(launch.position()), turn.apply(launch.direction())))
                        .toList());
        return IntStream.range(0, launches.size())
                .mapToDouble(i -> IntStream.range(
                                0, Math.min(first.get(i).size(), second.get(i).size()))
                        .mapToDouble(tick -> first.get(i)
                                .get(tick)
                                .distance(turn.apply(second.get(i).get(tick))))
                        .max()
                        .orElseThrow())
                .toArray();
    }

    /** For each launch, the farthest that our path is from the engine's at any tick. */
    public static double[] errors(World level, RealEngine engine, List<Launch> launches) {
        List<List<Vec3>> paths = engine.fly(launches);
        return IntStream.range(0, launches.size())
                .mapToDouble(i -> {
                    Launch launch = launches.get(i);
                    Shot shot = Shot.predict(level, launch);
                    List<Vec3> path = paths.get(i);
                    return IntStream.rangeClosed(0, RealEngine.ticksOf(launch))
                            .mapToDouble(tick -> shot.stateAt(
                                            tick / launch.type().tickRate())
                                    .position()
                                    .distance(path.get(Math.min(tick, path.size() - 1))))
                            .max()
                            .orElseThrow();
                })
                .toArray();
    }
}
