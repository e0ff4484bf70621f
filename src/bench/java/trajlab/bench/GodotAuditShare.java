package trajlab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import trajlab.audit.Audit;
import trajlab.audit.Cause;
import trajlab.audit.Finding;
import trajlab.session.Session;

/** The share of disputes for which the audit names the planted fault, in matches of the Godot sample. It needs the add-on there. */
public final class GodotAuditShare {
    private static final Map<String, Cause> FAULTS = new TreeMap<>(Map.ofEntries(
            Map.entry("no-rewind", Cause.REWIND_OFFSET),
            Map.entry("late", Cause.REWIND_OFFSET),
            Map.entry("cap", Cause.REWIND_CAPPED),
            Map.entry("short-history", Cause.HISTORY_EXPIRED),
            Map.entry("whole-tick", Cause.TICK_ROUNDING),
            Map.entry("slot", Cause.NOT_REWOUND),
            Map.entry("pose", Cause.NOT_REWOUND),
            Map.entry("turn", Cause.NOT_REWOUND),
            Map.entry("place", Cause.NOT_REWOUND),
            Map.entry("door", Cause.NOT_REWOUND),
            Map.entry("seed", Cause.SEED_MISMATCH),
            Map.entry("origin", Cause.ORIGIN_MISMATCH),
            Map.entry("aim", Cause.AIM_MISMATCH),
            Map.entry("hitbox-size", Cause.RIG_MISMATCH),
            Map.entry("smoothing", Cause.POSITION_MISMATCH),
            Map.entry("client-pose", Cause.POSE_MISMATCH),
            Map.entry("unreliable", Cause.SHOT_LOST),
            Map.entry("deaths", Cause.TARGET_DEAD)));

    private GodotAuditShare() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (boolean tested : new boolean[] {true, false}) {
            int named = 0;
            Map<Cause, Integer> others = new EnumMap<>(Cause.class);
            for (Map.Entry<String, Cause> fault : FAULTS.entrySet()) {
                for (int random = 11; random <= 13; random++) {
                    for (Cause cause : disputes(fault.getKey(), random, tested)) {
                        if (cause == fault.getValue()) {
                            named++;
                        } else {
                            others.merge(cause, 1, Integer::sum);
                            System.out.println("  " + fault.getKey() + ", --random=" + random + ": " + cause.key());
                        }
                    }
                }
            }
            System.out.println((tested ? "With" : "Without") + " tested: " + named + " named; the others " + others);
        }
    }

    private static List<Cause> disputes(String fault, int random, boolean tested)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("trajlab-match");
        List<String> command = new ArrayList<>(List.of(
                "sh",
                "sample-projects/godot-shooter/play",
                folder.toString(),
                "--fault=" + fault,
                "--random=" + random));
        if (!tested) {
            command.add("--untested");
        }
        Path log = folder.resolve("log.txt");
        if (new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException(Files.readString(log));
        }
        try (Session session = Session.read(List.of(folder))) {
            return new Audit(session.recordings().get(0))
                    .findings().stream()
                            .map(Finding::cause)
                            .filter(Cause::isDisputed)
                            .toList();
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
