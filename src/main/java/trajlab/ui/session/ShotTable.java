package trajlab.ui.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import trajlab.audit.Audit;
import trajlab.audit.Diagnosis;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;
import trajlab.ui.app.Workbench;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.RowTable;
import trajlab.ui.controls.Ui;
import trajlab.ui.playback.ShotWords;
import trajlab.ui.units.TimeText;
import trajlab.ui.units.Units;

/** The recording's shots, to filter and sort. Choosing one goes to it. */
final class ShotTable extends VBox {
    /** The list begins with this many faults, and Summary has them all. */
    private static final int MAX_FAULTS = 3;

    private final Workbench bench;
    private final OpenMatch match;
    private final RowTable<Finding> table = new RowTable<>("session-shots", "");
    private final CustomTextField search = new CustomTextField();
    private final Label count = Ui.label("", "hint");
    private final VBox faults = Ui.column("diagnosis-strip");
    private final Map<String, Consumer<Filter>> choosers = new HashMap<>();
    private final Map<String, Filter> filters = new HashMap<>();
    private final TableColumn<Finding, Finding> causes;
    private final TableColumn<Finding, Finding> weapons;

    /** A recording without clients has one cause, so its weapons are listed instead. */
    private boolean byWeapon;

    private record Filter(String title, Predicate<Finding> test) {}

    ShotTable(Workbench bench, OpenMatch match) {
        this.bench = bench;
        this.match = match;
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        count.setId("session-count");
        table.number("Time", 56, shot -> TimeText.of(shot.evidence().time()))
                .setComparator(
                        Comparator.comparingDouble(shot -> shot.evidence().time()));
        table.text("Player", 60, shot -> shot.shot().shooter());
        causes = table.text(
                "Cause",
                130,
                this::kind,
                shot -> ShotWords.marker(shot).icon(bench.theme().get()));
        table.number(
                "Miss",
                60,
                shot -> ShotWords.gap(shot.missDistance(), bench.units().get()));
        table.text("Target", 68, ShotTable::target);
        table.text("Hitbox", 74, ShotTable::hitbox);
        weapons = table.text("Weapon", 90, shot -> shot.shot().weapon());
        table.onChosen(match::visit);
        table.getItems().subscribe(this::recount);
        search.setId("session-search");
        search.setPromptText("Search, or go to 1:23 or tick 500");
        Ui.tip(search, "Part of a shot's name, player, weapon or cause; or a time such as 1:23, tick 500 or round 2.");
        search.setOnAction(event -> moment().ifPresent(this::goTo));
        search.setLeft(Ui.styled(new FontIcon(Feather.SEARCH), "search-icon"));
        search.textProperty().subscribe((before, after) -> fill());
        getChildren()
                .addAll(
                        faults,
                        Ui.row("panel-tools shot-search", Ui.grow(search), narrow(choice("miss", this::misses))),
                        Ui.row(
                                "panel-tools",
                                choice("cause", this::causes),
                                narrow(choice(
                                        "player",
                                        () -> valuesOf(shot -> shot.shot().shooter())))),
                        Ui.row(
                                "panel-tools",
                                choice("target", () -> valuesOf(ShotTable::target)),
                                choice("hitbox", () -> valuesOf(ShotTable::hitbox)),
                                choice(
                                        "weapon",
                                        () -> valuesOf(shot -> shot.shot().weapon()))),
                        Ui.grow(table),
                        count);
        match.opened().subscribe(opened -> search.clear());
        faults.setId("session-diagnosis");
        match.snapshot().subscribe(now -> {
            fill();
            showFaults(now.map(AuditedRecording::diagnosis).orElse(List.of()));
        });
        match.chosen().subscribe(table::select);
        bench.theme().subscribe(theme -> table.refresh());
        bench.units().subscribe(units -> table.refresh());
    }

    private void showFaults(List<Diagnosis> diagnosis) {
        faults.getChildren().clear();
        for (Diagnosis fault : diagnosis.subList(0, Math.min(MAX_FAULTS, diagnosis.size()))) {
            Hyperlink headline = new Hyperlink(fault.headline());
            headline.setWrapText(true);
            headline.setMinHeight(USE_PREF_SIZE);
            headline.setOnAction(event -> {
                Objects.requireNonNull(choosers.get("cause"))
                        .accept(new Filter(fault.title(), shot -> isOf(fault.title(), shot)));
                match.visit(fault.shots().get(0));
            });
            Ui.tip(headline, fault.details() + " Click to list its shots.");
            faults.getChildren().add(headline);
            if (faults.getChildren().size() == 1) {
                faults.getChildren().add(Ui.styled(Ui.hint(fault.details()), "plain"));
            }
        }
        Ui.show(faults, !diagnosis.isEmpty());
    }

    /** A fault is looked up by its title, since the recording may have been judged again since it was chosen. */
    private boolean isOf(String fault, Finding shot) {
        return shot.cause().isDisputed()
                && match.snapshot().get().stream()
                        .flatMap(now -> now.diagnosis().stream())
                        .anyMatch(
                                one -> one.title().equals(fault) && one.shots().contains(shot));
    }

    void showLatest() {
        shown().stream()
                .max(Comparator.comparingDouble(shot -> shot.evidence().time()))
                .ifPresent(table::scrollTo);
    }

    /** The shots that pass the filters, in the order of the list. */
    List<Finding> shown() {
        return table.getItems();
    }

    private Choice<Filter> choice(String name, Supplier<Stream<Filter>> options) {
        Filter any = new Filter("Any " + name, shot -> true);
        List<Choice<Filter>> self = new ArrayList<>();
        Consumer<Filter> choose = filter -> {
            filters.put(name, filter);
            self.get(0).showValue(filter);
            fill();
        };
        self.add(Ui.grow(
                new Choice<>(() -> Stream.concat(Stream.of(any), options.get()).toList(), Filter::title, choose)));
        self.get(0).setId("filter-" + name);
        choosers.put(name, choose);
        match.opened().subscribe(opened -> choose.accept(any));
        return self.get(0);
    }

    private static Choice<Filter> narrow(Choice<Filter> choice) {
        choice.setMinWidth(108);
        choice.setMaxWidth(108);
        return choice;
    }

    private Stream<Filter> causes() {
        return Stream.concat(
                Stream.of(new Filter("Disputed", shot -> shot.cause().isDisputed())),
                Audit.summary(match.findings()).keySet().stream()
                        .map(cause -> new Filter(cause.key(), shot -> shot.cause() == cause)));
    }

    private Stream<Filter> valuesOf(Function<Finding, String> column) {
        return match.findings().stream()
                .map(column)
                .filter(value -> !value.isEmpty())
                .distinct()
                .sorted()
                .map(value -> new Filter(value, shot -> column.apply(shot).equals(value)));
    }

    private static String target(Finding shot) {
        return Optional.ofNullable(shot.target()).map(HitTarget::actor).orElse("");
    }

    private static String hitbox(Finding shot) {
        return Optional.ofNullable(shot.target()).map(HitTarget::hitbox).orElse("");
    }

    /** Moves the cursor, and leaves the shot that was on show. */
    private void goTo(TimeQuery moment) {
        match.choose(Optional.empty());
        bench.clock().seek(moment.time());
    }

    private Optional<TimeQuery> moment() {
        return match.snapshot()
                .get()
                .flatMap(now -> TimeQuery.parse(search.getText().strip().toLowerCase(Locale.ROOT), now.first()));
    }

    private Stream<Filter> misses() {
        Units units = bench.units().get();
        return Stream.concat(
                Stream.of(0.01, 0.05, 0.2)
                        .map(most ->
                                new Filter("Up to " + ShotWords.gap(most, units), shot -> shot.missDistance() <= most)),
                Stream.of(0.05, 0.2)
                        .map(least -> new Filter(
                                "Over " + ShotWords.gap(least, units), shot -> shot.missDistance() > least)));
    }

    private String kind(Finding shot) {
        return byWeapon ? shot.shot().weapon() : ShotWords.cause(shot);
    }

    private void fill() {
        byWeapon = match.snapshot()
                .get()
                .filter(now -> now.recording().clients().isEmpty())
                .isPresent();
        weapons.setVisible(!byWeapon);
        causes.setText(byWeapon ? "Weapon" : "Cause");
        Optional<TimeQuery> moment = moment();
        String wanted = moment.isPresent() ? "" : search.getText().strip().toLowerCase(Locale.ROOT);
        List<Finding> all = match.findings();
        table.show(all.stream()
                .filter(shot -> filters.values().stream()
                        .allMatch(filter -> filter.test().test(shot)))
                .filter(shot -> moment.stream()
                        .allMatch(near -> near.has(shot.evidence().time())))
                .filter(shot -> wanted.isEmpty()
                        || String.join(
                                        "\n",
                                        shot.id(),
                                        shot.shot().shooter(),
                                        shot.shot().weapon(),
                                        shot.cause().key(),
                                        Objects.toString(shot.target(), ""))
                                .toLowerCase(Locale.ROOT)
                                .contains(wanted))
                .toList());
        table.select(match.chosen().get());
        Optional<AuditedRecording> now = match.snapshot().get();
        table.setAdvice(
                now.isEmpty()
                        ? "The shots of a recording are listed here."
                        : !all.isEmpty()
                                ? moment.isPresent()
                                        ? "There is no shot near that time, or a filter hides it."
                                        : "No shot passes the filters."
                                : now.get().complete() ? "This recording has no shots." : "Reading…");
        recount();
    }

    private void recount() {
        List<Finding> all = match.findings();
        Optional<AuditedRecording> now = match.snapshot().get();
        count.setText(
                now.isEmpty()
                        ? ""
                        : (shown().size() < all.size() ? shown().size() + " of " : "") + all.size() + " shots"
                                + (now.get().complete() ? "" : " so far") + ", "
                                + (Audit.compared(all) == 0
                                        ? "disputes unknown"
                                        : shown().stream()
                                                        .filter(shot ->
                                                                shot.cause().isDisputed())
                                                        .count() + " disputed"));
    }
}
