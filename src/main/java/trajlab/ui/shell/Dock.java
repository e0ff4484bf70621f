package trajlab.ui.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import trajlab.project.Problem;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Ui;
import trajlab.ui.timeline.TimelineView;
import trajlab.ui.timeline.Transport;

/** The tabs under the workspace, with the time controls beside them. */
final class Dock extends VBox {
    private final Workbench bench;
    private final HBox tabs = Ui.row("tabs");
    private final StackPane page = Ui.grow(new StackPane());
    private final Node transport;
    private final Workspace.Panel timeline;
    private final List<Workspace.Panel> common;
    private final Map<Workspace, Workspace.Panel> chosen = new HashMap<>();
    private final Label count = Ui.label("", "badge");
    private final Button problemsTab;
    private Optional<Workspace> workspace = Optional.empty();
    private List<Workspace.Panel> panels = List.of();
    private Subscription following = Subscription.EMPTY;

    Dock(Workbench bench, Commands commands, Consumer<Problem> reveal) {
        this.bench = bench;
        transport = Transport.bar(commands, bench.clock());
        timeline = new Workspace.Panel("Timeline", new TimelineView(bench.clock(), bench.theme()));
        common = List.of(
                new Workspace.Panel("Problems", new ProblemList(bench, reveal)),
                new Workspace.Panel("History", new HistoryList(bench.document())));
        getStyleClass().add("panel");
        setMinSize(0, 34);
        page.setMinHeight(0);
        // Centred, a panel that is too tall would cover the tabs.
        page.setAlignment(Pos.TOP_LEFT);
        getChildren().addAll(Ui.row("panel-header dock-header", tabs, Ui.spacer(), transport), page);
        problemsTab = tab(common.get(0));
        problemsTab.setContentDisplay(ContentDisplay.RIGHT);
        bench.problems().subscribe(problems -> {
            count.setText(Integer.toString(problems.size()));
            Ui.mark(count, "error", problems.stream().anyMatch(Problem::isError));
            problemsTab.setGraphic(problems.isEmpty() ? null : count);
        });
    }

    void showFor(Workspace front) {
        workspace = Optional.of(front);
        following.unsubscribe();
        // A workspace whose tabs change gives them as an observable list.
        following = front.panels() instanceof ObservableList<?> changing
                ? changing.subscribe(() -> showFor(front))
                : Subscription.EMPTY;
        Ui.show(transport, front.usesTime());
        panels = Stream.of(front.usesTime() ? List.of(timeline) : List.<Workspace.Panel>of(), front.panels(), common)
                .flatMap(List::stream)
                .toList();
        tabs.getChildren()
                .setAll(panels.stream()
                        .map(panel -> panel.equals(common.get(0)) ? problemsTab : tab(panel))
                        .toList());
        bench.clock().pause();
        show(Optional.ofNullable(chosen.get(front)).filter(panels::contains).orElse(panels.get(0)));
    }

    private Button tab(Workspace.Panel panel) {
        return Ui.tab("dock-" + panel.title().toLowerCase(Locale.ROOT), panel.title(), () -> show(panel));
    }

    void showProblems() {
        show(common.get(0));
    }

    void showHistory() {
        show(common.get(1));
    }

    void showNext() {
        int now = workspace.map(chosen::get).map(panels::indexOf).orElse(0);
        show(panels.get((now + 1) % panels.size()));
    }

    private void show(Workspace.Panel panel) {
        workspace.ifPresent(front -> chosen.put(front, panel));
        Ui.replace(page, panel.content());
        for (int i = 0; i < panels.size(); i++) {
            Ui.mark(tabs.getChildren().get(i), "selected", panels.get(i).equals(panel));
        }
    }
}
