package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.ShapeHit;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Triangle;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/**
 * The inside that is guessed for an open part of a mesh, behind the face where a shot enters. All in the mesh's frame.
 *
 * @param entry a point on that face
 * @param inward the unit direction in which depth is measured: into the face, or down for ground
 * @param depth how deep it is in that direction
 */
record OpenInterior(TriangleMesh mesh, int part, Guess guess, Vec3 entry, Vec3 inward, double depth) {
    /** A back face farther away than this, in m, is another wall. */
    private static final double THICKEST_WALL = 2;

    /** Slopes up to 60° count as facing up. */
    private static final double UPWARD = 0.5;

    /** Gaps in an outline narrower than this, in m, are seams. */
    private static final double SEAM = 1e-6;

    /** A plane through which the shot leaves. Its normal points out of the interior. */
    record Exit(Vec3 point, Vec3 normal) {}

    /** Guesses the inside for a shot that crosses a face at a point, in a unit direction. */
    static OpenInterior behind(FilteredWorld around, SolidPiece face, Vec3 point, Vec3 direction, double time) {
        Solid solid = face.solid();
        TriangleMesh mesh = (TriangleMesh) solid.shape();
        int part = mesh.part(face.index());
        Vec3 front = mesh.piece(face.index()).normal();
        boolean fromFront = front.dot(direction) < 0;
        Vec3 inward = fromFront ? front.negated() : front;
        Exit back = fromFront ? backFace(mesh, part, point, direction, THICKEST_WALL) : null;
        if (back != null) {
            return new OpenInterior(
                    mesh,
                    part,
                    Guess.BACK_FACE,
                    point,
                    inward,
                    back.point().minus(point).dot(inward));
        }
        Double given = solid.givenThickness(face.index());
        Pose pose = around.pose(solid, time);
        if (given == null && fromFront && pose.rotation().rotate(front).z() > UPWARD) {
            Vec3 below = pose.toWorld(point).plus(Vec3.Z, -10 * Tolerance.SAME_FACE);
            RayHit under = around.world()
                    .raycast(
                            below,
                            Vec3.Z.negated(),
                            Double.POSITIVE_INFINITY,
                            around.worldTime(time),
                            (other, piece) -> around.response(other) == Response.BLOCK);
            if (under == null) {
                Vec3 down = pose.rotation().inverse().rotate(Vec3.Z.negated());
                return new OpenInterior(mesh, part, Guess.GROUND, point, down, Double.POSITIVE_INFINITY);
            }
        }
        return new OpenInterior(
                mesh, part, Guess.SHEET, point, inward, given == null ? Solid.DEFAULT_THICKNESS : given);
    }

    /** The part's next face along a line, if that is a back face within reach. */
    private static @Nullable Exit backFace(TriangleMesh mesh, int part, Vec3 from, Vec3 direction, double reach) {
        Vec3 start = from.plus(direction, Tolerance.SAME_FACE);
        ShapeHit touch =
                mesh.raycast(start, direction, reach, face -> mesh.part(face) == part && !holds(mesh, face, from));
        Vec3 normal = touch == null ? Vec3.ZERO : mesh.piece(touch.piece()).normal();
        return touch != null && normal.dot(direction) > 0 ? new Exit(start.plus(direction, touch.at()), normal) : null;
    }

    private static boolean holds(TriangleMesh mesh, int face, Vec3 point) {
        return mesh.piece(face).nearest(point).distance() < Tolerance.SAME_FACE;
    }

    /** Where a straight line from a point inside leaves, or null if it never does. */
    @Nullable
    Exit exit(Vec3 from, Vec3 direction) {
        double reach = guess == Guess.GROUND ? Double.POSITIVE_INFINITY : THICKEST_WALL;
        Exit back = guess == Guess.SHEET ? null : backFace(mesh, part, from, direction, reach);
        if (back != null && guess == Guess.BACK_FACE) {
            return back;
        }
        Exit through = back;
        double sinking = direction.dot(inward);
        if (guess != Guess.GROUND && sinking != 0) {
            double level = sinking > 0 ? depth : 0;
            double distance = (level - from.minus(entry).dot(inward)) / sinking;
            through = new Exit(from.plus(direction, Math.max(0, distance)), inward.times(Math.signum(sinking)));
        }
        double length =
                through == null ? Double.POSITIVE_INFINITY : through.point().distance(from);
        double covered = coveredLength(from, direction, length);
        return covered < length
                ? new Exit(
                        from.plus(direction, covered), direction.across(inward).normalized())
                : through;
    }

    /** How far along the line the part still lies over it, as seen along the inward direction. */
    private double coveredLength(Vec3 from, Vec3 direction, double length) {
        double drift = direction.across(inward).length();
        if (drift < 1e-9) {
            return length;
        }
        double size = mesh.bounds().size().length();
        double reach = guess == Guess.GROUND ? size : depth;
        double longest = Math.min(length, 2 * size / drift);
        double covered = 0;
        // Doubling keeps the search small for the usual short way out.
        for (double step = Math.min(longest, 1); covered < longest; step *= 2) {
            double end = Math.min(longest, covered + step);
            Vec3 a = onEntryPlane(from.plus(direction, covered));
            Vec3 b = onEntryPlane(from.plus(direction, end));
            Vec3 pad = inward.abs().times(reach).plus(Vec3.ONE, SEAM);
            List<double[]> stretches = new ArrayList<>();
            mesh.facesIn(new Aabb(a.min(b).minus(pad), a.max(b).plus(pad)), face -> {
                if (mesh.part(face) == part) {
                    addStretch(mesh.piece(face), from, direction, stretches);
                }
            });
            stretches.sort(Comparator.comparingDouble(stretch -> stretch[0]));
            for (double[] stretch : stretches) {
                if (stretch[0] <= covered + SEAM / drift) {
                    covered = Math.max(covered, stretch[1]);
                }
            }
            if (covered < end) {
                return covered;
            }
        }
        return length;
    }

    private Vec3 onEntryPlane(Vec3 point) {
        return point.plus(inward, entry.minus(point).dot(inward));
    }

    /** Clips the line to the prism that the face sweeps along the inward direction. */
    private void addStretch(Triangle face, Vec3 from, Vec3 direction, List<double[]> out) {
        double facing = face.normal().dot(inward);
        if (Math.abs(facing) < 1e-6) {
            return;
        }
        Vec3[] corners = {face.a(), face.b(), face.c()};
        double enter = Double.NEGATIVE_INFINITY;
        double leave = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            Vec3 edge = corners[(i + 1) % 3].minus(corners[i]);
            Vec3 inside = inward.cross(edge).normalized().times(Math.signum(facing));
            double margin = from.minus(corners[i]).dot(inside) + Tolerance.touchAt(from);
            double rate = direction.dot(inside);
            if (rate > 0) {
                enter = Math.max(enter, -margin / rate);
            } else if (rate < 0) {
                leave = Math.min(leave, -margin / rate);
            } else if (margin < 0) {
                return;
            }
        }
        if (enter <= leave) {
            out.add(new double[] {enter, leave});
        }
    }
}
