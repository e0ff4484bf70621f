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

    /** The limit on {@link #pellets}. */
    public static final int MOST_PELLETS = 1000;

    // A private copy, which nothing changes.
    private final Builder values;

    private ProjectileClass(Builder values) {
        this.values = values;
    }

    /** Starts a class with every field at its default. {@link Movement#builder} gives an engine's defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a class with this one's fields. */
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
        return wallRule() == WallRule.BUDGET ? 0 : values.ricochet;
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
        return wallRule() == WallRule.BUDGET ? 0 : values.scatter;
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

    /** How it moves. A hitscan shot is always exact. */
    public Movement movement() {
        return values.hitscan ? Movement.EXACT : values.movement;
    }

    /** An engine's ticks a second. */
    public double tickRate() {
        return values.tickRate;
    }

    /** The rate at which a rigid body's spin decays, in 1/s. */
    public double angularDrag() {
        return values.angularDrag;
    }

    /** The cap on a rigid body's spin in PhysX and Jolt, in rad/s. */
    public double maxSpin() {
        return values.maxSpin;
    }

    /** A rigid body's spin at the launch, in rad/s; negative is backspin. */
    public double topSpin() {
        return values.topSpin;
    }

    /** A rigid body's spin about the vertical at the launch, in rad/s; positive is anticlockwise from above. */
    public double sideSpin() {
        return values.sideSpin;
    }

    /** PhysX makes contacts within this, in m, of each of the two shapes. */
    public double contactOffset() {
        return values.contactOffset;
    }

    /** The position iterations of PhysX's solver. */
    public int iterations() {
        return values.iterations;
    }

    /** Whether a rigid body uses its engine's continuous collision detection. */
    public boolean continuous() {
        return values.continuous;
    }

    /** A rigid body that hits slower than this, in m/s, does not bounce. */
    public double bounceThreshold() {
        return values.bounceThreshold;
    }

    /** For Unreal's movement: if false, it stops at its first hit. */
    public boolean shouldBounce() {
        return values.shouldBounce;
    }

    /** For Unreal's movement: whether a glancing bounce has less friction. */
    public boolean angleAffectsFriction() {
        return values.angleAffectsFriction;
    }

    /** For Unreal's movement: the least share of its friction that a glancing bounce or a slide has. */
    public double minFrictionShare() {
        return values.minFrictionShare;
    }

    /** For the kinematic movement: whether it moves on for the rest of a tick after a hit. */
    public boolean finishTick() {
        return values.finishTick;
    }

    /** How its bounciness is combined with a material's; null for its engine's way. */
    public @Nullable CombineMode bounceCombine() {
        return values.bounceCombine;
    }

    /** How its friction is combined with a material's; null for its engine's way. */
    public @Nullable CombineMode frictionCombine() {
        return values.frictionCombine;
    }

    /** The share of its thrower's velocity that is added at the launch. */
    public double inheritVelocity() {
        return values.inheritVelocity;
    }

    /** Its acceleration along its path, in m/s². */
    public double thrust() {
        return values.thrust;
    }

    /** The cap on its speed under thrust, homing or an engine's movement, in m/s; null for none. */
    public @Nullable Double maxSpeed() {
        return values.maxSpeed;
    }

    /** Its acceleration toward the launch's target, in m/s². */
    public double homingAcceleration() {
        return values.homingAcceleration;
    }

    /** How fast it turns toward the launch's target, in degrees a second. */
    public double homingTurnRate() {
        return values.homingTurnRate;
    }

    /** Whether it stays where it would first bounce. */
    public boolean sticky() {
        return values.sticky;
    }

    /** It explodes at the impact after this many bounces; 0 for never. */
    public int explodeAfterBounces() {
        return values.explodeAfterBounces;
    }

    /** How it gets through solids. Only hitscan can have a budget. */
    public WallRule wallRule() {
        return values.hitscan ? values.wallRule : WallRule.ENERGY;
    }

    /** For {@link WallRule#BUDGET}: the thickness that it gets through at 50 MPa, in m. */
    public double budget() {
        return values.budget;
    }

    /** For {@link WallRule#BUDGET}: a thinner wall costs as much as one this thick, in m. */
    public double budgetMinThickness() {
        return values.budgetMinThickness;
    }

    /** For {@link WallRule#BUDGET}: damage is multiplied by this power of the budget's remaining share. */
    public double budgetFalloff() {
        return values.budgetFalloff;
    }

    /** {@link #maxSpeed}, or infinity without one. */
    public double speedLimit() {
        return values.maxSpeed == null ? Double.POSITIVE_INFINITY : values.maxSpeed;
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
        return toughness == 0 ? 0 : wallRule().deceleration(this, toughness);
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
        private Movement movement = Movement.EXACT;
        private double tickRate = 60;
        private double angularDrag = 0.05;
        private double maxSpin = 100;
        private double topSpin;
        private double sideSpin;
        private double contactOffset = 0.01;
        private int iterations = 6;
        private boolean continuous;
        private double bounceThreshold;
        private boolean shouldBounce = true;
        private boolean angleAffectsFriction;
        private double minFrictionShare;
        private boolean finishTick;
        private @Nullable CombineMode bounceCombine;
        private @Nullable CombineMode frictionCombine;
        private double inheritVelocity;
        private double thrust;
        private @Nullable Double maxSpeed;
        private double homingAcceleration;
        private double homingTurnRate;
        private boolean sticky;
        private int explodeAfterBounces;
        private WallRule wallRule = WallRule.ENERGY;
        private double budget = 0.3;
        private double budgetMinThickness;
        private double budgetFalloff = 1;
        private @Nullable Toughness toughness;
        private SortedMap<String, Response> responses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

        private Builder() {
            responses.put("Projectile", Response.IGNORE);
            responses.put("Debris", Response.IGNORE);
        }

        /** Sets {@link ProjectileClass#name}. */
        public Builder name(String value) {
            name = value;
            return this;
        }

        /** Sets {@link ProjectileClass#speed}. */
        public Builder speed(double value) {
            speed = RangeChecks.positive("speed", value);
            return this;
        }

        /** Sets {@link ProjectileClass#mass}. */
        public Builder mass(double value) {
            mass = RangeChecks.positive("mass", value);
            return this;
        }

        /** Sets {@link ProjectileClass#radius}. */
        public Builder radius(double value) {
            radius = RangeChecks.positive("radius", value);
            return this;
        }

        /** Sets {@link ProjectileClass#gravityScale}. */
        public Builder gravityScale(double value) {
            gravityScale = RangeChecks.finite("gravityScale", value);
            return this;
        }

        /** Sets {@link ProjectileClass#lifetime}. */
        public Builder lifetime(double value) {
            lifetime = RangeChecks.positive("lifetime", value);
            return this;
        }

        /** Sets {@link ProjectileClass#dragModel}. */
        public Builder dragModel(DragModel value) {
            dragModel = value;
            return this;
        }

        /** Sets {@link ProjectileClass#terminalSpeed}. */
        public Builder terminalSpeed(@Nullable Double value) {
            terminalSpeed = value == null ? null : RangeChecks.positive("terminalSpeed", value);
            return this;
        }

        /** Sets {@link ProjectileClass#linearDrag}. */
        public Builder linearDrag(double value) {
            linearDrag = RangeChecks.atLeastZero("linearDrag", value);
            return this;
        }

        /** Sets {@link ProjectileClass#dragCoefficient}. */
        public Builder dragCoefficient(double value) {
            dragCoefficient = RangeChecks.atLeastZero("dragCoefficient", value);
            return this;
        }

        /** Sets {@link ProjectileClass#ballisticCoefficient}. */
        public Builder ballisticCoefficient(double value) {
            ballisticCoefficient = RangeChecks.positive("ballisticCoefficient", value);
            return this;
        }

        /** Sets {@link ProjectileClass#penetration}. */
        public Builder penetration(double value) {
            penetration = RangeChecks.atLeastZero("penetration", value);
            return this;
        }

        /** Sets {@link ProjectileClass#ricochet}. */
        public Builder ricochet(double value) {
            ricochet = RangeChecks.atLeastZero("ricochet", value);
            return this;
        }

        /** Sets {@link ProjectileClass#bounciness}. */
        public Builder bounciness(double value) {
            bounciness = RangeChecks.between("bounciness", value, 0, 1);
            return this;
        }

        /** Sets {@link ProjectileClass#bounceFriction}. */
        public Builder bounceFriction(double value) {
            bounceFriction = RangeChecks.between("bounceFriction", value, 0, 1);
            return this;
        }

        /** Sets {@link ProjectileClass#slideSpeed}. */
        public Builder slideSpeed(double value) {
            slideSpeed = RangeChecks.atLeastZero("slideSpeed", value);
            return this;
        }

        /** Sets {@link ProjectileClass#slideFriction}. */
        public Builder slideFriction(double value) {
            slideFriction = RangeChecks.atLeastZero("slideFriction", value);
            return this;
        }

        /** Sets {@link ProjectileClass#stopSpeed}. */
        public Builder stopSpeed(double value) {
            stopSpeed = RangeChecks.atLeastZero("stopSpeed", value);
            return this;
        }

        /** Sets {@link ProjectileClass#maxEmbedToughness}. */
        public Builder maxEmbedToughness(@Nullable Double value) {
            maxEmbedToughness = value == null ? null : RangeChecks.atLeastZero("maxEmbedToughness", value);
            return this;
        }

        /** Sets {@link ProjectileClass#spread}. */
        public Builder spread(double value) {
            spread = RangeChecks.between("spread", value, 0, 180);
            return this;
        }

        /** Sets {@link ProjectileClass#scatter}. */
        public Builder scatter(double value) {
            scatter = RangeChecks.between("scatter", value, 0, 180);
            return this;
        }

        /** Sets {@link ProjectileClass#randomness}. */
        public Builder randomness(double value) {
            randomness = RangeChecks.between("randomness", value, 0, 1);
            return this;
        }

        /** Sets {@link ProjectileClass#gracePeriod}. */
        public Builder gracePeriod(double value) {
            gracePeriod = RangeChecks.atLeastZero("gracePeriod", value);
            return this;
        }

        /** Sets {@link ProjectileClass#graceUntilClear}. */
        public Builder graceUntilClear(boolean value) {
            graceUntilClear = value;
            return this;
        }

        /** Sets {@link ProjectileClass#hitscan}. */
        public Builder hitscan(boolean value) {
            hitscan = value;
            return this;
        }

        /** Sets {@link ProjectileClass#range}. */
        public Builder range(double value) {
            range = RangeChecks.positive("range", value);
            return this;
        }

        /** Sets {@link ProjectileClass#pellets}. */
        public Builder pellets(int value) {
            pellets = (int) RangeChecks.between("pellets", value, 1, MOST_PELLETS);
            return this;
        }

        /** Sets {@link ProjectileClass#damage}. */
        public Builder damage(double value) {
            damage = RangeChecks.atLeastZero("damage", value);
            return this;
        }

        /** Sets {@link ProjectileClass#damageOnce}. */
        public Builder damageOnce(boolean value) {
            damageOnce = value;
            return this;
        }

        /** Sets {@link ProjectileClass#fuse}. */
        public Builder fuse(@Nullable Double value) {
            fuse = value == null ? null : RangeChecks.positive("fuse", value);
            return this;
        }

        /** Sets {@link ProjectileClass#explodeOnContact}. */
        public Builder explodeOnContact(boolean value) {
            explodeOnContact = value;
            return this;
        }

        /** Sets {@link ProjectileClass#blastRadius}. */
        public Builder blastRadius(double value) {
            blastRadius = RangeChecks.positive("blastRadius", value);
            return this;
        }

        /** Sets {@link ProjectileClass#blastInnerRadius}. */
        public Builder blastInnerRadius(double value) {
            blastInnerRadius = RangeChecks.atLeastZero("blastInnerRadius", value);
            return this;
        }

        /** Sets {@link ProjectileClass#blastFalloff}. */
        public Builder blastFalloff(double value) {
            blastFalloff = RangeChecks.atLeastZero("blastFalloff", value);
            return this;
        }

        /** Sets {@link ProjectileClass#blastDamage}. */
        public Builder blastDamage(double value) {
            blastDamage = RangeChecks.atLeastZero("blastDamage", value);
            return this;
        }

        /** Sets {@link ProjectileClass#blastImpulse}. */
        public Builder blastImpulse(double value) {
            blastImpulse = RangeChecks.atLeastZero("blastImpulse", value);
            return this;
        }

        /** Sets {@link ProjectileClass#blastNeedsSight}. */
        public Builder blastNeedsSight(boolean value) {
            blastNeedsSight = value;
            return this;
        }

        /** Sets {@link ProjectileClass#movement}. */
        public Builder movement(Movement value) {
            movement = value;
            return this;
        }

        /** Sets {@link ProjectileClass#tickRate}. */
        public Builder tickRate(double value) {
            tickRate = RangeChecks.between("tickRate", value, 1, 1000);
            return this;
        }

        /** Sets {@link ProjectileClass#angularDrag}. */
        public Builder angularDrag(double value) {
            angularDrag = RangeChecks.atLeastZero("angularDrag", value);
            return this;
        }

        /** Sets {@link ProjectileClass#maxSpin}. */
        public Builder maxSpin(double value) {
            maxSpin = RangeChecks.positive("maxSpin", value);
            return this;
        }

        /** Sets {@link ProjectileClass#topSpin}. */
        public Builder topSpin(double value) {
            topSpin = RangeChecks.finite("topSpin", value);
            return this;
        }

        /** Sets {@link ProjectileClass#sideSpin}. */
        public Builder sideSpin(double value) {
            sideSpin = RangeChecks.finite("sideSpin", value);
            return this;
        }

        /** Sets {@link ProjectileClass#contactOffset}. */
        public Builder contactOffset(double value) {
            contactOffset = RangeChecks.atLeastZero("contactOffset", value);
            return this;
        }

        /** Sets {@link ProjectileClass#iterations}. */
        public Builder iterations(int value) {
            iterations = (int) RangeChecks.between("iterations", value, 1, 255);
            return this;
        }

        /** Sets {@link ProjectileClass#continuous}. */
        public Builder continuous(boolean value) {
            continuous = value;
            return this;
        }

        /** Sets {@link ProjectileClass#bounceThreshold}. */
        public Builder bounceThreshold(double value) {
            bounceThreshold = RangeChecks.atLeastZero("bounceThreshold", value);
            return this;
        }

        /** Sets {@link ProjectileClass#shouldBounce}. */
        public Builder shouldBounce(boolean value) {
            shouldBounce = value;
            return this;
        }

        /** Sets {@link ProjectileClass#angleAffectsFriction}. */
        public Builder angleAffectsFriction(boolean value) {
            angleAffectsFriction = value;
            return this;
        }

        /** Sets {@link ProjectileClass#minFrictionShare}. */
        public Builder minFrictionShare(double value) {
            minFrictionShare = RangeChecks.between("minFrictionShare", value, 0, 1);
            return this;
        }

        /** Sets {@link ProjectileClass#finishTick}. */
        public Builder finishTick(boolean value) {
            finishTick = value;
            return this;
        }

        /** Sets {@link ProjectileClass#bounceCombine}. */
        public Builder bounceCombine(@Nullable CombineMode value) {
            bounceCombine = value;
            return this;
        }

        /** Sets {@link ProjectileClass#frictionCombine}. */
        public Builder frictionCombine(@Nullable CombineMode value) {
            frictionCombine = value;
            return this;
        }

        /** Sets {@link ProjectileClass#inheritVelocity}. */
        public Builder inheritVelocity(double value) {
            inheritVelocity = RangeChecks.between("inheritVelocity", value, 0, 10);
            return this;
        }

        /** Sets {@link ProjectileClass#thrust}. */
        public Builder thrust(double value) {
            thrust = RangeChecks.atLeastZero("thrust", value);
            return this;
        }

        /** Sets {@link ProjectileClass#maxSpeed}. */
        public Builder maxSpeed(@Nullable Double value) {
            maxSpeed = value == null ? null : RangeChecks.positive("maxSpeed", value);
            return this;
        }

        /** Sets {@link ProjectileClass#homingAcceleration}. */
        public Builder homingAcceleration(double value) {
            homingAcceleration = RangeChecks.atLeastZero("homingAcceleration", value);
            return this;
        }

        /** Sets {@link ProjectileClass#homingTurnRate}. */
        public Builder homingTurnRate(double value) {
            homingTurnRate = RangeChecks.atLeastZero("homingTurnRate", value);
            return this;
        }

        /** Sets {@link ProjectileClass#sticky}. */
        public Builder sticky(boolean value) {
            sticky = value;
            return this;
        }

        /** Sets {@link ProjectileClass#explodeAfterBounces}. */
        public Builder explodeAfterBounces(int value) {
            explodeAfterBounces = (int) RangeChecks.between("explodeAfterBounces", value, 0, 1000);
            return this;
        }

        /** Sets {@link ProjectileClass#wallRule}. */
        public Builder wallRule(WallRule value) {
            wallRule = value;
            return this;
        }

        /** Sets {@link ProjectileClass#budget}. */
        public Builder budget(double value) {
            budget = RangeChecks.positive("budget", value);
            return this;
        }

        /** Sets {@link ProjectileClass#budgetMinThickness}. */
        public Builder budgetMinThickness(double value) {
            budgetMinThickness = RangeChecks.atLeastZero("budgetMinThickness", value);
            return this;
        }

        /** Sets {@link ProjectileClass#budgetFalloff}. */
        public Builder budgetFalloff(double value) {
            budgetFalloff = RangeChecks.atLeastZero("budgetFalloff", value);
            return this;
        }

        /** Sets {@link ProjectileClass#toughness}. */
        public Builder toughness(@Nullable Toughness value) {
            toughness = value;
            return this;
        }

        /** Sets {@link ProjectileClass#response}. */
        public Builder response(String channel, Response response) {
            responses.put(channel, response);
            return this;
        }

        /** Returns the class. The builder can be used further. */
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
