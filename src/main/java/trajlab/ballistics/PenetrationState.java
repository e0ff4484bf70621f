package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.VolumeLookup.Volume;
import trajlab.ballistics.VolumeVisit.EntryPoint;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Vec3;

/** What a shot is going through: the pieces that its sphere passes, and the volumes that its centre is in. */
final class PenetrationState {
    private final VolumeLookup volumes = new VolumeLookup();
    private final Map<SolidPiece, OverlappedPiece> passing = new LinkedHashMap<>();
    private final List<VolumeVisit> visits = new ArrayList<>();

    VolumeLookup volumes() {
        return volumes;
    }

    Collection<OverlappedPiece> passing() {
        return passing.values();
    }

    /** In the order of entry. */
    List<VolumeVisit> visits() {
        return visits;
    }

    boolean passes(SolidPiece piece) {
        return !passing.isEmpty() && passing.containsKey(piece);
    }

    @Nullable
    OverlappedPiece passingOf(SolidPiece piece) {
        return passing.get(piece);
    }

    @Nullable
    VolumeVisit visitOf(Volume volume) {
        for (VolumeVisit visit : visits) {
            if (visit.volume.is(volume)) {
                return visit;
            }
        }
        return null;
    }

    boolean isInside(SolidPiece piece) {
        return !visits.isEmpty() && visitOf(volumes.of(piece)) != null;
    }

    /** The visit that sets the deceleration; null where nothing resists. */
    @Nullable
    VolumeVisit toughest() {
        VolumeVisit toughest = null;
        for (VolumeVisit visit : visits) {
            if (visit.toughness > (toughest == null ? 0 : toughest.toughness)) {
                toughest = visit;
            }
        }
        return toughest;
    }

    /** Whether it is inside, or about to enter, something at least this tough. */
    boolean outranks(double toughness) {
        for (VolumeVisit visit : visits) {
            if (visit.toughness >= toughness) {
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
        EntryPoint entryPoint = entryPoint(around, piece, centre, time);
        boolean outside = entering && visitOf(volume) == null;
        passing.put(
                piece, new OverlappedPiece(piece, volume, around.toughness(piece), resistance, entryPoint, outside));
    }

    // A solid that is touched from within another shares its entry point, as does one that is touched on the way in.
    private @Nullable EntryPoint entryPoint(FilteredWorld around, SolidPiece piece, Vec3 centre, double time) {
        VolumeVisit toughest = toughest();
        if (toughest != null) {
            return toughest.entryPoint;
        }
        for (OverlappedPiece other : passing.values()) {
            if (other.entering && other.toughness > 0) {
                return other.entryPoint;
            }
        }
        return new EntryPoint(piece, around.pose(piece.solid(), time).toLocal(centre));
    }

    /** Takes note of a volume that it starts in. */
    VolumeVisit startIn(FilteredWorld around, Volume volume, SolidPiece piece, double resistance) {
        OverlappedPiece start = new OverlappedPiece(piece, volume, around.toughness(piece), resistance, null, false);
        passing.put(piece, start);
        return enter(start, around.type());
    }

    VolumeVisit enter(OverlappedPiece through, ProjectileClass type) {
        double deceleration = through.toughness == 0 ? 0 : type.decelerationIn(through.toughness) / through.resistance;
        VolumeVisit visit =
                new VolumeVisit(through.volume, through.piece, through.toughness, deceleration, through.entryPoint);
        visits.add(visit);
        for (OverlappedPiece other : passing.values()) {
            other.entering &= !other.volume.is(through.volume);
        }
        return visit;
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
    void clearSkips() {
        for (OverlappedPiece one : passing.values()) {
            one.skippedUntil = 0;
            one.unsettled = false;
        }
    }

    /** Takes the shot back out of everything that resists it. */
    void ejectTo(FilteredWorld around, Vec3 centre, double time) {
        passing.values().removeIf(one -> one.toughness > 0);
        visits.removeIf(visit -> visit.toughness > 0);
        prune(around, centre, time);
    }

    /** Forgets the chosen solids, and tells whether it was inside any. */
    boolean forget(Predicate<Solid> gone) {
        passing.keySet().removeIf(piece -> gone.test(piece.solid()));
        return visits.removeIf(visit -> gone.test(visit.solid()));
    }
}
