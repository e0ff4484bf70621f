package trajlab.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Pose;
import trajlab.rewind.HitTest.Encounter;
import trajlab.rewind.HitboxSolids;
import trajlab.rewind.HitboxTimeline;
import trajlab.rewind.Rig;
import trajlab.rewind.ShotResolver;

/**
 * A recorded shot, flown by our model through a level and the actors, as the Scene workspace and the simulator fly it.
 *
 * @param launch its time is the level's; the actors' time is the shot's age
 */
record ModelledFlight(World level, Launch launch) {
    /** The hitboxes that it meets, in order. */
    List<Encounter> touches(List<HitboxTimeline> figures) {
        ProjectileClass type = launch.type();
        List<HitboxTimeline> delayed = figures.stream()
                .<HitboxTimeline>map(figure -> new Delayed(figure, launch.time()))
                .toList();
        List<Encounter> touches = new ArrayList<>();
        for (ShotEvent event : ShotResolver.contacts(Shot.predict(level.with(HitboxSolids.of(delayed)), launch))) {
            Solid solid = Objects.requireNonNull(event.solid());
            // A hitscan shot's events all have age 0, and its path's measure is the time that it would have flown.
            double age = type.hitscan() ? event.distance() / type.speed() : event.time();
            figures.stream()
                    .filter(figure -> figure.id().equals(solid.actor()))
                    .forEach(figure -> touches.add(new Encounter(
                            figure, figure.rig().indexOf(solid.name()), age, event.position(), event.position(), 0)));
        }
        return touches;
    }

    /** A figure whose time 0 is moved to a later time. */
    private record Delayed(HitboxTimeline figure, double delay) implements HitboxTimeline {
        @Override
        public String id() {
            return figure.id();
        }

        @Override
        public Rig rig() {
            return figure.rig();
        }

        @Override
        public boolean isAliveAt(double time) {
            return figure.isAliveAt(time - delay);
        }

        @Override
        public Pose rootAt(double time) {
            return figure.rootAt(time - delay);
        }

        @Override
        public Pose hitboxAt(int index, double time) {
            return figure.hitboxAt(index, time - delay);
        }

        @Override
        public double reachAt(double time) {
            return figure.reachAt(time - delay);
        }

        @Override
        public double keyAtOrBefore(double time) {
            return figure.keyAtOrBefore(time - delay) + delay;
        }

        @Override
        public double keyAfter(double time) {
            return figure.keyAfter(time - delay) + delay;
        }
    }
}
