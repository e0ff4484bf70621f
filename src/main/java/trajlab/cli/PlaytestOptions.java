package trajlab.cli;

import static trajlab.cli.Output.object;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import trajlab.audit.BuildComparison;
import trajlab.audit.Playtest;
import trajlab.files.BadInputException;

/** The options with which {@code audit} groups, compares and exports its matches, and what they print. */
final class PlaytestOptions {
    @Option(
            names = "--by",
            split = ",",
            paramLabel = "KEY",
            description = "Group by tags, ping, weapon, player, cause or match.")
    List<String> by = new ArrayList<>();

    @Option(
            names = "--compare",
            paramLabel = "TAG=OLD,NEW",
            description = "Compare two values of a tag, and exit with 1 if NEW is worse.")
    @Nullable
    String compare;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write a row for each shot.")
    @Nullable
    Path csv;

    @Option(
            names = "--cache",
            paramLabel = "FOLDER",
            description = "The folder in which to cache the results of many matches.")
    @Nullable
    Path cache;

    @Option(names = "--no-cache", description = "Neither read nor write the cache.")
    boolean noCache;

    @Nullable
    Path cacheFolder() {
        String base = Objects.toString(System.getenv("XDG_CACHE_HOME"), "");
        Path usual = base.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(base);
        return noCache ? null : Objects.requireNonNullElse(cache, usual.resolve("trajlab/audits"));
    }

    List<String> keys() {
        return by.stream().map(String::strip).distinct().toList();
    }

    /** The tag and its two values, if given. */
    Optional<List<String>> compared() {
        if (compare == null) {
            return Optional.empty();
        }
        Matcher parts = Pattern.compile("([^=]+)=([^,]+),([^,]+)").matcher(compare);
        if (!parts.matches()) {
            throw new BadInputException("--compare", "", "it must be a tag and two of its values, such as build=A,B");
        }
        return Optional.of(List.of(
                parts.group(1).strip(), parts.group(2).strip(), parts.group(3).strip()));
    }

    /** Works out what was asked for, and writes the CSV. */
    Answer answer(Playtest playtest) {
        Answer answer = new Answer(
                keys(),
                by.isEmpty() ? List.of() : playtest.groups(keys()),
                compared().map(parts -> BuildComparison.of(playtest, parts.get(0), parts.get(1), parts.get(2))));
        Optional.ofNullable(csv).ifPresent(playtest::writeCsv);
        return answer;
    }

    record Answer(List<String> by, List<Playtest.Group> groups, Optional<BuildComparison> comparison) {
        boolean isWorse() {
            return comparison.filter(one -> one.disputed().grew()).isPresent();
        }

        void print(Output output) {
            if (!groups.isEmpty()) {
                output.line("");
                output.table(Playtest.table(by, groups));
            }
            comparison.ifPresent(one -> {
                output.line("");
                one.lines().forEach(output::line);
            });
        }

        Map<String, Object> json() {
            return object(
                    "groups",
                    by.isEmpty() ? null : groups.stream().map(Answer::json).toList(),
                    "comparison",
                    comparison.map(Answer::json).orElse(null));
        }

        private static Map<String, Object> json(Playtest.Group group) {
            return object(
                    "key",
                    group.key(),
                    "matches",
                    group.matches(),
                    "shots",
                    group.shots(),
                    "compared",
                    group.compared(),
                    "disputed",
                    group.disputed(),
                    "share",
                    AuditJson.known(group.share().share()),
                    "low",
                    AuditJson.known(group.share().low()),
                    "high",
                    AuditJson.known(group.share().high()));
        }

        private static Map<String, Object> json(BuildComparison one) {
            return object(
                    "tag",
                    one.tag(),
                    "before",
                    one.before(),
                    "after",
                    one.after(),
                    "verdict",
                    one.verdict(),
                    "difference",
                    one.disputed().difference(),
                    "low",
                    one.disputed().low(),
                    "high",
                    one.disputed().high(),
                    "causes",
                    one.causes().entrySet().stream()
                            .map(cause -> object(
                                    "cause",
                                    cause.getKey().key(),
                                    "difference",
                                    cause.getValue().difference(),
                                    "low",
                                    cause.getValue().low(),
                                    "high",
                                    cause.getValue().high(),
                                    "grew",
                                    cause.getValue().grew()))
                            .toList());
        }
    }
}
