package trajlab.netsim.replica;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Solid;
import trajlab.geometry.Axes;
import trajlab.geometry.Box;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.netsim.body.Attachment;
import trajlab.netsim.body.BodySpec;
import trajlab.netsim.body.BodyState;
import trajlab.netsim.body.Input;
import trajlab.netsim.body.Layout;
import trajlab.netsim.body.Phase;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.rewind.Figure;
import trajlab.rewind.Hitbox;
import trajlab.rewind.Rig;
import trajlab.session.SessionWriter;
import trajlab.session.SessionWriter.Part;

/** Writes one machine's part of a run as a recording. Bodies, characters and plain scenery are all actors in it. */
final class BodyTranscript {
    private record Timed(double time, Part record) {}

    private final BodyRun run;
    private final Layout layout;
    private final @Nullable ClientLog client;
    private final StringBuilder text = new StringBuilder();
    private final SessionWriter out = new SessionWriter(text, Axes.TRAJLAB);
    private final List<Timed> records = new ArrayList<>();
    private final Map<String, Solid> scenery = new LinkedHashMap<>();
    private final List<Figure> figures;

    private BodyTranscript(BodyRun run, @Nullable ClientLog client) {
        this.run = run;
        this.client = client;
        layout = run.setup().layout();
        figures = run.setup().solved().figures();
    }

    static Map<String, String> files(BodyRun run) {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("server.jsonl", new BodyTranscript(run, null).write());
        for (ClientLog client : run.clients()) {
            String safe = client.player().name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
            if (client.joinedAt().isPresent()) {
                files.put("client-" + files.size() + "-" + safe + ".jsonl", new BodyTranscript(run, client).write());
            }
        }
        return files;
    }

    private String write() {
        Setup setup = run.setup();
        out.header(client == null ? null : client.player().name(), setup.tickRate())
                .put(
                        "match",
                        "simulated-" + setup.settings().get(NetworkFields.SEED).longValue())
                .put("gravity", client == null ? layout.scenery().gravity() : null)
                .write();
        define();
        frames();
        if (client == null) {
            run.clients().forEach(one -> one.applied().forEach(input -> input(one, input)));
            run.pushes()
                    .forEach(push -> at("impulse", push.frame(), push.body())
                            .put("shot", push.shot())
                            .point("position", push.point())
                            .direction("impulse", push.impulse()));
        } else {
            for (FrameInput input : client.inputs()) {
                input(client, input);
            }
            for (Correction correction : client.corrections()) {
                correction(correction, correction.tick() + client.offset());
            }
        }
        new ShotTranscript(run, client, out, this::add).write(List.copyOf(scenery.keySet()));
        records.sort(Comparator.comparingDouble(Timed::time));
        records.forEach(timed -> timed.record().write());
        return text.toString();
    }

    private void define() {
        Set<String> names = new HashSet<>();
        for (Figure figure : figures) {
            names.add(figure.id());
            out.rig(figure.id(), figure.rig()).write();
        }
        for (BodySpec body : layout.bodies()) {
            names.add(body.name());
            rig(body.name(), body.shape());
            BodySpec.Origin origin = body.origin();
            out.record("body")
                    .put("id", body.name())
                    .put("shape", origin == null ? body.object().get(ObjectFields.SHAPE) : "box")
                    .put("mass", body.mass())
                    .put("friction", body.friction())
                    .put("bounce", body.bounce())
                    .put("updateRate", run.setup().updateRate(body.index()))
                    .put(
                            "pieceOf",
                            origin == null ? null : layout.body(origin.whole()).name())
                    .write();
        }
        for (Solid solid : layout.scenery().solids()) {
            if (solid.shape() instanceof Primitive shape) {
                String name = solid.name();
                for (int i = 2; !names.add(name); i++) {
                    name = solid.name() + " " + i;
                }
                scenery.put(name, solid);
                rig(name, shape);
            }
        }
    }

    /** Rigs have no cylinders, so one is given as its box. */
    private void rig(String id, Primitive shape) {
        Primitive drawn = shape instanceof Cylinder ? new Box(shape.bounds().size()) : shape;
        out.rig(id, Rig.of(List.of(Hitbox.of("body", drawn, Pose.IDENTITY)))).write();
    }

    private Part at(String type, int frame, int body) {
        return add(frame, out.mark(type, run.timeOf(frame), layout.body(body).name()));
    }

    private Part add(int frame, Part record) {
        records.add(new Timed(run.timeOf(frame), record));
        return record;
    }

    private void frames() {
        List<BodyState> before = run.states(0).stream()
                .map(state -> BodyState.at(Phase.ABSENT, state.pose()))
                .toList();
        boolean first = true;
        for (int tick = 0; tick <= run.lastTick(); tick++) {
            int frame = tick + (client == null ? 0 : client.offset());
            if (frame < 0 || (client != null && !client.isPlaying(tick))) {
                continue;
            }
            List<BodyState> now = client == null ? run.states(tick) : client.drawn(tick);
            Change.between(before, now).forEach(change -> change(change, frame));
            List<Part> actors = others(frame, first);
            for (int i = 0; i < now.size(); i++) {
                BodyState state = now.get(i);
                if (state.phase().isPresent()
                        && before.get(i).phase().isPresent()
                        && state.scale() != before.get(i).scale()) {
                    spawn(frame, i, state);
                }
                if (state.phase().isPresent() && !state.equals(before.get(i))) {
                    actors.add(out.actor(layout.body(i).name(), state.pose(), List.of())
                            .put("state", NetworkFields.choice(state.phase()))
                            .point("velocity", state.velocity())
                            .point("spin", state.spin()));
                }
            }
            add(frame, out.frame(run.timeOf(frame), actors).put("tick", frame));
            before = now;
            first = false;
        }
    }

    private List<Part> others(int frame, boolean first) {
        double time = run.timeOf(frame);
        List<Part> actors = new ArrayList<>();
        for (Figure figure : figures) {
            if (first) {
                add(frame, out.mark("spawn", time, figure.id()).put("rig", figure.id()));
            }
            actors.add(out.actor(
                    figure.id(),
                    figure.rootAt(time),
                    IntStream.range(0, figure.rig().size())
                            .mapToObj(i -> figure.hitboxAt(i, time))
                            .toList()));
        }
        scenery.forEach((name, solid) -> {
            if (first) {
                add(frame, out.mark("spawn", time, name).put("rig", name));
            }
            if (first || !solid.motion().isFixed()) {
                actors.add(out.actor(name, solid.motion().poseAt(time), List.of()));
            }
        });
        return actors;
    }

    private void spawn(int frame, int body, BodyState state) {
        at("spawn", frame, body)
                .put("rig", layout.body(body).name())
                .put("scale", state.scale() == 1 ? null : (Object) (double) state.scale());
    }

    private void change(Change change, int frame) {
        int body = change.body();
        Attachment to = change.state().attachment();
        switch (change.kind()) {
            case APPEAR -> spawn(frame, body, change.state());
            case VANISH -> at("despawn", frame, body);
            case BREAK -> {
                at("break", frame, body);
                at("despawn", frame, body);
            }
            case ATTACH, WELD -> {
                if (to != null) {
                    at("attach", frame, body)
                            .put("parent", layout.attachments().name(to.parent()))
                            .put(
                                    "socket",
                                    to.socket() == 0
                                            ? null
                                            : layout.attachments()
                                                    .sockets(to.parent())
                                                    .get(to.socket()))
                            .pose(to.offset())
                            .put("scale", (double) change.state().scale())
                            .put("welded", to.welded());
                }
            }
            case DETACH -> at("detach", frame, body);
            case CLAIM ->
                at("authority", frame, body)
                        .put(
                                "player",
                                run.setup()
                                        .players()
                                        .get(run.setup().ownerOf(body))
                                        .name());
            case RELEASE -> at("authority", frame, body);
            case LOOSEN -> at("break", frame, body);
        }
    }

    private void input(ClientLog of, FrameInput entry) {
        Input input = entry.input();
        at("input", entry.frame(), of.player().body())
                .put("frame", entry.frame())
                .put("throttle", finite(input.throttle()))
                .put("steering", finite(input.steering()))
                .put("direction", finite(input.direction()))
                .put("jumps", input.jumps())
                .put("source", NetworkFields.choice(entry.source()));
    }

    private static @Nullable Double finite(float value) {
        return Float.isFinite(value) ? Math.rint(value * 1e6) / 1e6 : null;
    }

    private void correction(Correction correction, int frame) {
        List<Map<String, Object>> bodies = new ArrayList<>();
        for (Correction.Cause cause : correction.causes()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("id", layout.body(cause.body()).name());
            fields.put("reason", NetworkFields.choice(cause.reason()));
            fields.put("error", Math.rint(cause.error() * 1e6) / 1e6);
            bodies.add(fields);
        }
        add(frame, out.record("correction"))
                .put("time", run.timeOf(frame))
                .put("at", run.timeOf(correction.tick()))
                .put("frame", correction.frame())
                .put("frames", correction.frames())
                .put("touched", correction.touched())
                .put("bodies", bodies);
    }
}
