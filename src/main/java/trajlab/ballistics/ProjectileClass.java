package trajlab.ballistics;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What is fired. Immutable; a child class is {@code parent.toBuilder()} with some fields changed. */
public final class ProjectileClass {
    /** Every field at its default. */
    public static final ProjectileClass DEFAULT = builder().build();

    public static final int MOST_PELLETS = 1000;

    // A private copy, which nothing changes.
    private final Builder values;

    private ProjectileClass(Builder values) {
        this.values = values;
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return values.copy();
    }

    /** What events and messages call it. */
    public String name() {
        return values.name;
    }

    /** Launch speed, in m/s. */
    public double speed() {
        return values.speed;
    }

    /** In kg. */
    public double mass() {
        return values.mass;
    }

    /** Of the sphere that is swept, in m. */
    public double radius() {
        return values.radius;
    }

    /** Scales gravity; negative rises. */
    public double gravityScale() {
        return values.gravityScale;
    }

    /** The age at which it expires, in s. */
    public double lifetime() {
        return values.lifetime;
    }

    /** Which of the drag settings applies. */
    public DragModel dragModel() {
        return values.dragModel;
    }

    /** For the analytic model, in m/s; null for no drag. */
    public @Nullable Double terminalSpeed() {
        return values.terminalSpeed;
    }

    /** For the linear model: the rate at which speed through the air decays, in 1/s. */
    public double linearDrag() {
        return values.linearDrag;
    }

    /** For the quadratic model, on the area of the sphere. */
    public double dragCoefficient() {
        return values.dragCoefficient;
    }

    /** For G1 and G7, in the customary lb/in². */
    public double ballisticCoefficient() {
        return values.ballisticCoefficient;
    }

    /** Scales the depth reached in every material; 0 never penetrates. */
    public double penetration() {
        return values.penetration;
    }

    /** Scales how readily it bounces, apart from depth. */
    public double ricochet() {
        return values.ricochet;
    }

    /** The share of the normal speed that a bounce keeps. */
    public double bounciness() {
        return values.bounciness;
    }

    /** The share of the tangential speed that a bounce loses. */
    public double bounceFriction() {
        return values.bounceFriction;
    }

    /** A bounce that would leave slower than this, in m/s, becomes a slide. */
    public double slideSpeed() {
        return values.slideSpeed;
    }

    /** The Coulomb coefficient while sliding. */
    public double slideFriction() {
        return values.slideFriction;
    }

    /** Slower than this, in m/s, it stops on a surface that can hold it. */
    public double stopSpeed() {
        return values.stopSpeed;
    }

    /** A tougher material, in MPa, ejects it; null if none does. */
    public @Nullable Double maxEmbedToughness() {
        return values.maxEmbedToughness;
    }

    /** Half-angle of the seeded cone at launch, in degrees. */
    public double spread() {
        return values.spread;
    }

    /** Half-angle of the seeded cone at each bounce and exit, in degrees. */
    public double scatter() {
        return values.scatter;
    }

    /** The seeded share by which a solid's resistance varies at each contact. */
    public double randomness() {
        return values.randomness;
    }

    /** It passes through its owner until this age, in s. */
    public double gracePeriod() {
        return values.gracePeriod;
    }

    /** Whether the grace lasts instead until it no longer touches its owner. */
    public boolean graceUntilClear() {
        return values.graceUntilClear;
    }

    /** Whether it meets the world at one instant, without gravity or drag. */
    public boolean hitscan() {
        return values.hitscan;
    }

    /** How far a hitscan shot goes, in m. */
    public double range() {
        return values.range;
    }

    /** How many shots one launch fires. */
    public int pellets() {
        return values.pellets;
    }

    /** Of a direct hit, in the game's own points. */
    public double damage() {
        return values.damage;
    }

    /** Whether one projectile damages an actor only once, by the best of the hitboxes that it hits. */
    public boolean damageOnce() {
        return values.damageOnce;
    }

    /** The age at which it explodes, in s, also at rest; null for no fuse. */
    public @Nullable Double fuse() {
        return values.fuse;
    }

    /** Whether it explodes at its first blocking contact. */
    public boolean explodeOnContact() {
        return values.explodeOnContact;
    }

    /** Where a blast has faded to nothing, in m. */
    public double blastRadius() {
        return values.blastRadius;
    }

    /** Within this, in m, a blast has its full strength. */
    public double blastInnerRadius() {
        return values.blastInnerRadius;
    }

    /** The exponent of the fade between the two radii; 0 is none, 1 is linear. */
    public double blastFalloff() {
        return values.blastFalloff;
    }

    /** At full strength. */
    public double blastDamage() {
        return values.blastDamage;
    }

    /** At full strength, in N·s. */
    public double blastImpulse() {
        return values.blastImpulse;
    }

    /** Whether blocking solids give cover from a blast. */
    public boolean blastNeedsSight() {
        return values.blastNeedsSight;
    }

    /** Its own toughness table; null for the world's. */
    public @Nullable Toughness toughness() {
        return values.toughness;
    }

    /** What it does at a solid of the channel. Names match in any case; one that is not listed blocks. */
    public Response response(String channel) {
        return values.responses.getOrDefault(channel, Response.BLOCK);
    }

    /** The channels that have a response of their own. */
    public Map<String, Response> responses() {
        return Collections.unmodifiableMap(values.responses);
    }

    /** The cross-section, in m². */
    public double area() {
        return Math.PI * radius() * radius();
    }

    /** The kinetic energy at a speed, in J. */
    public double energyAt(double speed) {
        return mass() * speed * speed / 2;
    }

    /** How fast a material of the toughness, in MPa, slows it, in m/s². Infinite if it never penetrates. */
    public double decelerationIn(double toughness) {
        return toughness == 0 ? 0 : toughness * 1e6 * area() / (mass() * penetration());
    }

    /** The share of its blast's damage and impulse that reaches a distance, in m. */
    public double blastStrengthAt(double distance) {
        if (distance > blastRadius() || distance <= blastInnerRadius()) {
            return distance > blastRadius() ? 0 : 1;
        }
        return StrictMath.pow((blastRadius() - distance) / (blastRadius() - blastInnerRadius()), blastFalloff());
    }

    @Override
    public String toString() {
        return name();
    }

    /** Sets the fields that {@link ProjectileClass} describes. A value out of range is refused at once, by name. */
    public static final class Builder implements Cloneable {
        private String name = "Projectile";
        private double speed = 370;
        private double mass = 0.008;
        private double radius = 0.0045;
        private double gravityScale = 1;
        private double lifetime = 10;
        private DragModel dragModel = DragModel.ANALYTIC;
        private @Nullable Double terminalSpeed;
        private double linearDrag = 0.1;
        private double dragCoefficient = 0.47;
        private double ballisticCoefficient = 0.3;
        private double penetration = 1;
        private double ricochet = 1;
        private double bounciness = 0.3;
        private double bounceFriction = 0.2;
        private double slideSpeed = 0.3;
        private double slideFriction = 0.5;
        private double stopSpeed = 0.05;
        private @Nullable Double maxEmbedToughness;
        private double spread;
        private double scatter;
        private double randomness;
        private double gracePeriod = 0.2;
        private boolean graceUntilClear;
        private boolean hitscan;
        private double range = 1000;
        private int pellets = 1;
        private double damage = 25;
        private boolean damageOnce;
        private @Nullable Double fuse;
        private boolean explodeOnContact;
        private double blastRadius = 5;
        private double blastInnerRadius;
        private double blastFalloff = 1;
        private double blastDamage = 100;
        private double blastImpulse;
        private boolean blastNeedsSight = true;
        private @Nullable Toughness toughness;
        private SortedMap<String, Response> responses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

        private Builder() {
            responses.put("Projectile", Response.IGNORE);
            responses.put("Debris", Response.IGNORE);
        }

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder speed(double value) {
            speed = RangeChecks.positive("speed", value);
            return this;
        }

        public Builder mass(double value) {
            mass = RangeChecks.positive("mass", value);
            return this;
        }

        public Builder radius(double value) {
            radius = RangeChecks.positive("radius", value);
            return this;
        }

        public Builder gravityScale(double value) {
            gravityScale = RangeChecks.finite("gravityScale", value);
            return this;
        }

        public Builder lifetime(double value) {
            lifetime = RangeChecks.positive("lifetime", value);
            return this;
        }

        public Builder dragModel(DragModel value) {
            dragModel = value;
            return this;
        }

        public Builder terminalSpeed(@Nullable Double value) {
            terminalSpeed = value == null ? null : RangeChecks.positive("terminalSpeed", value);
            return this;
        }

        public Builder linearDrag(double value) {
            linearDrag = RangeChecks.atLeastZero("linearDrag", value);
            return this;
        }

        public Builder dragCoefficient(double value) {
            dragCoefficient = RangeChecks.atLeastZero("dragCoefficient", value);
            return this;
        }

        public Builder ballisticCoefficient(double value) {
            ballisticCoefficient = RangeChecks.positive("ballisticCoefficient", value);
            return this;
        }

        public Builder penetration(double value) {
            penetration = RangeChecks.atLeastZero("penetration", value);
            return this;
        }

        public Builder ricochet(double value) {
            ricochet = RangeChecks.atLeastZero("ricochet", value);
            return this;
        }

        public Builder bounciness(double value) {
            bounciness = RangeChecks.between("bounciness", value, 0, 1);
            return this;
        }

        public Builder bounceFriction(double value) {
            bounceFriction = RangeChecks.between("bounceFriction", value, 0, 1);
            return this;
        }

        public Builder slideSpeed(double value) {
            slideSpeed = RangeChecks.atLeastZero("slideSpeed", value);
            return this;
        }

        public Builder slideFriction(double value) {
            slideFriction = RangeChecks.atLeastZero("slideFriction", value);
            return this;
        }

        public Builder stopSpeed(double value) {
            stopSpeed = RangeChecks.atLeastZero("stopSpeed", value);
            return this;
        }

        public Builder maxEmbedToughness(@Nullable Double value) {
            maxEmbedToughness = value == null ? null : RangeChecks.atLeastZero("maxEmbedToughness", value);
            return this;
        }

        public Builder spread(double value) {
            spread = RangeChecks.between("spread", value, 0, 180);
            return this;
        }

        public Builder scatter(double value) {
            scatter = RangeChecks.between("scatter", value, 0, 180);
            return this;
        }

        public Builder randomness(double value) {
            randomness = RangeChecks.between("randomness", value, 0, 1);
            return this;
        }

        public Builder gracePeriod(double value) {
            gracePeriod = RangeChecks.atLeastZero("gracePeriod", value);
            return this;
        }

        public Builder graceUntilClear(boolean value) {
            graceUntilClear = value;
            return this;
        }

        public Builder hitscan(boolean value) {
            hitscan = value;
            return this;
        }

        public Builder range(double value) {
            range = RangeChecks.positive("range", value);
            return this;
        }

        public Builder pellets(int value) {
            pellets = (int) RangeChecks.between("pellets", value, 1, MOST_PELLETS);
            return this;
        }

        public Builder damage(double value) {
            damage = RangeChecks.atLeastZero("damage", value);
            return this;
        }

        public Builder damageOnce(boolean value) {
            damageOnce = value;
            return this;
        }

        public Builder fuse(@Nullable Double value) {
            fuse = value == null ? null : RangeChecks.positive("fuse", value);
            return this;
        }

        public Builder explodeOnContact(boolean value) {
            explodeOnContact = value;
            return this;
        }

        public Builder blastRadius(double value) {
            blastRadius = RangeChecks.positive("blastRadius", value);
            return this;
        }

        public Builder blastInnerRadius(double value) {
            blastInnerRadius = RangeChecks.atLeastZero("blastInnerRadius", value);
            return this;
        }

        public Builder blastFalloff(double value) {
            blastFalloff = RangeChecks.atLeastZero("blastFalloff", value);
            return this;
        }

        public Builder blastDamage(double value) {
            blastDamage = RangeChecks.atLeastZero("blastDamage", value);
            return this;
        }

        public Builder blastImpulse(double value) {
            blastImpulse = RangeChecks.atLeastZero("blastImpulse", value);
            return this;
        }

        public Builder blastNeedsSight(boolean value) {
            blastNeedsSight = value;
            return this;
        }

        public Builder toughness(@Nullable Toughness value) {
            toughness = value;
            return this;
        }

        public Builder response(String channel, Response response) {
            responses.put(channel, response);
            return this;
        }

        public ProjectileClass build() {
            return new ProjectileClass(copy());
        }

        private Builder copy() {
            try {
                Builder copy = (Builder) super.clone();
                copy.responses = new TreeMap<>(responses);
                return copy;
            } catch (CloneNotSupportedException impossible) {
                throw new AssertionError(impossible);
            }
        }
    }
}
