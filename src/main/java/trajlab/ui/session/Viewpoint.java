package trajlab.ui.session;

import java.util.Optional;
import trajlab.audit.Finding;
import trajlab.audit.HitTarget;

/** From where a shot is seen. */
enum Viewpoint {
    FREE("Free", "1"),
    SHOOTER("Shooter", "2"),
    VICTIM("Victim", "3");

    final String title;
    final String key;

    Viewpoint(String title, String key) {
        this.key = key;
        this.title = title;
    }

    /** Whose eyes these are, for a shot. */
    Optional<String> actor(Finding finding) {
        return switch (this) {
            case FREE -> Optional.empty();
            case SHOOTER -> Optional.of(finding.shot().shooter());
            case VICTIM -> Optional.ofNullable(finding.target()).map(HitTarget::actor);
        };
    }
}
