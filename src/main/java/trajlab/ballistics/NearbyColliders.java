package trajlab.ballistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import trajlab.ballistics.movement.SurfaceContact;
import trajlab.ballistics.movement.SweepHit;
import trajlab.ballistics.movement.TickRule;
import trajlab.geometry.Arc;
import trajlab.geometry.NearestPoint;
import trajlab.geometry.Pose;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Triangle;
import trajlab.geometry.Vec3;

/**
 * The level as an engine's tick sees it: the pieces that the sphere collides with, near the sphere.
 *
 * <p>Pieces that stand still are gathered for a ball around the sphere and kept until it leaves that ball. Each
 * remembers how far the sphere must travel to reach it, so most ticks measure nothing. Neither changes a result.
 */
final class NearbyColliders {
    /** A longer move, in m, gathers its own pieces, since a ball around it would hold too many. */
    private static final double LONG_MOVE = 1;

    private static final double MAX_MARGIN = 1;
    private static final int FEW_PIECES = 3;
    private static final int MANY_PIECES = 8;

    /** How far a solid of a history is taken to move in a tick, in m. */
    private static final double MOVER_REACH = 0.5;

    private final FilteredWorld around;
    private final TickRule rule;
    private final double radius;
    private final List<Collider> fixed = new ArrayList<>();
    private final List<Solid> moving = new ArrayList<>();
    private Vec3 ballCentre = Vec3.ZERO;
    private double ballRadius = -1;
    private double margin = 0.5;
    private boolean hasOthers;
    private Vec3 lastCentre = Vec3.ZERO;
    private double travelled;

    NearbyColliders(FilteredWorld around, TickRule rule) {
        this.around = around;
        this.rule = rule;
        radius = around.type().radius();
    }

    /** Whether an engine would collide with a piece. Hitboxes that end a shot and soft materials are left out. */
    boolean collidesWith(SolidPiece piece) {
        return around.response(piece.solid()) == Response.BLOCK
                && !ImpactResolver.endsShot(piece)
                && around.isFirm(piece);
    }

    /** Whether a move may meet a trigger, a hitbox or anything else that is not a collider. */
    boolean mayMeetOthers(Vec3 from, double length, double time) {
        if (length > LONG_MOVE || around.world().movers() != null) {
            return true;
        }
        cover(from, radius + length, time);
        return hasOthers || !moving.isEmpty();
    }

    /** Whether any solid near the last query has a motion. */
    boolean anyMoves() {
        return !moving.isEmpty() || around.world().movers() != null;
    }

    List<SurfaceContact> contacts(Vec3 centre, double gap, double time) {
        double reach = radius + gap;
        List<Collider> near = near(centre, reach, time, 0);
        if (near.isEmpty()) {
            return List.of();
        }
        List<SurfaceContact> contacts = new ArrayList<>(near.size());
        for (Collider collider : near) {
            NearestPoint nearest = collider.nearest(centre);
            if (nearest.distance() >= reach) {
                continue;
            }
            if (rule.keepsInnerEdges()) {
                contacts.add(collider.contact(
                        nearest.distance() - radius, nearest.normal(), collider.innerFace(centre, near)));
            } else if (!collider.isHiddenEdge(centre, near) && !repeats(contacts, collider, nearest)) {
                contacts.add(collider.contact(nearest.distance() - radius, nearest.normal(), null));
            }
        }
        return contacts;
    }

    /** Two faces of a mesh that share their nearest point are one contact. */
    private static boolean repeats(List<SurfaceContact> contacts, Collider collider, NearestPoint nearest) {
        for (SurfaceContact known : contacts) {
            if (known.solid() == collider.piece.solid() && known.normal().dot(nearest.normal()) > 1 - 1e-9) {
                return true;
            }
        }
        return false;
    }

    /** Sweeps from {@code delay} seconds after a time, for {@code duration} seconds. Solids keep their velocity. */
    List<SweepHit> sweep(Vec3 from, Vec3 move, double sweptRadius, double time, double delay, double duration) {
        double length = move.length();
        List<Collider> near = length > LONG_MOVE
                ? along(from, move, sweptRadius, time, delay + duration)
                : near(from, sweptRadius + length, time, delay + duration);
        List<SweepHit> hits = List.of();
        for (Collider collider : near) {
            boolean still = collider.velocity.lengthSquared() == 0;
            Vec3 start = still ? from : from.plus(collider.velocity, -delay);
            Vec3 relative = still ? move : move.plus(collider.velocity, -duration);
            if (collider.staysClear(start, relative, sweptRadius)) {
                continue;
            }
            NearestPoint first = collider.nearest(start);
            // A convex piece lies wholly behind the plane through its nearest point.
            double approach = -first.normal().dot(relative);
            double gap = first.distance() - sweptRadius;
            if (approach <= Math.max(gap, Tolerance.TOUCH)) {
                continue;
            }
            double fraction = gap <= 0 ? 0 : collider.touch(start, relative, sweptRadius);
            Vec3 centre = fraction > 0 && fraction <= 1 ? start.plus(relative, fraction) : start;
            Vec3 normal = collider.nearest(centre).normal();
            if (sweptRadius == 0 && collider.convex instanceof Triangle face) {
                normal = face.normal().dot(relative) > 0 ? face.normal().negated() : face.normal();
            }
            if (fraction <= 1
                    && normal.dot(relative) < 0
                    && (sweptRadius == 0 || !collider.isHiddenEdge(centre, near))) {
                hits = hits.isEmpty() ? new ArrayList<>(2) : hits;
                hits.add(new SweepHit(
                        fraction, -normal.dot(relative), collider.contact(Math.min(0, gap), normal, null)));
            }
        }
        if (hits.size() > 1) {
            hits.sort(Comparator.comparingDouble(SweepHit::fraction));
        }
        return hits;
    }

    /** The colliders that may be within reach of a point, or come within it in some seconds. */
    private List<Collider> near(Vec3 centre, double reach, double time, double seconds) {
        cover(centre, reach, time);
        List<Collider> near = List.of();
        for (int i = 0; i < fixed.size(); i++) {
            Collider collider = fixed.get(i);
            if (collider.clearance - travelled <= reach) {
                // A face is small, so its box tells nearly as much as its distance.
                double distance = collider.pose == null
                        ? collider.outsideBy(centre)
                        : collider.nearest(centre).distance();
                collider.clearance = distance + travelled - Tolerance.SEAM;
                if (distance <= reach) {
                    near = near.isEmpty() ? new ArrayList<>(4) : near;
                    near.add(collider);
                }
            }
        }
        if (!anyMoves()) {
            return near;
        }
        List<Collider> all = new ArrayList<>(near);
        moving.forEach(solid -> gather(solid, centre, reach, time, seconds, all));
        gatherMovers(centre, centre, reach, time, solid -> gather(solid, centre, reach, time, seconds, all));
        return all;
    }

    private void gatherMovers(Vec3 from, Vec3 to, double reach, double time, Consumer<Solid> visitor) {
        MovingSolids movers = around.world().movers();
        if (movers != null) {
            movers.near(from, to, reach + MOVER_REACH, around.worldTime(time), around.worldTime(time), visitor);
        }
    }

    /** Makes sure that the ball holds all that is within reach of a point. */
    @SuppressWarnings("ReferenceEquality") // The same instance has travelled nowhere.
    private void cover(Vec3 centre, double reach, double time) {
        if (centre != lastCentre) {
            travelled += centre.distance(lastCentre);
            lastCentre = centre;
        }
        double room = ballRadius - reach;
        if (room > 0 && centre.minus(ballCentre).lengthSquared() <= room * room) {
            return;
        }
        if (ballRadius > 0 && (fixed.size() < FEW_PIECES || fixed.size() > MANY_PIECES)) {
            margin = fixed.size() < FEW_PIECES ? Math.min(MAX_MARGIN, 1.5 * margin) : Math.max(radius, margin / 2);
        }
        ballCentre = centre;
        ballRadius = reach + margin;
        fixed.clear();
        moving.clear();
        hasOthers = false;
        for (Solid solid : around.world().fixedAndKeyframedNear(centre, ballRadius)) {
            if (solid.motion().isFixed()) {
                gather(solid, centre, ballRadius, time, 0, fixed);
            } else {
                moving.add(solid);
            }
        }
    }

    private void gather(Solid solid, Vec3 centre, double reach, double time, double seconds, List<Collider> into) {
        if (around.response(solid) != Response.IGNORE) {
            Pose pose = around.pose(solid, time);
            double wider = reach + around.velocityOf(solid, centre, time).length() * seconds;
            int first = into.size();
            solid.shape().piecesNear(pose.toLocal(centre), wider, index -> add(solid, index, pose, centre, time, into));
            // The solver's order must not depend on the size of the ball.
            into.subList(first, into.size()).sort(Comparator.comparingInt(collider -> collider.piece.index()));
        }
    }

    private void add(Solid solid, int index, Pose pose, Vec3 centre, double time, List<Collider> into) {
        SolidPiece piece = new SolidPiece(solid, index);
        if (!collidesWith(piece)) {
            hasOthers = true;
        } else if (solid.motion().isFixed()) {
            into.add(new Collider(around, rule, piece, pose, Vec3.ZERO));
        } else {
            into.add(new Collider(
                    around,
                    rule,
                    piece,
                    pose,
                    around.contact(piece, centre, time).surfaceVelocity()));
        }
    }

    /** The colliders that may be within reach of a long move. */
    private List<Collider> along(Vec3 from, Vec3 move, double reach, double time, double seconds) {
        List<Collider> near = new ArrayList<>();
        double now = around.worldTime(time);
        around.world().along(Arc.line(from, move), reach + radius, 0, 1, now, now, (solid, enter, leave, limit) -> {
            Pose pose = around.pose(solid, time);
            Arc local = Arc.line(pose.toLocal(from), pose.rotation().inverse().rotate(move));
            double wider = reach + radius + around.velocityOf(solid, from, time).length() * seconds;
            // The filter is asked about each piece that the tree cannot rule out, and refusing all finds them all.
            solid.shape().sweep(local, wider, 0, 1, index -> {
                add(solid, index, pose, from, time, near);
                return false;
            });
            return limit;
        });
        return near;
    }
}
