package trajlab.ui.session;

import trajlab.audit.Finding;
import java.util.Optional;
import trajlab.audit.Target;

/** From where a shot is seen. */
enum Viewpoint {
    FREE("Free"),
    SHOOTER("Shooter"),
    VICTIM("Victim");

    final String title;

    Viewpoint(String title) {
        this.title = title;
    }

    /** Whose eyes these are, for a shot. */
    Optional<String> actor(Finding finding) {
        return switch (this) {
            case FREE -> Optional.empty();
            case SHOOTER -> Optional.of(finding.shot().shooter());
            case VICTIM -> Optional.ofNullable(finding.target()).map(Target::actor);
        };
    }
}
