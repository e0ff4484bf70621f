package trajlab.ui.playback;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.kordamp.ikonli.feather.Feather;
import trajlab.ui.command.Command;
import trajlab.ui.command.Commands;

/** The selected actor of a match, and whether the camera follows it. It has no nodes. */
public final class ActorSelection {
    private final ObjectProperty<Optional<String>> actor = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty followed = new SimpleBooleanProperty();

    /** Registers the command that follows the actor, under an id and a title that no other workspace uses. */
    public ActorSelection(Commands commands, String followId, String followTitle) {
        commands.add(Command.toggle(followId, followTitle, followed))
                .in("View", 4)
                .icon(Feather.VIDEO)
                .keys("Shift+F")
                .when(actor.map(Optional::isPresent));
        actor.subscribe(now -> followed.set(followed.get() && now.isPresent()));
    }

    public ObjectProperty<Optional<String>> actor() {
        return actor;
    }

    public BooleanProperty followed() {
        return followed;
    }
}
