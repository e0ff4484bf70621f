package trajlab.analysis;

import java.util.Locale;
import java.util.OptionalDouble;
import trajlab.ballistics.ProjectileClass;

/**
 * A projectile that meets a flat wall: the contact rule of the physics, solved for the wall's thickness and angle.
 * Randomness is at its mean.
 *
 * @param speed at the wall, in m/s
 * @param toughness in MPa
 * @param angle from the wall's normal, in degrees; 0 is head on
 */
public record WallPenetration(ProjectileClass type, double speed, double toughness, double angle) {
    /** What becomes of the shot. */
    public enum Outcome {
        PASSES,
        EMBEDS,
        BOUNCES
    }

    private double cosine() {
        return Math.cos(Math.toRadians(angle));
    }

    /** Returns how far it would go in a block without an end, along its own line. */
    private double length() {
        return type.penetration() == 0 ? 0 : speed * speed / (2 * type.decelerationIn(toughness));
    }

    private double reach() {
        return length() * cosine() * cosine();
    }

    private boolean bouncesOff(double thickness) {
        return type.penetration() == 0 || reach() < type.ricochet() * Math.min(2 * type.radius(), thickness);
    }

    /** Returns the greatest thickness that it passes, in m; infinite at a toughness of 0. */
    public double greatestThickness() {
        if (type.penetration() == 0 || type.explodeOnContact()) {
            return 0;
        }
        double depth = length() * cosine();
        // What bounces off a block still passes a sheet that is thin enough.
        return bouncesOff(Double.POSITIVE_INFINITY) ? Math.min(depth, reach() / type.ricochet()) : depth;
    }

    public Outcome at(double thickness) {
        return bouncesOff(thickness) || type.explodeOnContact()
                ? Outcome.BOUNCES
                : thickness < length() * cosine() ? Outcome.PASSES : Outcome.EMBEDS;
    }

    /** Names the outcome in a word. */
    public String outcomeAt(double thickness) {
        return type.explodeOnContact() ? "explodes" : at(thickness).name().toLowerCase(Locale.ROOT);
    }

    /** Returns its speed behind a wall of that thickness, if it passes. */
    public OptionalDouble exitSpeed(double thickness) {
        return at(thickness) == Outcome.PASSES
                ? OptionalDouble.of(speed * Math.sqrt(1 - thickness / (length() * cosine())))
                : OptionalDouble.empty();
    }

    /** Returns the angle from the normal beyond which it bounces off a thick wall: 0 if always, 90 if never. */
    public double ricochetAngle() {
        double share = type.penetration() == 0 ? 1 : type.ricochet() * 2 * type.radius() / length();
        return Math.toDegrees(Math.acos(Math.sqrt(Math.min(1, share))));
    }
}
