package trajlab.project;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.ballistics.ShotListener;
import trajlab.ballistics.Simulation;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.dynamics.AttachmentScript;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodyMovers;
import trajlab.dynamics.BodySimulation;
import trajlab.dynamics.DriveInput;
import trajlab.dynamics.FrameHistory;
import trajlab.files.BadInputException;
import trajlab.project.SolvedScene.Volley;
import trajlab.rewind.HitboxSolids;
import trajlab.rewind.HitboxTimeline;

/** A scene's physics objects and characters as they move without a network, pushed and broken by the scene's shots. */
public final class BodyTimeline {
    /** Nothing moves after this world time, in s. */
    private static final double HORIZON = 120;

    private final BodyLayout layout;
    private final BodySimulation simulation;
    private final BodyMovers bodies;
    private final Map<String, HitboxTimeline> characters = new LinkedHashMap<>();
    private final World world;
    /** Shots wait at this time for the bodies' next frame. */
    private double playedUntil;

    private BodyTimeline(SolvedScene placed) {
        layout = BodyLayouts.of(placed);
        simulation = new BodySimulation(layout);
        bodies = new BodyMovers(layout, simulation.frames(), 0);
        placed.characters()
                .keySet()
                .forEach(id -> characters.put(id, layout.figure(layout.indexOf(id), simulation.frames())));
        List<HitboxTimeline> figures = List.copyOf(characters.values());
        DoubleUnaryOperator frameAfter =
                time -> time >= playedUntil ? Double.POSITIVE_INFINITY : HitboxSolids.keyAfter(figures, time);
        world = layout.scenery()
                .with(bodies)
                .plus(new HitboxSolids(figures, frameAfter, () -> Double.NEGATIVE_INFINITY, hitbox -> true));
    }

    /** Returns a scene with its shots flown among the moving bodies. If a body has a fault, all stay where they are placed. */
    static SolvedScene play(SolvedScene placed) {
        BodyTimeline timeline;
        try {
            timeline = new BodyTimeline(placed);
        } catch (BadInputException listedAmongTheProblems) {
            return placed;
        }
        List<Volley> volleys = placed.volleys().stream()
                .map(volley -> new Volley(
                        volley.launcher(),
                        volley.type(),
                        volley.launch(),
                        volley.shots().stream()
                                .map(shot -> Shot.fire(timeline.world, shot.launch()))
                                .toList()))
                .toList();
        timeline.run(placed, volleys);
        return new SolvedScene(
                placed.project(),
                placed.scene(),
                placed.physics(),
                timeline.world,
                placed.level(),
                placed.bodies(),
                placed.characters(),
                volleys,
                Optional.of(timeline));
    }

    /** Plays for the network's duration, and on until every shot has ended. */
    private void run(SolvedScene scene, List<Volley> volleys) {
        Map<Shot, Entry> types = new LinkedHashMap<>();
        volleys.forEach(volley -> volley.shots().forEach(shot -> types.put(shot, volley.type())));
        Simulation flights = new Simulation(world);
        flights.addListener(new ShotListener() {
            @Override
            public void onEvent(Shot shot, ShotEvent event) {
                simulation.hit(shot, event, DamageRule.dealt(Objects.requireNonNull(types.get(shot)), shot, event));
            }
        });
        flights.add(List.copyOf(types.keySet()));
        Map<Integer, IntFunction<PlayerControls>> scripts = new HashMap<>();
        for (int i = 0; i < layout.size(); i++) {
            if (layout.body(i).isDriven()) {
                scripts.put(
                        i,
                        PlayerControls.scripted(
                                scene.scene().find(layout.body(i).objectId()).orElseThrow(), layout.tickRate()));
            }
        }
        int duration = BodyLayout.frameAt(scene.project().settings().get(NetworkFields.DURATION), layout.tickRate());
        int limit = Math.min(BodyLayout.frameAt(HORIZON, layout.tickRate()), BodyLayouts.MAX_STATES / layout.size());
        carryOutCues(0);
        for (int frame = 1;
                frame <= limit && (frame <= duration || !flights.shots().isEmpty());
                frame++) {
            simulation.step(inputs(scripts, frame - 1));
            playedUntil = simulation.frames().timeOf(frame);
            flights.advanceTo(playedUntil);
            carryOutCues(frame);
        }
        playedUntil = Double.POSITIVE_INFINITY;
        flights.shots().forEach(shot -> shot.advanceTo(Double.POSITIVE_INFINITY));
    }

    private Map<Integer, DriveInput> inputs(Map<Integer, IntFunction<PlayerControls>> scripts, int frame) {
        Map<Integer, DriveInput> inputs = new HashMap<>();
        scripts.forEach((body, script) -> {
            PlayerControls held = script.apply(frame);
            DriveInput input = new DriveInput(
                    (float) held.throttle(), (float) held.steering(), (float) held.direction(), held.jump() ? 1 : 0);
            inputs.put(body, input.after(simulation.present()[body].traits().input(), false));
        });
        return inputs;
    }

    private void carryOutCues(int frame) {
        AttachmentScript script = layout.attachments();
        simulation.edit(states -> {
            script.dropOrphans(states);
            script.cues().stream().filter(cue -> cue.frame() == frame).forEach(cue -> script.apply(cue, states));
            script.follow(states, frame);
        });
    }

    /** The bodies and the pieces that are there at a time. Each has the id of its object, and a motion. */
    public List<Solid> bodiesAt(double time) {
        return bodies.solidsAt(time);
    }

    /** The character of an object, where the bodies and its inputs have put it. */
    public Optional<HitboxTimeline> character(String objectId) {
        return Optional.ofNullable(characters.get(objectId));
    }

    /** The time after which the solver moves nothing. */
    public double end() {
        FrameHistory frames = simulation.frames();
        int frame = frames.last();
        while (frame > 0 && Arrays.equals(frames.at(frame), frames.at(frame - 1))) {
            frame--;
        }
        return frames.timeOf(frame);
    }

    /** The first time at which each object that breaks does so, by its name. */
    public Map<String, Double> breaks() {
        Map<String, Double> times = new LinkedHashMap<>();
        simulation.impacts().wear().stream()
                .filter(wear -> wear.loose() > 0)
                .forEach(wear -> times.putIfAbsent(
                        layout.body(wear.whole()).name(), simulation.frames().timeOf(wear.frame())));
        return times;
    }
}
