package trajlab.ui.balance;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import trajlab.analysis.balance.AimModel;
import trajlab.analysis.balance.BalanceChart;
import trajlab.analysis.balance.Engagement;
import trajlab.analysis.balance.KillCurve;
import trajlab.analysis.balance.LineUp;
import trajlab.project.Entry;
import trajlab.project.Project;
import trajlab.project.TableRole;
import trajlab.project.Targets;
import trajlab.ui.app.Workbench;

/** What the Balance workspace is asked, and its ideal answers. They follow every edit while it is in front. It has no nodes. */
final class BalanceState {
    /** An older version of the project, with the words that name it. */
    record Baseline(String title, Project project) {}

    /** The line-up, and that of the version that it is compared with. */
    record Answer(LineUp lineUp, Optional<LineUp> before) {}

    final Workbench bench;
    final ObjectProperty<Answer> answer;
    /** The id of the weapon that is edited. */
    final StringProperty chosenId = new SimpleStringProperty("");

    String target = "";
    String zone = TableRole.DEFAULT_ROW;
    String wall = "";
    double thickness = 0.1;
    double distance = 100;
    boolean expected;
    AimModel aim = AimModel.USUAL;
    BalanceChart.Value charted = BalanceChart.Value.TIME;
    /** Empty stands for the project as it was last saved. */
    Optional<Baseline> baseline = Optional.empty();

    BalanceState(Workbench bench) {
        this.bench = bench;
        Project none = Project.untitled();
        answer = new SimpleObjectProperty<>(
                new Answer(LineUp.of(none, Engagement.usual(none), distance, Optional.empty()), Optional.empty()));
        List.<ObservableValue<?>>of(
                        bench.document().project(), bench.document().saved(), bench.workspace(), bench.units())
                .forEach(input -> input.addListener((value, before, after) -> update()));
        bench.document().project().subscribe((before, after) -> {
            if (!before.folder().equals(after.folder())) {
                baseline = Optional.empty();
                zone = TableRole.DEFAULT_ROW;
                wall = "";
                update();
            }
        });
    }

    boolean isInFront() {
        return bench.workspace().get().equals(BalanceWorkspace.NAME);
    }

    LineUp lineUp() {
        return answer.get().lineUp();
    }

    Entry target() {
        return Targets.named(bench.project(), target)
                .orElse(Targets.all(bench.project()).get(0));
    }

    Baseline baseline() {
        return baseline.orElseGet(
                () -> new Baseline("the last save", bench.document().saved().get()));
    }

    /** The chosen weapon, or else the first. */
    Optional<KillCurve> chosen() {
        List<KillCurve> curves = lineUp().curves();
        return curves.stream()
                .filter(curve -> curve.weapon().id().equals(chosenId.get()))
                .findFirst()
                .or(() -> curves.stream().findFirst());
    }

    /** Works the answer out again. Only the weapons whose values have changed are fired. */
    void update() {
        if (isInFront()) {
            Engagement engagement = new Engagement(target(), zone, wall, thickness);
            Answer last = answer.get();
            LineUp now = LineUp.of(bench.project(), engagement, distance, Optional.of(last.lineUp()));
            Project older = baseline().project();
            answer.set(new Answer(
                    now,
                    older.equals(bench.project())
                            ? Optional.empty()
                            : Optional.of(LineUp.of(
                                    older,
                                    engagement.in(older),
                                    distance,
                                    last.before().or(() -> Optional.of(last.lineUp()))))));
        }
    }
}
