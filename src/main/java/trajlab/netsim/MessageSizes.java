package trajlab.netsim;

/** The sizes of messages, in bytes, for plain fields without compression. They are illustrative. */
final class MessageSizes {
    /** IPv4 and UDP headers, and a sequence number with acknowledgements. */
    static final int PACKET = NetworkLink.HEADERS + 8;

    static final int ID = 2;
    static final int TIME = 4;
    static final int VECTOR = 12;

    /** An id and a class, for a new entity. */
    static final int ENTITY = ID + 2;

    /** An id, a position and a packed rotation. */
    static final int MOTION = ID + VECTOR + 4;

    /** The owner, the class, the time, the origin, the direction and the seed. */
    static final int LAUNCH = ID + 2 + TIME + 2 * VECTOR + 4;

    /** The shot, the target and the hitbox. */
    static final int CLAIM = 2 * ID + 1;

    /** A weapon's rounds, and the last shot that the server has received. */
    static final int AMMO = 2 + ID;

    private MessageSizes() {}
}
