package trajlab.mesh;

/** Whether a node of a mesh file is drawn and hit, unless its object says otherwise. */
public enum NodeRole {
    /** Drawn and hit: any plain name, and Godot's {@code -col} and {@code -convcol}. */
    SOLID,
    /** Hit in place of a drawn mesh: {@code UCX_}, {@code UBX_}, {@code USP_}, {@code UCP_}, {@code -colonly}. */
    COLLISION_ONLY,
    /** Drawn but not hit, because a collision node is named after it. */
    DRAWN_ONLY,
    /** Hit but not drawn, because the file hides it. */
    INVISIBLE,
    /** Neither: {@code -noimp}, {@code -navmesh} and {@code -occonly}. */
    DROPPED,
    /** A physics shape whose body has no mesh. It is hit, and drawn so that one sees what is hit. */
    SHAPE,
    /** A physics shape whose body has a mesh. It is hit only if the object chooses shapes in place of meshes. */
    SPARE_SHAPE;

    /** Whether shots meet it, where its object hits the drawn meshes or else the physics shapes. */
    public boolean collides(boolean shapesInPlaceOfMeshes) {
        return switch (this) {
            case COLLISION_ONLY, SHAPE -> true;
            case SOLID, INVISIBLE -> !shapesInPlaceOfMeshes;
            case SPARE_SHAPE -> shapesInPlaceOfMeshes;
            case DRAWN_ONLY, DROPPED -> false;
        };
    }

    public boolean isDrawn() {
        return this == SOLID || this == DRAWN_ONLY || this == SHAPE;
    }

    public boolean isPhysicsShape() {
        return this == SHAPE || this == SPARE_SHAPE;
    }

    NodeRole hidden() {
        return this == SOLID ? INVISIBLE : this == DRAWN_ONLY ? DROPPED : this;
    }
}
