package trajlab.ui.network;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Ui;
import trajlab.ui.scene.SceneWorkspace;
import trajlab.ui.tools.DuelTemplate;

/** Stands in for the views while there is no run: it says why, and how to start one. */
final class RunNotice {
    private static final String ADVICE =
            "A duel adds a floor, cover, two players and a rifle. To use your own scene, add two characters and a launcher that one of them owns. To see physics objects replicate, make an object dynamic or destructible.";

    private RunNotice() {}

    static Node of(Workbench bench, RunScheduler runs) {
        Label title = new Label();
        Label text = Ui.hint("");
        HBox actions = Ui.row(
                "answers",
                Ui.styled(Ui.button("Add a duel", () -> DuelTemplate.addTo(bench)), "primary"),
                Ui.button("Go to the scene", () -> bench.workspace().set(SceneWorkspace.NAME)));
        Samples.named("lag-compensation")
                .ifPresent(folder -> actions.getChildren()
                        .add(Ui.button("Open the sample", () -> bench.storage().openSample(folder))));
        Node card = Ui.notice("network-notice", title, text, actions);
        Runnable update = () -> {
            RunScheduler.Outcome last = runs.outcome.get();
            // The last outcome says nothing of a scene that is still being played.
            boolean waiting = runs.busy.get()
                    || last.opened() != bench.document().opened().get();
            boolean refused = !waiting && !last.refusal().isEmpty();
            String idle = refused ? "These settings cannot be played" : "Nobody shoots yet";
            title.setText(waiting ? "Playing the scene…" : idle);
            text.setText(waiting ? "" : refused ? last.refusal() : ADVICE);
            Ui.mark(title, "error", refused);
            Ui.show(actions, !waiting && !refused);
            card.setVisible(last.run().isEmpty());
        };
        Ui.follow(update, runs.outcome, runs.busy, bench.document().opened());
        return card;
    }
}
