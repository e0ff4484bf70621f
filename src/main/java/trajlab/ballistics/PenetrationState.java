package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.VolumeLookup.Volume;
import trajlab.ballistics.VolumeVisit.Doorstep;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Vec3;

/** What a shot is going through: the pieces that its sphere passes, and the volumes that its centre is in. */
final class PenetrationState {
    private final VolumeLookup volumes = new VolumeLookup();
    private final Map<SolidPiece, OverlappedPiece> passing = new LinkedHashMap<>();
    private final List<VolumeVisit> stays = new ArrayList<>();

    VolumeLookup volumes() {
        return volumes;
    }

    Collection<OverlappedPiece> passing() {
        return passing.values();
    }

    /** In the order of entry. */
    List<VolumeVisit> stays() {
        return stays;
    }

    boolean passes(SolidPiece piece) {
        return !passing.isEmpty() && passing.containsKey(piece);
    }

    @Nullable
    OverlappedPiece passingOf(SolidPiece piece) {
        return passing.get(piece);
    }

    @Nullable
    VolumeVisit stayIn(Volume volume) {
        for (VolumeVisit stay : stays) {
            if (stay.volume.is(volume)) {
                return stay;
            }
        }
        return null;
    }

    boolean isInside(SolidPiece piece) {
        return !stays.isEmpty() && stayIn(volumes.of(piece)) != null;
    }

    /** The stay that sets the deceleration; null where nothing resists. */
    @Nullable
    VolumeVisit toughest() {
        VolumeVisit toughest = null;
        for (VolumeVisit stay : stays) {
            if (stay.toughness > (toughest == null ? 0 : toughest.toughness)) {
                toughest = stay;
            }
        }
        return toughest;
    }

    /** Whether it is inside, or about to enter, something at least this tough. */
    boolean outranks(double toughness) {
        for (VolumeVisit stay : stays) {
            if (stay.toughness >= toughness) {
                return true;
            }
        }
        for (OverlappedPiece other : passing.values()) {
            if (other.entering && other.toughness >= toughness) {
                return true;
            }
        }
        return false;
    }

    /** Another piece of the same volume that it is about to enter: the two are one contact. */
    @Nullable
    OverlappedPiece alreadyEntering(SolidPiece piece) {
        Volume volume = volumes.of(piece);
        for (OverlappedPiece other : passing.values()) {
            if (other.entering && other.volume.is(volume)) {
                return other;
            }
        }
        return null;
    }

    /** Lets the sphere, whose centre is at the given point, pass a piece that it has touched. */
    void pass(FilteredWorld around, SolidPiece piece, double resistance, boolean entering, Vec3 centre, double time) {
        Volume volume = volumes.of(piece);
        Doorstep doorstep = doorstep(around, piece, centre, time);
        boolean outside = entering && stayIn(volume) == null;
        passing.put(piece, new OverlappedPiece(piece, volume, around.toughness(piece), resistance, doorstep, outside));
    }

    // A solid that is touched from within another shares its doorstep, as does one that is touched on the way in.
    private @Nullable Doorstep doorstep(FilteredWorld around, SolidPiece piece, Vec3 centre, double time) {
        VolumeVisit toughest = toughest();
        if (toughest != null) {
            return toughest.doorstep;
        }
        for (OverlappedPiece other : passing.values()) {
            if (other.entering && other.toughness > 0) {
                return other.doorstep;
            }
        }
        return new Doorstep(piece, around.pose(piece.solid(), time).toLocal(centre));
    }

    /** Takes note of a volume that it starts in. */
    VolumeVisit startIn(FilteredWorld around, Volume volume, SolidPiece piece, double resistance) {
        OverlappedPiece start = new OverlappedPiece(piece, volume, around.toughness(piece), resistance, null, false);
        passing.put(piece, start);
        return enter(start, around.type());
    }

    VolumeVisit enter(OverlappedPiece through, ProjectileClass type) {
        double deceleration = through.toughness == 0 ? 0 : type.decelerationIn(through.toughness) / through.resistance;
        VolumeVisit stay =
                new VolumeVisit(through.volume, through.piece, through.toughness, deceleration, through.doorstep);
        stays.add(stay);
        for (OverlappedPiece other : passing.values()) {
            other.entering &= !other.volume.is(through.volume);
        }
        return stay;
    }

    /** Forgets the pieces that the sphere has cleared. */
    void prune(FilteredWorld around, Vec3 centre, double time) {
        double reach = around.type().radius() + 8 * Tolerance.touchAt(centre);
        if (!passing.isEmpty()) {
            passing.keySet()
                    .removeIf(piece -> around.contact(piece, centre, time).distance() > reach);
        }
    }

    /** Clears the times until which crossings are skipped. They are times on the old arc, so call it when a new one begins. */
    void unmute() {
        for (OverlappedPiece one : passing.values()) {
            one.mutedUntil = 0;
            one.unsettled = false;
        }
    }

    /** Takes the shot back out of everything that resists it. */
    void ejectTo(FilteredWorld around, Vec3 centre, double time) {
        passing.values().removeIf(one -> one.toughness > 0);
        stays.removeIf(stay -> stay.toughness > 0);
        prune(around, centre, time);
    }

    /** Forgets the chosen solids, and tells whether it was inside any. */
    boolean forget(Predicate<Solid> gone) {
        passing.keySet().removeIf(piece -> gone.test(piece.solid()));
        return stays.removeIf(stay -> gone.test(stay.solid()));
    }
}
