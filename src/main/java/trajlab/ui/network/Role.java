package trajlab.ui.network;

import java.util.Optional;
import trajlab.netsim.Machine;
import trajlab.netsim.Scenario;

/** The three machines that a shot concerns, each with its colour. */
enum Role {
    SHOOTER("Shooter", "mark-enter"),
    SERVER("Server", "accent"),
    VICTIM("Victim", "mark-slide");

    final String title;
    final String colour;

    Role(String title, String colour) {
        this.title = title;
        this.colour = colour;
    }

    Optional<Machine> machine(Runs runs) {
        Optional<String> name = switch (this) {
            case SHOOTER -> runs.shooter().map(Scenario.Player::id);
            case SERVER -> Optional.of(Scenario.SERVER);
            case VICTIM -> runs.victim().map(Scenario.Player::id);
        };
        return runs.run().flatMap(run -> name.flatMap(run::machine));
    }
}
