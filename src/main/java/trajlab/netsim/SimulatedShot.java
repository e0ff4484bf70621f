package trajlab.netsim;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.Solid;
import trajlab.rewind.ShotResolver;

/** One shot, or one pellet, from the trigger to the server's verdict. Times are real, and NaN for what never happened. */
public final class SimulatedShot {
    private final String id;
    private final MatchScenario.Weapon weapon;
    private final double firedAt;
    private final double ping;
    private final Shot client;
    private final ServerHistory history;

    /** The hits on players that the server counted: its own flight's, or those of the claims that it accepted. */
    final List<ShotEvent> counted = new ArrayList<>();
    /** The shooter's hits that the server has judged, each with its reason for a refusal. */
    final Map<ShotEvent, Optional<String>> claims = new LinkedHashMap<>();
    /** The damage that the server has worked out, also for those who were dead by then. */
    final Map<Object, Double> resolved = new HashMap<>();

    final Map<Object, Wound> wounds = new LinkedHashMap<>();

    @Nullable
    Shot server;

    @Nullable
    String refusal;

    double arrivedAt = Double.NaN;
    double decidedAt = Double.NaN;
    double countedAt = Double.NaN;
    double coverFor = Double.NaN;
    boolean lostOnce;

    /** One hitbox of one character. */
    public record Hit(String actor, String hitbox) {
        static Hit of(ShotEvent event) {
            Solid solid = Objects.requireNonNull(event.solid());
            return new Hit(ShotResolver.actorOf(solid), solid.name());
        }
    }

    /** Damage that the server dealt, directly or by the blast. The shooter has the credit, also after leaving. */
    public record Wound(String actor, double damage, boolean blast, boolean kills) {}

    SimulatedShot(
            int number, MatchScenario.Weapon weapon, double firedAt, double ping, Shot client, ServerHistory history) {
        id = weapon.shooter() + "-" + number;
        this.weapon = weapon;
        this.firedAt = firedAt;
        this.ping = ping;
        this.client = client;
        this.history = history;
    }

    public String id() {
        return id;
    }

    public MatchScenario.Weapon weapon() {
        return weapon;
    }

    /** Whether a message about it was lost on its way to the server, even if it was then sent again. */
    public boolean wasLostOnce() {
        return lostOnce;
    }

    public String shooter() {
        return weapon.shooter();
    }

    /** Whether the server fired it, from a launcher that no player owns. Its two flights are then the same. */
    public boolean isServers() {
        return shooter().equals(MatchScenario.SERVER);
    }

    /** Its shooter's round trip, in s. */
    public double ping() {
        return ping;
    }

    public double firedAt() {
        return firedAt;
    }

    /** The tick at which the server took it. */
    public double arrivedAt() {
        return arrivedAt;
    }

    /** The tick at which the server knew what it hit. */
    public double decidedAt() {
        return decidedAt;
    }

    /** The shooter's flight. Its launch time is the server time that the shooter was drawing. */
    public Shot client() {
        return client;
    }

    /** The server's flight, whose launch time is the one that it rewound to. Empty if the shot was lost or refused. */
    public Optional<Shot> server() {
        return Optional.ofNullable(server);
    }

    /** The server's flight, of a shot that it is known to have fired. */
    Shot serverFlight() {
        return Objects.requireNonNull(server);
    }

    boolean isHitscan() {
        return weapon.launch().type().hitscan();
    }

    /** Every hitbox of a character that the shooter saw it hit, in order. */
    public List<Hit> allSeen() {
        return hitsOnPlayers(client).map(Hit::of).toList();
    }

    /** Every hitbox of a character that the server counted, in order. */
    public List<Hit> allCounted() {
        return counted.stream().map(Hit::of).toList();
    }

    /** The first that the shooter saw. */
    public Optional<Hit> seen() {
        return hitsOnPlayers(client).map(Hit::of).findFirst();
    }

    /** The first that the server counted. */
    public Optional<Hit> counted() {
        return counted.stream().map(Hit::of).findFirst();
    }

    /** Whether the shooter saw a hit, and the server counted one on the same character. */
    public boolean isConfirmed() {
        return seen().filter(hit ->
                        allCounted().stream().anyMatch(other -> other.actor().equals(hit.actor())))
                .isPresent();
    }

    /** Why the server refused the shot, or the first claim that it refused. */
    public Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }

    public List<Wound> wounds() {
        return List.copyOf(wounds.values());
    }

    /** The sum of its wounds. */
    public double damage() {
        return wounds.values().stream().mapToDouble(Wound::damage).sum();
    }

    /** How long the victim had been hidden when the first hit counted, up to 3 s; NaN if it was in sight. */
    public double coverFor() {
        return coverFor;
    }

    public boolean isBehindCover() {
        return !Double.isNaN(coverFor);
    }

    /** The direct hits on characters in one of its flights. */
    public Stream<ShotEvent> hitsOnPlayers(Shot flight) {
        return flight.events().stream().filter(this::isHitOnPlayer);
    }

    /** The first event at which one of its flights was turned aside or stopped, if that hit no character. */
    public Optional<ShotEvent> obstacle(Shot flight) {
        return flight.events().stream()
                .filter(event ->
                        event.solid() != null && (event.type() == EventType.BOUNCE || event.type() == EventType.STOP))
                .findFirst()
                .filter(event -> hitsOnPlayers(flight).findAny().isEmpty());
    }

    /** The characters, doors and bodies as the server tested them at an age of the shot; at 0, as it rewound them. */
    public List<PosedActor> tested(double age) {
        if (server == null) {
            return List.of();
        }
        double time = server.launch().time() + age;
        Stream<PosedActor> characters = history.actorsFor(arrivedAt, isHitscan()).stream()
                .filter(actor ->
                        actor.livesThrough(time, arrivedAt) && !actor.id().equals(shooter()))
                .map(actor -> PosedActor.of(actor, time));
        List<PosedActor> scenery = history.view.sceneryAt(history.holdsScenery() ? Math.max(time, arrivedAt) : time);
        return Stream.concat(characters, scenery.stream()).toList();
    }

    boolean isHitOnPlayer(ShotEvent event) {
        return ShotResolver.isDirectHit(event)
                && history.roster.indexOf(Hit.of(event).actor()) >= 0;
    }

    /** Returns whether the server's flight has ended. The shot is decided then, unless it was before. */
    boolean noteEnd(double now) {
        boolean ended = serverFlight().hasEnded();
        decidedAt = ended && Double.isNaN(decidedAt) ? now : decidedAt;
        return ended;
    }
}
