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
            description =
                    "How far a recording's hit tests may be from the exact shapes. By default it is estimated for each machine.")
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
