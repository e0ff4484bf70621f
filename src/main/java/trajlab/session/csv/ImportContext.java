package trajlab.session.csv;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import trajlab.geometry.Axes;
import trajlab.session.SessionWriter;

/** What all the parts of an import share: its clock and axes, the records that wait for their time, and its notes. */
final class ImportContext {
    final ImportColumn clock;
    final double tickRate;
    final Axes axes;
    final PlayerRows players;
    final List<String> notes = new ArrayList<>();
    private final List<Cue> cues = new ArrayList<>();

    /** Records to write once the frame of that time is out. */
    record Cue(double time, Consumer<SessionWriter> records) {}

    ImportContext(ImportColumn clock, double tickRate, Axes axes, PlayerRows players) {
        this.clock = clock;
        this.tickRate = tickRate;
        this.axes = axes;
        this.players = players;
    }

    double seconds(double when) {
        return clock == ImportColumn.TICK ? when / tickRate : when;
    }

    void at(double when, Consumer<SessionWriter> records) {
        cues.add(new Cue(seconds(when), records));
    }

    List<Cue> cues() {
        return cues.stream().sorted(Comparator.comparingDouble(Cue::time)).toList();
    }

    /** Adds a note that ends in a count, unless that is 0. */
    void count(String what, long count) {
        if (count > 0) {
            notes.add(what + ": " + count + ".");
        }
    }
}
