package trajlab.ballistics;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.movement.SurfaceContact;
import trajlab.ballistics.movement.TickRule;
import trajlab.geometry.Arc;
import trajlab.geometry.Box;
import trajlab.geometry.Convex;
import trajlab.geometry.NearestPoint;
import trajlab.geometry.Pose;
import trajlab.geometry.Sweeps;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Triangle;
import trajlab.geometry.Vec3;

/** One piece that an engine collides with, placed in the world. A box with rounded edges is a smaller box and a rounding. */
final class Collider {
    /** An edge is inner if it is concave, or bends by less than 5°. */
    private static final double NEARLY_FLAT = 0.9961946980917455;

    private final FilteredWorld around;
    final SolidPiece piece;
    final Convex convex;
    final @Nullable Pose pose;
    final double rounding;
    final Vec3 velocity;

    /** The sphere's centre is at least this far from the piece, less what it has travelled. */
    double clearance = Double.NEGATIVE_INFINITY;

    private final Vec3 low;
    private final Vec3 high;
    private @Nullable Vec3 faceNormal;

    /** For a face, a bit for each of its edges, seen from each side, that is known to be inner. */
    private int innerEdges;

    private @Nullable Vec3 measuredAt;
    private @Nullable NearestPoint measured;
    private double restitution = -1;
    private double friction;

    Collider(FilteredWorld around, TickRule rule, SolidPiece piece, Pose placed, Vec3 velocity) {
        this.around = around;
        this.piece = piece;
        this.velocity = velocity;
        Convex own = piece.convex();
        if (own instanceof Triangle face) {
            convex = placed.equals(Pose.IDENTITY)
                    ? face
                    : new Triangle(placed.toWorld(face.a()), placed.toWorld(face.b()), placed.toWorld(face.c()));
            rounding = 0;
        } else if (own instanceof Box box) {
            Vec3 size = box.size();
            rounding = 0.999 * rule.edgeRadius(Math.min(size.x(), Math.min(size.y(), size.z())) / 2);
            convex = new Box(size.plus(Vec3.ONE, -2 * rounding));
        } else {
            convex = own;
            rounding = 0;
        }
        pose = own instanceof Triangle ? null : placed;
        low = convex instanceof Triangle face ? face.a().min(face.b()).min(face.c()) : Vec3.ZERO;
        high = convex instanceof Triangle face ? face.a().max(face.b()).max(face.c()) : Vec3.ZERO;
    }

    @SuppressWarnings("ReferenceEquality") // A tick asks about the same instance several times.
    NearestPoint nearest(Vec3 centre) {
        if (measured == null || measuredAt != centre) {
            measuredAt = centre;
            measured = measure(centre);
        }
        return measured;
    }

    /** For a face: how far a point is outside its box, along the axis where that is farthest. */
    double outsideBy(Vec3 p) {
        double x = p.x() < low.x() ? low.x() - p.x() : p.x() - high.x();
        double y = p.y() < low.y() ? low.y() - p.y() : p.y() - high.y();
        double z = p.z() < low.z() ? low.z() - p.z() : p.z() - high.z();
        return x > y ? (x > z ? x : z) : (y > z ? y : z);
    }

    /** Whether it is a face whose plane a swept sphere does not move any further into. That is cheaper to tell than a touch. */
    boolean staysClear(Vec3 from, Vec3 move, double radius) {
        if (!(convex instanceof Triangle face)) {
            return false;
        }
        Vec3 normal = normalOf(face);
        double height = from.minus(face.a()).dot(normal);
        double end = (height + move.dot(normal)) * Math.signum(height);
        return end >= radius - Tolerance.TOUCH && Math.abs(height) >= radius - Tolerance.TOUCH;
    }

    private Vec3 normalOf(Triangle face) {
        if (faceNormal == null) {
            faceNormal = face.normal();
        }
        return faceNormal;
    }

    NearestPoint measure(Vec3 point) {
        if (pose == null) {
            return convex.nearest(point);
        }
        NearestPoint local = convex.nearest(pose.toLocal(point));
        return new NearestPoint(local.distance() - rounding, pose.rotation().rotate(local.normal()), local.feature());
    }

    /** The fraction of a move at which a sphere touches it, or {@link Sweeps#NEVER}. */
    double touch(Vec3 from, Vec3 move, double sweptRadius) {
        Arc line = pose == null
                ? Arc.line(from, move)
                : Arc.line(pose.toLocal(from), pose.rotation().inverse().rotate(move));
        return Sweeps.collision(convex, line, Math.max(Tolerance.SAME_FACE, sweptRadius + rounding), 0, 1);
    }

    SurfaceContact contact(double gap, Vec3 normal, @Nullable Vec3 innerFace) {
        if (restitution < 0) {
            restitution = around.restitution(piece);
            friction = around.friction(piece);
        }
        return new SurfaceContact(
                piece.solid(), piece.index(), gap, normal, velocity, restitution, friction, innerFace);
    }

    /** Whether the nearest point is on an edge over which the same mesh goes on, as a nearer face. */
    boolean isHiddenEdge(Vec3 centre, List<Collider> near) {
        NearestPoint edge = nearest(centre);
        if (edge.feature() != NearestPoint.Feature.EDGE || pose != null) {
            return false;
        }
        Vec3 point = centre.plus(edge.normal(), -edge.distance());
        for (Collider other : near) {
            if (other != this
                    && other.piece.solid() == piece.solid()
                    && other.nearest(centre).distance() < edge.distance() - Tolerance.TOUCH
                    && other.measure(point).distance() <= Tolerance.SEAM) {
                return true;
            }
        }
        return false;
    }

    /** Returns the face's normal if the nearest point is on edges of a mesh that are all inner, and otherwise null. */
    @Nullable
    Vec3 innerFace(Vec3 centre, List<Collider> near) {
        NearestPoint edge = nearest(centre);
        if (edge.feature() != NearestPoint.Feature.EDGE || !(convex instanceof Triangle face)) {
            return null;
        }
        Vec3 point = centre.plus(edge.normal(), -edge.distance());
        Vec3 normal = normalOf(face);
        normal = normal.dot(edge.normal()) < 0 ? normal.negated() : normal;
        Vec3[] corners = {face.a(), face.b(), face.c()};
        for (int i = 0; i < 3; i++) {
            Vec3 from = corners[i];
            Vec3 to = corners[(i + 1) % 3];
            int bit = 1 << (normal.dot(normalOf(face)) > 0 ? i : i + 3);
            if ((innerEdges & bit) == 0 && point.distanceToLine(from, to) <= Tolerance.SAME_FACE) {
                if (!isInner(from, to, normal, near)) {
                    return null;
                }
                innerEdges |= bit;
            }
        }
        return normal;
    }

    private boolean isInner(Vec3 from, Vec3 to, Vec3 normal, List<Collider> near) {
        for (Collider other : near) {
            if (other != this
                    && other.piece.solid() == piece.solid()
                    && other.convex instanceof Triangle face
                    && hasCorner(face, from)
                    && hasCorner(face, to)) {
                Vec3 third = face.a().plus(face.b()).plus(face.c()).minus(from).minus(to);
                return third.minus(from).dot(normal) > 0
                        || Math.abs(other.normalOf(face).dot(normal)) >= NEARLY_FLAT;
            }
        }
        return false;
    }

    private static boolean hasCorner(Triangle face, Vec3 corner) {
        return same(face.a(), corner) || same(face.b(), corner) || same(face.c(), corner);
    }

    private static boolean same(Vec3 a, Vec3 b) {
        return a.x() == b.x() && a.y() == b.y() && a.z() == b.z();
    }
}
