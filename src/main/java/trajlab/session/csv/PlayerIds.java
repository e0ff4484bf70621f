package trajlab.session.csv;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trajlab.session.csv.PlayerRows.Player;

/** Says which player an id and a name stand for. The id decides, unless Excel or pandas has rounded it. */
final class PlayerIds {
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d[.,]\\d+[eE]\\+?\\d+|\\d[eE]\\+\\d+");

    /** More digits than a spreadsheet keeps. */
    private static final Pattern LONG_NUMBER = Pattern.compile("\\d{16,}");

    private record Label(String id, String name) {}

    private final Set<String> shared;
    private final Map<Label, Player> byLabel = new HashMap<>();
    private final Map<String, Player> byKey = new LinkedHashMap<>();
    private final Map<String, Player> byTitle = new HashMap<>();
    private final Map<String, Set<Player>> byName = new HashMap<>();
    private final Map<Player, Set<Label>> labels = new HashMap<>();
    private final Map<Label, List<Player>> found = new HashMap<>();
    private boolean rounded;

    /** Takes the keys that an earlier reading showed to stand for several players. */
    PlayerIds(Set<String> shared) {
        this.shared = shared;
    }

    /** Returns the player of a row of positions, who is added if new; null if the row names nobody. */
    @Nullable
    Player enter(String id, String name) {
        return id.isEmpty() && name.isEmpty() ? null : byLabel.computeIfAbsent(new Label(id, name), this::add);
    }

    private Player add(Label label) {
        String key = key(label);
        if (!label.name.isEmpty() && (shared.contains(key) || isScientific(label.id))) {
            rounded |= mayBeRounded(label.id);
            key += " " + (hasId(label) ? fold(label.name) : label.name);
        }
        Player player = byKey.computeIfAbsent(key, unseen -> {
            // Names read better than ids in a report, so an id is added only to tell namesakes apart.
            String name = label.name.isEmpty() ? label.id : label.name;
            Player added = new Player(byTitle.containsKey(name) ? name + " (" + label.id + ")" : name);
            byTitle.put(added.id, added);
            return added;
        });
        labels.computeIfAbsent(player, own -> new LinkedHashSet<>()).add(label);
        byName.computeIfAbsent(fold(label.name.isEmpty() ? label.id : label.name), name -> new LinkedHashSet<>())
                .add(player);
        return player;
    }

    // Bots all have the id 0.
    private static boolean hasId(Label label) {
        return !label.id.isEmpty() && !(label.id.equals("0") && !label.name.isEmpty());
    }

    private static String key(Label label) {
        return hasId(label) ? label.id : fold(label.name);
    }

    /** Upper case comes first so that ß and SS, or ς and σ, end alike. */
    private static String fold(String name) {
        String cased = Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        return Normalizer.normalize(cased, Normalizer.Form.NFC);
    }

    private static boolean isScientific(String id) {
        return SCIENTIFIC.matcher(id).matches();
    }

    private static boolean mayBeRounded(String id) {
        return isScientific(id) || LONG_NUMBER.matcher(id).matches();
    }

    List<Player> all() {
        return List.copyOf(byKey.values());
    }

    /** Returns a player's key if rows under several names went to it; else null. */
    @Nullable
    String keyIfRenamed(Player player) {
        Set<Label> own = labels.getOrDefault(player, Set.of());
        return own.size() > 1 ? key(own.iterator().next()) : null;
    }

    /** Returns a player's id if it was certainly rounded; else null. */
    @Nullable
    String roundedId(Player player) {
        return labels.getOrDefault(player, Set.of()).stream()
                .map(Label::id)
                .filter(PlayerIds::isScientific)
                .findFirst()
                .orElse(null);
    }

    /** Whether some name has stood in for a rounded id. */
    boolean usedNames() {
        return rounded;
    }

    /** Whom a row of another file names; null if that is nobody, or could be one of several. */
    @Nullable
    Player find(String id, String name) {
        List<Player> players = found.computeIfAbsent(new Label(id, name), this::candidates);
        return players.size() == 1 ? players.get(0) : null;
    }

    private List<Player> candidates(Label label) {
        String name = label.name.isEmpty() ? label.id : label.name;
        Set<Player> named = byName.getOrDefault(fold(name), Set.of());
        Player exact = byLabel.getOrDefault(label, hasId(label) ? byKey.get(label.id) : null);
        // A rounded id may happen to be another player's.
        if (exact != null && (named.isEmpty() || named.contains(exact) || !mayBeRounded(label.id))) {
            return List.of(exact);
        }
        if (!mayBeRounded(label.id)) {
            Player titled = byTitle.getOrDefault(name, byTitle.get(label.id));
            Set<Player> alike = named.isEmpty() ? byName.getOrDefault(fold(label.id), Set.of()) : named;
            return titled != null ? List.of(titled) : List.copyOf(alike);
        }
        List<Player> players = new ArrayList<>(label.name.isEmpty() ? byKey.values() : named);
        if (players.size() > 1 || label.name.isEmpty()) {
            players.removeIf(player ->
                    labels.getOrDefault(player, Set.of()).stream().noneMatch(own -> roundsTo(own.id, label.id)));
        }
        rounded |= isScientific(label.id) || !players.isEmpty();
        return players;
    }

    /** Whether two ids agree in as many digits as the second has kept, and in 15 at most. */
    private static boolean roundsTo(String id, String roundedId) {
        if (!mayBeRounded(id)) {
            return false;
        }
        int digits = Math.min(15, roundedId.replaceAll("[eE].*|\\D", "").length());
        double value = Double.parseDouble(roundedId.replace(',', '.'));
        double lastPlace = Math.pow(10, Math.floor(Math.log10(value)) - digits + 1);
        return Math.abs(Double.parseDouble(id.replace(',', '.')) - value) <= lastPlace;
    }
}
