package trajlab.netsim;

import static trajlab.project.NetworkFields.DURATION;
import static trajlab.project.NetworkFields.PING;
import static trajlab.project.NetworkFields.POLICY;
import static trajlab.project.NetworkFields.TARGET;
import static trajlab.project.NetworkFields.TARGET_HITBOX;
import static trajlab.project.NetworkFields.TICK_RATE;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.files.BadInputException;
import trajlab.files.Json;
import trajlab.project.Damage;
import trajlab.project.Entry;
import trajlab.project.NetworkFields;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Property;
import trajlab.project.SolvedScene;
import trajlab.rewind.Figure;

/**
 * What is played. Entries are read through {@link NetworkFields}.
 *
 * @param level the world without the characters
 * @param multiplier of damage, by hitbox name
 */
public record Scenario(
        Entry settings, World level, List<Player> players, List<Weapon> weapons, ToDoubleFunction<String> multiplier) {
    /** What the server is called among the machines, which are otherwise named after their players. */
    public static final String SERVER = "server";

    /** A character, which has a client of its own. The figure is where it really is. */
    public record Player(Figure figure, Entry entry) {
        public String id() {
            return figure.id();
        }
    }

    /**
     * A launcher that a character owns, and carries along from where both stand at time 0.
     *
     * @param type its class's entry, with the inherited values
     */
    public record Weapon(Entry entry, Entry type, Launch launch, Player owner) {}

    /**
     * Takes the characters of a scene, and the launchers that they own.
     *
     * @throws BadInputException if the settings are impossible, or nobody shoots
     */
    public static Scenario of(SolvedScene scene) {
        List<Player> players = scene.characters().values().stream()
                .map(cast -> new Player(cast.figure(), cast.object()))
                .toList();
        List<Weapon> weapons = scene.volleys().stream()
                .flatMap(volley -> players.stream()
                        .filter(player -> player.id().equals(volley.launch().owner()))
                        .map(owner -> new Weapon(volley.launcher(), volley.type(), volley.launch(), owner)))
                .toList();
        Project project = scene.project();
        Scenario scenario = new Scenario(
                project.settings(), scene.level(), players, weapons, zone -> Damage.multiplier(project, zone));
        scenario.check(ProjectFiles.SETTINGS, scene.scene().path());
        return scenario;
    }

    public Scenario withSettings(UnaryOperator<Entry> edit) {
        return new Scenario(edit.apply(settings), level, players, weapons, multiplier);
    }

    public Scenario withPolicy(Policy policy) {
        return withSettings(entry -> entry.with(POLICY, NetworkFields.choice(policy)));
    }

    /** Gives every player who has a weapon this ping, in s. */
    public Scenario withPing(double ping) {
        List<Player> changed = players.stream()
                .map(player -> isArmed(player)
                        ? new Player(player.figure(), player.entry().with(PING, ping))
                        : player)
                .toList();
        return new Scenario(settings, level, changed, weapons, multiplier);
    }

    public boolean isArmed(Player player) {
        return weapons.stream().anyMatch(weapon -> weapon.owner().id().equals(player.id()));
    }

    public Optional<Player> player(String name) {
        return players.stream()
                .filter(player -> player.id().equalsIgnoreCase(name))
                .findFirst();
    }

    Optional<Solid> solid(String name) {
        return level.solids().stream()
                .filter(solid -> solid.name().equalsIgnoreCase(name))
                .findFirst();
    }

    public Policy policy() {
        return NetworkFields.constant(Policy.class, settings.get(POLICY));
    }

    public double tickRate() {
        return settings.get(TICK_RATE);
    }

    int ticks() {
        return (int) Math.ceil(settings.get(DURATION) * tickRate());
    }

    /** Refuses what cannot be played, naming the settings' file or the scene's. */
    void check(String settingsFile, String sceneFile) {
        faults(settingsFile, "", settings, NetworkFields.SETTINGS);
        for (Property<?> property : NetworkFields.SETTINGS) {
            NetworkFields.conflict(settings, property).ifPresent(cause -> {
                throw new BadInputException(settingsFile, property.key(), cause);
            });
        }
        if (weapons.isEmpty()) {
            throw new BadInputException(
                    sceneFile, "", "nobody shoots; add a character, and a launcher whose owner it is");
        }
        for (Player player : players) {
            String place = "object " + Json.quote(player.id()) + ", ";
            faults(sceneFile, place, player.entry(), NetworkFields.PLAYER);
            if (player.id().equalsIgnoreCase(SERVER)
                    || players.stream()
                                    .filter(other -> other.id().equalsIgnoreCase(player.id()))
                                    .count()
                            > 1) {
                throw new BadInputException(
                        sceneFile, place + "name", "each character needs a name of its own, other than \"server\"");
            }
        }
        weapons.forEach(weapon -> checkScript(weapon.entry(), sceneFile));
    }

    private void checkScript(Entry launcher, String sceneFile) {
        String place = "launcher " + Json.quote(launcher.name()) + ", ";
        faults(sceneFile, place, launcher, NetworkFields.SHOOTER);
        String name = launcher.get(TARGET);
        if (!name.isEmpty() && (player(name).isPresent() || solid(name).isEmpty())) {
            Player target = player(name)
                    .orElseThrow(() -> new BadInputException(
                            sceneFile, place + TARGET.key(), "there is no character " + Json.quote(name)));
            if (target.figure().rig().indexOf(launcher.get(TARGET_HITBOX)) < 0) {
                throw new BadInputException(
                        sceneFile,
                        place + TARGET_HITBOX.key(),
                        target.id() + " has no hitbox " + Json.quote(launcher.get(TARGET_HITBOX)));
            }
        }
    }

    private static void faults(String file, String place, Entry entry, List<Property<?>> properties) {
        for (Property<?> property : properties) {
            property.fault(entry).ifPresent(fault -> {
                throw new BadInputException(file, place + property.key(), fault);
            });
        }
    }
}
