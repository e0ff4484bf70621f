package trajlab.netsim;

import java.util.Optional;
import trajlab.ballistics.EventType;
import trajlab.ballistics.Shot;
import trajlab.ballistics.ShotEvent;
import trajlab.geometry.Vec3;

/**
 * A projectile as one machine shows it.
 *
 * @param flight the path that it follows there
 * @param appears the real time at which it is first shown
 * @param ageZero the real time at which it is, or would have been, at the muzzle
 * @param waits whether it hangs at the muzzle until then; if not, it comes from behind
 */
public record ShownProjectile(
        SimulatedShot shot, Shot flight, double appears, double ageZero, boolean waits, double vanishes) {
    /** Empty while it is not shown. */
    public Optional<Vec3> positionAt(double time) {
        if (time < appears || time > vanishes) {
            return Optional.empty();
        }
        double age = time - ageZero;
        Vec3 position = positionAtAge(age);
        return Optional.of(age < 0 && !waits ? position.plus(flight.stateAt(age).velocity(), age) : position);
    }

    /** One that sticks to a character is shown where it struck, since the server's history forgets that character's past. */
    private Vec3 positionAtAge(double age) {
        return flight.events().stream()
                .filter(event -> event.type() == EventType.STOP && event.time() <= age)
                .filter(event -> event.solid() != null && event.solid().isHitbox())
                .map(ShotEvent::position)
                .findFirst()
                .orElseGet(() -> flight.stateAt(age).position());
    }
}
