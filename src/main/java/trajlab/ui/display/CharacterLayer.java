package trajlab.ui.display;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.paint.Color;
import trajlab.character.RoutedCharacter;
import trajlab.geometry.Keyframe;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.project.Characters;
import trajlab.project.Entry;
import trajlab.project.IncrementalFilter;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.SolvedScene;
import trajlab.rewind.Hitbox;
import trajlab.rewind.HitboxTimeline;
import trajlab.ui.app.Selected;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.DrawnBody;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Look;
import trajlab.ui.viewport.Painter;

/** The scene's characters: their bodies at the time cursor, their paths, and the hitbox that is being edited. */
final class CharacterLayer implements Layer {
    private record Made(Entry object, Optional<RoutedCharacter> figure) {}

    private final Workbench bench;
    private final IncrementalFilter characters = new IncrementalFilter(ObjectFields::isCharacter);
    private final HitboxBodies bodies = new HitboxBodies();
    private Map<String, Made> made = Map.of();
    private List<Object> madeFrom = List.of();

    CharacterLayer(Workbench bench) {
        this.bench = bench;
    }

    boolean isEmpty() {
        return made.isEmpty();
    }

    /** They follow the document rather than the solver, so that a drag never lags. */
    List<DrawnBody> bodies() {
        Project project = bench.project();
        List<Object> inputs =
                List.of(project.settings(), bench.meshes().version().get());
        Map<String, Made> known = inputs.equals(madeFrom) ? made : Map.of();
        madeFrom = inputs;
        made = new LinkedHashMap<>();
        List<DrawnBody> all = new ArrayList<>();
        for (Entry object : characters.of(bench.scene().objects())) {
            if (!object.get(ObjectFields.HIDDEN)) {
                Made one = known.get(object.id());
                if (one == null || !one.object().equals(object)) {
                    one = new Made(
                            object,
                            Characters.walker(project, object, bench.meshes().cache()));
                }
                made.put(object.id(), one);
                String material = object.get(ObjectFields.MATERIAL);
                one.figure()
                        .ifPresent(figure -> all.addAll(bodies.of(
                                object.id(),
                                moved(object, figure),
                                bench.clock().time().get(),
                                Look.ofHitbox(material),
                                true)));
            }
        }
        return all;
    }

    /** A character where physics objects or its inputs have put it, once the solver has caught up with the document. */
    private HitboxTimeline moved(Entry object, RoutedCharacter onRoute) {
        SolvedScene solved = bench.shots().solution().get().solved();
        return solved.timeline()
                .filter(timeline ->
                        solved.project().settings().equals(bench.project().settings()))
                .filter(timeline -> solved.scene().find(object.id()).equals(Optional.of(object)))
                .flatMap(timeline -> timeline.character(object.id()))
                .orElse(onRoute);
    }

    @Override
    public void draw(Painter painter) {
        Set<String> selected = bench.selection().ids();
        double time = bench.clock().time().get();
        Color outline = painter.theme().colour("outline");
        made.forEach((id, one) -> one.figure().ifPresent(figure -> {
            List<Keyframe> keys = figure.route().keyframes();
            for (int i = 1; i < keys.size(); i++) {
                Vec3 lift = Vec3.Z.times(0.02);
                painter.line(
                        keys.get(i - 1).pose().position().plus(lift),
                        keys.get(i).pose().position().plus(lift),
                        painter.theme().colour("ghost").deriveColor(0, 1, 1, 0.55),
                        1.5,
                        LineDepth.HIDDEN);
            }
            List<Selected.RigPart> parts = bench.selection().of(Selected.RigPart.class).stream()
                    .filter(part -> part.id().equals(id))
                    .toList();
            if (!parts.isEmpty()) {
                int index = Characters.hitboxIndex(
                        bench.project(),
                        one.object(),
                        figure.physique(),
                        parts.get(0).index());
                if (index >= 0 && index < figure.rig().size()) {
                    Hitbox hitbox = figure.rig().hitboxes().get(index);
                    Pose pose = moved(one.object(), figure).hitboxInWorld(index, time);
                    Color handle = painter.theme().colour("handle");
                    HitboxBodies.ghost(painter, hitbox.shape(), pose, handle, 2);
                    painter.label(pose.position().plus(Vec3.Z, hitbox.reach()), hitbox.name(), handle);
                }
            } else if (selected.contains(id)) {
                for (int i = 0; i < figure.rig().size(); i++) {
                    HitboxBodies.ghost(
                            painter,
                            figure.rig().hitboxes().get(i).shape(),
                            moved(one.object(), figure).hitboxInWorld(i, time),
                            outline,
                            1);
                }
                SelectionLayer.way(painter, one.object());
            }
        }));
    }
}
