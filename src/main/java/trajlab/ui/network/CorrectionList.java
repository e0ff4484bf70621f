package trajlab.ui.network;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import trajlab.netsim.MatchRun;
import trajlab.netsim.replica.BodyCorrection;
import trajlab.netsim.replica.ClientLog;
import trajlab.netsim.replica.ReplicationMode;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RowTable;
import trajlab.ui.playback.CorrectionStep;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** The chosen client's corrections. Choosing one steps into it. */
final class CorrectionList extends RowTable<BodyCorrection> {
    private final BodyRuns runs;

    CorrectionList(Workbench bench, BodyRuns runs, Runnable frame) {
        super("corrections", "");
        this.runs = runs;
        setMinSize(120, 50);
        number(
                        "At (s)",
                        60,
                        one -> runs.run()
                                .map(run -> String.format(Locale.ROOT, "%.2f", run.timeOf(one.tick())))
                                .orElse(""))
                .setMinWidth(76);
        number("Frames", 56, one -> Integer.toString(one.frames())).setMinWidth(56);
        text(
                "Correction of",
                170,
                one -> runs.run()
                        .map(run -> cause(run, one, bench.units().get()))
                        .orElse(""));
        onChosen(correction -> {
            runs.client().ifPresent(client -> runs.enter(client, correction, 0));
            frame.run();
        });
        runs.dimWhileBusy(this);
        List.<ObservableValue<?>>of(runs.outcome, runs.player, runs.inside, runs.growth)
                .forEach(input -> input.addListener((value, before, after) -> follow()));
        bench.units().subscribe(units -> refresh());
    }

    static String describe(MatchRun run, BodyCorrection correction, Units units) {
        String bodies = correction.touched() + (correction.touched() == 1 ? " body" : " bodies");
        double grown = correction.steps().get(correction.frames()).shift(0);
        return cause(run, correction, units)
                + (correction.frames() > 0 && grown >= 0.001
                        ? " in frame " + correction.frame() + ", and " + rounded(grown, units) + " off by now"
                        : "")
                + ". "
                + (correction.frames() == 0
                        ? "Snaps " + bodies
                        : "Resimulates " + bodies + " for " + correction.frames() + " frames");
    }

    static String rounded(double length, Units units) {
        return units.format(Measure.LENGTH, Math.rint(1000 * length) / 1000);
    }

    private static String cause(MatchRun run, BodyCorrection correction, Units units) {
        BodyCorrection.Cause worst = correction.worst();
        return run.scenario().layout().body(worst.body()).name() + ": "
                + switch (worst.reason()) {
                    case EVENT ->
                        switch (correction
                                .steps()
                                .get(correction.frames())
                                .resimulated()
                                .get(0)
                                .phase()) {
                            case BROKEN -> "broken";
                            case ABSENT -> "removed";
                            case ATTACHED -> "attached";
                            case FIXED -> "appeared";
                            case AWAKE, ASLEEP -> "came loose";
                        };
                    case POSITION -> rounded(worst.error(), units) + " off";
                    case ROTATION -> "rotation";
                    case VELOCITY -> "velocity";
                    case REST -> "resting place";
                };
    }

    /** The index, within a step, of the body that differs most. */
    static int mostMoved(BodyCorrection.Step step) {
        return IntStream.range(0, step.replaced().size())
                .boxed()
                .max(Comparator.comparingDouble(step::shift))
                .orElse(0);
    }

    private void follow() {
        setAdvice(
                runs.run()
                                .filter(run -> run.scenario().mode() == ReplicationMode.INTERPOLATE)
                                .isPresent()
                        ? "A client that interpolates predicts nothing, so it has nothing to correct."
                        : "This client needed no correction. Shots, other players and lost inputs cause them.");
        show(runs.client().map(ClientLog::corrections).orElse(List.of()));
        select(runs.inside.get().map(CorrectionStep::correction));
    }
}
