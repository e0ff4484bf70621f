package trajlab.netsim.body;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.project.BodyChecks;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.Names;
import trajlab.project.SolvedScene;
import trajlab.rewind.Figure;
import trajlab.rewind.Hitbox;

/** The scripted events of bodies, and where an attached body is: always worked out from its parent, and never sent. */
public final class Attachments {
    private static final List<String> OBJECT_SOCKETS =
            Stream.concat(Stream.of(""), BodyFields.SOCKETS.stream()).toList();

    /**
     * One event of a body's script.
     *
     * @param to what it is attached to; null if it is let go
     * @param thrown the velocity of a throw; null for a plain detach
     */
    public record Cue(
            int frame,
            int body,
            @Nullable Attachment to,
            boolean inPlace,
            float scale,
            @Nullable Vec3 thrown) {}

    /** A parent that is no body. Its motion is part of the scene, so every machine knows it. */
    private record Anchor(String name, List<String> sockets, Sockets poses) {}

    private interface Sockets {
        Pose at(int socket, double time);
    }

    private final List<BodySpec> bodies;
    private final double tickRate;
    private final List<Anchor> anchors = new ArrayList<>();
    private final List<Cue> cues = new ArrayList<>();
    private final int[] scripted;

    Attachments(List<BodySpec> bodies, Map<String, Integer> indexOfObject, SolvedScene solved, double tickRate) {
        this.bodies = bodies;
        this.tickRate = tickRate;
        for (BodySpec body : bodies) {
            if (body.origin() == null && BodyFields.EVENTS.appliesTo(body.object())) {
                body.object().get(BodyFields.EVENTS).forEach(event -> add(body, event, indexOfObject, solved));
            }
        }
        cues.sort(Comparator.comparingInt(Cue::frame));
        scripted = cues.stream().mapToInt(Cue::body).distinct().sorted().toArray();
    }

    private void add(BodySpec body, Entry event, Map<String, Integer> indexOfObject, SolvedScene solved) {
        int frame = Layout.frameAt(event.get(BodyFields.TIME), tickRate);
        if (!BodyFields.joins(event)) {
            Vec3 thrown = BodyFields.THROW.appliesTo(event) ? event.get(BodyFields.THROW) : null;
            cues.add(new Cue(frame, body.index(), null, false, 1, thrown));
            return;
        }
        Entry object =
                BodyChecks.named(solved.scene(), event.get(BodyFields.PARENT)).orElse(null);
        int parent = object == null ? -1 : indexOfObject.getOrDefault(object.id(), -1);
        parent = object != null && parent < 0 ? anchor(object, solved) : parent;
        if (parent < 0) {
            return;
        }
        List<String> sockets = sockets(parent);
        String wanted = event.get(BodyFields.SOCKET);
        int socket = IntStream.range(0, sockets.size())
                .filter(i -> Names.same(sockets.get(i), wanted))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        solved.scene().path(),
                        "object " + Json.quote(body.name()) + ", " + BodyFields.EVENTS.key(),
                        event.get(BodyFields.PARENT) + " has no socket " + Json.quote(wanted)
                                + Names.hint(wanted, sockets)));
        Pose offset = new Pose(event.get(BodyFields.OFFSET), Quat.fromDegrees(event.get(BodyFields.TURN)));
        cues.add(new Cue(
                frame,
                body.index(),
                Attachment.of(parent, socket, event.get(BodyFields.ACTION).equals("weld"), offset),
                event.get(BodyFields.IN_PLACE),
                event.get(BodyFields.SCALE).floatValue(),
                null));
    }

    /** Returns -1 for an object that is left out of the solved scene. */
    private int anchor(Entry object, SolvedScene solved) {
        SolvedScene.Cast cast = solved.characters().get(object.id());
        SolvedScene.Body still = solved.bodies().of(object.id()).orElse(null);
        if (cast != null) {
            Figure figure = cast.figure();
            anchors.add(new Anchor(
                    figure.id(),
                    Stream.concat(
                                    Stream.of(""),
                                    figure.rig().hitboxes().stream().map(Hitbox::name))
                            .toList(),
                    (socket, time) -> socket == 0 ? figure.rootAt(time) : figure.hitboxInWorld(socket - 1, time)));
        } else if (still != null) {
            Aabb box = still.solid().shape().bounds();
            anchors.add(new Anchor(
                    still.solid().name(),
                    OBJECT_SOCKETS,
                    (socket, time) -> still.solid().motion().poseAt(time).times(side(box, socket))));
        } else {
            return -1;
        }
        return bodies.size() + anchors.size() - 1;
    }

    private static Pose side(Aabb box, int socket) {
        int axis = (socket - 1) / 2;
        return socket == 0
                ? Pose.IDENTITY
                : Pose.at(box.centre().with(axis, (socket % 2 == 1 ? box.max() : box.min()).get(axis)));
    }

    /** In the order of their frames. */
    public List<Cue> cues() {
        return List.copyOf(cues);
    }

    public String name(int parent) {
        return parent < bodies.size()
                ? bodies.get(parent).name()
                : anchors.get(parent - bodies.size()).name();
    }

    public List<String> sockets(int parent) {
        return parent < bodies.size()
                ? OBJECT_SOCKETS
                : anchors.get(parent - bodies.size()).sockets();
    }

    /** Carries out an event, unless its body or its parent is gone or it would close a loop. Says whether it did. */
    public boolean apply(Cue cue, BodyState[] states) {
        BodyState state = states[cue.body()];
        Attachment to = cue.to();
        Vec3 thrown = cue.thrown();
        if (!state.phase().isPresent() || (to != null && !canHold(to.parent(), cue.body(), states))) {
            return false;
        }
        if (to == null) {
            states[cue.body()] = state.moving(thrown == null ? state.velocity() : thrown, state.spin());
        } else {
            Pose here = socket(to, states, cue.frame()).inverse().times(state.pose());
            Attachment made = cue.inPlace() ? Attachment.of(to.parent(), to.socket(), to.welded(), here) : to;
            states[cue.body()] =
                    state.stopped(Phase.ATTACHED).with(new BodyState.Traits(cue.scale(), made, Input.IDLE, false));
            if (to.welded() && to.parent() < states.length && states[to.parent()].phase() == Phase.ASLEEP) {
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
        Attachment above = states[parent].attachment();
        return parent != child
                && states[parent].phase().isPresent()
                && (above == null || canHold(above.parent(), child, states));
    }

    /** Lets go of the bodies whose parents are gone. */
    public void dropOrphans(BodyState[] states) {
        for (int body : scripted) {
            Attachment to = states[body].attachment();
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
        Attachment to = state.attachment();
        if (to == null || depthLeft == 0) {
            return;
        }
        boolean anchored = to.parent() >= states.length;
        if (!anchored) {
            follow(states, frame, to.parent(), depthLeft - 1);
        }
        Pose pose = socket(to, states, frame).times(to.offset());
        Vec3 velocity;
        Vec3 spin;
        if (anchored) {
            Pose next = socket(to, states, frame + 1).times(to.offset());
            velocity = next.position().minus(pose.position()).times(tickRate);
            spin = next.rotation()
                    .times(pose.rotation().inverse())
                    .toRotationVector()
                    .times(tickRate);
        } else {
            velocity = states[to.parent()].velocityAt(pose.position());
            spin = states[to.parent()].spin();
        }
        BodyState moved = BodyState.of(Phase.ATTACHED, pose, velocity, spin, 0, state.traits());
        states[body] = moved.equals(state) ? state : moved;
    }

    private Pose socket(Attachment to, BodyState[] states, int frame) {
        if (to.parent() >= states.length) {
            return anchors.get(to.parent() - states.length).poses().at(to.socket(), frame / tickRate);
        }
        BodyState parent = states[to.parent()];
        return parent.pose()
                .times(side(bodies.get(to.parent()).shapeAt(parent.scale()).bounds(), to.socket()));
    }

    /** The loose body that this one is, or is a rigid part of through welds; otherwise -1. */
    int root(BodyState[] states, int body) {
        int at = body;
        for (int depth = 0; depth <= scripted.length && at < states.length; depth++) {
            Attachment to = states[at].attachment();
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
