package trajlab.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import trajlab.cli.Cli;

/**
 * Runs each command at a usual size and at ten times it, in one JVM, so that the start-up hides no growth. Arguments
 * pick the jobs that contain them.
 */
public final class CommandGrowth {
    private static final int ROUNDS = 2;

    /** In a job, @ is the folder of inputs, {N} a number that grows with the size, and NEW an unused folder. */
    private static final List<String> JOBS = List.of(
            "shoot @/lanes",
            "shoot @/lanes --tick-rate 60",
            "check @/lanes",
            "validate @/lanes",
            "compare @/lanes @/lanes",
            "export-vectors @/lanes --out NEW/v.json",
            "aim @/lanes --class Gun --from=0,0,1 --to=50,0,1 --scene main",
            "validate @/known",
            "validate @/lacking",
            "validate @/misspelt",
            "matrix @/known",
            "wallbang @/known --class Gun --from=0,0,1 --size 64",
            "throws @/known --class Grenade --from=0,0,1 --to=5,0,0",
            "export-classes @/classes NEW/c.csv",
            "range @/small --class Gun --distance {30} --step 0.1",
            "dispersion @/small --shots {2000} --spread 1",
            "calibrate @/small --measurements @/measured.csv",
            "table show @/table.csv",
            "table set @/table.csv R1 Damage 5",
            "table convert @/table.csv NEW/t.json",
            "table export @/table.csv NEW/t.h --as struct",
            "table diff @/table.csv @/table.csv",
            "info @/mesh.obj",
            "import @/demo --out NEW",
            "verify @/small @/match",
            "audit @/match --all",
            "clip @/match --shot P0-1 --out NEW",
            "simulate @/duel");

    private CommandGrowth() {}

    public static void main(String[] args) throws IOException {
        Path root = Files.createTempDirectory("trajlab-growth");
        try {
            writeInputs(root.resolve("1"), 1);
            writeInputs(root.resolve("10"), 10);
            for (String job : JOBS) {
                if (args.length == 0 || Arrays.stream(args).anyMatch(job::contains)) {
                    double usual = Double.POSITIVE_INFINITY;
                    double large = Double.POSITIVE_INFINITY;
                    for (int round = 0; round < ROUNDS; round++) {
                        // Both take about equally long, so other load on the machine weighs on them alike.
                        usual = Math.min(usual, meanSeconds(job, root, 1, 10));
                        large = Math.min(large, meanSeconds(job, root, 10, 1));
                    }
                    System.out.printf(Locale.ROOT, "%7.3f s %7.3f s %5.1fx  %s%n", usual, large, large / usual, job);
                }
            }
        } finally {
            PathUtils.deleteDirectory(root);
        }
    }

    private static double meanSeconds(String job, Path root, int size, int runs) throws IOException {
        long nanos = 0;
        for (int run = 0; run < runs; run++) {
            Path fresh = Files.createTempDirectory(root, "out");
            String[] words = Arrays.stream(job.split(" ", -1))
                    .map(word -> word.startsWith("{")
                            ? String.valueOf(size * Integer.parseInt(word.replaceAll("\\D", "")))
                            : word.replace("NEW", fresh.toString())
                                    .replace(
                                            "@",
                                            root.resolve(String.valueOf(size)).toString()))
                    .toArray(String[]::new);
            long start = System.nanoTime();
            run(words);
            nanos += System.nanoTime() - start;
        }
        return nanos / 1e9 / runs;
    }

    private static void run(String... words) {
        StringWriter err = new StringWriter();
        if (Cli.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(err), words) > 1) {
            throw new IllegalStateException(err.toString());
        }
    }

    private static void writeInputs(Path folder, int size) throws IOException {
        String gun =
                "{'name':'Gun','speed':370,'lifetime':0.5},{'name':'Grenade','speed':10,'penetration':0,'lifetime':3}";
        IntFunction<String> lane = i -> "{'name':'L" + i + "','class':'Gun','owner':'W" + (i + 1) % (1000 * size)
                + "','position':[0," + 2 * i + ",1],'pins':[{'expect':'passes','object':'W" + i + "'}]}";
        project(folder.resolve("lanes"), "", gun, 1, walls(1000 * size, i -> "Stuff0"), list(1000 * size, lane));
        project(folder.resolve("known"), "", gun, 1500 * size, walls(1500 * size, i -> "Stuff" + i), "");
        project(folder.resolve("lacking"), "", gun, 1500 * size, walls(1500 * size, i -> "Other" + i), "");
        project(folder.resolve("misspelt"), "", gun, 1500 * size, walls(1500 * size, i -> "Stuft" + i), "");
        project(folder.resolve("classes"), "", list(200 * size, i -> "{'name':'C" + i + "'}"), 1, "", "");
        project(folder.resolve("small"), "", gun, 1, "", "{'class':'Gun','position':[0,0,1]}");
        project(
                folder.resolve("duel"),
                ",'network':{'duration':" + 6 * size + "}",
                gun,
                1,
                "{'name':'A','shape':'character'},{'name':'B','shape':'character','position':[20,0,0]}",
                "{'class':'Gun','owner':'A','script':{'target':'B','shots':" + 10 * size + ",'interval':0.5}}");
        csv(
                folder.resolve("measured.csv"),
                "class,material,speed,depth",
                200 * size,
                i -> "Gun,Stuff0,200,0.14" + i % 9);
        csv(
                folder.resolve("table.csv"),
                "---,Damage,At",
                5000 * size,
                i -> "R" + i + "," + i + ".5,\"(X=1,Y=" + i + ")\"");
        csv(
                folder.resolve("mesh.obj"),
                "",
                20_000 * size,
                i -> "v " + i + " 0 0\nv " + i + " 1 0\nv " + i + " 0 1\nf -1 -2 -3");
        Path demo = folder.resolve("demo");
        csv(
                demo.resolve("ticks.csv"),
                "tick,steamid,name,X,Y,Z,yaw",
                10_000 * size,
                i -> i / 10 + "," + (1 + i % 10) + ",P" + i % 10 + "," + 100 * (i % 10) + "," + i / 10 % 200 + ",0,0");
        csv(demo.resolve("shots.csv"), "tick,steamid", 100 * size, i -> 10 * i + ",1");
        csv(
                demo.resolve("grenades.csv"),
                "tick,entity,class,steamid,x,y,z",
                320 * size,
                i -> i + "," + i / 64 + ",Grenade,2," + 6 * (i % 64) + ",0," + (900 - 0.047 * Math.pow(i % 64, 2)));
        run("import", demo.toString(), "--out", folder.resolve("match").toString(), "--tick-rate", "64");
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }

    private static String walls(int count, IntFunction<String> material) {
        return list(
                count,
                i -> "{'name':'W" + i + "','shape':'box','size':[0.02,1,3],'position':[10," + 2 * i + ",1],'material':'"
                        + material.apply(i) + "'}");
    }

    private static void project(
            Path folder, String settings, String classes, int rows, String objects, String launchers)
            throws IOException {
        csv(folder.resolve("t.csv"), "---,Toughness", rows, i -> "Stuff" + i + ",50");
        json(
                folder.resolve("project.json"),
                "{'format':'trajlab-project/1','tables':{'toughness':'t.csv'}" + settings + "}");
        json(folder.resolve("projectiles.json"), "{'classes':[" + classes + "]}");
        json(folder.resolve("scenes/main.json"), "{'objects':[" + objects + "],'launchers':[" + launchers + "]}");
    }

    private static void json(Path file, String text) throws IOException {
        PathUtils.createParentDirectories(file);
        Files.writeString(file, text.replace('\'', '"'));
    }

    private static void csv(Path file, String header, int rows, IntFunction<String> row) throws IOException {
        PathUtils.createParentDirectories(file);
        Files.writeString(
                file, IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n")));
    }
}
