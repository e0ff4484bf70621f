package trajlab.ui.viewport;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Aabb;
import trajlab.project.ListChanges;

/** Divides a list of bodies into the batches that draw them, and updates that as the list changes. */
final class BodyPartition {
    private static final int BUCKETS = 3;
    private static final double GROUND_LEVEL = 0.021;

    /** Ground is drawn first, then the shadows of what stands on it, then everything else. */
    enum Level {
        GROUND,
        CASTING,
        OTHER
    }

    /** Names a batch. Only one that holds a single body has its id. */
    record Key(Level level, String mobileId, int bucket) {
        // Written out, as the generated ones are slow until fully compiled, and sorting looks up every body.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && level == key.level
                    && bucket == key.bucket
                    && mobileId.equals(key.mobileId);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * mobileId.hashCode() + level.hashCode()) + bucket;
        }
    }

    private List<DrawnBody> bodies = List.of();
    private Aabb[] bounds = {};
    private Key[] keys = {};
    private @Nullable Map<String, List<Integer>> places;
    private @Nullable List<Look> looks;

    /** Where bodies with batches of their own have only moved, as in a drag, takes them over and returns those. */
    Optional<Map<Key, List<DrawnBody>>> moved(List<DrawnBody> later) {
        if (later.size() != bodies.size()) {
            return Optional.empty();
        }
        int[] replaced = ListChanges.places(bodies, later);
        for (int place : replaced) {
            DrawnBody was = bodies.get(place);
            DrawnBody now = later.get(place);
            if (!isAlone(was)
                    || !isAlone(now)
                    || !was.id().equals(now.id())
                    || !was.model().equals(now.model())
                    || !was.looks().equals(now.looks())
                    || level(now, now.bounds()) != keys[place].level()) {
                return Optional.empty();
            }
        }
        bodies = later;
        Map<Key, List<DrawnBody>> groups = new HashMap<>();
        for (int place : replaced) {
            bounds[place] = later.get(place).bounds();
            group(place, groups);
        }
        return Optional.of(groups);
    }

    /** Takes the bodies over, and returns every batch with its members. */
    Map<Key, List<DrawnBody>> all(List<DrawnBody> later) {
        IdentityHashMap<DrawnBody, Aabb> known = new IdentityHashMap<>(bodies.size());
        for (int place = 0; place < bodies.size(); place++) {
            known.put(bodies.get(place), bounds[place]);
        }
        bodies = later;
        bounds = new Aabb[later.size()];
        keys = new Key[later.size()];
        places = null;
        looks = null;
        Map<String, Integer> sharing = new HashMap<>();
        Map<Key, List<DrawnBody>> groups = new HashMap<>();
        for (int place = 0; place < later.size(); place++) {
            DrawnBody body = later.get(place);
            Aabb box = known.get(body);
            bounds[place] = box == null ? body.bounds() : box;
            Level level = level(body, bounds[place]);
            // Mobile bodies that share an id, as the hitboxes of a character do, each move on their own.
            keys[place] = isAlone(body)
                    ? new Key(level, body.id(), sharing.merge(body.id(), 1, Integer::sum))
                    : new Key(level, "", Math.floorMod(body.id().hashCode(), BUCKETS));
            group(place, groups);
        }
        return groups;
    }

    private void group(int place, Map<Key, List<DrawnBody>> groups) {
        DrawnBody body = bodies.get(place);
        if (body.model().isConvex()) {
            groups.computeIfAbsent(keys[place], key -> new ArrayList<>()).add(body);
            return;
        }
        int first = 0;
        for (Model slice : body.model().slices()) {
            List<Look> own = body.looks().subList(first, first + slice.parts().size());
            groups.put(
                    new Key(Level.OTHER, body.id() + "/" + keys[place].bucket(), first),
                    List.of(new DrawnBody(body.id(), slice, body.worldFromModel(), own, true)));
            first += own.size();
        }
    }

    private static boolean isAlone(DrawnBody body) {
        return body.mobile() || !body.model().isConvex();
    }

    private static Level level(DrawnBody body, Aabb box) {
        if (!body.model().isConvex()) {
            return Level.OTHER;
        }
        return box.max().z() <= GROUND_LEVEL ? Level.GROUND : box.min().z() < -0.5 ? Level.OTHER : Level.CASTING;
    }

    /** The bounds of a body, which are known if it still has the place in which it was sorted. */
    @SuppressWarnings("ReferenceEquality") // A body is replaced when it changes.
    Aabb bounds(DrawnBody body, int place) {
        return place < bodies.size() && bodies.get(place) == body ? bounds[place] : body.bounds();
    }

    List<DrawnBody> withIds(Set<String> ids) {
        Map<String, List<Integer>> index = places == null ? new HashMap<>() : places;
        for (int place = 0; places == null && place < bodies.size(); place++) {
            index.computeIfAbsent(bodies.get(place).id(), id -> new ArrayList<>(1))
                    .add(place);
        }
        places = index;
        return ids.stream()
                .flatMap(id -> index.getOrDefault(id, List.of()).stream())
                .map(bodies::get)
                .toList();
    }

    List<Look> looks() {
        if (looks == null) {
            Set<Look> used = new LinkedHashSet<>();
            bodies.forEach(body -> used.addAll(body.looks()));
            used.removeIf(Look.Special.class::isInstance);
            looks = List.copyOf(used);
        }
        return looks;
    }
}
