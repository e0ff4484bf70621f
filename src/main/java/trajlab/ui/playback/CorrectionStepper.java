package trajlab.ui.playback;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;

/** Steps through the frames of a client's corrections, simulated or recorded. It shows while one is open. */
public final class CorrectionStepper<C> extends HBox {
    private final Workbench bench;
    private final Corrections<C> corrections;
    private final ObservableValue<Optional<CorrectionStep<C>>> open;

    /** One client's corrections, and how to go to them. */
    public interface Corrections<C> {
        String clientName();

        /** In the order of time. */
        List<C> all();

        /** How many frames it simulated again. */
        int frames(C correction);

        /** How many ticks after the time cursor it was made; negative if before. */
        long ticksAhead(C correction);

        void enter(C correction, int step);

        void leave();
    }

    /**
     * Registers the commands {@code ID-back}, {@code ID-on} and {@code ID-leave}.
     *
     * @param noun what the commands' titles call a correction
     */
    public CorrectionStepper(
            Workbench bench,
            Commands commands,
            String id,
            String noun,
            Corrections<C> corrections,
            ObservableValue<Optional<CorrectionStep<C>>> open,
            ObservableValue<Boolean> enabled) {
        this.bench = bench;
        this.corrections = corrections;
        this.open = open;
        commands.add(id + "-back", "Previous frame of the " + noun, () -> step(-1))
                .in("Time", 5)
                .icon(Feather.CHEVRON_LEFT)
                .keys("Alt+Left")
                .when(enabled);
        commands.add(id + "-on", "Next frame of the " + noun, () -> step(1))
                .in("Time", 5)
                .icon(Feather.CHEVRON_RIGHT)
                .keys("Alt+Right")
                .when(enabled);
        commands.add(id + "-leave", "Leave the " + noun, corrections::leave)
                .in("Time", 5)
                .icon(Feather.X)
                .keys("Esc")
                .when(open.map(Optional::isPresent));
        Label text = Ui.label("", "spaced");
        text.setId(id + "-step");
        getStyleClass().addAll("tools", "floating");
        setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(text, CommandControls.toolbar(commands, id + "-back", id + "-on", id + "-leave"));
        open.subscribe(inside -> {
            setVisible(inside.isPresent());
            inside.ifPresent(at -> text.setText(describe(at.step(), corrections.frames(at.correction()))));
        });
    }

    private static String describe(int step, int frames) {
        return frames == 0
                ? "Snaps to the server's state"
                : step == 0
                        ? "Rewinds " + frames + " frames, to the server's state"
                        : "Resimulates frame " + step + " of " + frames;
    }

    /** Moves within a correction, and past its end into the next. From outside, it enters the nearest that way. */
    private void step(int way) {
        CorrectionStep<C> at = open.getValue().orElse(null);
        if (at != null && at.step() + way >= 0 && at.step() + way <= corrections.frames(at.correction())) {
            corrections.enter(at.correction(), at.step() + way);
            return;
        }
        long from = at == null ? 0 : corrections.ticksAhead(at.correction()) + way;
        corrections.all().stream()
                .filter(correction -> way * (corrections.ticksAhead(correction) - from) >= 0)
                .min(Comparator.comparingLong(correction -> way * corrections.ticksAhead(correction)))
                .ifPresentOrElse(
                        correction -> corrections.enter(correction, way > 0 ? 0 : corrections.frames(correction)),
                        () -> bench.say(corrections.clientName() + " has no " + (way > 0 ? "later" : "earlier")
                                + " correction."));
    }
}
