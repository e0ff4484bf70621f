package trajlab.ui.display;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.paint.Color;
import trajlab.ballistics.Blast;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;
import trajlab.project.LauncherFields;
import trajlab.rewind.ShotResolver;
import trajlab.ui.app.ShotTrace;
import trajlab.ui.app.Workbench;
import trajlab.ui.units.Units;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.LineDepth;
import trajlab.ui.viewport.Painter;

/** Draws the reach of each blast and, for a selected launcher, what it hits and what is under cover. */
final class BlastLayer implements Layer {
    private static final int MAX_HITS = 16;
    private static final double FLASH_SECONDS = 0.35;

    private final Workbench bench;
    private final ObservableValue<Optional<String>> only;

    BlastLayer(Workbench bench, ObservableValue<Optional<String>> only) {
        this.only = only;
        this.bench = bench;
    }

    @Override
    public void draw(Painter painter) {
        Set<String> selected = bench.selection().ids();
        for (ShotTrace trace : bench.shots().solution().get().withBlasts()) {
            List<ShotEvent> events = trace.shot().events();
            for (ShotEvent event : events.subList(Math.max(0, events.size() - 2), events.size())) {
                Blast blast = event.blast();
                if (blast != null
                        && !trace.volley().launcher().get(LauncherFields.HIDDEN)
                        && only.getValue().map(trace.id()::equals).orElse(true)) {
                    reach(painter, blast, bench.clock().time().get() - trace.fireTime() - event.time());
                    if (selected.contains(trace.id())) {
                        details(painter, blast, trace.volley().launch().type().blastInnerRadius());
                    }
                }
            }
        }
    }

    private static void reach(Painter painter, Blast blast, double since) {
        Color colour = painter.theme().colour("mark-blast");
        painter.circle(blast.centre(), Vec3.Z, blast.radius(), colour.deriveColor(0, 1, 1, 0.7), 1.3, LineDepth.HIDDEN);
        if (since >= 0 && since < FLASH_SECONDS) {
            double share = since / FLASH_SECONDS;
            double pixels = blast.radius() * Math.sqrt(share) / painter.view().metresPerPixel(blast.centre());
            painter.dot(blast.centre(), colour.deriveColor(0, 1, 1, 0.5 * (1 - share)), Math.min(2000, pixels));
        }
    }

    private static void details(Painter painter, Blast blast, double innerRadius) {
        Color colour = painter.theme().colour("mark-blast");
        Color faint = colour.deriveColor(0, 1, 1, 0.7);
        painter.circle(blast.centre(), Vec3.X, blast.radius(), faint, 1, LineDepth.HIDDEN);
        painter.circle(blast.centre(), Vec3.Y, blast.radius(), faint, 1, LineDepth.HIDDEN);
        painter.circle(blast.centre(), Vec3.Z, innerRadius, colour, 2, LineDepth.GHOSTED);
        // Where it reaches anyone, the scenery is left to the inspector.
        boolean anyone = blast.hits().stream().anyMatch(hit -> hit.solid().isHitbox());
        List<Blast.Hit> shown = ShotResolver.perActor(blast).stream()
                .filter(hit -> hit.solid().isHitbox() || !anyone)
                .limit(MAX_HITS)
                .toList();
        for (Blast.Hit hit : shown) {
            Color ink = hit.cover() == null ? colour : painter.theme().colour("muted");
            painter.line(blast.centre(), hit.point(), ink, 1.3, LineDepth.GHOSTED);
            painter.dot(hit.point(), ink, 2.5);
            String outcome = hit.cover() == null ? Units.digits(hit.damage(), 3) : "covered";
            painter.label(hit.point(), EventRow.nameOf(hit.solid()) + ": " + outcome, ink);
        }
    }
}
