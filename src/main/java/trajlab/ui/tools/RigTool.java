package trajlab.ui.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import trajlab.character.RoutedCharacter;
import trajlab.files.Limits;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.ShapeHit;
import trajlab.geometry.Vec3;
import trajlab.project.Characters;
import trajlab.project.Entry;
import trajlab.project.ObjectFields;
import trajlab.project.RigFields;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Ray;
import trajlab.ui.viewport.Tool;

/** While a rig is being edited, picks its hitboxes and drags them across the view. All else goes to the usual tool. */
public final class RigTool implements Tool {
    private final Workbench bench;
    private final Tool usual;

    public RigTool(Workbench bench, Tool usual) {
        this.bench = bench;
        this.usual = usual;
    }

    @Override
    public void hover(Pointer pointer) {
        usual.hover(pointer);
    }

    @Override
    public Drag press(Pointer pointer) {
        return bench.selection().of(Selected.RigPart.class).stream()
                .findFirst()
                .flatMap(part -> bench.scene().find(part.id()))
                .flatMap(object -> Characters.walker(
                                bench.project(), object, bench.meshes().cache())
                        .flatMap(figure -> grab(object, figure, pointer)))
                .orElseGet(() -> usual.press(pointer));
    }

    private Optional<Drag> grab(Entry object, RoutedCharacter figure, Pointer pointer) {
        double time = bench.clock().time().get();
        Ray ray = pointer.ray();
        List<Entry> hitboxes = Characters.hitboxes(bench.project(), object, figure.physique());
        double nearest = 2 * Limits.COORDINATE_METRES;
        Optional<Drag> found = Optional.empty();
        int picked = -1;
        for (int i = 0; i < hitboxes.size(); i++) {
            int inRig = Characters.hitboxIndex(bench.project(), object, figure.physique(), i);
            if (inRig < 0) {
                continue;
            }
            Pose pose = figure.hitboxInWorld(inRig, time);
            ShapeHit touch = figure.rig()
                    .hitboxes()
                    .get(inRig)
                    .shape()
                    .raycast(
                            pose.toLocal(ray.origin()),
                            pose.rotation().inverse().rotate(ray.direction()),
                            nearest,
                            piece -> true);
            if (touch != null) {
                nearest = touch.at();
                picked = i;
                Quat boneFromWorld = figure.attachments()
                        .get(inRig)
                        .hitbox()
                        .rest()
                        .rotation()
                        .times(pose.rotation().inverse());
                found = Optional.of(drag(object.id(), hitboxes, i, boneFromWorld, pointer, ray.at(nearest)));
            }
        }
        if (picked >= 0) {
            bench.selection().set(new Selected.RigPart(object.id(), picked));
        }
        return found;
    }

    private Drag drag(String id, List<Entry> hitboxes, int index, Quat boneFromWorld, Pointer start, Vec3 held) {
        return new Drag() {
            private boolean moved;

            @Override
            public void move(Pointer pointer) {
                moved |= !pointer.isNear(start);
                Optional<Vec3> point =
                        pointer.ray().onPlane(held, pointer.view().camera().forward());
                Optional<Entry> object = bench.scene().find(id);
                if (!moved || point.isEmpty() || object.isEmpty()) {
                    return;
                }
                double scale = Math.abs(object.get().get(ObjectFields.SCALE).x());
                Vec3 position = hitboxes.get(index)
                        .get(RigFields.POSITION)
                        .plus(boneFromWorld.rotate(point.get().minus(held)), 1 / scale);
                if (RigFields.POSITION.refusal(position).isEmpty()) {
                    List<Entry> edited = new ArrayList<>(hitboxes);
                    edited.set(index, hitboxes.get(index).with(RigFields.POSITION, Units.rounded(position)));
                    bench.document()
                            .edit(
                                    "Move hitbox",
                                    this,
                                    project -> Characters.withHitboxes(project, object.get(), edited));
                }
            }

            @Override
            public void cancel() {
                bench.document().cancel(this);
            }
        };
    }
}
