package trajlab.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import trajlab.files.AtomicFile;

/** A machine's file, written by hand. Single quotes stand for double ones. */
public final class Tape {
    /** A head of radius 0.1 m at the actor's origin, and a body a metre below. */
    public static final String RIG = "{'type':'rig','id':'r','hitboxes':[{'name':'head','shape':'sphere','radius':0.1},"
            + "{'name':'body','shape':'box','size':[0.4,0.4,0.4],'position':[0,0,-1]}]}";

    private final List<String> lines = new ArrayList<>();

    private Tape(String role, String more) {
        add("{'type':'session','format':'trajlab-session/1','tickRate':10," + role + more + "}");
    }

    public static Tape server(String more) {
        return new Tape("'role':'server'", more).add(RIG);
    }

    public static Tape client(String player, String more) {
        return new Tape("'role':'client','player':'" + player + "'", more);
    }

    public Tape add(String line) {
        lines.add(line.replace('\'', '"'));
        return this;
    }

    public Tape spawn(String id, double time) {
        return add("{'type':'spawn','rig':'r','id':'" + id + "','time':" + time + "}");
    }

    public Tape frame(double time, String... actors) {
        return add("{'type':'frame','time':" + time + ",'actors':[" + String.join(",", actors) + "]}");
    }

    public static String at(String id, double x, double y) {
        return String.format(Locale.ROOT, "{'id':'%s','position':[%f,%f,0]}", id, x, y);
    }

    /** Fired along X from the origin. */
    public Tape shot(String id, String shooter, double time, String more) {
        return add("{'type':'shot','id':'" + id + "','shooter':'" + shooter + "','time':" + time
                + ",'origin':[0,0,0],'direction':[1,0,0]" + more + "}");
    }

    public Tape hit(String shot, String target, String more) {
        return add("{'type':'hit','shot':'" + shot + "','target':'" + target + "','hitbox':'head'" + more + "}");
    }

    public String text() {
        return String.join("\n", lines) + "\n";
    }

    public Path save(Path file) {
        AtomicFile.write(file, text().getBytes(UTF_8));
        return file;
    }
}
