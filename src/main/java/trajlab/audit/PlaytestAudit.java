package trajlab.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import trajlab.files.AtomicFile;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.mesh.Progress;
import trajlab.project.ProjectFiles;
import trajlab.session.Recording;
import trajlab.session.Session;

/** Audits many matches, one to a core, and keeps each result in a cache until its files, its level or the program change. */
public final class PlaytestAudit {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private final double tolerance;
    private final @Nullable Path cache;
    private final BiFunction<AuditedMatch, List<Finding>, Object> details;
    private final List<Cached> entries = new ArrayList<>();
    private final AtomicInteger reused = new AtomicInteger();
    private volatile String cacheFault = "";

    /** The result for one set of files. {@code details} has gzipped JSON for each match, so that hundreds fit in memory. */
    record Cached(
            String program,
            Map<String, String> stamps,
            List<AuditedMatch> matches,
            List<byte[]> details,
            List<String> warnings) {}

    /**
     * @param tolerance in m; NaN estimates it
     * @param cache a folder, or null for none
     * @param details what else to keep of each match, as JSON. One cache serves one such function.
     */
    public PlaytestAudit(
            double tolerance, @Nullable Path cache, BiFunction<AuditedMatch, List<Finding>, Object> details) {
        this.tolerance = tolerance;
        this.cache = cache;
        this.details = details;
    }

    /** Takes each match's files. A match that cannot be read is listed in the result. */
    public Playtest run(List<List<Path>> matches, Progress progress) {
        // In a pool of this kind, a match's parallel parsing stays on these threads.
        ExecutorService pool = new ForkJoinPool(Runtime.getRuntime().availableProcessors());
        List<Playtest.Broken> broken = new ArrayList<>();
        try {
            List<Future<Cached>> results = matches.stream()
                    .map(files -> pool.submit(() -> entry(files)))
                    .toList();
            for (int i = 0; i < results.size(); i++) {
                progress.report((double) i / results.size());
                try {
                    entries.add(results.get(i).get());
                } catch (ExecutionException failed) {
                    Throwable cause = Objects.requireNonNullElse(failed.getCause(), failed);
                    broken.add(new Playtest.Broken(
                            matches.get(i).stream().map(Path::toString).toList(),
                            cause instanceof BadInputException
                                    ? String.valueOf(cause.getMessage())
                                    : matches.get(i).get(0) + ": " + cause));
                }
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            pool.shutdownNow();
        }
        return Playtest.of(
                entries.stream().flatMap(entry -> entry.matches().stream()).toList(), broken);
    }

    /** How many matches came from the cache. */
    public int reused() {
        return reused.get();
    }

    public List<String> warnings() {
        return Stream.concat(
                        Stream.of(cacheFault).filter(fault -> !fault.isEmpty()),
                        entries.stream().flatMap(entry -> entry.warnings().stream()))
                .toList();
    }

    /** The details of the playtest's match at an index. */
    public Map<String, Object> details(int match) {
        byte[] packed = entries.stream()
                .flatMap(entry -> entry.details().stream())
                .skip(match)
                .findFirst()
                .orElseThrow();
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return Json.members(Json.parse("the audit's cache", new String(in.readAllBytes(), UTF_8)));
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private Cached entry(List<Path> files) throws IOException {
        if (cache == null) {
            return audit(files);
        }
        String key = tolerance + " "
                + files.stream().map(Path::toAbsolutePath).map(Path::normalize).toList();
        Path file = cache.resolve(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + ".json.gz");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            Cached known = MAPPER.readValue(in.readAllBytes(), Cached.class);
            if (known.program().equals(program())
                    && known.stamps().entrySet().stream()
                            .allMatch(one -> stamp(one.getKey()).equals(one.getValue()))) {
                reused.addAndGet(known.matches().size());
                return known;
            }
        } catch (IOException missingOrDamaged) {
            // It is made anew.
        }
        Cached fresh = audit(files);
        try {
            AtomicFile.write(file, packed(fresh));
        } catch (BadInputException unwritable) {
            cacheFault = "the results are not cached: " + unwritable.getMessage();
        }
        return fresh;
    }

    private Cached audit(List<Path> files) throws IOException {
        Map<String, String> stamps = new HashMap<>();
        Consumer<Path> note =
                path -> stamps.computeIfAbsent(path.toAbsolutePath().toString(), PlaytestAudit::stamp);
        // Before reading, so that a file that grows meanwhile is audited again next time.
        files.forEach(note);
        try (Session session = Session.read(files)) {
            List<AuditedMatch> matches = new ArrayList<>();
            List<byte[]> kept = new ArrayList<>();
            for (Recording recording : session.recordings()) {
                List<Finding> findings = new Audit(recording, tolerance).findings();
                AuditedMatch match = AuditedMatch.of(session, matches.size(), findings);
                matches.add(match);
                kept.add(packed(details.apply(match, findings)));
                recording
                        .level()
                        .ifPresent(
                                level -> ProjectFiles.pathsOf(level.project()).forEach(note));
            }
            session.levelPaths().forEach(note);
            return new Cached(
                    program(),
                    stamps,
                    matches,
                    kept,
                    session.warnings().stream()
                            .map(warning -> warning.asProblem().message())
                            .toList());
        }
    }

    private static byte[] packed(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(MAPPER.writeValueAsBytes(value));
        }
        return bytes.toByteArray();
    }

    /** A folder's own time changes with every report that is saved in it. */
    private static String stamp(String path) {
        File file = new File(path);
        return file.isDirectory() ? "folder" : file.length() + " " + file.lastModified();
    }

    private static String program() throws IOException {
        return Audit.class.getPackage().getImplementationVersion() + " "
                + Objects.requireNonNull(Audit.class.getResource("Audit.class"))
                        .openConnection()
                        .getLastModified();
    }
}
