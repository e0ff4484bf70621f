package trajlab.ui.session;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import trajlab.audit.Cause;
import trajlab.audit.Finding;
import trajlab.audit.MachineShot;
import trajlab.audit.ShotEvidence;
import trajlab.files.Json;
import trajlab.playback.RecordedMatch;
import trajlab.session.ShotRecord;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.CommandControls;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.RepaintScheduler;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.units.TimeText;
import trajlab.ui.units.Units;

/** What the audit says of the chosen shot, with its figures. */
final class ShotDetails extends VBox {
    private final Workbench bench;
    private final PredictionLayer prediction;
    private final Label title = Ui.label("", "panel-title");
    private final VBox body = Ui.column("inspector-body shot-details");
    private final Choice<String> classes;
    private final Label gap = Ui.hint("");

    ShotDetails(Workbench bench, Commands commands, OpenMatch match, PredictionLayer prediction) {
        this.bench = bench;
        this.prediction = prediction;
        getStyleClass().add("panel");
        setMinWidth(200);
        classes = new Choice<>(
                () -> Stream.concat(
                                Stream.of(PredictionLayer.RECORDED),
                                PredictionLayer.withPresets(bench.project()).classes().names().stream())
                        .toList(),
                name -> name,
                prediction.choice()::set);
        classes.setId("predict-with");
        gap.setId("prediction-gap");
        prediction.choice().subscribe(classes::showValue);
        ScrollPane scroll = Ui.grow(new ScrollPane(body));
        scroll.setFitToWidth(true);
        getChildren()
                .addAll(
                        Ui.row(
                                "panel-header",
                                title,
                                Ui.spacer(),
                                CommandControls.toolbar(commands, "copy-finding", "save-clip", "save-page")),
                        scroll);
        new RepaintScheduler(() -> show(match))
                .follow(match.chosen(), match.snapshot(), bench.units(), bench.theme(), prediction.result());
    }

    /** A finding as text for a bug report. */
    static String report(Finding finding) {
        return "Shot " + finding.id() + " by " + finding.shot().shooter() + " at "
                + TimeText.withUnit(finding.evidence().time()) + ": "
                + finding.cause().key() + ". " + finding.explanation();
    }

    private void show(OpenMatch match) {
        Finding finding = match.chosen().get().orElse(null);
        title.setText(finding == null ? "Shot" : "Shot " + finding.id());
        if (finding == null) {
            body.getChildren().setAll(Ui.hint("Choose a shot in the list, or press N for the next disputed one."));
            match.snapshot()
                    .get()
                    .ifPresent(now -> Json.items(now.first().header().fields().get("notes"))
                            .forEach(note -> body.getChildren().add(Ui.hint(note.toString()))));
            return;
        }
        Label cause = Ui.label(finding.cause().key(), "sheet-title");
        cause.setId("shot-cause");
        cause.setGraphic(ShotWords.marker(finding).icon(bench.theme().get()));
        Label explanation = Ui.styled(Ui.hint(finding.explanation()), "explanation");
        explanation.setId("shot-explanation");
        body.getChildren().setAll(cause, explanation);
        if (PredictionLayer.recorded(finding).isPresent()) {
            gap.setText(
                    prediction
                            .result()
                            .get()
                            .map(result -> "The prediction stays within "
                                    + ShotWords.gap(result.gap(), bench.units().get()) + " of the recorded path for "
                                    + Units.time(result.until())
                                    + (finding.evidence().recording().level().isEmpty()
                                            ? ", up to its first bounce or its end."
                                            : "."))
                            .orElse(
                                    "The recording does not define this class. Choose a class to compare its prediction with the path."));
            body.getChildren()
                    .addAll(Ui.row("property", Ui.label("Predict with", "caption muted"), Ui.grow(classes)), gap);
        }
        facts(finding);
    }

    private void facts(Finding finding) {
        ShotRecord shot = finding.shot();
        Units units = bench.units().get();
        ShotEvidence evidence = finding.evidence();
        fact("Shooter", shot.shooter() + ", " + shot.weapon());
        fact(
                "Client saw",
                evidence.client().map(side -> ShotWords.verdict(side.verdict())).orElse("no record"));
        fact(
                "Server counted",
                evidence.server().map(side -> ShotWords.verdict(side.verdict())).orElse("no record"));
        fact("Miss", ShotWords.gap(finding.missDistance(), units));
        if (finding.headDistance() != finding.missDistance()) {
            fact("From the head", ShotWords.gap(finding.headDistance(), units));
        }
        evidence.server()
                .ifPresent(side -> fact(
                        "Rewound", shot.hasRewindTime() ? ShotWords.millis(shot.time() - shot.rewindTo()) : "unknown"));
        if (!Double.isNaN(finding.offset())) {
            fact("Client's delay", ShotWords.millis(finding.delay()));
        }
        finding.ping().ifPresent(ping -> fact("Ping", ShotWords.millis(ping)));
        if (finding.causes().size() > 1) {
            fact("Explained by", finding.causes().stream().map(Cause::key).collect(Collectors.joining(", ")));
        }
        fact("Not recorded", String.join(", ", finding.missing()));
        Stream.concat(evidence.server().stream(), evidence.client().stream())
                .filter(side -> !side.log().header().hasStandIns() && lacksPose(finding, side))
                .forEach(side -> body.getChildren()
                        .add(Ui.hint(RecordedMatch.title(side.log())
                                + " recorded no pose here, so the last pose or the rest pose is drawn.")));
    }

    private static boolean lacksPose(Finding finding, MachineShot side) {
        double time = side.shot().rewindTo();
        return Optional.ofNullable(finding.target())
                .map(target -> side.log().actor(target.actor()))
                .flatMap(actor -> finding.evidence().recording().figure(actor, time))
                .filter(figure -> figure.rig().size() > 1
                        && !side.log().hasTested(side.shot().id())
                        && !figure.hasPoseAt(time))
                .isPresent();
    }

    private void fact(String name, String value) {
        if (!value.isEmpty()) {
            Label text = new Label(value);
            text.setWrapText(true);
            text.setMinHeight(USE_PREF_SIZE);
            body.getChildren().add(Ui.row("property", Ui.label(name, "caption muted"), text));
        }
    }
}
