package trajlab.ui.scene;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.project.BodyTimeline;
import trajlab.project.Characters;
import trajlab.project.Entry;
import trajlab.project.IncrementalFilter;
import trajlab.project.LauncherFields;
import trajlab.project.ObjectFields;
import trajlab.project.SolvedScene;
import trajlab.ui.app.SceneSolution;
import trajlab.ui.app.Selected;
import trajlab.ui.app.ShotTrace;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Marker;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.display.EventRow;
import trajlab.ui.timeline.Lane;
import trajlab.ui.units.Units;

/** Gives the timeline a lane for each launcher and for each object that moves. */
final class SceneLanes {
    private static final double AFTERGLOW = 0.35;
    private static final double CLIP_PREVIEW = 2;

    /** A hidden launcher has no lane. */
    private record Made(List<Shot> shots, Optional<Lane> lane) {}

    private final Workbench bench;
    private final RepaintScheduler repaint = new RepaintScheduler(this::update);
    private final IncrementalFilter moving =
            new IncrementalFilter(object -> !object.get(ObjectFields.KEYFRAMES).isEmpty() || isAnimated(object));
    private List<Selected.Key> keys = List.of();

    /** By launcher. An edit leaves most shots as they are. */
    private IdentityHashMap<Entry, Made> made = new IdentityHashMap<>();

    private List<Object> madeFrom = List.of();

    SceneLanes(Workbench bench) {
        this.bench = bench;
        repaint.follow(bench.shots().solution(), bench.selection().all(), bench.workspace(), bench.units());
    }

    private void update() {
        if (!bench.workspace().get().equals(SceneWorkspace.NAME)) {
            return;
        }
        SceneSolution solution = bench.shots().solution().get();
        Set<String> selected = bench.selection().ids();
        List<Object> inputs = List.of(selected, bench.units().get());
        IdentityHashMap<Entry, Made> known = inputs.equals(madeFrom) ? made : new IdentityHashMap<>();
        made = new IdentityHashMap<>(known.size());
        madeFrom = inputs;
        List<Lane> lanes = new ArrayList<>();
        int first = 0;
        for (SolvedScene.Volley volley : solution.solved().volleys()) {
            Entry launcher = volley.launcher();
            Made one = known.get(launcher);
            if (one == null || !one.shots().equals(volley.shots())) {
                List<ShotTrace> traces =
                        solution.traces().subList(first, first + volley.shots().size());
                one = new Made(
                        volley.shots(),
                        launcher.get(LauncherFields.HIDDEN)
                                ? Optional.empty()
                                : Optional.of(shots(traces, selected.contains(launcher.id()))));
            }
            made.put(launcher, one);
            one.lane().ifPresent(lanes::add);
            first += volley.shots().size();
        }
        moving.of(bench.scene().objects()).forEach(object -> lanes.add(motion(object, selected.contains(object.id()))));
        solution.solved()
                .timeline()
                .filter(timeline -> timeline.end() > 0)
                .ifPresent(timeline -> lanes.add(physics(timeline)));
        bench.clock().show(lanes);
        followKeyframe();
    }

    /** The cursor goes to a keyframe when it is selected, so that the gizmo stands where it will move it from. */
    private void followKeyframe() {
        List<Selected.Key> now = bench.selection().of(Selected.Key.class);
        if (!now.equals(keys)) {
            now.forEach(key -> bench.scene().find(key.id()).stream()
                    .flatMap(object -> object.get(ObjectFields.KEYFRAMES).stream()
                            .skip(key.index())
                            .limit(1))
                    .forEach(frame -> bench.clock().seek(frame.get(ObjectFields.KEY_TIME))));
        }
        keys = now;
    }

    private Lane shots(List<ShotTrace> traces, boolean selected) {
        List<Lane.Mark> marks = new ArrayList<>();
        Units units = bench.units().get();
        ShotTrace first = traces.get(0);
        double end = first.fireTime();
        for (ShotTrace trace : traces) {
            List<ShotEvent> events = trace.shot().events();
            for (int i = 0; i < events.size(); i++) {
                ShotEvent event = events.get(i);
                int index = i;
                double time = trace.fireTime() + event.time();
                end = Math.max(end, time + (event.blast() == null ? 0 : AFTERGLOW));
                if (EventRow.isAfterword(events, i)) {
                    continue;
                }
                marks.add(new Lane.Mark(
                        time,
                        EventRow.marker(event.type()),
                        () -> EventRow.caption(event, units),
                        () -> bench.selection().set(trace.moment(index))));
            }
        }
        return new Lane(
                first.volley().launcher().name(), first.fireTime(), end, marks, selected, () -> select(first.id()));
    }

    private static Lane physics(BodyTimeline timeline) {
        List<Lane.Mark> marks = timeline.breaks().entrySet().stream()
                .map(broken ->
                        new Lane.Mark(broken.getValue(), Marker.STAR, () -> broken.getKey() + " breaks", () -> {}))
                .toList();
        return new Lane("Physics objects", 0, timeline.end(), marks, false, () -> {});
    }

    private Lane motion(Entry object, boolean selected) {
        List<Entry> frames = object.get(ObjectFields.KEYFRAMES);
        List<Lane.Mark> marks = IntStream.range(0, frames.size())
                .mapToObj(i -> new Lane.Mark(
                        frames.get(i).get(ObjectFields.KEY_TIME),
                        Marker.DIAMOND,
                        () -> "Keyframe " + (i + 1),
                        () -> bench.selection().set(new Selected.Key(object.id(), i))))
                .toList();
        List<Lane.Mark> all = new ArrayList<>(marks);
        double start = marks.isEmpty() ? 0 : marks.get(0).time();
        double end = marks.isEmpty() ? 0 : marks.get(marks.size() - 1).time();
        if (isAnimated(object)) {
            object.get(ObjectFields.ACTIONS)
                    .forEach(action -> all.add(new Lane.Mark(
                            action.get(ObjectFields.KEY_TIME),
                            Marker.TRIANGLE,
                            () -> action.get(ObjectFields.ACTION),
                            () -> select(object.id()))));
            start = all.stream().mapToDouble(Lane.Mark::time).reduce(start, Math::min);
            end = Math.max(Characters.route(object).end(), object.has(ObjectFields.MODEL) ? CLIP_PREVIEW : 0);
        }
        return new Lane(object.name(), start, end, all, selected, () -> select(object.id()));
    }

    /** Whether it is a character that has something to play beside its path. */
    private static boolean isAnimated(Entry object) {
        return (object.has(ObjectFields.ACTIONS) || object.has(ObjectFields.MODEL)) && ObjectFields.isCharacter(object);
    }

    private void select(String id) {
        bench.selection().set(new Selected.Item(id));
    }
}
