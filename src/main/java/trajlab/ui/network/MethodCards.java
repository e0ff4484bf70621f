package trajlab.ui.network;

import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import trajlab.netsim.RemoteProjectileMethod;
import trajlab.project.NetworkFields;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;

/** The ways of showing other players' projectiles, with what each would cost in this run. A click chooses one. */
final class MethodCards extends HBox {
    MethodCards(Workbench bench, ShownRun runs) {
        getStyleClass().add("method-cards");
        for (RemoteProjectileMethod method : RemoteProjectileMethod.values()) {
            String key = NetworkFields.choice(method);
            Label bytes = Ui.label("", "size");
            bytes.setId("bytes-" + key);
            Button card = Ui.styled(
                    Ui.grow(Ui.button(
                            "",
                            () -> bench.document()
                                    .edit(
                                            "Set remote projectiles",
                                            project -> project.withSettings(
                                                    settings -> settings.with(NetworkFields.REMOTE, key))))),
                    "card");
            card.setId("method-" + key);
            card.setAccessibleText(key);
            Label about = Ui.styled(Ui.hint(about(method)), "plain");
            about.prefWidthProperty()
                    .bind(widthProperty()
                            .divide(RemoteProjectileMethod.values().length)
                            .subtract(48));
            VBox content = Ui.column(
                    "property",
                    Ui.label(
                            Character.toUpperCase(key.charAt(0))
                                    + key.substring(1).replace("d-b", "d b"),
                            "panel-title"),
                    bytes,
                    about);
            card.setGraphic(new Group(content));
            card.setAlignment(Pos.TOP_LEFT);
            card.setMinSize(0, 0);
            card.setPrefWidth(100);
            card.setMaxHeight(Double.MAX_VALUE);
            getChildren().add(card);
            runs.outcome.subscribe(outcome -> {
                long cost =
                        outcome.run().map(run -> run.projectileBytes(method)).orElse(0L);
                bytes.setText(cost == 0 ? "No projectile flies" : String.format(Locale.ROOT, "%,d bytes", cost));
                Ui.mark(
                        card,
                        "selected",
                        bench.project().settings().get(NetworkFields.REMOTE).equals(key));
            });
        }
    }

    private static String about(RemoteProjectileMethod method) {
        return switch (method) {
            case INTERPOLATED -> "Sent in every snapshot. It hangs at the muzzle, and vanishes before it explodes.";
            case SPAWNED_BEHIND ->
                "Sent in every snapshot. It starts behind the shooter, and passes the muzzle on time.";
            case FAST_FORWARDED -> "Sent once. Each client flies it from its seed, and jumps it ahead to the present.";
            case MANAGER -> "Listed once in a snapshot. Each client flies it on its own delayed clock.";
        };
    }
}
