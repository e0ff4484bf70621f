package trajlab.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import trajlab.audit.Cause;
import trajlab.audit.Finding;
import trajlab.audit.WhatIf;
import trajlab.files.Json;
import trajlab.playback.MatchSource;
import trajlab.rewind.RewindRule;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.CommitField;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;

/** Judges the whole recording again under another preset, cap or offset, and lists the verdicts that flip. */
final class WhatIfPanel extends VBox implements AutoCloseable {
    private static final String RECORDED = "As recorded";

    private final OpenMatch match;
    private final ObjectProperty<String> preset = new SimpleObjectProperty<>(RECORDED);
    private final ObjectProperty<Optional<Double>> cap = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Double>> offset = new SimpleObjectProperty<>(Optional.empty());
    private final ListView<WhatIf.Flip> flips = Ui.grow(new ListView<>());
    private final Label outcome = Ui.hint("");
    private final LatestOnlyExecutor judge = new LatestOnlyExecutor("what-if");

    WhatIfPanel(OpenMatch match, FocusedShot focus) {
        this.match = match;
        Choice<String> presets = new Choice<>(
                () -> Stream.concat(Stream.of(RECORDED), rules().map(RewindRule::name))
                        .toList(),
                name -> name,
                preset::set);
        presets.setId("what-if-preset");
        preset.subscribe(presets::showValue);
        outcome.setId("what-if-outcome");
        VBox form = Ui.column(
                "inspector-body what-if",
                Ui.property("Rewind as", presets),
                Ui.property("Cap (ms)", millis("what-if-cap", cap, 0, "as recorded")),
                Ui.property("Offset (ms)", millis("what-if-offset", offset, -10_000, "0")),
                outcome);
        flips.setId("flips");
        flips.setCellFactory(list -> Ui.cell(WhatIfPanel::row));
        flips.getSelectionModel().selectedItemProperty().subscribe(flip -> {
            if (flip != null) {
                match.visit(flip.finding());
                focus.tryOnArrival(flip.rewindTo());
            }
        });
        getChildren().addAll(form, flips);
        match.opened().subscribe(opened -> {
            preset.set(RECORDED);
            cap.set(Optional.empty());
            offset.set(Optional.empty());
        });
        new RepaintScheduler(this::judge).follow(match.snapshot(), preset, cap, offset);
    }

    boolean isIdle() {
        return judge.isIdle();
    }

    private Stream<RewindRule> rules() {
        return RewindRule.presets(
                1 / match.shown.source.get().map(MatchSource::tick).orElse(1 / 60.0))
                .stream();
    }

    private static CommitField millis(
            String id, ObjectProperty<Optional<Double>> seconds, double least, String prompt) {
        CommitField field = new CommitField();
        field.setId(id);
        field.setPromptText(prompt);
        seconds.subscribe(value ->
                field.showText(value.map(some -> Units.digits(1000 * some, 6)).orElse("")));
        field.onCommit(text -> {
            // A bare number is milliseconds here.
            double value = text.isBlank()
                    ? 0
                    : Units.METRES.parse(Measure.TIME, text) / (text.matches(".*\\p{L}\\s*") ? 1 : 1000);
            if (value < least / 1000 || value > 10) {
                throw new IllegalArgumentException("It must be from " + Json.number(least) + " to 10000 ms.");
            }
            seconds.set(text.isBlank() ? Optional.empty() : Optional.of(value));
        });
        return field;
    }

    private static Node row(WhatIf.Flip flip) {
        Finding finding = flip.finding();
        String effect = flip.agrees()
                ? "now agrees"
                : finding.cause() == Cause.AGREED
                        ? "now disputed"
                        : finding.cause().isDisputed() ? "still disputed" : "";
        return new VBox(
                Ui.row(
                        "entry",
                        Ui.grow(new Label(finding.id())),
                        Ui.label(effect, flip.agrees() ? "outcome" : "warning")),
                Ui.label(
                        ShotWords.verdict(finding.serverVerdict()) + "  →  " + ShotWords.verdict(flip.verdict()),
                        "muted"));
    }

    private void judge() {
        WhatIf.Rewind rule = rules().filter(one -> one.name().equals(preset.get()))
                .findFirst()
                .map(WhatIf.Rewind::by)
                .orElse(WhatIf.Rewind.RECORDED);
        WhatIf.Rewind capped =
                cap.get().map(seconds -> rule.capped(seconds, match.findings())).orElse(rule);
        WhatIf.Rewind rewind = offset.get().map(capped::shifted).orElse(capped);
        boolean asked = !preset.get().equals(RECORDED)
                || cap.get().isPresent()
                || offset.get().isPresent();
        List<Finding> findings = asked ? match.findings() : List.of();
        outcome.setText(asked ? "Auditing…" : "");
        flips.setPlaceholder(Ui.hint(
                asked
                        ? "No verdict flips."
                        : "Choose another way to rewind, and the verdicts that would flip are listed here."));
        judge.submit(
                () -> match.shown.attempt(() -> WhatIf.flips(findings, rewind)).orElse(List.of()), found -> {
                    flips.getSelectionModel().clearSelection();
                    flips.getItems().setAll(found);
                    outcome.setText(
                            !asked
                                    ? ""
                                    : "Verdicts that flip: " + found.size() + ". Now agreed: "
                                            + found.stream()
                                                    .filter(WhatIf.Flip::agrees)
                                                    .count() + ". Now disputed: "
                                            + found.stream()
                                                    .filter(flip ->
                                                            flip.finding().cause() == Cause.AGREED)
                                                    .count()
                                            + ".");
                });
    }

    @Override
    public void close() {
        judge.close();
    }
}
