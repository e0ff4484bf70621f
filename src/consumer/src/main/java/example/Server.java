package example;

import java.io.File;
import java.util.List;
import java.util.Locale;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;

/** Fires through a door, and shows that the library brought nothing along but its annotations. */
public final class Server {
    private Server() {}

    public static void main(String[] args) {
        List<String> jars = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
        if (jars.stream().anyMatch(jar -> jar.endsWith(".jar") && !jar.matches(".*(trajlab|jspecify)-[\\d.]+jar"))) {
            throw new IllegalStateException("More came along than expected: " + jars);
        }
        Solid door = Solid.builder("Door", new Box(new Vec3(0.04, 1, 2)))
                .pose(Pose.at(new Vec3(10, 0, 1)))
                .build();
        Launch launch = Launch.of(ProjectileClass.builder().build(), new Vec3(0, 0, 1.5), Vec3.X);
        Shot.predict(World.builder().add(door).build(), launch).events().stream()
                .filter(event -> event.solid() != null)
                .forEach(event -> System.out.println(event.type().name().toLowerCase(Locale.ROOT) + " Door"));
    }
}
