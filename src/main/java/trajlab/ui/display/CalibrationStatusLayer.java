package trajlab.ui.display;

import java.util.List;
import java.util.function.Supplier;
import trajlab.analysis.fit.CalibrationStatus;
import trajlab.project.Project;
import trajlab.project.SolvedScene.Volley;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.Layer;
import trajlab.ui.viewport.Painter;

/** Shows in the viewport how accurate the predictions are: the verified error, or that they are not calibrated. */
public final class CalibrationStatusLayer implements Layer {
    private final Workbench bench;
    private final Supplier<List<Volley>> shown;
    private List<Object> workedOutFrom = List.of();
    private CalibrationStatus standing = new CalibrationStatus(false, "");

    /** Speaks of the classes of these launchers. */
    public CalibrationStatusLayer(Workbench bench, Supplier<List<Volley>> shown) {
        this.bench = bench;
        this.shown = shown;
    }

    /** Empty where there are no shots. */
    public CalibrationStatus standing() {
        Project project = bench.project();
        List<String> names = shown.get().stream()
                .map(volley -> volley.type().name())
                .distinct()
                .toList();
        List<Object> inputs = List.of(project.classes(), project.settings(), project.tables(), names, bench.scale());
        if (!inputs.equals(workedOutFrom)) {
            workedOutFrom = inputs;
            List<CalibrationStatus> all = names.stream()
                    .map(name -> CalibrationStatus.of(project, name, bench.scale()))
                    .toList();
            long verified = all.stream().filter(CalibrationStatus::verified).count();
            standing = all.size() == 1
                    ? new CalibrationStatus(
                            verified == 1, names.get(0) + ": " + all.get(0).words())
                    : new CalibrationStatus(
                            verified == all.size(),
                            all.isEmpty()
                                    ? ""
                                    : verified == 0
                                            ? "Not calibrated"
                                            : verified + " of " + all.size()
                                                    + " classes verified; select a launcher to see its accuracy");
        }
        return standing;
    }

    @Override
    public void draw(Painter painter) {
        CalibrationStatus now = standing();
        if (!now.words().isEmpty()) {
            String words =
                    now.words() + (now.words().endsWith("Not calibrated") ? "; verify it against a recording" : "");
            while (words.length() > 20
                    && Painter.textWidth(words) > painter.view().width() - 32) {
                words = words.substring(0, words.length() - 6) + "…";
            }
            painter.note(words, 8, 8, painter.theme().colour(now.verified() ? "ghost" : "warning"));
        }
    }
}
