package trajlab.ballistics;

import org.jspecify.annotations.Nullable;
import trajlab.ballistics.VolumeLookup.Volume;
import trajlab.ballistics.VolumeVisit.EntryPoint;

/** A piece that the sphere overlaps and does not bounce off. It makes no new contact, and the centre may cross it. */
final class OverlappedPiece {
    final SolidPiece piece;
    final Volume volume;
    final double toughness;
    /** The seeded factor on the solid's resistance at this contact. */
    final double resistance;

    final @Nullable EntryPoint entryPoint;
    /** Whether the centre is yet to enter. */
    boolean entering;
    /** The time on the present arc before which the centre is still on the crossing that was last looked at. */
    double skippedUntil;
    /** Whether that crossing was too flat to settle, so that it must be looked at again then. */
    boolean unsettled;

    OverlappedPiece(
            SolidPiece piece,
            Volume volume,
            double toughness,
            double resistance,
            @Nullable EntryPoint entryPoint,
            boolean entering) {
        this.piece = piece;
        this.volume = volume;
        this.toughness = toughness;
        this.resistance = resistance;
        this.entryPoint = entryPoint;
        this.entering = entering;
    }
}
