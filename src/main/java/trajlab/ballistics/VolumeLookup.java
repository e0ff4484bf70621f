package trajlab.ballistics;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import trajlab.geometry.Shape;
import trajlab.geometry.Tolerance;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/**
 * Tells which volume a piece bounds, for one shot. A primitive is one volume. In a mesh a closed part and its cavities
 * are one, and each open part is one. An inward part in which the shot starts is a room, and counts as open.
 */
final class VolumeLookup {
    private final Set<Volume> rooms = new HashSet<>();

    /** A primitive, or the outermost part of a volume of a mesh. */
    record Volume(Solid solid, int part) {
        boolean is(Volume other) {
            return solid == other.solid && part == other.part;
        }
    }

    Volume of(SolidPiece piece) {
        return piece.solid().shape() instanceof TriangleMesh mesh
                ? new Volume(piece.solid(), outermost(piece.solid(), mesh, mesh.part(piece.index())))
                : new Volume(piece.solid(), 0);
    }

    private int outermost(Solid solid, TriangleMesh mesh, int part) {
        int around = mesh.enclosingPart(part);
        return around < 0 || isRoom(solid, around) ? part : outermost(solid, mesh, around);
    }

    private boolean isRoom(Solid solid, int part) {
        return !rooms.isEmpty() && rooms.contains(new Volume(solid, part));
    }

    boolean isOpen(Volume volume) {
        return volume.solid().shape() instanceof TriangleMesh mesh
                && (!mesh.isClosed(volume.part()) || isRoom(volume.solid(), volume.part()));
    }

    /** False for pieces of two solids, and for faces of two closed volumes, which act as two solids do. */
    boolean areOneSurface(SolidPiece one, SolidPiece other) {
        return one.solid() == other.solid() && (of(one).is(of(other)) || isOpen(of(one)) || isOpen(of(other)));
    }

    /** Whether a point in the solid's frame is inside a volume that is not open. */
    boolean contains(Volume volume, Vec3 local) {
        Shape shape = volume.solid().shape();
        if (!(shape instanceof TriangleMesh mesh)) {
            return shape.piece(0).nearest(local).distance() < -Tolerance.touchAt(local);
        }
        return contains(volume, mesh, mesh.partsAround(local));
    }

    private boolean contains(Volume volume, TriangleMesh mesh, Set<Integer> partsAround) {
        boolean inside = false;
        for (int part : partsAround) {
            inside ^= outermost(volume.solid(), mesh, part) == volume.part();
        }
        return inside;
    }

    /** Returns the solid's volumes that hold the point at which the shot starts, after taking note of its rooms. */
    List<Volume> startIn(Solid solid, Vec3 local) {
        if (!(solid.shape() instanceof TriangleMesh mesh)) {
            Volume whole = new Volume(solid, 0);
            return contains(whole, local) ? List.of(whole) : List.of();
        }
        Set<Integer> around = mesh.partsAround(local);
        if (around.isEmpty()) {
            return List.of();
        }
        // A room within a room shows as one only after the outer has.
        for (boolean more = true; more; ) {
            more = false;
            for (int part : around) {
                more |= mesh.facesInward(part)
                        && outermost(solid, mesh, part) == part
                        && rooms.add(new Volume(solid, part));
            }
        }
        List<Volume> holding = new ArrayList<>();
        for (int part : new TreeSet<>(around)) {
            Volume volume = new Volume(solid, part);
            if (!isOpen(volume) && contains(volume, mesh, around)) {
                holding.add(volume);
            }
        }
        return holding;
    }
}
