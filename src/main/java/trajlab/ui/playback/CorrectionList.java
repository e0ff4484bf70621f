package trajlab.ui.playback;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableColumn;
import trajlab.playback.Correction;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.RowTable;
import trajlab.ui.units.Units;

/** The chosen client's corrections. Choosing one steps into it. */
public final class CorrectionList extends RowTable<Correction> {
    /** It lists them again when the match, its machine or one of the inputs changes. */
    public CorrectionList(Workbench bench, String id, MachineView view, ObservableValue<?>... inputs) {
        super(id, "");
        ShownMatch match = view.match;
        setMinSize(120, 50);
        number("At (s)", 60, one -> ShotWords.seconds(one.time())).setMinWidth(76);
        number("Frames", 56, one -> Integer.toString(one.frames())).setMinWidth(56);
        TableColumn<Correction, Correction> causes =
                text("", 170, one -> cause(one, bench.units().get()));
        onChosen(correction -> {
            match.enter(correction, 0);
            view.frameSubject();
        });
        RepaintScheduler fill = new RepaintScheduler(() -> {
            List<Correction> all = getScene() == null ? List.of() : match.corrections();
            causes.setText(all.isEmpty() ? "Correction" : all.get(0).machine() + " corrected");
            show(all);
            select(match.correction.get().map(ShownMatch.OpenCorrection::made));
        });
        fill.follow(match.source, match.machine, match.correction, sceneProperty());
        fill.follow(inputs);
        bench.units().subscribe(units -> refresh());
    }

    public static String describe(Correction correction, Units units) {
        int count = correction.touched();
        String bodies = count == 0 ? "the bodies" : count + (count == 1 ? " body" : " bodies");
        String again = "Resimulates " + bodies + " for " + correction.frames() + " frames";
        return cause(correction, units) + ". " + (correction.frames() == 0 ? "Snaps " + bodies : again);
    }

    private static String cause(Correction correction, Units units) {
        String reason = switch (correction.reason()) {
            case Correction.POSITION ->
                correction.error() > 0 ? ShotWords.gap(correction.error(), units) + " off" : Correction.POSITION;
            case "rest" -> "resting place";
            case "event" -> "missed an event";
            default -> correction.reason();
        };
        return correction.body().isEmpty() ? "No body is named" : correction.body() + ": " + reason;
    }
}
