package trajlab.netsim;

import static trajlab.project.NetworkFields.DURATION;
import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.TARGET;
import static trajlab.project.NetworkFields.TARGET_HITBOX;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.Launch;
import trajlab.dynamics.AttachmentScript;
import trajlab.dynamics.BodyLayout;
import trajlab.dynamics.BodySpec;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.netsim.replica.ReplicationMode;
import trajlab.project.BodyChecks;
import trajlab.project.BodyFields;
import trajlab.project.BodyLayouts;
import trajlab.project.Entry;
import trajlab.project.Names;
import trajlab.project.NetworkFields;
import trajlab.project.ObjectFields;
import trajlab.project.ProjectFiles;
import trajlab.project.Property;
import trajlab.project.ReplicationFields;
import trajlab.project.Scene;
import trajlab.project.SolvedScene;
import trajlab.rewind.HitboxTimeline;

/** A scene's players, weapons and physics objects, ready to be played. Entries are read through {@link NetworkFields}. */
public record MatchScenario(
        SolvedScene solved, Entry settings, BodyLayout layout, List<Player> players, List<Weapon> weapons) {
    /** What the server is called among the machines, which are otherwise named after their players. */
    public static final String SERVER = "server";

    /**
     * Someone with a client: a driven body, a character or, in a scene with neither, a spectator.
     *
     * @param entry holds the connection's fields; for the spectator it is the project's settings
     * @param body the index of the body or character that its inputs drive, or -1
     * @param figure a character on its route; null for the others
     */
    public record Player(
            String name, Entry entry, int body, @Nullable HitboxTimeline figure) {
        public double ping() {
            return entry.get(PING);
        }

        public double joinsAt() {
            return entry.get(NetworkFields.JOINS_AT);
        }

        public double leavesAt() {
            return entry.get(NetworkFields.LEAVES_AT).orElse(Double.POSITIVE_INFINITY);
        }

        public boolean isConnectedAt(double time) {
            return joinsAt() <= time && time < leavesAt();
        }
    }

    /**
     * A launcher. Its owner carries it along from where both stand at time 0.
     *
     * @param type its class's entry, with the inherited values
     * @param shooter the player whose client fires it; {@link #SERVER} if no player owns it
     */
    public record Weapon(Entry entry, Entry type, Launch launch, String shooter) {}

    /** Whether there is anything to play: a physics object, a driven character, or a character with a launcher. */
    public static boolean isPlayable(Scene scene) {
        Stream<Entry> owners = scene.launchers().stream().flatMap(launcher -> scene.ownerOf(launcher).stream());
        return BodyLayouts.needsSolver(scene) || owners.anyMatch(ObjectFields::isCharacter);
    }

    /** Reads a scene, or throws {@link BadInputException} if it cannot be played. */
    public static MatchScenario of(SolvedScene solved) {
        Scene scene = solved.scene();
        Entry settings = solved.project().settings();
        check(ProjectFiles.SETTINGS, "", settings, NetworkFields.SETTINGS);
        check(ProjectFiles.SETTINGS, "", settings, ReplicationFields.SETTINGS);
        if (!isPlayable(scene)) {
            throw new BadInputException(
                    scene.path(), "", "nobody shoots; add a character, and a launcher whose owner it is");
        }
        BodyLayout layout = BodyLayouts.of(solved);
        List<Player> players = players(solved, layout);
        List<Weapon> weapons = new ArrayList<>();
        for (SolvedScene.Volley volley : solved.volleys()) {
            checkScript(solved, volley.launcher());
            int player = indexOf(players, scene.ownerOf(volley.launcher()));
            String owner = player < 0 ? SERVER : players.get(player).name();
            weapons.add(new Weapon(volley.launcher(), volley.type(), volley.launch(), owner));
        }
        MatchScenario scenario = new MatchScenario(solved, settings, layout, players, List.copyOf(weapons));
        if (scenario.ticks() > scenario.maxTicks()) {
            String size =
                    layout.bodyCount() + " bodies on " + (players.size() + 1) + " machines for " + scenario.ticks();
            throw new BadInputException(
                    ProjectFiles.SETTINGS,
                    DURATION.key(),
                    size + " ticks pass the limit of 5,000,000 states; shorten the run");
        }
        return scenario;
    }

    private static List<Player> players(SolvedScene solved, BodyLayout layout) {
        List<Player> players = new ArrayList<>();
        for (BodySpec body : layout.bodies()) {
            if (body.isDriven()) {
                Entry object = solved.scene().find(body.objectId()).orElseThrow();
                players.add(new Player(body.name(), object, body.index(), null));
            }
        }
        solved.characters().forEach((id, cast) -> {
            int driven = BodyFields.isDriven(cast.object()) ? layout.indexOf(id) : -1;
            players.add(new Player(cast.figure().id(), cast.object(), driven, cast.figure()));
        });
        for (Player player : players) {
            String place = "object " + Json.quote(player.name()) + ", ";
            check(solved.scene().path(), place, player.entry(), NetworkFields.PLAYER);
            if (Names.same(player.name(), SERVER)) {
                throw new BadInputException(
                        solved.scene().path(), place + "name", "a player cannot be called \"server\"");
            }
        }
        if (players.isEmpty()) {
            check(ProjectFiles.SETTINGS, "", solved.project().settings(), NetworkFields.PLAYER);
            players.add(new Player("Spectator", solved.project().settings(), -1, null));
        }
        return List.copyOf(players);
    }

    private static void checkScript(SolvedScene solved, Entry launcher) {
        String file = solved.scene().path();
        String place = "launcher " + Json.quote(launcher.name()) + ", ";
        check(file, place, launcher, NetworkFields.SHOOTER);
        String name = launcher.get(TARGET);
        Optional<Entry> target = BodyChecks.named(solved.scene(), name);
        if (!name.isEmpty() && target.isEmpty()) {
            throw new BadInputException(
                    file, place + TARGET.key(), "there is no character or object " + Json.quote(name));
        }
        SolvedScene.Cast cast =
                target.isEmpty() ? null : solved.characters().get(target.get().id());
        String hitbox = launcher.get(TARGET_HITBOX);
        if (cast != null && cast.figure().rig().indexOf(hitbox) < 0) {
            throw new BadInputException(
                    file, place + TARGET_HITBOX.key(), cast.figure().id() + " has no hitbox " + Json.quote(hitbox));
        }
    }

    private static void check(String file, String place, Entry entry, List<Property<?>> properties) {
        for (Property<?> property : properties) {
            Optional<String> fault = property.fault(entry).or(() -> NetworkFields.conflict(entry, property));
            if (fault.isPresent()) {
                throw new BadInputException(file, place + property.key(), fault.get());
            }
        }
    }

    /** The index of the player that an object is, or -1. */
    private static int indexOf(List<Player> players, Optional<Entry> object) {
        List<String> ids = players.stream().map(player -> player.entry().id()).toList();
        return object.map(entry -> ids.indexOf(entry.id())).orElse(-1);
    }

    /** Changes settings other than the tick rate. */
    public MatchScenario withSettings(UnaryOperator<Entry> edit) {
        return new MatchScenario(solved, edit.apply(settings), layout, players, weapons);
    }

    public MatchScenario withTickRate(double rate) {
        UnaryOperator<Entry> edit = entry -> entry.with(NetworkFields.TICK_RATE, rate);
        SolvedScene retimed = new SolvedScene(
                solved.project().withSettings(edit),
                solved.scene(),
                solved.physics(),
                solved.world(),
                solved.level(),
                solved.bodies(),
                solved.characters(),
                solved.volleys(),
                solved.timeline());
        return new MatchScenario(retimed, edit.apply(settings), BodyLayouts.of(retimed), players, weapons);
    }

    /** Changes every weapon's script. */
    public MatchScenario withScripts(UnaryOperator<Entry> edit) {
        List<Weapon> changed = weapons.stream()
                .map(one -> new Weapon(edit.apply(one.entry()), one.type(), one.launch(), one.shooter()))
                .toList();
        return new MatchScenario(solved, settings, layout, players, changed);
    }

    public MatchScenario withPolicy(HitPolicy policy) {
        return withSettings(entry -> entry.with(NetworkFields.POLICY, NetworkFields.choice(policy)));
    }

    /** Changes the connections of some players. */
    public MatchScenario withLinks(Predicate<Player> chosen, UnaryOperator<Entry> edit) {
        List<Player> changed = players.stream()
                .map(one -> chosen.test(one)
                        ? new Player(one.name(), edit.apply(one.entry()), one.body(), one.figure())
                        : one)
                .toList();
        return new MatchScenario(solved, settings, layout, changed, weapons);
    }

    /** Gives every player who has a weapon this ping, in s. */
    public MatchScenario withPing(double ping) {
        return withLinks(this::isArmed, link -> link.with(PING, ping));
    }

    public boolean isArmed(Player player) {
        return weapons.stream().anyMatch(weapon -> weapon.shooter().equals(player.name()));
    }

    public Optional<Player> player(String name) {
        return players.stream()
                .filter(player -> player.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Whether it has physics objects or a driven character, which the clients then predict or interpolate. */
    public boolean hasPhysics() {
        return layout.size() > 0;
    }

    public HitPolicy policy() {
        return NetworkFields.constant(HitPolicy.class, settings.get(NetworkFields.POLICY));
    }

    public ReplicationMode mode() {
        return NetworkFields.constant(ReplicationMode.class, settings.get(ReplicationFields.MODE));
    }

    public double tickRate() {
        return layout.tickRate();
    }

    long seed() {
        return settings.get(NetworkFields.SEED).longValue();
    }

    public double timeOf(int tick) {
        return tick / tickRate();
    }

    /** The first frame at or after a time. */
    public int frameAt(double time) {
        return BodyLayout.frameAt(time, tickRate());
    }

    public int ticks() {
        return frameAt(settings.get(DURATION));
    }

    /** The longest run that the limit on states allows. */
    public int maxTicks() {
        return layout.bodyCount() == 0
                ? Integer.MAX_VALUE
                : BodyLayouts.MAX_STATES / (layout.bodyCount() * (players.size() + 1));
    }

    /** Between two snapshots of the characters, in s. */
    double sendInterval() {
        return 1 / Math.min(settings.get(NetworkFields.SEND_RATE), tickRate());
    }

    /** By how many frames a player's client runs its physics ahead of the server, so that its inputs arrive in time. */
    public int lead(Player player) {
        return frameAt(player.ping() / 2)
                + settings.get(ReplicationFields.INPUT_BUFFER).intValue();
    }

    /** The scene object that a body is, or is a piece of. */
    public Entry objectOf(int body) {
        return solved.scene().find(layout.body(body).objectId()).orElseThrow();
    }

    public double updateRate(int body) {
        double usual = settings.get(ReplicationFields.UPDATE_RATE);
        return Math.min(tickRate(), objectOf(body).get(BodyFields.UPDATE_RATE).orElse(usual));
    }

    public boolean countsJumps() {
        return settings.get(ReplicationFields.JUMP).equals("counter");
    }

    /** The index of the player who owns a body, or -1. */
    public int ownerOf(int body) {
        Entry object = objectOf(body);
        return layout.body(body).origin() == null && BodyFields.OWNER.appliesTo(object)
                ? indexOf(players, BodyChecks.named(solved.scene(), object.get(BodyFields.OWNER)))
                : -1;
    }

    /** The player whose client makes a throw, or -1 if the event is the server's to carry out. */
    public int throwerOf(AttachmentScript.Cue cue) {
        int owner = cue.thrown() == null ? -1 : ownerOf(cue.body());
        return owner >= 0 && players.get(owner).isConnectedAt(timeOf(cue.frame())) ? owner : -1;
    }

    /** Whether a player's client leaves a body loose while the server has it attached. */
    public boolean ignoresAttachment(int player, int body) {
        return objectOf(body).get(BodyFields.OWNER_IGNORES) && ownerOf(body) == player;
    }
}
