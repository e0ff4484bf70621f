package trajlab.ui.inspector;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.RepaintScheduler;

/** A scroll pane for a form. It refreshes the form once a frame, and rebuilds it only when its rows change. */
class FormView extends ScrollPane {
    /** How to build a form. Two plans with equal shapes make the same rows for the same things. */
    record Plan(String subject, Object shape, Consumer<Form> build) {}

    private final Workbench bench;
    private final Supplier<Plan> planner;
    private final RepaintScheduler repaint = new RepaintScheduler(this::update);
    private Plan shown = new Plan("", "", form -> {});
    private Form form;

    FormView(Workbench bench, Supplier<Plan> planner, ObservableValue<?>... inputs) {
        this.bench = bench;
        this.planner = planner;
        form = new Form(bench);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        repaint.waitFor(bench.shots()::isIdle);
        repaint.follow(inputs);
        repaint.follow(
                bench.document().project(),
                bench.units(),
                bench.theme(),
                bench.meshes().version(),
                sceneProperty());
        repaint.follow(
                bench.shots().solution(), bench.problems(), bench.document().opened());
    }

    private void update() {
        if (getScene() == null) {
            return;
        }
        Plan plan = planner.get();
        boolean sameSubject = plan.subject().equals(shown.subject());
        if (!sameSubject || !plan.shape().equals(shown.shape())) {
            Optional<String> focused = Stream.iterate(getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                    .takeWhile(node -> !node.equals(this))
                    .map(Node::getId)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .filter(id -> sameSubject && isFocusWithin());
            double scrolled = sameSubject
                    ? getVvalue() * (form.getHeight() - getViewportBounds().getHeight())
                    : 0;
            shown = plan;
            form = new Form(bench);
            plan.build().accept(form);
            form.refresh();
            setContent(form);
            applyCss();
            layout();
            setVvalue(Math.max(
                    0,
                    scrolled
                            / Math.max(1, form.getHeight() - getViewportBounds().getHeight())));
            focused.map(id -> form.lookup("#" + id)).ifPresent(Node::requestFocus);
        }
        form.refresh();
    }
}
