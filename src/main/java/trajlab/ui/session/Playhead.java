package trajlab.ui.session;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import trajlab.audit.Finding;
import trajlab.playback.RecordedTracers;
import trajlab.playback.ShotNarration;
import trajlab.ui.app.Workbench;
import trajlab.ui.timeline.Clock;

/** Moves the shared time cursor through the recording, while the Session workspace has it. */
final class Playhead {
    private final Workbench bench;
    private final OpenMatch match;
    private final FocusedShot focus;
    private final SessionView view;
    private final BookmarkList bookmarks;
    private final BooleanProperty following = new SimpleBooleanProperty();
    /** Where the cursor goes when the workspace is next in front. */
    private double resumeAt;

    private List<Path> begun = List.of();
    private boolean awaitsFirstShot;

    Playhead(Workbench bench, OpenMatch match, FocusedShot focus, SessionView view, BookmarkList bookmarks) {
        this.bench = bench;
        this.match = match;
        this.focus = focus;
        this.view = view;
        this.bookmarks = bookmarks;
        match.snapshot().subscribe(now -> {
            showLanes();
            showFirstShot();
        });
        match.opened().subscribe((before, after) -> begin());
        match.onVisit(finding -> following.set(false));
        bookmarks.getItems().subscribe(this::showLanes);
        following.subscribe((before, after) -> showLanes());
        bench.workspace().subscribe(this::switched);
    }

    /** Whether the cursor stays at the end of a file that grows. */
    BooleanProperty following() {
        return following;
    }

    private boolean isInFront() {
        return bench.workspace().get().equals(SessionWorkspace.NAME);
    }

    /** A recording has its own times, which the other workspaces must not be left with. */
    private void switched(String before, String after) {
        Clock clock = bench.clock();
        if (after.equals(SessionWorkspace.NAME)) {
            showLanes();
            clock.seek(resumeAt);
            Platform.runLater(view.viewport::requestFocus);
        } else if (before.equals(SessionWorkspace.NAME)
                && match.snapshot().get().isPresent()) {
            resumeAt = clock.time().get();
            clock.show(List.of());
            clock.seek(0);
        }
    }

    private void showLanes() {
        if (isInFront()) {
            RecordedMarks.show(bench, match, bookmarks.marks());
            if (following.get()) {
                bench.clock().seek(Double.POSITIVE_INFINITY);
            }
        }
    }

    private void begin() {
        following.set(following.get() && match.paths().equals(begun));
        begun = match.paths();
        resumeAt = following.get()
                ? Double.POSITIVE_INFINITY
                : match.snapshot().get().map(now -> now.first().mainSpan()[0]).orElse(0.0);
        awaitsFirstShot = !following.get();
        view.viewpoint.set(Viewpoint.FREE);
        if (isInFront()) {
            bench.clock().seek(resumeAt);
        }
        view.frame();
        view.viewport.requestFocus();
        showFirstShot();
    }

    /** Goes to the first disputed shot once all are judged, unless the user has gone elsewhere by then. */
    private void showFirstShot() {
        if (awaitsFirstShot
                && match.snapshot().get().filter(AuditedRecording::complete).isPresent()) {
            awaitsFirstShot = false;
            Clock clock = bench.clock();
            if (isInFront() && match.chosen().get().isEmpty() && clock.time().get() <= resumeAt + 1) {
                match.findings().stream()
                        .filter(finding -> finding.cause().isDisputed())
                        .findFirst()
                        .ifPresent(match::visit);
            }
        }
    }

    /** Goes to one of these, from the chosen shot if the cursor is still near it, and else from the cursor. */
    void nextDisputed(int way, List<Finding> among) {
        List<Finding> all = match.findings();
        double now = bench.clock().time().get();
        Set<Finding> listed = new HashSet<>(among);
        int from = match.chosen()
                .get()
                .filter(shot -> !focus.isIdle()
                        || focus.replay
                                .get()
                                .filter(replay -> Math.abs(replay.timeAt(focus.age.get()) - now) < 0.5)
                                .isPresent())
                .map(shot -> all.indexOf(shot) + way)
                .orElse(RecordedTracers.firstAfter(all, now - ShotNarration.SAME_TIME) + Math.min(0, way));
        IntStream.iterate(from, i -> i >= 0 && i < all.size(), i -> i + way)
                .mapToObj(all::get)
                .filter(shot -> shot.cause().isDisputed() && listed.contains(shot))
                .findFirst()
                .ifPresentOrElse(
                        match::visit,
                        () -> bench.say("The list has no disputed shot " + (way > 0 ? "after" : "before") + " this"));
    }
}
