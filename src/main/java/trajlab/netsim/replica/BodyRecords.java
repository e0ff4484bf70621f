package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Shot;
import trajlab.dynamics.BodyAttachment;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodyPhase;
import trajlab.dynamics.BodySpec;
import trajlab.dynamics.BodyState;
import trajlab.dynamics.DriveInput;
import trajlab.dynamics.ShotImpacts;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.PosedActor;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.session.SessionWriter;
import trajlab.session.SessionWriter.Part;

/** Writes what one machine's recording says of the bodies: their definitions, states, events, inputs and corrections. */
public final class BodyRecords {
    private final MatchScenario scenario;
    private final BodyLayout layout;
    private final SessionWriter out;
    private final BiFunction<Double, Part, Part> atTime;
    private List<BodyState> present;
    private List<BodyState> written;

    /** Writes the definitions at once, and hands each record that has a time to a function, which returns it. */
    public BodyRecords(MatchRun run, String machine, SessionWriter out, BiFunction<Double, Part, Part> atTime) {
        this.out = out;
        this.atTime = atTime;
        scenario = run.scenario();
        layout = scenario.layout();
        present = run.states(0).stream()
                .map(state -> BodyState.at(BodyPhase.ABSENT, state.pose()))
                .toList();
        written = present;
        layout.bodies().forEach(this::define);
        boolean ofServer = machine.equals(MatchScenario.SERVER);
        for (ClientLog client : run.clients()) {
            if (ofServer) {
                client.applied().forEach(input -> input(client, input));
            } else if (client.player().name().equals(machine)) {
                client.inputs.forEach(input -> input(client, input));
                client.corrections().forEach(correction -> correction(correction, correction.tick() + client.offset()));
            }
        }
        if (ofServer) {
            Map<Shot, String> ids = new HashMap<>();
            run.shots().forEach(shot -> shot.server().ifPresent(flight -> ids.put(flight, shot.id())));
            for (ShotImpacts.Push push : run.pushes()) {
                at("impulse", push.frame(), push.body())
                        .put("shot", ids.get(push.shot()))
                        .point("position", push.point())
                        .direction("impulse", push.impulse());
            }
        }
    }

    private void define(BodySpec body) {
        out.rig(body.name(), PosedActor.rigOf(body.definition().solid(), body.shape()))
                .write();
        BodySpec.Origin origin = body.origin();
        String whole = origin == null ? null : layout.body(origin.whole()).name();
        out.record("body")
                .put("id", body.name())
                .put("shape", origin == null ? scenario.objectOf(body.index()).get(ObjectFields.SHAPE) : "box")
                .put("mass", body.mass())
                .put("friction", body.definition().friction())
                .put("bounce", body.definition().bounce())
                .put("updateRate", scenario.updateRate(body.index()))
                .put("pieceOf", whole)
                .write();
    }

    private Part at(String type, int frame, int body) {
        double time = scenario.timeOf(frame);
        return atTime.apply(time, out.mark(type, time, layout.body(body).name()));
    }

    /** Writes the events from the last frame to the next. */
    public void advanceTo(int frame, BodyState[] states) {
        List<BodyState> before = present;
        present = Arrays.asList(states).subList(0, layout.bodyCount());
        BodyChange.between(before, present).forEach(change -> change(change, frame));
        for (int i = 0; i < present.size(); i++) {
            if (present.get(i).phase().isPresent()
                    && before.get(i).phase().isPresent()
                    && present.get(i).scale() != before.get(i).scale()) {
                spawn(frame, i, present.get(i));
            }
        }
    }

    /** For a {@code frame} record: the bodies that have changed since this was last asked. */
    public List<Part> changedActors() {
        List<Part> actors = new ArrayList<>();
        for (int i = 0; i < present.size(); i++) {
            BodyState state = present.get(i);
            if (state.phase().isPresent() && !state.equals(written.get(i))) {
                actors.add(out.actor(layout.body(i).name(), layout.body(i).poseIn(state), List.of())
                        .put("state", NetworkFields.choice(state.phase()))
                        .point("velocity", state.velocity())
                        .point("spin", state.spin()));
            }
        }
        written = present;
        return actors;
    }

    private void spawn(int frame, int body, BodyState state) {
        at("spawn", frame, body)
                .put("rig", layout.body(body).name())
                .put("scale", state.scale() == 1 ? null : (Object) (double) state.scale());
    }

    private void change(BodyChange change, int frame) {
        int body = change.body();
        switch (change.kind()) {
            case APPEAR -> spawn(frame, body, change.state());
            case VANISH -> at("despawn", frame, body);
            case BREAK -> {
                at("break", frame, body);
                at("despawn", frame, body);
            }
            case ATTACH, WELD -> {
                BodyAttachment to = Objects.requireNonNull(change.state().attachment());
                List<String> sockets = layout.attachments().sockets(to.parent());
                at("attach", frame, body)
                        .put("parent", layout.attachments().name(to.parent()))
                        .put("socket", to.socket() == 0 ? null : sockets.get(to.socket()))
                        .pose(to.offset())
                        .put("scale", (double) change.state().scale())
                        .put("welded", to.welded());
            }
            case DETACH -> at("detach", frame, body);
            case CLAIM -> {
                MatchScenario.Player owner = scenario.players().get(scenario.ownerOf(body));
                at("authority", frame, body).put("player", owner.name());
            }
            case RELEASE -> at("authority", frame, body);
            case LOOSEN -> at("break", frame, body);
        }
    }

    private void input(ClientLog of, FrameInput entry) {
        DriveInput input = entry.input();
        at("input", entry.frame(), of.player().body())
                .put("frame", entry.frame())
                .put("throttle", rounded(input.throttle()))
                .put("steering", rounded(input.steering()))
                .put("direction", rounded(input.direction()))
                .put("jumps", input.jumps())
                .put("source", NetworkFields.choice(entry.source()));
    }

    private static @Nullable Double rounded(double value) {
        return Double.isFinite(value) ? Math.rint(value * 1e6) / 1e6 : null;
    }

    private void correction(BodyCorrection correction, int frame) {
        List<Map<String, @Nullable Object>> bodies = new ArrayList<>();
        for (BodyCorrection.Cause cause : correction.causes()) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("id", layout.body(cause.body()).name());
            fields.put("reason", NetworkFields.choice(cause.reason()));
            fields.put("error", rounded(cause.error()));
            bodies.add(fields);
        }
        atTime.apply(scenario.timeOf(frame), out.record("correction"))
                .put("time", scenario.timeOf(frame))
                .put("at", scenario.timeOf(correction.tick()))
                .put("frame", correction.frame())
                .put("frames", correction.frames())
                .put("touched", correction.touched())
                .put("bodies", bodies);
    }
}
