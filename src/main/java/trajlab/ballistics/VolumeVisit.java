package trajlab.ballistics;

import org.jspecify.annotations.Nullable;
import trajlab.ballistics.VolumeLookup.Volume;
import trajlab.geometry.Vec3;

/** A shot's time inside one volume. */
final class VolumeVisit {
    final Volume volume;
    /** The piece entered, whose material counts for the whole volume. */
    final SolidPiece entered;

    final double toughness;
    final double deceleration;
    /** Null if the shot started inside. */
    final @Nullable EntryPoint entryPoint;

    /** The distance along the path at which it entered. */
    double enteredAt;

    @Nullable
    OpenInterior interior;

    OpenInterior.@Nullable Exit exit;

    /** Where the sphere was, in the solid's frame, when it first touched the outermost of the solids around it. */
    record EntryPoint(SolidPiece piece, Vec3 local) {
        Vec3 inWorld(FilteredWorld around, double time) {
            return around.pose(piece.solid(), time).toWorld(local);
        }
    }

    VolumeVisit(
            Volume volume, SolidPiece entered, double toughness, double deceleration, @Nullable EntryPoint entryPoint) {
        this.volume = volume;
        this.entered = entered;
        this.toughness = toughness;
        this.deceleration = deceleration;
        this.entryPoint = entryPoint;
    }

    Solid solid() {
        return volume.solid();
    }

    @Nullable
    Guess guess() {
        return interior == null ? null : interior.guess();
    }

    ShotEvent.Subject subject(@Nullable Vec3 normal) {
        return ShotEvent.Subject.of(entered, normal, guess());
    }
}
