package trajlab.ui.balance;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import trajlab.analysis.DisplayUnits;
import trajlab.analysis.GitRevisions;
import trajlab.analysis.ProjectVersions;
import trajlab.analysis.ResultTable;
import trajlab.analysis.Snapshots;
import trajlab.analysis.balance.KillChanges;
import trajlab.analysis.balance.LineUp;
import trajlab.analysis.balance.TestRange;
import trajlab.analysis.pins.ProjectComparison;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.TextFile;
import trajlab.project.Names;
import trajlab.project.Problem;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.ui.app.LatestOnlyExecutor;
import trajlab.ui.app.Samples;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.ResultTableView;
import trajlab.ui.controls.Ui;

/** Chooses the version to compare with, and says what has changed since. The sentences are worked out off the UI thread. */
final class ChangesPanel implements AutoCloseable {
    /** The range at which the penetration matrices are compared, in m. */
    private static final double MATRIX_RANGE = 10;

    final ResultTableView table = new ResultTableView("balance-changes", "Nothing has changed.");
    final Label headline = Ui.hint("");

    private record Source(String title, Runnable choose) {}

    private final BalanceState state;
    private final Workbench bench;
    private final LatestOnlyExecutor thread = new LatestOnlyExecutor("changes");
    private final Choice<Source> choice;
    private Optional<ProjectComparison> comparison = Optional.empty();

    ChangesPanel(BalanceState state) {
        this.state = state;
        bench = state.bench;
        choice = new Choice<>(
                this::sources, Source::title, source -> source.choose().run());
        choice.withAction("Another folder or table…", this::pickFile)
                .withAction("A git revision…", this::askRevision)
                .withAction("Take a snapshot…", this::takeSnapshot);
        choice.setId("balance-baseline");
        headline.setId("balance-headline");
        headline.setPadding(Insets.EMPTY);
    }

    Node chooser() {
        return choice;
    }

    private List<Source> sources() {
        return Stream.concat(
                        Stream.of(new Source("the last save", () -> use(Optional.empty()))),
                        Snapshots.names(bench.project()).stream()
                                .map(name -> new Source(
                                        "snapshot " + name,
                                        () -> use("snapshot " + name, Snapshots.open(bench.project(), name)))))
                .toList();
    }

    private void use(String title, Project older) {
        older.unreadFiles().stream().filter(Problem::isError).findFirst().ifPresent(problem -> {
            throw new BadInputException(title + ": " + problem.file(), problem.place(), problem.cause());
        });
        use(Optional.of(new BalanceState.Baseline(title, older)));
    }

    private void use(Optional<BalanceState.Baseline> baseline) {
        state.baseline = baseline;
        state.update();
    }

    private void pickFile() {
        bench.files()
                .open("Choose the project.json of another folder, or an older table", List.of("json", "csv"))
                .ifPresent(file -> use(
                        String.valueOf((ProjectFiles.isProject(file)
                                        ? ProjectFiles.folderOf(file).toAbsolutePath()
                                        : file)
                                .getFileName()),
                        ProjectVersions.of(bench.project(), file)));
    }

    private void askRevision() {
        ask(
                "Compare with a git revision",
                "A commit, a branch or a tag, such as HEAD~1 or main.",
                "HEAD",
                revision -> use("git " + revision, GitRevisions.open(bench.project(), revision)));
    }

    void takeSnapshot() {
        if (bench.project().isUntitled() || Samples.holds(bench.project().folder())) {
            bench.dialogs()
                    .tell(
                            "Take a snapshot",
                            "Save the project in a folder of your own first, as its snapshots are kept there.");
            return;
        }
        ask(
                "Take a snapshot",
                "This saves a copy of the project in its snapshots folder, to compare with later.",
                Names.free("Snapshot", Snapshots.names(bench.project())),
                name -> {
                    Snapshots.save(bench.project(), name);
                    use("snapshot " + name, Snapshots.open(bench.project(), name));
                });
    }

    private void ask(String title, String message, String initial, Consumer<String> receiver) {
        bench.dialogs().askText(title, message, initial, text -> {
            try {
                receiver.accept(text);
            } catch (BadInputException refusal) {
                throw new IllegalArgumentException(refusal.reason(), refusal);
            }
        });
    }

    void refresh() {
        choice.setText(state.baseline().title());
        BalanceState.Answer answer = state.answer.get();
        DisplayUnits units = bench.scale();
        TestRange now = answer.lineUp().range();
        Optional<TestRange> older = answer.before().map(LineUp::range);
        double distance = state.distance;
        thread.submit(
                () -> older.map(before -> {
                    // What is on show comes first, and then the other targets and the head.
                    List<KillChanges.Change> kills = Stream.concat(
                                    KillChanges.of(before, now, distance, units).stream(),
                                    KillChanges.of(before.project(), now.project(), distance, units).stream())
                            .distinct()
                            .toList();
                    return ProjectComparison.of(
                            before.project(), now.project(), bench.meshes().cache(), MATRIX_RANGE, kills, units);
                }),
                found -> {
                    comparison = found;
                    List<ProjectComparison.Change> changes =
                            found.map(ProjectComparison::changes).orElse(List.of());
                    table.show(found.map(ProjectComparison::figures).orElseGet(ResultTable::new), units);
                    headline.setText(
                            changes.isEmpty()
                                    ? "Nothing has changed."
                                    : changes.stream()
                                                    .filter(change ->
                                                            change.about().equals("kill"))
                                                    .findFirst()
                                                    .map(ProjectComparison.Change::words)
                                                    .orElse("No weapon's kills have changed.")
                                            + " The Changes tab lists " + DisplayUnits.count(changes.size(), "change")
                                            + ".");
                });
    }

    void exportMarkdown() {
        String text = comparison
                .orElseGet(() -> new ProjectComparison(List.of(), 0, 0))
                .markdown();
        bench.files().create("Export the changes", "changes.md").ifPresent(file -> {
            AtomicFile.write(file, TextFile.utf8(text).bytes());
            bench.say("Wrote " + file);
        });
    }

    boolean isIdle() {
        return thread.isIdle();
    }

    @Override
    public void close() {
        thread.close();
    }
}
