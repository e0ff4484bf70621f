package trajlab.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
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
import trajlab.audit.BuildComparison.Difference;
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
    }

    record GroupJson(
            Map<String, String> key,
            int matches,
            int shots,
            int compared,
            int disputed,
            @Nullable Double share,
            @Nullable Double low,
            @Nullable Double high) {
        static GroupJson of(Playtest.Group group) {
            return new GroupJson(
                    group.key(),
                    group.matches(),
                    group.shots(),
                    group.compared(),
                    group.disputed(),
                    AuditJson.known(group.share().share()),
                    AuditJson.known(group.share().low()),
                    AuditJson.known(group.share().high()));
        }
    }

    record ComparisonJson(
            String tag,
            String before,
            String after,
            String verdict,
            @JsonUnwrapped Difference disputed,
            List<CauseJson> causes) {
        static ComparisonJson of(BuildComparison one) {
            List<CauseJson> causes = new ArrayList<>();
            one.causes().forEach((cause, change) -> causes.add(new CauseJson(cause.key(), change, change.grew())));
            return new ComparisonJson(one.tag(), one.before(), one.after(), one.verdict(), one.disputed(), causes);
        }
    }

    private record CauseJson(String cause, @JsonUnwrapped Difference change, boolean grew) {}
}
