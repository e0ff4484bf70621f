package trajlab.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import trajlab.audit.Audit;
import trajlab.session.Recording;

/** The option with which the user sets how exact the game's hit test is. */
final class ToleranceOption {
    @Option(
            names = "--tolerance",
            paramLabel = "MM",
            description = "How far the game's hit tests may be from the exact shapes. Default: estimated for each"
                    + " machine.")
    @Nullable
    Double millimetres;

    Audit audit(Recording recording) {
        return new Audit(recording, metres());
    }

    /** NaN if it is to be estimated. */
    double metres() {
        return millimetres == null ? Double.NaN : OptionChecks.between("--tolerance", millimetres, 0, 100) / 1000;
    }
}
