package trajlab.ui.network;

import java.util.Optional;
import trajlab.netsim.MatchScenario;
import trajlab.ui.playback.ShotWords;

/** The machines that the views show, each with its colour. */
enum MachineRole {
    CLIENT("Client", "text"),
    SHOOTER("Shooter", ShotWords.CLIENT),
    SERVER("Server", ShotWords.SERVER),
    VICTIM("Victim", "mark-slide");

    final String title;
    final String colour;

    MachineRole(String title, String colour) {
        this.title = title;
        this.colour = colour;
    }

    /** The name of the machine that has this role now. */
    Optional<String> machine(ShownRun runs) {
        return switch (this) {
            case CLIENT -> runs.chosen().map(MatchScenario.Player::name);
            case SHOOTER -> runs.shooter().map(MatchScenario.Player::name);
            case SERVER -> runs.run().map(run -> MatchScenario.SERVER);
            case VICTIM -> runs.victim().map(MatchScenario.Player::name);
        };
    }
}
