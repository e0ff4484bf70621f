package trajlab.ballistics;

/** How the air slows a projectile. All but the first are integrated with a fixed internal step. */
public enum DragModel {
    /** De Carpentier's closed form, set by {@link ProjectileClass#terminalSpeed}. */
    ANALYTIC,
    /** In proportion to speed, as in Unity and Godot; set by {@link ProjectileClass#linearDrag}. */
    LINEAR,
    /** In proportion to speed squared; set by {@link ProjectileClass#dragCoefficient}. */
    QUADRATIC,
    /** The standard curve for flat-based bullets; set by {@link ProjectileClass#ballisticCoefficient}. */
    G1,
    /** The standard curve for boat-tailed bullets; set by {@link ProjectileClass#ballisticCoefficient}. */
    G7
}
