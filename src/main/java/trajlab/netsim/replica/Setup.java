package trajlab.netsim.replica;

import static trajlab.project.NetworkFields.DURATION;
import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.TICK_RATE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.netsim.Scenario;
import trajlab.netsim.body.Attachments.Cue;
import trajlab.netsim.body.Layout;
import trajlab.project.BodyChecks;
import trajlab.project.BodyFields;
import trajlab.project.Entry;
import trajlab.project.Names;
import trajlab.project.NetworkFields;
import trajlab.project.Problem;
import trajlab.project.ProjectFiles;
import trajlab.project.Property;
import trajlab.project.ReplicationFields;
import trajlab.project.Scene;
import trajlab.project.SolvedScene;
import trajlab.rewind.Figure;

/** A scene's physics objects, players and weapons, ready to be played. */
public record Setup(SolvedScene solved, Entry settings, Layout layout, List<Player> players, List<Weapon> weapons) {
    /** A run keeps a state for each body, tick and machine, and may have this many. */
    public static final int MOST_STATES = 5_000_000;

    /**
     * Someone with a client: a driven body, a character or, in a scene with neither, a spectator.
     *
     * @param entry holds the connection's fields; for the spectator it is the project's settings
     * @param body the body that it drives, or -1
     */
    public record Player(
            String name, Entry entry, int body, @Nullable Figure figure) {
        public double joinsAt() {
            return entry.get(ReplicationFields.JOINS_AT);
        }

        public double leavesAt() {
            return entry.get(NetworkFields.LEAVES_AT).orElse(Double.POSITIVE_INFINITY);
        }
    }

    /** A launcher. Its player's client fires it; with player -1, the server does. */
    public record Weapon(SolvedScene.Volley volley, int player) {}

    public static boolean hasBodies(Scene scene) {
        return scene.objects().stream().anyMatch(BodyFields::isBody);
    }

    /** Takes a scene that {@link #hasBodies}, or throws {@link BadInputException} if it cannot be played. */
    public static Setup of(SolvedScene solved) {
        Scene scene = solved.scene();
        Entry settings = solved.project().settings();
        BodyChecks.of(scene).stream().filter(Problem::isError).findFirst().ifPresent(problem -> {
            throw new BadInputException(problem.file(), problem.place(), problem.cause());
        });
        faults(ProjectFiles.SETTINGS, "", settings, ReplicationFields.SERVER);
        faults(ProjectFiles.SETTINGS, "", settings, ReplicationFields.SETTINGS);
        Layout layout = new Layout(solved, settings.get(TICK_RATE));
        if (layout.size() == 0) {
            throw new BadInputException(scene.path(), "", "it has no physics object; make one dynamic or destructible");
        }
        List<Player> players = players(solved, layout);
        List<Weapon> weapons = new ArrayList<>();
        for (SolvedScene.Volley volley : solved.volleys()) {
            checkScript(scene, volley.launcher());
            weapons.add(new Weapon(volley, indexOf(players, scene.ownerOf(volley.launcher()))));
        }
        Setup setup = new Setup(solved, settings, layout, players, List.copyOf(weapons));
        if (setup.ticks() > setup.mostTicks()) {
            throw new BadInputException(
                    ProjectFiles.SETTINGS,
                    DURATION.key(),
                    String.format(
                            Locale.ROOT,
                            "%d bodies on %d machines for %d ticks pass the limit of 5,000,000 states; shorten the run",
                            layout.size(),
                            players.size() + 1,
                            setup.ticks()));
        }
        return setup;
    }

    private static List<Player> players(SolvedScene solved, Layout layout) {
        List<Player> players = new ArrayList<>();
        layout.bodies().stream()
                .filter(body -> body.isDriven())
                .forEach(body -> players.add(new Player(body.name(), body.object(), body.index(), null)));
        solved.characters()
                .values()
                .forEach(cast -> players.add(new Player(cast.figure().id(), cast.object(), -1, cast.figure())));
        for (Player player : players) {
            String place = "object " + Json.quote(player.name()) + ", ";
            faults(solved.scene().path(), place, player.entry(), ReplicationFields.PLAYER);
            if (Names.same(player.name(), Scenario.SERVER)) {
                throw new BadInputException(
                        solved.scene().path(), place + "name", "a player cannot be called \"server\"");
            }
        }
        if (players.isEmpty()) {
            faults(ProjectFiles.SETTINGS, "", solved.project().settings(), ReplicationFields.PLAYER);
            players.add(new Player("Spectator", solved.project().settings(), -1, null));
        }
        return List.copyOf(players);
    }

    private static void checkScript(Scene scene, Entry launcher) {
        String place = "launcher " + Json.quote(launcher.name()) + ", ";
        faults(scene.path(), place, launcher, NetworkFields.SHOOTER);
        String target = launcher.get(NetworkFields.TARGET);
        if (!target.isEmpty() && BodyChecks.named(scene, target).isEmpty()) {
            throw new BadInputException(
                    scene.path(), place + NetworkFields.TARGET.key(), "there is no object " + Json.quote(target));
        }
    }

    private static void faults(String file, String place, Entry entry, List<Property<?>> properties) {
        for (Property<?> property : properties) {
            property.fault(entry).ifPresent(fault -> {
                throw new BadInputException(file, place + property.key(), fault);
            });
        }
    }

    private static int indexOf(List<Player> players, Optional<Entry> object) {
        return object.map(entry -> players.stream()
                        .map(player -> player.entry().id())
                        .toList()
                        .indexOf(entry.id()))
                .orElse(-1);
    }

    /** Changes settings other than the tick rate. */
    public Setup withSettings(UnaryOperator<Entry> edit) {
        return new Setup(solved, edit.apply(settings), layout, players, weapons);
    }

    /** Changes every player's connection. */
    public Setup withLinks(UnaryOperator<Entry> edit) {
        List<Player> changed = players.stream()
                .map(player -> new Player(player.name(), edit.apply(player.entry()), player.body(), player.figure()))
                .toList();
        return new Setup(solved, settings, layout, changed, weapons);
    }

    public Mode mode() {
        return NetworkFields.constant(Mode.class, settings.get(ReplicationFields.MODE));
    }

    public double tickRate() {
        return layout.tickRate();
    }

    public int ticks() {
        return frameAt(settings.get(DURATION));
    }

    /** The longest run that the limit on states allows. */
    public int mostTicks() {
        return MOST_STATES / (layout.size() * (players.size() + 1));
    }

    public int frameAt(double time) {
        return Layout.frameAt(time, tickRate());
    }

    /** By how many frames a player's client runs ahead of the server, so that its inputs arrive in time. */
    public int lead(Player player) {
        return frameAt(player.entry().get(PING) / 2)
                + settings.get(ReplicationFields.INPUT_BUFFER).intValue();
    }

    double updateRate(int body) {
        return Math.min(
                tickRate(),
                layout.body(body)
                        .object()
                        .get(BodyFields.UPDATE_RATE)
                        .orElse(settings.get(ReplicationFields.UPDATE_RATE)));
    }

    boolean countsJumps() {
        return settings.get(ReplicationFields.JUMP).equals("counter");
    }

    /** The index of the player who owns a body, or -1. */
    int ownerOf(int body) {
        Entry object = layout.body(body).object();
        return layout.body(body).origin() == null && BodyFields.OWNER.appliesTo(object)
                ? indexOf(players, BodyChecks.named(solved.scene(), object.get(BodyFields.OWNER)))
                : -1;
    }

    /** The player whose client makes a throw, or -1 if the event is the server's to carry out. */
    int throwerOf(Cue cue) {
        int owner = cue.thrown() == null ? -1 : ownerOf(cue.body());
        double time = cue.frame() / tickRate();
        return owner >= 0
                        && players.get(owner).joinsAt() <= time
                        && time < players.get(owner).leavesAt()
                ? owner
                : -1;
    }

    /** Whether a player's client leaves a body loose while the server has it attached. */
    boolean ignoresAttachment(int player, int body) {
        return layout.body(body).object().get(BodyFields.OWNER_IGNORES) && ownerOf(body) == player;
    }
}
