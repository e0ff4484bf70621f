package trajlab.ui.session;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import trajlab.analysis.ClusteredShare;
import trajlab.audit.AuditReport;
import trajlab.audit.AuditedMatch;
import trajlab.audit.Cause;
import trajlab.audit.Playtest;
import trajlab.audit.Playtest.Group;
import trajlab.audit.Playtest.MatchShot;
import trajlab.audit.PlaytestAudit;
import trajlab.project.Problem;
import trajlab.session.MatchFolders;
import trajlab.session.RecordingWarning;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.RowTable;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.shell.SplitPanes;

/** A folder of matches: its groups, a comparison of two builds, a map of disputes, and the way to each match and shot. */
final class PlaytestPane extends VBox {
    private static final String JOB = "Auditing the matches";
    private static final int WORST_SHOTS = 200;
    private static final double BAR = 130;

    private static final String NOTHING = "nothing else";

    private final Workbench bench;
    private final OpenMatch match;
    private final ObjectProperty<Optional<Playtest>> playtest = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty inFront = new SimpleBooleanProperty();
    private final StringProperty by = new SimpleStringProperty("match");
    private final StringProperty thenBy = new SimpleStringProperty(NOTHING);

    private final StringProperty level = new SimpleStringProperty("");
    private final Label headline = Ui.label("", "outcome");

    private final Label broken = Ui.hint("");
    private final RowTable<Group> groups = new RowTable<>("playtest-groups", "These matches have no shots.");
    private final RowTable<AuditedMatch> matches = new RowTable<>("playtest-matches", "");
    private final RowTable<MatchShot> worst = new RowTable<>("playtest-worst", "No shot is disputed.");
    private final DisputeMap map;
    private final Button all = Ui.button("Show all groups", this::showGroups);
    private final BuildComparisonBar builds = new BuildComparisonBar(playtest);
    private final Node levels;
    private Predicate<MatchShot> among = any -> true;

    private double widestShare = 1;
    private Path folder = Path.of("");

    private record Audited(Playtest playtest, List<RecordingWarning> passedOver) {}

    PlaytestPane(Workbench bench, OpenMatch match) {
        this.bench = bench;
        this.match = match;
        map = new DisputeMap(bench, this::enter);
        setId("playtest");
        Ui.styled(this, "panel");
        headline.setId("playtest-headline");

        groups.text("Group", 150, Group::title);
        groups.number("Matches", 80, group -> String.valueOf(group.matches()));
        groups.number("Shots", 60, group -> String.valueOf(group.shots()));
        groups.text(
                        "Disputed % (95% interval)",
                        BAR + 130, group -> group.share().words(), this::bar)
                .setComparator(Comparator.comparingDouble(group -> group.share().share()));
        groups.onChosen(group -> {
            showShots(group::has);
            Ui.show(all, true);
        });
        matches.text("Match", 130, AuditedMatch::name);
        matches.text("Tags", 100, one -> String.join(", ", one.tags().values()));
        matches.number("Disputed", 80, one -> one.count(Cause::isDisputed) + " of " + one.count(Cause::isCompared));
        wrapping(matches.text("Diagnosis", 400, PlaytestPane::diagnosis));
        matches.setFixedCellSize(USE_COMPUTED_SIZE);
        opensOnClick(matches, one -> enter(one, Optional.empty()));
        worst.text("Match", 130, one -> one.match().name());
        worst.text("Shot", 90, one -> one.shot().id());
        worst.number(
                "Miss",
                70,
                one -> ShotWords.gap(one.shot().missDistance(), bench.units().get()));
        worst.text("Cause", 130, one -> one.shot().cause().key());
        opensOnClick(worst, this::enter);
        levels = choice(playtest, "level", level, now -> now.values("map"));
        Node groupBy = Ui.header(
                "Group by",
                choice(playtest, "by", by, Playtest::keys),
                new Label("and"),
                choice(
                        playtest,
                        "then-by",
                        thenBy,
                        now -> Stream.concat(Stream.of(NOTHING), now.keys().stream())
                                .toList()));
        Region left = SplitPanes.of(
                bench.settings(),
                "playtest-groups",
                190,
                Side.TOP,
                titled(groupBy, groups),
                titled(Ui.header("Matches (click one to open it)"), matches));
        Region right = SplitPanes.of(
                bench.settings(),
                "playtest-worst",
                220,
                Side.BOTTOM,
                titled(Ui.header("Widest misses (click one to see it)"), worst),
                titled(Ui.header("Where disputes happen", levels), map.plot));
        Region grid = Ui.styled(
                Ui.grow(SplitPanes.of(bench.settings(), "playtest-map", 500, Side.RIGHT, right, left)),
                "playtest-grid");
        Button csv = Ui.button("Save CSV…", this::saveCsv);
        Button report = Ui.button("Save report…", this::saveReport);
        all.setId("playtest-all-groups");
        csv.setId("playtest-csv");
        report.setId("playtest-report");
        VBox notes = Ui.column("stack", builds.verdict, broken);
        notes.setPadding(new Insets(2, 8, 8, 8));
        getChildren()
                .addAll(
                        Ui.row(
                                "panel-tools playtest-header",
                                headline,
                                Ui.spacer(),
                                all,
                                Ui.button("Read again", () -> open(folder)),
                                csv,
                                report,
                                Ui.button("Close", this::close)),
                        builds.choices,
                        notes,
                        grid);
        Stream.of(by, thenBy).forEach(key -> key.subscribe((old, now) -> showGroups()));
        level.subscribe((old, now) -> showLevel());

        match.opened().subscribe((old, now) -> {
            inFront.set(false);
            if (match.paths().stream().noneMatch(file -> file.startsWith(folder))) {
                close();
            }
        });
    }

    BooleanProperty inFront() {
        return inFront;
    }

    ObservableValue<Boolean> isOpen() {
        return playtest.map(Optional::isPresent);
    }

    boolean isReading() {
        return bench.jobs().running().stream().anyMatch(job -> job.title().equals(JOB));
    }

    String title() {
        return Objects.toString(folder.getFileName(), "");
    }

    void open(Path path) {
        Path cache = bench.settings().folder().resolve("audit-cache");
        bench.jobs()
                .run(
                        JOB,
                        progress -> {
                            List<List<Path>> found = MatchFolders.matches(List.of(path));
                            return new Audited(
                                    new PlaytestAudit(Double.NaN, cache, (one, findings) -> Map.of())
                                            .run(found, progress),
                                    MatchFolders.passedOver(List.of(path), found));
                        },
                        result -> show(path, namedByFolder(result.playtest(), path), result.passedOver()),
                        () -> bench.say("Stopped. The matches audited so far are cached"));
    }

    void close() {
        inFront.set(false);
        playtest.set(Optional.empty());
        map.showLevelOf(Optional.empty());
        if (match.snapshot().get().isEmpty()) {
            bench.showProblems(Optional.empty());
        }
    }

    private void show(Path path, Playtest now, List<RecordingWarning> passedOver) {
        close();
        match.clear();
        folder = path.toAbsolutePath().normalize();
        String first = now.tags().contains("build")
                ? "build"
                : now.tags().stream().findFirst().orElse("");
        by.set(first.isEmpty() ? "ping" : first);
        thenBy.set(NOTHING);

        level.set(now.values("map").stream().findFirst().orElse(""));
        playtest.set(Optional.of(now));
        headline.setText(now.headline());
        broken.setText(now.broken().stream()
                .limit(3)
                .map(one -> "Not read: " + one.reason())
                .collect(Collectors.joining("\n")));
        bench.showProblems(Optional.of(new Workbench.RecordingProblems(
                SessionWorkspace.NAME,
                folder,
                Stream.concat(
                                now.broken().stream()
                                        .map(one -> Problem.warning(one.files().get(0), "", one.reason(), "")),
                                passedOver.stream().map(RecordingWarning::asProblem))
                        .toList())));
        Ui.show(broken, !now.broken().isEmpty());

        Ui.show(levels, now.values("map").size() > 1);
        builds.show(first);
        showGroups();
        showLevel();
        inFront.set(true);
    }

    private List<String> keys() {
        return Stream.of(by.get(), thenBy.get())
                .filter(key -> !key.equals(NOTHING))
                .distinct()
                .toList();
    }

    private void showGroups() {
        playtest.get().ifPresent(now -> {
            List<Group> found = now.groups(keys());
            widestShare = found.stream()
                    .mapToDouble(group -> group.share().high())
                    .filter(Double::isFinite)
                    .reduce(0.01, Math::max);
            groups.select(Optional.empty());
            groups.show(found);
            Ui.show(all, false);
            showShots(any -> true);
        });
    }

    /** The share as a bar, with its interval as a line across it. */
    private Node bar(Group group) {
        Pane bar = new Pane();
        bar.setMinSize(BAR, 10);
        bar.setMaxSize(BAR, 10);
        ClusteredShare share = group.share();
        double scale = BAR / widestShare;
        if (!Double.isNaN(share.share())) {
            Rectangle interval = new Rectangle(scale * share.low(), 4, scale * (share.high() - share.low()), 2);
            interval.setStyle("-fx-fill: -lab-text;");
            bar.getChildren()
                    .addAll(Ui.styled(new Rectangle(Math.max(1, scale * share.share()), 10), "share-bar"), interval);
        }
        return bar;
    }

    private void showShots(Predicate<MatchShot> wanted) {
        among = wanted;
        playtest.get().ifPresent(now -> {
            matches.show(now.matches().stream()
                    .filter(one -> groups.getSelectionModel().isEmpty()
                            || one.shots().stream().anyMatch(shot -> wanted.test(new MatchShot(one, shot))))
                    .toList());
            worst.show(now.worst(wanted, WORST_SHOTS));
            map.show(now, among.and(this::isInLevel));
        });
    }

    private void showLevel() {
        map.showLevelOf(playtest.get()
                .flatMap(now -> now.shots().filter(this::isInLevel).findFirst()));
        showShots(among);
    }

    private boolean isInLevel(MatchShot one) {
        return one.match().tags().getOrDefault("map", level.get()).equals(level.get());
    }

    /** Matches that share a name take that of their folder, which says more than a number. */
    private static Playtest namedByFolder(Playtest audited, Path root) {
        Path base = root.toAbsolutePath().normalize();
        Function<AuditedMatch, String> stem = one -> one.name().replaceFirst(" #\\d+$", "");
        Map<String, Long> counts =
                audited.matches().stream().collect(Collectors.groupingBy(stem, Collectors.counting()));
        return Playtest.of(
                audited.matches().stream()
                        .map(one -> Optional.ofNullable(one.paths().get(0).getParent())
                                .filter(home -> counts.getOrDefault(stem.apply(one), 0L) > 1)
                                .filter(home -> home.startsWith(base) && !home.equals(base))
                                .map(home -> one.named(
                                        base.relativize(home).toString().replace('\\', '/')))
                                .orElse(one))
                        .toList(),
                audited.broken());
    }

    private static String diagnosis(AuditedMatch one) {
        return String.join("\n", one.faults());
    }

    private static void wrapping(TableColumn<AuditedMatch, AuditedMatch> column) {
        column.setCellFactory(owner -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable AuditedMatch one, boolean empty) {
                super.updateItem(one, empty);
                setWrapText(true);
                setText(one == null ? null : diagnosis(one));
            }

            @Override
            protected double computePrefHeight(double width) {
                return super.computePrefHeight(column.getWidth());
            }
        });
    }

    private void enter(MatchShot one) {
        enter(one.match(), Optional.of(one.shot().id()));
    }

    private void enter(AuditedMatch one, Optional<String> shot) {
        match.open(one.paths(), one.index(), shot);
    }

    private static <T> void opensOnClick(RowTable<T> table, Consumer<T> open) {
        table.setRowFactory(owner -> {
            TableRow<T> row = new TableRow<>();
            row.setOnMouseClicked(event -> Optional.ofNullable(row.getItem()).ifPresent(open));
            return row;
        });
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(table.getSelectionModel().getSelectedItem()).ifPresent(open);
            }
        });
    }

    static Choice<String> choice(
            ObservableValue<Optional<Playtest>> playtest,
            String id,
            StringProperty value,
            Function<Playtest, List<String>> options) {
        Choice<String> choice =
                new Choice<>(() -> playtest.getValue().map(options).orElse(List.of()), name -> name, value::set);
        choice.setId("playtest-" + id);
        value.subscribe(choice::showValue);
        return choice;
    }

    private static Region titled(Node header, Region content) {
        VBox panel = Ui.column("panel", header, Ui.grow(content));
        panel.setMinSize(0, 0);
        return panel;
    }

    private void saveCsv() {
        save("Save a row for each shot", "shots.csv", Playtest::writeCsv);
    }

    private void saveReport() {
        save(
                "Save the audit",
                "playtest.html",
                (now, page) -> AuditReport.save(page, now, keys(), builds.comparison()));
    }

    private void save(String title, String name, BiConsumer<Playtest, Path> writer) {
        playtest.get()
                .ifPresent(now -> bench.files().create(title, name).ifPresent(file -> {
                    writer.accept(now, file);
                    bench.say("Saved " + file);
                }));
    }
}
