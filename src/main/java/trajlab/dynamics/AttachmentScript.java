package trajlab.dynamics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Solid;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.rewind.Hitbox;

/** The scripted events of bodies, and where an attached body is: always worked out from its parent, and never sent. */
public final class AttachmentScript {
    /** The sockets of every object but a character: its origin, then the middles of the sides of its box. Front is +X. */
    public static final List<String> OBJECT_SOCKETS = List.of("", "front", "back", "left", "right", "top", "bottom");
    /** A body passes through the character that held it for so long, in s, after it is let go. */
    private static final double RELEASE_GRACE = 0.5;

    /**
     * One event of a body's script.
     *
     * @param to what it is attached to; null if it is let go
     * @param thrown the velocity of a throw; null for a plain detach
     */
    public record Cue(
            int frame,
            int body,
            @Nullable BodyAttachment to,
            boolean inPlace,
            float scale,
            @Nullable Vec3 thrown) {}

    private final BodyLayout layout;
    private final double tickRate;
    /** The parents that are part of the level. Their indices follow those of the bodies and the characters. */
    private final List<Solid> anchors = new ArrayList<>();

    private List<Cue> cues = List.of();
    private int[] scripted = {};

    AttachmentScript(BodyLayout layout) {
        this.layout = layout;
        tickRate = layout.tickRate();
    }

    /** Returns the index under which a solid of the level can be a parent. */
    public int anchor(Solid solid) {
        anchors.add(solid);
        return layout.size() + anchors.size() - 1;
    }

    /** Sets the events, before anything is played. */
    public void setCues(List<Cue> all) {
        cues = all.stream().sorted(Comparator.comparingInt(Cue::frame)).toList();
        scripted = cues.stream().mapToInt(Cue::body).distinct().sorted().toArray();
    }

    private static Pose side(Aabb box, int socket) {
        int axis = (socket - 1) / 2;
        return socket == 0
                ? Pose.IDENTITY
                : Pose.at(box.centre().with(axis, (socket % 2 == 1 ? box.max() : box.min()).get(axis)));
    }

    /** In the order of their frames. */
    public List<Cue> cues() {
        return cues;
    }

    public String name(int parent) {
        return parent < layout.size()
                ? layout.body(parent).name()
                : anchors.get(parent - layout.size()).name();
    }

    public List<String> sockets(int parent) {
        CharacterCollider character = parent < layout.size() ? layout.character(parent) : null;
        if (character == null) {
            return OBJECT_SOCKETS;
        }
        Stream<String> hitboxes = character.walker().rig().hitboxes().stream().map(Hitbox::name);
        return Stream.concat(Stream.of(""), hitboxes).toList();
    }

    /** Whether the script has a character hold a body in a frame, or has had it let go only just now. */
    boolean isHeldBy(int character, int body, int frame) {
        boolean held = false;
        for (Cue cue : cues) {
            if (cue.body() == body && cue.frame() <= frame) {
                held = cue.to() == null
                        ? held && frame < cue.frame() + RELEASE_GRACE * tickRate
                        : cue.to().parent() == character;
            }
        }
        return held;
    }

    /** Carries out an event, unless its body or its parent is gone or it would close a loop. Says whether it did. */
    public boolean apply(Cue cue, BodyState[] states) {
        BodyState state = states[cue.body()];
        BodyAttachment to = cue.to();
        Vec3 thrown = cue.thrown();
        if (!state.phase().isPresent() || (to != null && !canHold(to.parent(), cue.body(), states))) {
            return false;
        }
        if (to == null) {
            states[cue.body()] = state.moving(thrown == null ? state.velocity() : thrown, state.spin());
        } else {
            Pose here = socket(to, states, cue.frame()).inverse().times(state.pose());
            BodyAttachment made = cue.inPlace() ? BodyAttachment.of(to.parent(), to.socket(), to.welded(), here) : to;
            states[cue.body()] = state.stopped(BodyPhase.ATTACHED)
                    .with(new BodyState.Traits(cue.scale(), made, DriveInput.IDLE, false));
            if (to.welded() && to.parent() < layout.bodyCount() && states[to.parent()].phase() == BodyPhase.ASLEEP) {
                states[to.parent()] = states[to.parent()].moving(Vec3.ZERO, Vec3.ZERO);
            }
        }
        follow(states, cue.frame());
        return true;
    }

    private boolean canHold(int parent, int child, BodyState[] states) {
        if (parent >= states.length) {
            return true;
        }
        BodyAttachment above = states[parent].attachment();
        return parent != child
                && states[parent].phase().isPresent()
                && (above == null || canHold(above.parent(), child, states));
    }

    /** Lets go of the bodies whose parents are gone. */
    public void dropOrphans(BodyState[] states) {
        for (int body : scripted) {
            BodyAttachment to = states[body].attachment();
            if (to != null
                    && to.parent() < states.length
                    && !states[to.parent()].phase().isPresent()) {
                states[body] = states[body].moving(states[body].velocity(), states[body].spin());
            }
        }
    }

    /** Puts each attached body where its parent has it. */
    public void follow(BodyState[] states, int frame) {
        for (int body : scripted) {
            follow(states, frame, body, scripted.length);
        }
    }

    // A client can hear of two changes in the wrong order, and have a loop for a moment.
    private void follow(BodyState[] states, int frame, int body, int depthLeft) {
        BodyState state = states[body];
        BodyAttachment to = state.attachment();
        if (to == null || depthLeft == 0) {
            return;
        }
        boolean anchored = to.parent() >= layout.bodyCount();
        if (!anchored) {
            follow(states, frame, to.parent(), depthLeft - 1);
        }
        Pose pose = socket(to, states, frame).times(to.offset());
        Vec3 velocity;
        Vec3 spin;
        if (anchored) {
            Pose next = socket(to, states, frame + 1).times(to.offset());
            velocity = next.position().minus(pose.position()).times(tickRate);
            Quat turn = next.rotation().times(pose.rotation().inverse());
            spin = turn.toRotationVector().times(tickRate);
        } else {
            velocity = states[to.parent()].velocityAt(pose.position());
            spin = states[to.parent()].spin();
        }
        BodyState moved = BodyState.of(BodyPhase.ATTACHED, pose, velocity, spin, 0, state.traits());
        states[body] = moved.equals(state) ? state : moved;
    }

    private Pose socket(BodyAttachment to, BodyState[] states, int frame) {
        double time = frame / tickRate;
        if (to.parent() >= states.length) {
            Solid anchor = anchors.get(to.parent() - states.length);
            return anchor.motion().poseAt(time).times(side(anchor.shape().bounds(), to.socket()));
        }
        BodyState parent = states[to.parent()];
        CharacterCollider character = layout.character(to.parent());
        if (character == null) {
            return parent.pose()
                    .times(side(layout.body(to.parent()).shapeAt(parent.scale()).bounds(), to.socket()));
        }
        Pose root = character.root(parent, time);
        return to.socket() == 0
                ? root
                : root.times(
                        character.isDriven()
                                ? character.drivenHitboxes(parent, time).get(to.socket() - 1)
                                : character.walker().hitboxAt(to.socket() - 1, time));
    }

    /** The loose body that this one is, or is a rigid part of through welds; otherwise -1. */
    int root(BodyState[] states, int body) {
        int at = body;
        for (int depth = 0; depth <= scripted.length && at < layout.bodyCount(); depth++) {
            BodyAttachment to = states[at].attachment();
            if (to == null || !to.welded()) {
                return states[at].phase().isLoose() ? at : -1;
            }
            at = to.parent();
        }
        return -1;
    }

    /** The bodies that may ever be attached. The caller must not change the array. */
    int[] scripted() {
        return scripted;
    }
}
