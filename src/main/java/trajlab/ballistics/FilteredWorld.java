package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trajlab.geometry.Arc;
import trajlab.geometry.Convex;
import trajlab.geometry.MotionSpan;
import trajlab.geometry.NearestPoint;
import trajlab.geometry.NearestPoint.Feature;
import trajlab.geometry.Pose;
import trajlab.geometry.ShapeHit;
import trajlab.geometry.Sweeps;
import trajlab.geometry.SweptPath;
import trajlab.geometry.Tolerance;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** The world as one shot meets it: through its channels and its grace period, and on its clock of flight time. */
final class FilteredWorld {
    /** Times nearer than this, in s, differ only by the rounding of sums. */
    private static final double SAME_TIME = 1e-9;

    private final World world;
    private final Launch launch;
    private final ProjectileClass type;
    private final EmptySpaceCache emptySpace;
    private boolean inGrace;
    private @Nullable String lastChannel;
    private Response lastResponse = Response.BLOCK;

    /** A piece, and the time on a segment's arc at which the sphere runs into it. */
    record Strike(double time, SolidPiece piece) {}

    /** Which pieces take part in a sweep. */
    interface Wanted {
        /** Returns null if none of the solid's do. */
        @Nullable
        IntPredicate piecesOf(Solid solid);
    }

    /** Looks for a time on a path in a solid's own frame, and returns {@link Sweeps#NEVER} for none. */
    interface LocalSearch {
        double find(SweptPath local, double from, double to);
    }

    FilteredWorld(World world, Launch launch, boolean inGrace) {
        this.world = world;
        this.launch = launch;
        this.type = launch.type();
        this.inGrace = inGrace;
        emptySpace = new EmptySpaceCache(world, type.radius());
    }

    World world() {
        return world;
    }

    ProjectileClass type() {
        return type;
    }

    boolean inGrace() {
        return inGrace;
    }

    void endGrace() {
        inGrace = false;
    }

    boolean isOwners(Solid solid) {
        return solid.actor() != null && solid.actor().equals(launch.owner());
    }

    Response response(Solid solid) {
        if (inGrace && isOwners(solid)) {
            return Response.IGNORE;
        }
        // Most solids share a channel, and a look-up in any case is slow.
        if (!solid.channel().equals(lastChannel)) {
            lastChannel = solid.channel();
            lastResponse = type.response(lastChannel);
        }
        return lastResponse;
    }

    double toughness(SolidPiece piece) {
        Toughness own = type.toughness();
        return (own == null ? world.toughness() : own).of(piece.material());
    }

    /** Whether a slow shot cannot pass a piece of a blocking solid. */
    boolean isFirm(SolidPiece piece) {
        return type.penetration() == 0 || (type.ricochet() > 0 && toughness(piece) > 0);
    }

    /** The class's bounciness, combined with the piece's material's. */
    double restitution(SolidPiece piece) {
        CombineMode mode =
                Objects.requireNonNullElse(type.bounceCombine(), type.movement().bounceCombine());
        return Math.min(
                1,
                mode.combine(type.bounciness(), world.surface(piece.material()).bounciness()));
    }

    /** The class's friction, combined with the piece's material's. Unreal's movement has only that of a bounce. */
    double friction(SolidPiece piece) {
        CombineMode mode = Objects.requireNonNullElse(
                type.frictionCombine(), type.movement().frictionCombine());
        double own = type.movement() == Movement.UNREAL ? type.bounceFriction() : type.slideFriction();
        return mode.combine(own, world.surface(piece.material()).friction());
    }

    double worldTime(double time) {
        return type.hitscan() ? launch.time() : launch.time() + time;
    }

    /** How the solid moves at a flight time. Its own times are world times. */
    MotionSpan span(Solid solid, double time) {
        MotionSpan span = solid.motion().spanAt(worldTime(time));
        return type.hitscan() ? MotionSpan.still(span.poseAt(launch.time()), Double.POSITIVE_INFINITY) : span;
    }

    Pose pose(Solid solid, double time) {
        return solid.motion().poseAt(worldTime(time));
    }

    Vec3 velocityOf(Solid solid, Vec3 point, double time) {
        return solid.motion().isFixed() ? Vec3.ZERO : span(solid, time).velocityOf(point, worldTime(time));
    }

    /** How long after a flight time the solid keeps its present motion. */
    double steadyFor(Solid solid, double time) {
        double now = worldTime(time);
        return Math.max(span(solid, time).end() - now, 2 * Math.ulp(Math.abs(now) + time));
    }

    /** Runs a search in a solid's frame between two times on a segment's arc, split at the solid's keyframes. */
    double search(Solid solid, PathSegment segment, double from, double to, LocalSearch search) {
        double t = from;
        while (true) {
            double end = Math.min(to, t + steadyFor(solid, segment.start() + t));
            double found = search.find(localPath(solid, segment, t), t, end);
            if (found < Sweeps.NEVER || end >= to) {
                return found;
            }
            t = end;
        }
    }

    /** The arc in the solid's frame, for as long after the time as the solid keeps its motion. */
    SweptPath localPath(Solid solid, PathSegment segment, double t) {
        return span(solid, segment.start() + t).localPath(segment.arc(), worldTime(segment.start()));
    }

    /** Finds the first wanted piece that the sphere runs into between two times on a segment's arc. */
    @Nullable
    Strike sweep(PathSegment segment, double from, double to, Wanted wanted) {
        Arc arc = segment.arc();
        boolean stepped = segment.medium() == Medium.AIR && segment.duration() <= AirFlight.STEP && arc.k() == 0;
        if (stepped && to <= segment.duration() && emptySpace.holds(arc, segment.duration())) {
            return null;
        }
        @Nullable Strike[] first = {null};
        double begins = worldTime(segment.start() + from);
        double ends = worldTime(segment.start() + to);
        world.along(arc, type.radius(), from, to, begins, ends, (solid, enter, leave, limit) -> {
            IntPredicate pieces = response(solid) == Response.IGNORE ? null : wanted.piecesOf(solid);
            if (pieces == null) {
                return limit;
            }
            double time = search(solid, segment, enter, leave, (local, start, end) -> {
                ShapeHit touch = solid.shape().sweep(local, type.radius(), start, end, pieces);
                if (touch == null) {
                    return Sweeps.NEVER;
                }
                first[0] = new Strike(touch.at(), new SolidPiece(solid, touch.piece()));
                return touch.at();
            });
            return Math.min(time, limit);
        });
        return first[0];
    }

    /** The solids whose boxes are within reach of a point, ignored ones too, in the world's order. */
    List<Solid> solidsNear(Vec3 point, double reach, double time) {
        return world.solidsNear(point, reach, worldTime(time));
    }

    /**
     * Returns the flight time up to which the world is settled from this one on: the movers' next frame or, past their
     * last, the age that is asked for. It is not later than the time when the shot must wait for a frame.
     */
    double settledUntil(double time, double age) {
        MovingSolids movers = world.movers();
        if (movers == null || type.hitscan()) {
            return Double.POSITIVE_INFINITY;
        }
        double frame = movers.nextFrameAfter(worldTime(time) + SAME_TIME);
        return frame < Double.POSITIVE_INFINITY ? frame - launch.time() : age > time + SAME_TIME ? age : time;
    }

    /** The pieces of blocking solids within reach of a point, in the world's order. */
    List<Contact> blockersNear(Vec3 point, double reach, double time) {
        List<Contact> contacts = new ArrayList<>(4);
        for (Solid solid : solidsNear(point, reach, time)) {
            if (response(solid) == Response.BLOCK) {
                addContacts(solid, point, reach, time, contacts);
            }
        }
        return contacts;
    }

    /** The solid's nearest piece, if one is within reach. */
    @Nullable
    Contact nearest(Solid solid, Vec3 point, double reach, double time) {
        List<Contact> contacts = new ArrayList<>(4);
        addContacts(solid, point, reach, time, contacts);
        return contacts.stream()
                .min(Comparator.comparingDouble(Contact::distance))
                .orElse(null);
    }

    /** The nearest of the solid's wanted pieces, however far; there must be one. */
    SolidPiece nearestPiece(Solid solid, Vec3 point, double time, Predicate<SolidPiece> wanted) {
        List<Contact> contacts = new ArrayList<>();
        for (double reach = type.radius(); contacts.isEmpty(); reach *= 2) {
            addContacts(solid, point, reach, time, contacts);
            contacts.removeIf(contact -> !wanted.test(contact.piece()));
        }
        return Collections.min(contacts, Comparator.comparingDouble(Contact::distance))
                .piece();
    }

    boolean touchesOwner(Vec3 point, double time) {
        return solidsNear(point, type.radius(), time).stream()
                .anyMatch(solid -> isOwners(solid) && touches(solid, point, time));
    }

    private void addContacts(Solid solid, Vec3 point, double reach, double time, List<Contact> out) {
        Pose pose = pose(solid, time);
        Vec3 local = pose.toLocal(point);
        solid.shape().piecesNear(local, reach, index -> {
            NearestPoint nearest = solid.shape().piece(index).nearest(local);
            if (nearest.distance() <= reach) {
                out.add(inWorld(new SolidPiece(solid, index), nearest, pose, point, time));
            }
        });
    }

    Contact contact(SolidPiece piece, Vec3 point, double time) {
        return contact(piece, piece.convex(), point, time);
    }

    /** The same for a caller that keeps the piece's shape, which a mesh would otherwise make each time. */
    Contact contact(SolidPiece piece, Convex shape, Vec3 point, double time) {
        Pose pose = pose(piece.solid(), time);
        return inWorld(piece, shape.nearest(pose.toLocal(point)), pose, point, time);
    }

    private Contact inWorld(SolidPiece piece, NearestPoint nearest, Pose pose, Vec3 point, double time) {
        Vec3 normal = pose.rotation().rotate(nearest.normal());
        Vec3 surface = point.plus(normal, -nearest.distance());
        Vec3 velocity = velocityOf(piece.solid(), surface, time);
        return new Contact(piece, nearest.distance(), surface, normal, nearest.feature(), velocity);
    }

    /** Whether the sphere at the point touches the solid or is inside it. */
    boolean touches(Solid solid, Vec3 point, double time) {
        return nearest(solid, point, type.radius() + 8 * Tolerance.touchAt(point), time) != null
                || (solid.shape() instanceof TriangleMesh mesh
                        && !mesh.partsAround(pose(solid, time).toLocal(point)).isEmpty());
    }

    /**
     * Whether a contact is only with a seam: an edge that lies on another, nearer piece. The surface there goes on
     * as that piece, so the edge's slanted normal is not real.
     */
    boolean hides(Contact nearer, Contact edge, double time) {
        double seam = Math.min(Tolerance.SEAM, type.radius() / 100);
        return edge.feature() == Feature.EDGE
                && (nearer.distance() < edge.distance() || nearer.feature() != Feature.EDGE)
                && nearer.distance() <= edge.distance() + Tolerance.touchAt(edge.point())
                && nearer.normal().distance(edge.normal()) > 1e-6
                && contact(nearer.piece(), edge.point(), time).distance() <= seam;
    }

    /** Returns the first of the contacts that {@link #hides} the edge. */
    @Nullable
    Contact hider(List<Contact> contacts, Contact edge, double time) {
        for (Contact contact : contacts) {
            if (hides(contact, edge, time)) {
                return contact;
            }
        }
        return null;
    }
}
