package trajlab.ui.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import trajlab.audit.AuditReport;
import trajlab.audit.Finding;
import trajlab.audit.ShotClip;
import trajlab.files.BadInputException;
import trajlab.geometry.Axes;
import trajlab.mesh.MeshFormat;
import trajlab.playback.ShotPage;
import trajlab.project.Project;
import trajlab.project.Scene;
import trajlab.session.MachineLog;
import trajlab.session.MatchFileFinder;
import trajlab.session.RecordedLevel;
import trajlab.session.Session;
import trajlab.session.csv.CsvImport;
import trajlab.session.csv.ImportFileKind;
import trajlab.table.NumberStyle;
import trajlab.ui.app.Dialogs;
import trajlab.ui.app.Workbench;
import trajlab.ui.command.Commands;
import trajlab.ui.controls.Choice;
import trajlab.ui.controls.Ui;

/** The commands that bring recordings in and write reports and clips out. */
final class MatchFiles {
    static final List<String> EXTENSIONS = List.of("jsonl", "gz");

    private final Workbench bench;
    private final OpenMatch match;
    private final List<Path> gathered = new ArrayList<>();

    MatchFiles(Workbench bench, OpenMatch match, Commands commands) {
        this.bench = bench;
        this.match = match;
        ObservableValue<Boolean> open = match.snapshot().map(Optional::isPresent);
        commands.add(
                        "open-recording",
                        "Open a recording…",
                        () -> bench.files()
                                .open("Open any one file of a recording", EXTENSIONS)
                                .ifPresent(this::open))
                .in("File", 4)
                .icon(Feather.FOLDER_PLUS);
        commands.add(
                        "import-csv",
                        "Import positions and shots from CSV…",
                        () -> bench.files()
                                .open("Choose the file of positions, such as ticks.csv", List.of("csv", "tsv", "gz"))
                                .ifPresent(this::offerImport))
                .in("File", 4);
        commands.add("close-recording", "Close the recording", match::clear)
                .in("File", 4)
                .when(open);
        commands.add("save-report", "Save the audit as a web page…", this::saveReport)
                .in("File", 6)
                .icon(Feather.FILE_TEXT)
                .when(match.snapshot()
                        .map(now -> now.filter(AuditedRecording::complete).isPresent()));
        commands.add("save-clip", "Save this shot as a clip…", this::saveClip)
                .in("File", 6)
                .icon(Feather.SCISSORS)
                .when(match.chosen().map(Optional::isPresent));
        commands.add("save-page", "Save this shot as a web page…", this::savePage)
                .in("File", 6)
                .icon(Feather.SHARE_2)
                .when(match.chosen().map(Optional::isPresent));
        commands.add("level-recorded", "As named in the recording", () -> match.setLevel(Optional.empty()))
                .in("File/Level of the recording", 4)
                .when(open);
        commands.add("level-scene", "The open project's scene", this::useScene)
                .in("File/Level of the recording", 4)
                .when(open);
        commands.add("level-file", "A mesh or a project…", this::useFile)
                .in("File/Level of the recording", 4)
                .when(open);
        commands.add("level-none", "None", () -> match.setLevel(Optional.of(Optional::empty)))
                .in("File/Level of the recording", 4)
                .when(open);
    }

    static boolean opens(Path folder) {
        return Session.holdsRecordings(folder) || ImportFileKind.in(folder).containsKey(ImportFileKind.POSITIONS);
    }

    /** Files that come in one drop or on one command line open together. */
    void open(Path path) {
        if (!Session.holdsRecordings(path)
                && (Files.isDirectory(path) || ImportFileKind.of(path).isPresent())) {
            offerImport(path);
            return;
        }
        gathered.add(path.toAbsolutePath().normalize());
        if (gathered.size() == 1) {
            Platform.runLater(() -> {
                List<Path> paths = List.copyOf(gathered);
                gathered.clear();
                boolean lone = paths.size() == 1 && !Files.isDirectory(paths.get(0));
                List<Path> open = match.snapshot().get().stream()
                        .flatMap(now -> now.recording().logs().stream())
                        .map(MachineLog::file)
                        .distinct()
                        .toList();
                match.open(lone ? MatchFileFinder.of(paths.get(0), open) : paths, 0);
            });
        }
    }

    private void useScene() {
        Project project = bench.project();
        Scene scene = bench.scene();
        match.setLevel(Optional.of(() -> Optional.of(RecordedLevel.of(project, scene))));
    }

    private void useFile() {
        Axes axes =
                match.snapshot().get().map(now -> now.first().header().axes()).orElse(Axes.TRAJLAB);
        pickLevel(bench)
                .ifPresent(path -> match.setLevel(Optional.of(() -> Optional.of(RecordedLevel.load(path, axes)))));
    }

    static Optional<Path> pickLevel(Workbench bench) {
        return bench.files()
                .open(
                        "Choose the level: a mesh or a project.json",
                        Stream.concat(Stream.of("json"), MeshFormat.allExtensions().stream())
                                .toList());
    }

    private void offerImport(Path path) {
        Path folder = Files.isDirectory(path)
                ? path
                : Objects.requireNonNull(path.toAbsolutePath().getParent());
        Map<ImportFileKind, Path> files = ImportFileKind.in(folder);
        if (!Files.isDirectory(path)) {
            files.put(ImportFileKind.of(path).orElse(ImportFileKind.POSITIONS), path);
        }
        ObjectProperty<Optional<Axes>> axes = new SimpleObjectProperty<>(Optional.empty());
        Choice<Optional<Axes>> axesChoice = new Choice<>(
                () -> Stream.concat(
                                Stream.of(Optional.<Axes>empty()),
                                Arrays.stream(Axes.values()).map(Optional::of))
                        .toList(),
                one -> one.map(Axes::key).orElse("From the headers"),
                axes::set);
        axes.subscribe(axesChoice::showValue);
        TextField rate = new TextField();
        rate.setPromptText("From the data");
        TextField columns = new TextField();
        columns.setPromptText("x=PosX, shots.shooter=Who");
        VBox form = Ui.column("stack message");
        files.forEach((part, file) -> form.getChildren()
                .add(Ui.property(
                        part.key().substring(0, 1).toUpperCase(Locale.ROOT)
                                + part.key().substring(1),
                        new Label(String.valueOf(file.getFileName())))));
        List<String> unread = new CsvImport(files, List.of(folder), Map.of(), null, null).unread();
        if (!unread.isEmpty()) {
            form.getChildren().add(Ui.property("Not read", new Label(String.join(", ", unread))));
        }
        form.getChildren()
                .addAll(
                        Ui.property("Axes", axesChoice),
                        Ui.property("Tick rate (Hz)", rate),
                        Ui.property("Other headers", columns));
        bench.dialogs()
                .show(
                        "Import a recording from CSV",
                        form,
                        new Dialogs.Answer(
                                "Import…",
                                () -> importInto(
                                        folder,
                                        new CsvImport(
                                                files,
                                                List.of(folder),
                                                mapping(columns.getText()),
                                                axes.get().orElse(null),
                                                rate(rate.getText())))),
                        Dialogs.Answer.CANCEL);
    }

    private static Map<String, String> mapping(String text) {
        return Arrays.stream(text.split(",", -1))
                .filter(pair -> !pair.isBlank())
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(
                        pair -> pair[0].strip(), pair -> pair[pair.length - 1].strip(), (first, last) -> last));
    }

    private static @Nullable Double rate(String text) {
        double rate = NumberStyle.DECIMAL_POINT.parseOrNaN(text.strip());
        if (!text.isBlank() && !(rate >= 1 && rate <= 10_000)) {
            throw new BadInputException("Tick rate", "", "must be a number from 1 to 10000");
        }
        return text.isBlank() ? null : rate;
    }

    private void importInto(Path source, CsvImport csv) {
        bench.files()
                .create("Name a new folder for the recording", source.getFileName() + "-recording")
                .ifPresent(folder -> bench.jobs()
                        .run(
                                "Importing",
                                progress -> csv.into(folder, progress),
                                result -> match.open(List.of(result.file()), 0),
                                () -> {}));
    }

    private void saveReport() {
        match.snapshot()
                .get()
                .ifPresent(now -> bench.files()
                        .create("Save the audit", "audit.html")
                        .ifPresent(page -> {
                            AuditReport.save(
                                    page,
                                    now.recording().logs().stream()
                                            .map(MachineLog::file)
                                            .toList(),
                                    now.findings());
                            bench.say("Saved " + page);
                        }));
    }

    private void savePage() {
        match.chosen()
                .get()
                .ifPresent(finding -> bench.files()
                        .create("Save the shot as a web page", "shot-" + fileName(finding) + ".html")
                        .ifPresent(file -> {
                            ShotPage.save(file, finding);
                            bench.say("Saved " + file + ". It opens in any browser, without a network.");
                        }));
    }

    private static String fileName(Finding finding) {
        return finding.id().replaceAll("[^\\p{L}\\p{N}_-]", "_");
    }

    private void saveClip() {
        match.chosen()
                .get()
                .ifPresent(finding -> bench.files()
                        .create("Name a new folder for the clip", "clip-" + fileName(finding))
                        .ifPresent(folder -> {
                            ShotClip.write(finding.evidence(), folder);
                            bench.say("Saved the clip in " + folder);
                        }));
    }
}
