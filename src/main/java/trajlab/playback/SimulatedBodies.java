package trajlab.playback;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import trajlab.analysis.DisplayUnits;
import trajlab.ballistics.Solid;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodyMovers;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.ShotImpacts;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.netsim.MatchRun;
import trajlab.netsim.PosedActor;
import trajlab.playback.ShownActor.Drawing;
import trajlab.project.ObjectFields;

/** Turns the states of a run's rigid bodies into actors to draw, labelled with their attachments and their damage. */
public final class SimulatedBodies {
    /** A break is named for this long, in s. */
    private static final double BREAK_SHOWN = 2;

    private final MatchRun run;
    private final BodyLayout layout;
    private final Map<String, Integer> indices = new HashMap<>();
    private final BitSet hidden = new BitSet();

    SimulatedBodies(MatchRun run) {
        this.run = run;
        layout = run.scenario().layout();
        for (BodySpec spec : layout.bodies()) {
            indices.put(spec.name(), spec.index());
            hidden.set(spec.index(), run.scenario().objectOf(spec.index()).get(ObjectFields.HIDDEN));
        }
    }

    /** Returns -1 for an actor that is no body. */
    int indexOf(String actor) {
        return indices.getOrDefault(actor, -1);
    }

    /** Every body in its state, with the damage that it has taken by a frame. */
    List<ShownActor> inStates(List<BodyState> states, int frame) {
        Map<Integer, ShotImpacts.Wear> latest = new HashMap<>();
        run.wear().stream().filter(wear -> wear.frame() <= frame).forEach(wear -> latest.put(wear.whole(), wear));
        List<ShownActor> actors = new ArrayList<>();
        for (int i = hidden.nextClearBit(0); i < states.size(); i = hidden.nextClearBit(i + 1)) {
            BodyState state = states.get(i);
            ShotImpacts.Wear wear = latest.get(i);
            if (state.phase().isPresent()) {
                actors.add(
                        actor(i, state, wear != null && wear.loose() == 0 ? describe(layout, wear) : label(i, state)));
            } else if (wear != null && wear.loose() > 0 && run.timeOf(frame - wear.frame()) < BREAK_SHOWN) {
                // Only its label is left.
                PosedActor whole = actor(i, state, "").posed();
                actors.add(
                        new ShownActor(whole, whole.id(), List.of(), Drawing.AT_REST, null, 0, describe(layout, wear)));
            }
        }
        return actors;
    }

    /** The bodies that shots are tested against, between two frames. */
    List<ShownActor> asSolids(List<Solid> solids, double time) {
        List<ShownActor> actors = new ArrayList<>();
        for (Solid solid : solids) {
            int body = BodyMovers.bodyOf(solid);
            if (!hidden.get(body)) {
                actors.add(actor(body, (Primitive) solid.shape(), solid.motion().poseAt(time), Drawing.MOVING, ""));
            }
        }
        return actors;
    }

    /** Those of some bodies that are present. */
    List<ShownActor> some(List<Integer> bodies, List<BodyState> states) {
        return IntStream.range(0, bodies.size())
                .filter(i -> states.get(i).phase().isPresent())
                .mapToObj(i -> actor(bodies.get(i), states.get(i), ""))
                .toList();
    }

    private ShownActor actor(int body, BodyState state, String label) {
        boolean moves = state.phase() == BodyPhase.AWAKE || state.phase() == BodyPhase.ATTACHED;
        Primitive shape = layout.body(body).shapeAt(state.scale());
        return actor(body, shape, state.pose(), moves ? Drawing.MOVING : Drawing.AT_REST, label);
    }

    private ShownActor actor(int body, Primitive shape, Pose pose, Drawing drawing, String label) {
        BodySpec spec = layout.body(body);
        PosedActor posed = PosedActor.of(spec.name(), spec.definition().solid(), shape, pose);
        int piece = spec.origin() == null ? 0 : body;
        return new ShownActor(posed, spec.objectId(), List.of(shape), drawing, null, piece, label);
    }

    /** A body is named only if a player drives it, or if it is attached or thrown. */
    private String label(int body, BodyState state) {
        BodyAttachment to = state.attachment();
        String name = layout.body(body).name();
        if (to != null) {
            return name
                    + (to.welded() ? ", welded to " : ", attached to ")
                    + layout.attachments().name(to.parent());
        }
        return state.traits().claimed()
                ? name + ", its thrower's"
                : layout.body(body).isDriven() ? name : "";
    }

    /** How much a destructible object has taken, or how much of it has come loose. */
    public static String describe(BodyLayout layout, ShotImpacts.Wear wear) {
        BodySpec spec = layout.body(wear.whole());
        double strength = Objects.requireNonNull(spec.definition().breakage()).strength();
        return wear.loose() > 0
                ? spec.name() + " is broken: " + DisplayUnits.count(wear.loose(), "piece") + " loose"
                : spec.name() + " took " + DisplayUnits.digits(wear.most(), 3) + " of "
                        + DisplayUnits.digits(strength, 3);
    }
}
