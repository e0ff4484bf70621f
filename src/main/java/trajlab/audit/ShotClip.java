package trajlab.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.session.LogClip;
import trajlab.session.MachineLog;

/** Cuts one shot's seconds out of the server's and the shooter's files. */
public final class ShotClip {
    /** The time kept before and after the shot, in s: enough to fit a client's own clock. */
    private static final double MARGIN = 2.5;

    private ShotClip() {}

    /** Writes the clip into a folder where none of its files is yet, and returns them. */
    public static List<Path> write(ShotEvidence shot, Path folder) {
        Map<Path, String> files = new LinkedHashMap<>();
        String id = shot.shot().id();
        double after = shot.flightTime() + MARGIN;
        double from = shot.server().map(side -> side.shot().rewindTo()).orElse(shot.time()) - MARGIN;
        shot.recording()
                .server()
                .ifPresent(log -> files.put(
                        folder.resolve("server.jsonl"),
                        LogClip.of(
                                shot.recording(),
                                log,
                                id,
                                from,
                                shot.time() + after,
                                level(log, folder),
                                tolerance(shot, log))));
        for (MachineShot client : shot.client().stream().toList()) {
            double time = client.shot().time();
            files.put(
                    folder.resolve("client.jsonl"),
                    LogClip.of(
                            shot.recording(),
                            client.log(),
                            id,
                            time - MARGIN,
                            time + after,
                            null,
                            tolerance(shot, client.log())));
        }
        for (Path file : files.keySet()) {
            if (Files.exists(file)) {
                throw new BadInputException(file, "", "it exists; name a new folder");
            }
        }
        files.forEach((file, text) -> AtomicFile.write(file, text.getBytes(UTF_8)));
        return List.copyOf(files.keySet());
    }

    private static double tolerance(ShotEvidence shot, MachineLog log) {
        double tolerance = shot.settings().tolerance(log);
        return tolerance == StagedHitTest.ROUNDING ? Double.NaN : tolerance;
    }

    private static @Nullable String level(MachineLog server, Path folder) {
        String name = server.header().level();
        if (name == null) {
            return null;
        }
        Path level = server.file()
                .toAbsolutePath()
                .resolveSibling(name.replace('\\', '/'))
                .normalize();
        Path here = folder.toAbsolutePath().normalize();
        return (here.getRoot().equals(level.getRoot()) ? here.relativize(level) : level)
                .toString()
                .replace('\\', '/');
    }
}
