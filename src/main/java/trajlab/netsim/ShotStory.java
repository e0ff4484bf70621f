package trajlab.netsim;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Vec3;
import trajlab.rewind.HitTest.Encounter;

/** One shot, or one pellet, from the trigger to the server's word. Times are real, and NaN for what never happened. */
public final class ShotStory {
    private final String id;
    private final Scenario.Weapon weapon;
    private final double firedAt;
    private final Attempt client;
    private final Cast cast;
    final List<Wound> wounds = new ArrayList<>();

    @Nullable
    Attempt server;

    @Nullable
    String refusal;

    @Nullable
    Hit counted;

    boolean claimed;
    double arrivedAt = Double.NaN;
    double decidedAt = Double.NaN;
    double coverFor = Double.NaN;

    /** One hitbox of one actor. */
    public record Hit(String actor, String hitbox) {
        static Hit of(Encounter encounter) {
            return new Hit(encounter.figure().id(), encounter.hitboxName());
        }
    }

    /** Damage that the server dealt, directly or by the blast. The shooter has the credit, also after leaving. */
    public record Wound(String actor, double damage, boolean blast, boolean kills) {}

    /** One tick of the server's catch-up: where the projectile was at an age, and the hitboxes that it met then. */
    public record Step(double age, Vec3 position, List<Placed> actors) {}

    ShotStory(String id, Scenario.Weapon weapon, double firedAt, Attempt client, Cast cast) {
        this.id = id;
        this.weapon = weapon;
        this.firedAt = firedAt;
        this.client = client;
        this.cast = cast;
    }

    public String id() {
        return id;
    }

    public Scenario.Weapon weapon() {
        return weapon;
    }

    public String shooter() {
        return weapon.owner().id();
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

    /** Its instant is the server time that the shooter was drawing. */
    public Attempt client() {
        return client;
    }

    /** Its instant is the time that the server rewound to. Empty if the shot was lost or refused. */
    public Optional<Attempt> server() {
        return Optional.ofNullable(server);
    }

    /** The character that the shooter saw it hit. */
    public Optional<Hit> seen() {
        return client.hit().map(Hit::of).filter(this::isCharacter);
    }

    /** The character that the server counted it for. */
    public Optional<Hit> counted() {
        return Optional.ofNullable(counted).filter(this::isCharacter);
    }

    /** Whether the shooter saw a hit, and the server counted one on the same character. */
    public boolean isConfirmed() {
        return seen().isPresent() && seen().map(Hit::actor).equals(counted().map(Hit::actor));
    }

    /** Why the server refused the shot or the claim. */
    public Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }

    public List<Wound> wounds() {
        return List.copyOf(wounds);
    }

    /** How long the level had hidden the victim when the hit counted; NaN if it did not. */
    public double coverFor() {
        return coverFor;
    }

    public boolean isBehindCover() {
        return !Double.isNaN(coverFor);
    }

    /** The actors as the server tested them at an age of the shot; at 0, as it rewound them. */
    public List<Placed> tested(double age) {
        Attempt attempt = server;
        if (attempt == null) {
            return List.of();
        }
        double time = attempt.instant() + age;
        return attempt.figures.stream()
                .filter(figure -> figure.isAliveAt(time) && !figure.id().equals(shooter()))
                .map(figure -> Placed.of(
                        figure,
                        time,
                        cast.members.get(cast.indexOf(figure.id())).door()))
                .toList();
    }

    /** The steps by which the server brought a projectile up to the present, all within the tick of its arrival. */
    public List<Step> catchUp() {
        List<Step> steps = new ArrayList<>();
        double last = server == null ? 0 : Math.min(server.endAge(), arrivedAt - server.instant());
        for (int tick = 0; server != null && last > 0 && cast.timeOf(tick - 1) < last; tick++) {
            double age = Math.min(last, cast.timeOf(tick));
            steps.add(new Step(age, server.flight().stateAt(age).position(), tested(age)));
        }
        return steps;
    }

    private boolean isCharacter(Hit hit) {
        return !cast.members.get(cast.indexOf(hit.actor())).door();
    }
}
