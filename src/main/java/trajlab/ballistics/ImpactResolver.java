package trajlab.ballistics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trajlab.ballistics.VolumeLookup.Volume;
import trajlab.ballistics.numeric.PlaneConstraints;
import trajlab.ballistics.numeric.ShotRandom;
import trajlab.geometry.Arc;
import trajlab.geometry.NearestPoint.Feature;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.ShapeHit;
import trajlab.geometry.Sweeps;
import trajlab.geometry.Tolerance;
import trajlab.geometry.Vec3;

/** Decides, when the sphere runs into something that blocks, which contact counts and whether it bounces. */
final class ImpactResolver {
    private final PenetrationState penetration;
    private final ShotRandom random;
    private final List<Volume> ejectors = new ArrayList<>();

    ImpactResolver(PenetrationState penetration, ShotRandom random) {
        this.penetration = penetration;
        this.random = random;
    }

    /** A volume that has thrown the shot out does not take it in again, which would go on for ever. */
    void ejectedBy(SolidPiece piece) {
        ejectors.add(penetration.volumes().of(piece));
    }

    /**
     * Returns the contact that counts among all that the sphere is closing on: the fastest, then the first in the
     * world's order. Seams do not count, and those next to a piece that it passes are passed too.
     */
    @Nullable
    Contact choose(FilteredWorld around, SolidPiece struck, Vec3 position, Vec3 velocity, double time) {
        double reach = around.type().radius() + 4 * Tolerance.touchAt(position);
        List<Contact> near = around.blockersNear(position, reach, time);
        boolean listed = false;
        for (Contact contact : near) {
            listed |= contact.piece().equals(struck);
        }
        if (!listed) {
            near.add(around.contact(struck, position, time));
        }
        Contact chosen = null;
        for (Contact contact : near) {
            boolean closing =
                    contact.piece().equals(struck) ? contact.closingSpeed(velocity) > 0 : contact.isClosing(velocity);
            if (closing
                    && !penetration.passes(contact.piece())
                    && !isSeam(around, near, contact, position, time)
                    && (chosen == null
                            || contact.closingSpeed(velocity) > chosen.closingSpeed(velocity) * (1 + 1e-12))) {
                chosen = contact;
            }
        }
        return chosen;
    }

    private boolean isSeam(FilteredWorld around, List<Contact> near, Contact edge, Vec3 position, double time) {
        if (edge.feature() != Feature.EDGE) {
            return false;
        }
        boolean hidden = false;
        for (Contact other : near) {
            if (around.hides(other, edge, time)) {
                OverlappedPiece passed = penetration.passingOf(other.piece());
                if (passed == null) {
                    hidden = true;
                } else if (penetration.volumes().areOneSurface(other.piece(), edge.piece())
                        || around.toughness(edge.piece()) <= passed.toughness) {
                    penetration.pass(around, edge.piece(), passed.resistance, passed.entering, position, time);
                    return true;
                }
            }
        }
        return hidden;
    }

    /** Whether a piece is firm enough to slide on. */
    boolean carries(FilteredWorld around, SolidPiece piece) {
        if (penetration.passes(piece) || penetration.isInside(piece) || endsShot(piece)) {
            return false;
        }
        return isImpenetrable(around, piece) || around.isFirm(piece);
    }

    static boolean endsShot(SolidPiece piece) {
        return piece.solid().isHitbox() && piece.material() == null;
    }

    private boolean isImpenetrable(FilteredWorld around, SolidPiece piece) {
        return around.type().penetration() == 0
                || (!ejectors.isEmpty()
                        && ejectors.stream().anyMatch(penetration.volumes().of(piece)::is));
    }

    /** The seeded factor on a solid's resistance at one contact. */
    double drawResistance(ProjectileClass type) {
        return type.randomness() == 0 ? 1 : 1 + type.randomness() * random.signed();
    }

    /** Applies the bounce rule. If the shot does not bounce, the sphere passes the piece from now on. */
    boolean bounces(FilteredWorld around, Contact contact, Vec3 position, Vec3 velocity, double time) {
        SolidPiece piece = contact.piece();
        if (penetration.isInside(piece)) {
            penetration.pass(around, piece, 1, false, position, time);
            return false;
        }
        if (isImpenetrable(around, piece)) {
            return true;
        }
        ProjectileClass type = around.type();
        OverlappedPiece sameContact = penetration.alreadyEntering(piece);
        double resistance = sameContact == null ? drawResistance(type) : sameContact.resistance;
        double toughness = around.toughness(piece);
        if (toughness > 0
                && !penetration.outranks(toughness)
                && tooShallow(around, contact, velocity, resistance, time)) {
            return true;
        }
        penetration.pass(around, piece, resistance, true, position, time);
        return false;
    }

    /** Whether the shot would go less deep than both its own diameter and the solid's thickness, and so bounces. */
    boolean tooShallow(FilteredWorld around, Contact contact, Vec3 velocity, double resistance, double time) {
        ProjectileClass type = around.type();
        double speed = contact.closingSpeed(velocity);
        double reach = speed * speed * resistance / (2 * type.decelerationIn(around.toughness(contact.piece())));
        return reach < type.ricochet() * 2 * type.radius()
                && reach < type.ricochet() * thickness(around, contact, time);
    }

    /** How thick the solid is behind a contact, looking no deeper than the sphere's diameter. */
    private double thickness(FilteredWorld around, Contact contact, double time) {
        double most = 2 * around.type().radius();
        if (contact.feature() == Feature.EDGE) {
            return most;
        }
        Pose pose = around.pose(contact.solid(), time);
        Vec3 point = pose.toLocal(contact.point());
        Vec3 inward = pose.rotation().inverse().rotate(contact.normal().negated());
        if (contact.solid().shape() instanceof Primitive primitive) {
            return Math.min(most, Sweeps.departure(primitive, Arc.line(point, inward), 0, most));
        }
        VolumeLookup volumes = penetration.volumes();
        Volume volume = volumes.of(contact.piece());
        if (volumes.isOpen(volume)) {
            return Math.min(
                    most,
                    OpenInterior.behind(around, contact.piece(), point, inward, time)
                            .depth());
        }
        double skin = Math.max(Tolerance.SAME_FACE, 10 * Tolerance.touchAt(point));
        ShapeHit far = contact.solid()
                .shape()
                .raycast(
                        point.plus(inward, skin),
                        inward,
                        most,
                        face -> volumes.of(new SolidPiece(contact.solid(), face))
                                .is(volume));
        return far == null ? most : Math.min(most, skin + far.at());
    }

    /** The velocity after a bounce. */
    Vec3 rebound(ProjectileClass type, Contact contact, Vec3 velocity, double restitution) {
        Vec3 leaving = velocity.minus(contact.surfaceVelocity())
                .across(contact.normal())
                .times(1 - type.bounceFriction())
                .plus(contact.normal(), restitution * contact.closingSpeed(velocity));
        return scattered(type, leaving, contact.normal()).plus(contact.surfaceVelocity());
    }

    /** Scatters a velocity that leaves a surface. One that would turn back into the surface is mirrored in it. */
    Vec3 scattered(ProjectileClass type, Vec3 leaving, Vec3 normal) {
        if (type.scatter() == 0) {
            return leaving;
        }
        Vec3 turned = random.withinCone(leaving, type.scatter());
        return turned.plus(normal, -2 * Math.min(0, turned.dot(normal)));
    }

    /** For a shot that rattles in a wedge: the velocity that closes on none of the surfaces that it touches, or null if they crush it. */
    @Nullable
    Vec3 unjammed(FilteredWorld around, Vec3 position, Vec3 velocity, double time) {
        List<PlaneConstraints.Plane> planes = new ArrayList<>();
        for (Contact contact : around.blockersNear(position, around.type().radius() * (1 + SlideStep.BAND), time)) {
            if (!penetration.passes(contact.piece())) {
                planes.add(new PlaneConstraints.Plane(
                        0, contact.normal(), contact.normal().dot(contact.surfaceVelocity())));
            }
        }
        PlaneConstraints.Solution free = PlaneConstraints.within(velocity, planes);
        return free == null ? null : free.value();
    }
}
