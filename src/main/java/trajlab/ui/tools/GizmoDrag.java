package trajlab.ui.tools;

import java.util.Optional;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;
import trajlab.ui.units.Measure;
import trajlab.ui.units.Units;
import trajlab.ui.units.VectorKind;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Ray;

/** Tracks one drag of a gizmo's handle, and computes the transform so far. */
public final class GizmoDrag {
    private static final double SMALLEST_FACTOR = 0.01;

    private final Gizmo gizmo;
    private final Gizmo.Handle handle;
    private final Pointer start;
    private final Vec3 axis;
    private double lastAngle;
    private double turned;
    private GizmoChange change;

    public GizmoDrag(Gizmo gizmo, Gizmo.Handle handle, Pointer start) {
        this.gizmo = gizmo;
        this.handle = handle;
        this.start = start;
        axis = gizmo.axis(handle.axis());
        lastAngle = angle(start);
        change = new GizmoChange(gizmo.frame(), Vec3.ZERO, Quat.IDENTITY, Vec3.ONE);
    }

    Gizmo.Handle handle() {
        return handle;
    }

    /** The change from the press to here. Where the pointer has left the handle's plane, the last one stands. */
    public GizmoChange follow(Pointer pointer, Snap snap) {
        Pose frame = gizmo.frame();
        change = switch (gizmo.type()) {
            case MOVE ->
                travel(pointer)
                        .map(way -> new GizmoChange(frame, snapped(way, snap), Quat.IDENTITY, Vec3.ONE))
                        .orElse(change);
            case ROTATE -> new GizmoChange(frame, Vec3.ZERO, turn(pointer, snap), Vec3.ONE);
            case SCALE -> new GizmoChange(frame, Vec3.ZERO, Quat.IDENTITY, factors(pointer, snap));
        };
        return change;
    }

    /** The change in a few words, in the user's units and axes. */
    public String readout(Units units) {
        return switch (gizmo.type()) {
            case MOVE ->
                handle.grip() == Gizmo.Grip.AXIS
                        ? units.format(Measure.LENGTH, change.move().length())
                        : units.format(change.move());
            case ROTATE ->
                units.format(
                        Measure.ANGLE,
                        Math.toDegrees(change.turn().toRotationVector().dot(axis))
                                * VectorKind.ROTATION.sign(
                                        units, units == Units.UNITY ? (handle.axis() + 2) % 3 : handle.axis()));
            case SCALE ->
                "× "
                        + Units.digits(
                                change.scale().get((handle.axis() + (handle.grip() == Gizmo.Grip.PLANE ? 1 : 0)) % 3),
                                3);
        };
    }

    private Optional<Vec3> travel(Pointer pointer) {
        return grabbed(start).flatMap(from -> grabbed(pointer).map(to -> to.minus(from)));
    }

    private Optional<Vec3> grabbed(Pointer pointer) {
        Ray ray = pointer.ray();
        return switch (handle.grip()) {
            case AXIS ->
                ray.alongLine(gizmo.pivot(), axis).stream()
                        .mapToObj(along -> gizmo.pivot().plus(axis, along))
                        .findFirst();
            case PLANE -> ray.onPlane(gizmo.pivot(), axis);
            case CENTRE -> ray.onPlane(gizmo.pivot(), gizmo.view().camera().forward());
        };
    }

    private Vec3 snapped(Vec3 way, Snap snap) {
        Vec3 sum = Vec3.ZERO;
        for (int i = 0; i < 3; i++) {
            sum = sum.plus(gizmo.axis(i), Snap.round(way.dot(gizmo.axis(i)), snap.length()));
        }
        return sum;
    }

    private Quat turn(Pointer pointer, Snap snap) {
        double angle = angle(pointer);
        turned += Math.IEEEremainder(angle - lastAngle, 2 * Math.PI);
        lastAngle = angle;
        double degrees = Snap.round(Math.toDegrees(turned), snap.degrees());
        return degrees == 0 ? Quat.IDENTITY : Quat.aboutAxis(axis, Math.toRadians(degrees));
    }

    private double angle(Pointer pointer) {
        Vec3 toEye = gizmo.toEye();
        if (Math.abs(toEye.dot(axis)) < 0.2) {
            // A ring seen on edge turns as a wheel would, rolled along its length.
            Vec3 rolling = axis.cross(toEye).normalized();
            return pointer.ray()
                    .onPlane(gizmo.pivot(), toEye)
                    .map(at -> at.dot(rolling) / gizmo.size())
                    .orElse(lastAngle);
        }
        return pointer.ray()
                .onPlane(gizmo.pivot(), axis)
                .map(at -> at.minus(gizmo.pivot()))
                .map(arm -> Math.atan2(arm.dot(gizmo.axis(handle.axis() + 2)), arm.dot(gizmo.axis(handle.axis() + 1))))
                .orElse(lastAngle);
    }

    private Vec3 factors(Pointer pointer, Snap snap) {
        Vec3 outward = handle.grip() == Gizmo.Grip.AXIS
                ? gizmo.outward(handle.axis())
                : gizmo.outward(handle.axis() + 1)
                        .plus(gizmo.outward(handle.axis() + 2))
                        .normalized();
        double pulled = handle.grip() == Gizmo.Grip.CENTRE
                ? (pointer.x() - start.x() - pointer.y() + start.y()) / Gizmo.PIXELS
                : travel(pointer).map(way -> way.dot(outward) / gizmo.size()).orElse(0.0);
        double factor = Math.max(Math.max(SMALLEST_FACTOR, snap.factor()), Snap.round(1 + pulled, snap.factor()));
        return switch (handle.grip()) {
            case AXIS -> Vec3.ONE.with(handle.axis(), factor);
            case PLANE -> Vec3.ONE.times(factor).with(handle.axis(), 1);
            case CENTRE -> Vec3.ONE.times(factor);
        };
    }
}
