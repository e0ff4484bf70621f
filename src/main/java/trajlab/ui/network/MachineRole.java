package trajlab.ui.network;

import java.util.Optional;
import trajlab.netsim.MatchScenario;
import trajlab.netsim.SimulatedMachine;

/** The three machines that a shot concerns, each with its colour. */
enum MachineRole {
    SHOOTER("Shooter", "mark-enter"),
    SERVER("Server", "accent"),
    VICTIM("Victim", "mark-slide");

    final String title;
    final String colour;

    MachineRole(String title, String colour) {
        this.title = title;
        this.colour = colour;
    }

    Optional<SimulatedMachine> machine(ShotRuns runs) {
        Optional<String> name = switch (this) {
            case SHOOTER -> runs.shooter().map(MatchScenario.Player::name);
            case SERVER -> Optional.of(MatchScenario.SERVER);
            case VICTIM -> runs.victim().map(MatchScenario.Player::name);
        };
        return runs.run().flatMap(run -> name.flatMap(run::machine));
    }
}
