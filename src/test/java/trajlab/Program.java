package trajlab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a class in a Java of its own, without a display. */
record Program(List<String> before, List<String> options, Class<?> main) {
    record Outcome(int status, String output) {}

    static Program with(String... options) {
        return new Program(List.of(), List.of(options), Main.class);
    }

    /** Has another program start it, as to set a limit. */
    Program under(String... wrapper) {
        return new Program(List.of(wrapper), options, main);
    }

    Process start(Object... args) throws IOException {
        List<String> command = new ArrayList<>(before);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Stream.of(args).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "JAVA_TOOL_OPTIONS"));
        return builder.start();
    }

    Outcome run(Object... args) throws IOException, InterruptedException {
        Process process = start(args);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), output);
    }
}
