package trajlab.session;

import java.nio.file.Path;

/** Small matches in which a shot is fired each ten seconds, and the first few never reach the server. */
public final class TaggedMatches {
    public static final int SHOTS = 20;

    private TaggedMatches() {}

    /** Three matches of build A that lose 1 or 2 shots, and three of B that lose 12 or 13. */
    public static Path playtest(Path folder) {
        for (int i = 0; i < 6; i++) {
            String build = i < 3 ? "A" : "B";
            write(folder.resolve(build + "/" + i), "m" + i, build, (i < 3 ? 1 : 12) + i % 2);
        }
        return folder;
    }

    public static void write(Path folder, String match, String build, int lost) {
        String name = ",'match':'" + match + "'";
        Tape server = Tape.server(name + ",'tags':{'build':'" + build + "','map':'<yard>'}")
                .spawn("p2", 0);
        Tape client = Tape.client("p1", name).spawn("p2", 0);
        for (int time = 0; time <= 10 * SHOTS + 10; time++) {
            server.frame(time, Tape.at("p2", 10, 0));
            client.frame(time, Tape.at("p2", 10, 0));
            if (time % 100 == 5) {
                server.add("{'type':'round','time':" + time + "}");
            }
            int shot = time / 10;
            if (time % 10 == 0 && shot >= 1 && shot <= SHOTS) {
                String weapon = ",'weapon':'" + (shot % 4 == 0 ? "pistol" : "rifle") + "'";
                client.shot("s" + shot, "p1", time, weapon).hit("s" + shot, "p2", "");
                if (shot > lost) {
                    server.shot("s" + shot, "p1", time, weapon + ",'ping':0.06").hit("s" + shot, "p2", "");
                }
            }
        }
        server.save(folder.resolve(match + "-server.jsonl"));
        client.save(folder.resolve(match + "-client.jsonl"));
    }
}
