package trajlab.ui.lab;

import java.util.Optional;
import java.util.stream.Stream;
import trajlab.analysis.map.Zone;
import trajlab.project.BlockoutFields;
import trajlab.project.Entry;
import trajlab.ui.app.Workbench;

/** An option that names one of the scene's zones, or none. */
final class ZoneChoice {
    private final Workbench bench;
    private String id = "";

    ZoneChoice(Workbench bench, OptionsForm options, String caption, String help, String none) {
        this.bench = bench;
        options.choice(
                caption,
                help + " Draw zones in the Scene workspace, with Shift+Z.",
                () -> Stream.concat(Stream.of(Entry.EMPTY), bench.scene().zones().stream())
                        .toList(),
                zone -> zone.id().isEmpty() ? none : zone.name(),
                () -> entry().orElse(Entry.EMPTY),
                zone -> id = zone.id());
    }

    Optional<Entry> entry() {
        return bench.scene().find(id).filter(BlockoutFields::isZone);
    }

    Optional<Zone> zone() {
        return entry().map(Zone::of);
    }
}
