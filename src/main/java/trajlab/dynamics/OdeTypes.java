package trajlab.dynamics;

import org.ode4j.math.DMatrix3C;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DQuaternionC;
import org.ode4j.math.DVector3;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DMass;
import org.ode4j.ode.OdeHelper;
import trajlab.geometry.Capsule;
import trajlab.geometry.Cylinder;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Quat;
import trajlab.geometry.Sphere;
import trajlab.geometry.Vec3;

/** Our shapes and vectors in ode4j's terms. */
final class OdeTypes {
    /** ode4j shuffles its constraints from one static seed, so only one world may be touched at a time. */
    static final Object LOCK = new Object();

    static {
        OdeHelper.initODE2(0);
    }

    private OdeTypes() {}

    static DGeom geom(Primitive shape) {
        if (shape instanceof Sphere sphere) {
            return OdeHelper.createSphere(sphere.radius());
        } else if (shape instanceof Capsule capsule) {
            return OdeHelper.createCapsule(capsule.radius(), capsule.length());
        } else if (shape instanceof Cylinder cylinder) {
            return OdeHelper.createCylinder(cylinder.radius(), cylinder.length());
        }
        Vec3 size = shape.bounds().size();
        return OdeHelper.createBox(size.x(), size.y(), size.z());
    }

    static DMass mass(Primitive shape, double total) {
        DMass mass = OdeHelper.createMass();
        if (shape instanceof Sphere sphere) {
            mass.setSphereTotal(total, sphere.radius());
        } else if (shape instanceof Capsule capsule) {
            mass.setCapsuleTotal(total, 3, capsule.radius(), capsule.length());
        } else if (shape instanceof Cylinder cylinder) {
            mass.setCylinderTotal(total, 3, cylinder.radius(), cylinder.length());
        } else {
            Vec3 size = shape.bounds().size();
            mass.setBoxTotal(total, size.x(), size.y(), size.z());
        }
        return mass;
    }

    /** The moments of inertia about the shape's own axes. */
    static Vec3 inertia(Primitive shape, double total) {
        synchronized (LOCK) {
            DMatrix3C tensor = mass(shape, total).getI();
            return new Vec3(tensor.get00(), tensor.get11(), tensor.get22());
        }
    }

    static void place(DGeom geom, Pose pose) {
        geom.setPosition(vector(pose.position()));
        geom.setQuaternion(quaternion(pose.rotation()));
    }

    static DVector3 vector(Vec3 v) {
        return new DVector3(v.x(), v.y(), v.z());
    }

    static DQuaternion quaternion(Quat q) {
        return new DQuaternion(q.w(), q.x(), q.y(), q.z());
    }

    static Quat quat(DQuaternionC q) {
        return new Quat(q.get1(), q.get2(), q.get3(), q.get0());
    }

    static Vec3 vec(DVector3C v) {
        return new Vec3(v.get0(), v.get1(), v.get2());
    }
}
