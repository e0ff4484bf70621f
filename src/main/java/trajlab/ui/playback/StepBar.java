package trajlab.ui.playback;

import java.util.Comparator;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import trajlab.playback.MatchSource;
import trajlab.playback.ShotNarration;
import trajlab.playback.StagedShot;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;

/** Steps through the flight of the explained projectile, or else through the frames of a client's corrections. */
public final class StepBar extends HBox {
    private final Workbench bench;
    private final ShownMatch match;
    private final ShotInspection shot;
    private final Runnable stepped;

    /**
     * Registers the commands {@code ID-first}, {@code ID-back}, {@code ID-on} and {@code ID-leave}.
     *
     * @param id also the word that tells the commands' titles from those of another workspace
     * @param stepped runs after each step of a projectile
     */
    public StepBar(Commands commands, String id, ShotInspection shot, Runnable stepped) {
        bench = shot.bench;
        match = shot.match;
        this.shot = shot;
        this.stepped = stepped;
        ObservableValue<Boolean> open = match.source.map(Optional::isPresent);
        String subject = " step of the " + id + " projectile or correction";
        commands.add(id + "-first", "First" + subject, this::first)
                .in("Time", 5)
                .icon(Feather.SKIP_BACK)
                .keys("Alt+Home")
                .when(visibleProperty());
        commands.add(id + "-back", "Previous" + subject, () -> step(-1))
                .in("Time", 5)
                .icon(Feather.CHEVRON_LEFT)
                .keys("Alt+Left")
                .when(open);
        commands.add(id + "-on", "Next" + subject, () -> step(1))
                .in("Time", 5)
                .icon(Feather.CHEVRON_RIGHT)
                .keys("Alt+Right")
                .when(open);
        commands.add(id + "-leave", "Leave the " + id + " correction", match::leaveCorrection)
                .in("Time", 5)
                .icon(Feather.X)
                .keys("Esc")
                .when(match.correction.map(Optional::isPresent));
        Label text = Ui.label("", "spaced");
        text.setId(id + "-step");
        Node leave = CommandControls.toolbar(commands, id + "-leave");
        getStyleClass().addAll("tools", "floating");
        setAlignment(Pos.CENTER_LEFT);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        getChildren().addAll(text, CommandControls.toolbar(commands, id + "-first", id + "-back", id + "-on"), leave);
        Runnable update = () -> {
            Optional<String> correction = match.correction.get().map(StepBar::describe);
            text.setText(correction.or(() -> flying().map(this::describe)).orElse(""));
            setVisible(!text.getText().isEmpty());
            Ui.show(leave, correction.isPresent());
        };
        Ui.follow(update, match.correction, shot.replay, shot.age);
    }

    private Optional<StagedShot> flying() {
        boolean correcting = match.correction.get().isPresent();
        return shot.replay.get().filter(staged -> staged.flies() && !correcting);
    }

    private double tick() {
        return match.source.get().map(MatchSource::tick).orElse(1.0);
    }

    private static String describe(ShownMatch.OpenCorrection open) {
        int frames = open.made().frames();
        return frames == 0
                ? "Snaps to the server's state"
                : open.step() == 0
                        ? "Rewinds " + frames + " frames, to the server's state"
                        : "Resimulates frame " + open.step() + " of " + frames;
    }

    private String describe(StagedShot flight) {
        double age = shot.age.get();
        return age == 0
                ? "At the muzzle"
                : age <= flight.caughtUp() + ShotNarration.SAME_TIME
                        ? "Catch-up " + (int) Math.ceil(age / tick() - 1e-3) + " of "
                                + (int) Math.ceil(flight.caughtUp() / tick() - 1e-3)
                        : "Age " + ShotWords.millis(age);
    }

    private void first() {
        match.correction.get().ifPresentOrElse(open -> match.enter(open.made(), 0), () -> stepTo(0));
    }

    private void stepTo(double age) {
        shot.stepTo(age);
        stepped.run();
    }

    /** A projectile moves by whole ticks of its own flight. Those of its catch-up all lie in one tick of the server. */
    private void step(int way) {
        if (flying().isPresent()) {
            double ticks = shot.age.get() / tick();
            stepTo(tick() * Math.max(0, way > 0 ? Math.floor(ticks + 1e-3) + 1 : Math.ceil(ticks - 1e-3) - 1));
            return;
        }
        ShownMatch.OpenCorrection open = match.correction.get().orElse(null);
        int frame = open == null ? -1 : open.step() + way;
        if (open != null && frame >= 0 && frame <= open.made().frames()) {
            match.enter(open.made(), frame);
            return;
        }
        double now = bench.clock().time().get();
        String none = "There is no " + (way > 0 ? "later" : "earlier") + " correction to step through.";
        match.corrections().stream()
                .filter(other -> open == null
                        ? way * (other.time() - now) > -tick() / 2
                        : other.index() == open.made().index() + way)
                .min(Comparator.comparingDouble(other -> way * other.time()))
                .ifPresentOrElse(next -> match.enter(next, way > 0 ? 0 : next.frames()), () -> bench.say(none));
    }
}
