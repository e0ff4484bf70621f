package trajlab.ui.network;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import org.kordamp.ikonli.feather.Feather;
import trajlab.analysis.DisplayUnits;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.fairness.FairnessSweep;
import trajlab.netsim.fairness.RecordedPings;
import trajlab.netsim.fairness.SweptSetting;
import trajlab.project.NetworkFields;
import trajlab.session.MatchFileFinder;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.CommitField;
import trajlab.ui.controls.ResultTableView;
import trajlab.ui.controls.Ui;
import trajlab.ui.lab.OptionsForm;
import trajlab.ui.units.Measure;

/** Sets the shooter's lost hits against the victim's hits behind cover, over a setting. A click applies a value. */
final class FairnessPanel extends SweepPanel<FairnessSweep.Point> {
    private final Workbench bench;

    private final ResultTableView table = new ResultTableView("fairness-table", "");
    private final OptionsForm options;
    private final Label advice = Ui.hint("");
    private SweptSetting setting = SweptSetting.CAP;
    private List<Double> pings = FairnessSweep.USUAL_PINGS;
    private double aimError = FairnessSweep.USUAL_AIM_ERROR;
    private double reaction = FairnessSweep.USUAL_REACTION;

    FairnessPanel(Workbench bench, ShownRun runs) {
        super(
                runs,
                "When the scene has a shooter, this chart shows how fair each value of a setting is.",
                "fairness-chart");
        this.bench = bench;

        setId("fairness");
        options = new OptionsForm(bench, "fairness", this::update);
        options.choice(
                "Vary",
                "The setting to sweep.",
                () -> List.of(SweptSetting.values()),
                SweptSetting::title,
                () -> setting,
                chosen -> setting = chosen);
        options.add(pingsRow());
        options.number(
                "Aim error",
                "The standard deviation of each shooter's aim.",
                Measure.ANGLE,
                0,
                30,
                () -> aimError,
                v -> aimError = v);
        options.number(
                "Reaction time",
                "Each shot is delayed by a random time, up to this.",
                Measure.LATENCY,
                0,
                2,
                () -> reaction,
                v -> reaction = v);
        options.add(advice);
        ScrollPane form = new ScrollPane(options);
        form.setFitToWidth(true);
        form.setMinWidth(260);
        form.setPrefWidth(260);
        table.setMinWidth(460);
        table.setPrefWidth(520);
        plots.get(0).setPrefWidth(420);
        row.getChildren().add(0, form);
        row.getChildren().add(Ui.grow(table));
        plots.get(0)
                .setOnMouseClicked(event -> plots.get(0)
                        .frame()
                        .ifPresent(frame -> applyNearest(frame.x().value(event.getX()))));
        plots.get(0).setCursor(Cursor.HAND);
    }

    private Node pingsRow() {
        CommitField field = new CommitField();
        field.setId("fairness-pings");
        field.onCommit(text -> {
            pings = parsed(text);
            update();
        });
        options.onRefresh(() -> field.showText(
                pings.stream().map(ping -> DisplayUnits.digits(1000 * ping, 4)).collect(Collectors.joining(" "))));
        Button open = Ui.iconButton(Feather.FOLDER, "Take the pings from a recording", this::readPings);
        open.setId("fairness-pings-from");
        Label caption = Ui.label("Pings (ms)", "caption");
        Ui.tip(caption, "The players' round-trip times. Each run gives every player one of these at random.");
        return Ui.row("property", caption, Ui.grow(field), open);
    }

    private static List<Double> parsed(String text) {
        List<String> words = Pattern.compile("[\\s,;]+")
                .splitAsStream(text.strip())
                .filter(word -> !word.equalsIgnoreCase("ms"))
                .toList();
        if (words.isEmpty()
                || !words.stream()
                        .allMatch(word -> word.matches("\\d{1,4}(\\.\\d+)?") && Double.parseDouble(word) <= 2000)) {
            throw new IllegalArgumentException("Type pings from 0 to 2000 ms, such as 30 60 120.");
        }
        return words.stream().map(word -> Double.parseDouble(word) / 1000).toList();
    }

    private void readPings() {
        double delay = runs.run()
                .map(run -> SweptSetting.INTERPOLATION_DELAY.in(run.scenario()) / 1000)
                .orElse(0.0);
        bench.files()
                .open("Open a recording", List.of("jsonl", "gz"))
                .ifPresent(file -> bench.jobs()
                        .run(
                                "Reading pings",
                                progress -> RecordedPings.read(MatchFileFinder.of(file, List.of()), delay),
                                found -> {
                                    pings = found;
                                    update();
                                },
                                () -> {}));
    }

    private FairnessSweep sweep() {
        return new FairnessSweep(setting, setting.usualValues(), pings, aimError, reaction, FairnessSweep.USUAL_RUNS);
    }

    @Override
    int pointCount() {
        return setting.usualValues().size();
    }

    @Override
    void update() {
        options.refresh();
        FairnessSweep sweep = sweep();
        // Neither the swept setting nor the scene's own pings change the result, so applying a value starts no new
        // sweep.
        Optional<MatchScenario> scenario = runs.run()
                .map(run -> setting.set(run.scenario(), setting.usualValues().get(0))
                        .withLinks(player -> true, link -> link.without(NetworkFields.PING)));
        sweep(scenario.map(played -> List.of(sweep, runs.inputsOf(played))), (add, stopped) -> {
            try {
                sweep.run(scenario.orElseThrow(), add, share -> {
                    if (stopped.getAsBoolean()) {
                        throw new CancellationException();
                    }
                });
            } catch (CancellationException overtaken) {
                // A newer sweep has begun.
            }
        });
    }

    private void applyNearest(double x) {
        points.stream()
                .map(FairnessSweep.Point::value)
                .min(Comparator.comparingDouble(value -> Math.abs(value - x)))
                .ifPresent(value -> runs.run()
                        .ifPresent(run -> bench.document()
                                .edit(
                                        "Set " + setting.title().toLowerCase(Locale.ROOT) + " to "
                                                + setting.words(value),
                                        project -> setting.apply(project, run.scenario(), value))));
    }

    @Override
    void draw() {
        plots.get(0).show(sweep().chart(points));
        table.show(sweep().summary(points), bench.scale());
        advice.setText(runs.run()
                .map(run -> "Now " + setting.words(setting.in(run.scenario()))
                        + ". Click the chart to apply another value.")
                .orElse(""));
    }
}
