package trajlab.ballistics;

import static org.assertj.core.api.Assertions.assertThat;
import static trajlab.geometry.Samples.between;
import static trajlab.geometry.Samples.point;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import trajlab.geometry.Arc;
import trajlab.geometry.Pose;
import trajlab.geometry.Samples;
import trajlab.geometry.Soup;
import trajlab.geometry.Vec3;

class EmptySpaceCacheTest {
    @Property(seed = "1", tries = 30)
    void noArcInAClearingComesNearASolid(@ForAll long seed) {
        Random random = new Random(seed);
        World.Builder builder = World.builder();
        builder.add(Range.mesh("Concrete", Soup.terrain(12, 3, (x, y) -> StrictMath.sin(x) * StrictMath.cos(y)))
                .pose(new Pose(point(random, 2), Samples.rotation(random)))
                .build());
        for (int i = 0; i < 20; i++) {
            builder.add(Solid.builder("Thing", Samples.primitive(random))
                    .pose(new Pose(point(random, 10), Samples.rotation(random)))
                    .build());
        }
        World world = builder.build();
        int spared = 0;
        int touching = 0;
        for (int shot = 0; shot < 20; shot++) {
            ProjectileClass type = ProjectileClass.builder()
                    .dragModel(DragModel.QUADRATIC)
                    .radius(between(random, 0.005, 0.3))
                    .mass(1)
                    .build();
            AirFlight air = new AirFlight(type, world, null);
            EmptySpaceCache clearing = new EmptySpaceCache(world, type.radius());
            Vec3 start = point(random, 10);
            FilteredWorld around = new FilteredWorld(world, Launch.of(type, start, Vec3.X), false);
            AirFlight.Leg leg = air.first(start, point(random, 10).minus(start), 0);
            for (int step = 0; step < 400; step++, leg = air.after(leg, 0)) {
                Arc arc = leg.arc();
                boolean clear = clearing.holds(arc, leg.duration());
                Vec3 centre = arc.positionAt(leg.duration() * random.nextDouble());
                boolean touches = !around.blockersNear(centre, type.radius(), 0).isEmpty();
                assertThat(clear && touches).isFalse();
                spared += clear ? 1 : 0;
                touching += touches ? 1 : 0;
            }
        }
        assertThat(spared).isGreaterThan(3000);
        assertThat(touching).isPositive();
    }
}
