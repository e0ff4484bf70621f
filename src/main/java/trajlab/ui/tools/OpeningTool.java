package trajlab.ui.tools;

import static trajlab.project.BlockoutFields.ALONG;
import static trajlab.project.BlockoutFields.HEIGHT;
import static trajlab.project.BlockoutFields.UP;
import static trajlab.project.BlockoutFields.WIDTH;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.project.BlockoutFields;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.WallRun;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/** Cuts an opening where a wall or a floor is dragged over. The selected object's openings have handles to slide and resize them. */
public final class OpeningTool implements Tool, Layer {
    private static final double GRAB = 10;

    private final SceneEditor editor;

    public OpeningTool(SceneEditor editor) {
        this.editor = editor;
    }

    /** Maps along, up and depth on the side that holds a distance along the run, to the world. */
    private static Transform frame(Entry object, double along) {
        Transform local;
        if (BlockoutFields.isWall(object)) {
            WallRun run = WallRun.of(object);
            int side = run.sideAt(along);
            local = new Transform(
                    run.direction(side), Vec3.Z, run.direction(side).cross(Vec3.Z), run.point(side, 0));
        } else {
            local = new Transform(
                    Vec3.X, Vec3.Y, Vec3.Z, object.get(ObjectFields.SIZE).times(new Vec3(-0.5, -0.5, 0.5)));
        }
        return SceneEdits.worldFromObject(object).times(local);
    }

    private static Vec3 low(Entry opening) {
        return new Vec3(opening.get(ALONG), opening.get(UP), 0);
    }

    private static Vec3 size(Entry opening) {
        return new Vec3(opening.get(WIDTH), opening.get(HEIGHT), 0);
    }

    /** The point that is a share of the way from an opening's lower corner to its upper one. */
    private static Vec3 handle(Entry object, Entry opening, double share) {
        return frame(object, low(opening).x() + size(opening).x() / 2)
                .point(low(opening).plus(size(opening), share));
    }

    private List<Entry> withHandles() {
        return editor.movable().stream()
                .filter(object -> ObjectFields.OPENINGS.appliesTo(object)
                        && (!BlockoutFields.isWall(object) || WallRun.of(object).sides() > 0))
                .toList();
    }

    @Override
    public Drag press(Pointer start) {
        for (Entry object : withHandles()) {
            List<Entry> openings = object.get(ObjectFields.OPENINGS);
            for (int i = 0; i < openings.size(); i++) {
                for (double share : List.of(1.0, 0.5)) {
                    if (start.distanceTo(handle(object, openings.get(i), share)) < GRAB) {
                        return adjust(object, i, share);
                    }
                }
            }
        }
        Optional<Drag> cut = editor.solids()
                .pick(start.ray())
                .flatMap(pick -> editor.bench()
                        .scene()
                        .find(pick.id())
                        .filter(object -> !object.get(ObjectFields.LOCKED))
                        .map(object -> object.get(ObjectFields.SHAPE).equals("box")
                                        && !BodyFields.isBody(object)
                                        && Math.abs(ObjectFields.pose(object)
                                                        .rotation()
                                                        .rotate(Vec3.Z)
                                                        .dot(pick.normal()))
                                                > 0.99
                                ? ObjectFields.withShape(object, "floor")
                                : object)
                        .filter(ObjectFields.OPENINGS::appliesTo)
                        .map(object -> cut(object, pick.point(), start)));
        if (cut.isEmpty()) {
            editor.bench().say("Cut an opening in an unlocked wall or floor, or in the top of a box.");
        }
        return cut.orElse(Drag.NONE);
    }

    private Optional<Vec3> on(Transform frame, Vec3 through, Pointer pointer) {
        return pointer.ray()
                .onPlane(through, frame.zAxis().normalized())
                .map(point -> editor.snap(pointer)
                        .along(frame.inverse().point(point), Vec3.Z)
                        .with(2, 0))
                .filter(point -> point.length() < 1e4);
    }

    private static Entry spanning(Entry opening, Vec3 a, Vec3 b) {
        Vec3 low = Units.rounded(a.min(b).max(Vec3.ZERO));
        Vec3 size = Units.rounded(a.max(b).minus(low).max(Vec3.ONE.times(0.05)));
        return opening.override(ALONG, low.x())
                .override(UP, low.y())
                .override(WIDTH, size.x())
                .override(HEIGHT, size.y());
    }

    private Drag adjust(Entry object, int index, double share) {
        Entry opening = object.get(ObjectFields.OPENINGS).get(index);
        Transform frame = frame(object, low(opening).x() + size(opening).x() / 2);
        return new EntryDrag(
                editor.bench(),
                (share == 1 ? "Resize" : "Slide") + " an opening",
                pointer -> on(frame, frame.origin(), pointer)
                        .map(at -> {
                            Vec3 slid = editor.snap(pointer)
                                    .along(at.plus(size(opening), -0.5), Vec3.Z)
                                    .max(Vec3.ZERO);
                            return share == 1
                                    ? spanning(opening, low(opening), at)
                                    : spanning(opening, slid, slid.plus(size(opening)));
                        })
                        .map(changed -> List.of(
                                BlockoutFields.withItem(object, ObjectFields.OPENINGS, index, before -> changed)))
                        .orElse(List.of()));
    }

    private Drag cut(Entry object, Vec3 point, Pointer start) {
        boolean wall = BlockoutFields.isWall(object);
        WallRun run = WallRun.of(object);
        Vec3 local = SceneEdits.worldFromObject(object).inverse().point(point).with(2, 0);
        int side = IntStream.range(0, run.sides())
                .boxed()
                .min(Comparator.comparingDouble(i -> {
                    double along =
                            run.start(i) + local.minus(run.corners().get(i)).dot(run.direction(i));
                    return local.distance(run.point(i, Math.max(run.start(i), Math.min(run.start(i + 1), along))));
                }))
                .orElse(0);
        Transform frame = frame(object, run.start(side));
        Vec3 from =
                editor.snap(start).along(frame.inverse().point(point), Vec3.Z).with(2, 0);
        Entry clicked = wall && from.y() < 1
                ? spanning(Entry.EMPTY, new Vec3(from.x() - 0.5, 0, 0), new Vec3(from.x() + 0.5, 2.1, 0))
                : spanning(Entry.EMPTY, from.plus(Vec3.ONE, -0.5), from.plus(Vec3.ONE, 0.5));
        return new EntryDrag(
                editor.bench(),
                "Cut an opening in " + object.name(),
                pointer -> (pointer.isNear(start)
                                ? Optional.of(clicked)
                                : on(frame, point, pointer).map(to -> spanning(Entry.EMPTY, from, to)))
                        .map(opening -> pointer.shift()
                                ? opening.with(BlockoutFields.PANE, opening.get(UP) > 0 && wall ? "Glass" : "Pine")
                                        .with(BlockoutFields.PANE_THICKNESS, opening.get(UP) > 0 && wall ? 0.006 : 0.04)
                                : opening)
                        .map(opening -> List.of(object.with(
                                ObjectFields.OPENINGS,
                                Stream.concat(object.get(ObjectFields.OPENINGS).stream(), Stream.of(opening))
                                        .toList())))
                        .orElse(List.of()));
    }

    @Override
    public void draw(Painter painter) {
        for (Entry object : withHandles()) {
            for (Entry opening : object.get(ObjectFields.OPENINGS)) {
                painter.dot(handle(object, opening, 0.5), painter.theme().colour("handle"), 6);
                painter.dot(handle(object, opening, 1), painter.theme().colour("handle"), 4);
            }
        }
    }
}
