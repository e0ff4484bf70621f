package trajlab.ui.app;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.ballistics.MovingSolids;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotState;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Aabb;
import trajlab.geometry.Primitive;
import trajlab.project.ListChanges;
import trajlab.project.SolvedScene;

/**
 * Caches shots, and flies again only those near a solid that has changed. So a drag among a hundred launchers solves
 * only the few that it can affect. For one thread at a time.
 */
final class ShotMemory {
    /** More changed solids than this, and checking would cost as much as flying. */
    private static final int MAX_CHANGES = 64;

    private record Flown(Shot shot, List<ShotState> path, ShotBounds corridor) {
        static Flown of(World world, Launch launch) {
            Shot shot = Shot.predict(world, launch);
            List<ShotState> path = ShotTrace.pathOf(shot);
            return new Flown(shot, path, new ShotBounds(shot, path));
        }
    }

    private List<Solid> solids = List.of();
    private @Nullable MovingSolids characters;

    /** The solver hands over the same instance of a launch until its launcher, its class or the air changes. */
    private IdentityHashMap<Launch, Flown> known = new IdentityHashMap<>();

    List<Shot> fly(World world, List<Launch> launches) {
        List<Aabb> changes = changes(solids, world.solids());
        boolean keeps = changes.size() <= MAX_CHANGES && Objects.equals(characters, world.movers());
        List<Launch> anew = new ArrayList<>();
        for (Launch launch : launches) {
            Flown kept = keeps ? known.get(launch) : null;
            if (kept == null || kept.corridor().meetsAny(changes)) {
                anew.add(launch);
            }
        }
        flyAll(world, anew).forEach(flown -> known.put(flown.shot().launch(), flown));
        solids = world.solids();
        characters = world.movers();
        return launches.stream().map(launch -> flown(launch).shot()).toList();
    }

    /** One shot can take a thousand times as long as the next, so each core takes them one at a time. */
    private static List<Flown> flyAll(World world, List<Launch> launches) {
        Queue<Launch> waiting = new ConcurrentLinkedQueue<>(launches);
        Queue<Flown> done = new ConcurrentLinkedQueue<>();
        int cores = Math.min(launches.size(), Runtime.getRuntime().availableProcessors());
        IntStream.range(0, cores).parallel().forEach(core -> {
            for (Launch next = waiting.poll(); next != null; next = waiting.poll()) {
                done.add(Flown.of(world, next));
            }
        });
        return List.copyOf(done);
    }

    /** The traces of a scene whose shots were flown here. It forgets all other shots. */
    List<ShotTrace> traces(SolvedScene solved) {
        List<ShotTrace> traces = new ArrayList<>();
        IdentityHashMap<Launch, Flown> used = new IdentityHashMap<>(known.size());
        for (SolvedScene.Volley volley : solved.volleys()) {
            for (int pellet = 0; pellet < volley.shots().size(); pellet++) {
                Flown flown = flown(volley.shots().get(pellet).launch());
                used.put(flown.shot().launch(), flown);
                // Among physics objects the solver flies each shot again, as they move.
                Shot shot = solved.timeline().isPresent() ? volley.shots().get(pellet) : flown.shot();
                traces.add(new ShotTrace(
                        volley, pellet, shot, shot == flown.shot() ? flown.path() : ShotTrace.pathOf(shot)));
            }
        }
        known = used;
        return List.copyOf(traces);
    }

    private Flown flown(Launch launch) {
        return Objects.requireNonNull(known.get(launch));
    }

    /** The bounds of all solids before the common end of two lists, but for those in place. */
    private static List<Aabb> changes(List<Solid> before, List<Solid> after) {
        int tail = 0;
        while (before.size() != after.size()
                && tail < Math.min(before.size(), after.size())
                && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        List<Solid> old = tail == 0 ? before : before.subList(0, before.size() - tail);
        List<Solid> now = tail == 0 ? after : after.subList(0, after.size() - tail);
        List<Aabb> boxes = new ArrayList<>();
        for (int place : ListChanges.places(old, now)) {
            boxes.add(reach(now.get(place)));
        }
        for (int place : ListChanges.places(now, old)) {
            boxes.add(reach(old.get(place)));
        }
        return boxes;
    }

    /** An open mesh acts beyond its faces: as a sheet behind them, or as ground without a bottom. */
    private static Aabb reach(Solid solid) {
        return solid.shape() instanceof Primitive
                ? solid.bounds()
                : solid.bounds().grown(1e12);
    }
}
