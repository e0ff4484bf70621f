package trajlab.ui.app;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movers;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotState;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Aabb;
import trajlab.geometry.Primitive;
import trajlab.geometry.Vec3;
import trajlab.ui.viewport.Ray;

/**
 * Flies shots, but keeps each one that came nowhere near the solids that have changed since the last time. So a drag
 * among a hundred launchers solves only the few that it can affect. For one thread at a time.
 */
final class ShotMemory {
    /** More changed solids than this, and checking would cost as much as flying. */
    private static final int MOST_CHANGES = 64;

    /** A launch by value. Its class is compared by identity, and is made anew whenever the air or a table changes. */
    private record Key(
            ProjectileClass type,
            Vec3 position,
            Vec3 direction,
            long seed,
            int pellet,
            double time,
            List<Optional<String>> side) {
        static Key of(Launch launch) {
            return new Key(
                    launch.type(),
                    launch.position(),
                    launch.direction(),
                    launch.seed(),
                    launch.pellet(),
                    launch.time(),
                    List.of(Optional.ofNullable(launch.owner()), Optional.ofNullable(launch.team())));
        }
    }

    private List<Solid> solids = List.of();
    private @Nullable Movers characters;
    private Map<Key, Trace> known = Map.of();

    List<Shot> fly(World world, List<Launch> launches) {
        if (!Objects.equals(characters, world.movers())) {
            known = Map.of();
        }
        List<Aabb> changes = known.isEmpty() ? List.of() : changes(solids, world.solids());
        List<Optional<Shot>> kept = launches.stream()
                .map(launch -> Optional.ofNullable(known.get(Key.of(launch)))
                        .filter(trace -> changes.size() <= MOST_CHANGES
                                && changes.stream().noneMatch(box -> nears(trace, box)))
                        .map(Trace::shot))
                .toList();
        List<Launch> anew = IntStream.range(0, kept.size())
                .filter(i -> kept.get(i).isEmpty())
                .mapToObj(launches::get)
                .toList();
        Iterator<Shot> flown = Shot.predictAll(world, anew).iterator();
        return kept.stream().map(shot -> shot.orElseGet(flown::next)).toList();
    }

    void remember(World world, List<Trace> traces) {
        solids = world.solids();
        characters = world.movers();
        known = new HashMap<>();
        traces.forEach(trace -> known.put(Key.of(trace.shot().launch()), trace));
    }

    /** The bounds of all solids between the common start and the common end of two lists, but for those in place. */
    private static List<Aabb> changes(List<Solid> before, List<Solid> after) {
        int tail = 0;
        while (tail < Math.min(before.size(), after.size())
                && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        List<Aabb> boxes = new ArrayList<>();
        for (int i = 0; i < Math.max(before.size(), after.size()) - tail; i++) {
            if (i < Math.min(before.size(), after.size()) - tail
                    && before.get(i).equals(after.get(i))) {
                continue;
            }
            Stream.of(before, after).flatMap(at(i, tail)).forEach(solid -> boxes.add(reach(solid)));
        }
        return boxes;
    }

    private static Function<List<Solid>, Stream<Solid>> at(int index, int tail) {
        return list -> index < list.size() - tail ? Stream.of(list.get(index)) : Stream.empty();
    }

    /** An open mesh acts beyond its faces: as a sheet behind them, or as ground without a bottom. */
    private static Aabb reach(Solid solid) {
        return solid.shape() instanceof Primitive
                ? solid.bounds()
                : solid.bounds().grown(1e12);
    }

    private static boolean nears(Trace trace, Aabb box) {
        ProjectileClass type = trace.shot().launch().type();
        List<ShotEvent> events = trace.shot().events();
        // A blast reaches past the path, also from where a moving solid has carried the shot.
        if (events.stream()
                .anyMatch(event ->
                        event.blast() != null && box.grown(type.blastRadius()).contains(event.position()))) {
            return true;
        }
        List<ShotState> path = trace.path();
        Vec3 centre = box.centre();
        double diagonal = box.size().length();
        for (int i = 0; i < path.size(); i++) {
            ShotState from = path.get(Math.max(0, i - 1));
            Vec3 run = path.get(i).position().minus(from.position());
            // Far more than the drawn path strays from the true one.
            double margin = 2 * type.radius() + 0.1 + 0.005 * path.get(i).distance();
            boolean far = centre.distance(from.position()) > run.length() + diagonal + 2 * margin;
            if (!far && new Ray(from.position(), run).meets(box.grown(margin), 0, 1)) {
                return true;
            }
        }
        return false;
    }
}
