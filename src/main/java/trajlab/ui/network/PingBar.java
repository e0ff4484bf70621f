package trajlab.ui.network;

import java.util.Locale;
import java.util.function.UnaryOperator;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import trajlab.analysis.DisplayUnits;
import trajlab.netsim.MatchRun;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.replica.ClientLog;
import trajlab.netsim.replica.ClientStats;
import trajlab.playback.ShotNarration;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;
import trajlab.ui.units.Measure;

/** The chosen player's ping as a slider, and how the run goes at that ping. One drag is one undo step. */
final class PingBar extends HBox {
    private static final double USUAL_MAX = 1000;

    private final Workbench bench;
    private final ShownRun runs;
    private final Slider slider = Ui.grow(new Slider(0, USUAL_MAX, 0));
    private final Choice<String> players;
    private final Label value = Ui.label("", "ping-value");
    private final Label score = Ui.label("", "outcome");
    private Object gesture = new Object();
    private boolean showing;

    PingBar(Workbench bench, ShownRun runs) {
        this.bench = bench;
        this.runs = runs;
        getStyleClass().add("ping-bar");
        setAlignment(Pos.CENTER_LEFT);
        players = new Choice<>(
                () -> runs.source().stream()
                        .flatMap(source -> source.machines().stream().skip(1))
                        .toList(),
                name -> name,
                runs.match.machine::set);
        players.setId("ping-player");
        players.setMinWidth(USE_PREF_SIZE);
        slider.setId("ping");
        slider.setBlockIncrement(10);
        slider.setMinWidth(100);
        Ui.tip(slider, "The round trip between this player and the server");
        score.setId("score");
        Label caption = Ui.label("Ping of", "panel-title");
        caption.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(caption, players, slider, value, score);
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> gesture = new Object());
        slider.valueProperty().subscribe((before, after) -> {
            if (!showing) {
                runs.chosen().ifPresent(this::setPing);
            }
        });
        Ui.follow(
                this::update,
                bench.document().project(),
                runs.outcome,
                runs.match.machine,
                runs.layout,
                runs.growth,
                runs.busy);
    }

    private void setPing(MatchScenario.Player player) {
        UnaryOperator<Entry> link = entry -> entry.with(NetworkFields.PING, Math.rint(slider.getValue()) / 1000);
        String id = player.entry().id();
        bench.document().edit("Set ping of " + player.name(), gesture, project -> project.edit(id, link));
    }

    private void update() {
        runs.chosen().ifPresent(player -> {
            // The project is ahead of the run while that is played again.
            Entry link = bench.project().find(player.entry().id()).orElse(player.entry());
            double ping = link.get(NetworkFields.PING);
            players.showValue(player.name());
            value.setText(ShotNarration.millis(ping));
            if (!slider.isValueChanging()) {
                showing = true;
                slider.setMax(Math.max(USUAL_MAX, 1000 * ping));
                slider.setValue(1000 * ping);
                showing = false;
            }
        });
        runs.run()
                .ifPresent(run -> score.setText(
                        runs.busy.get() && run.scenario().hasPhysics()
                                ? "Playing the scene again…"
                                : runs.client()
                                        .filter(any -> runs.showsOneClient())
                                        .map(client -> costs(run, client))
                                        .orElseGet(() -> fairness(run))));
    }

    private String costs(MatchRun run, ClientLog client) {
        ClientStats got = ClientStats.of(run, client);
        return DisplayUnits.count(got.corrections(), "correction") + "  ·  worst error "
                + bench.units().get().format(Measure.LENGTH, Math.rint(100 * got.largestError()) / 100)
                + String.format(Locale.ROOT, "  ·  %.1f kB/s", got.bytesDown() / 1000)
                + (got.jumps() == 0 ? "" : "  ·  " + got.jumpsMade() + " of " + got.jumps() + " jumps");
    }

    private static String fairness(MatchRun run) {
        MatchRun.Score got = run.score();
        // The score leaves out the shots that the end of the run cut off, but the list has them.
        long late = run.shots().stream()
                        .filter(shot -> !shot.isServers() && shot.seen().isPresent())
                        .count()
                - got.onTarget();
        if (got.onTarget() + got.hits() + late == 0) {
            return "No direct hit on a player";
        }
        return got.confirmed() + " of " + got.onTarget() + " shots on target count  ·  " + got.behindCover() + " of "
                + got.hits() + " hits behind cover" + (late == 0 ? "" : "  ·  " + late + " too late to score");
    }
}
