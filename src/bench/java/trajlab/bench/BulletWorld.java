package trajlab.bench;

import com.jme3.bullet.CollisionSpace;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsSweepTestResult;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import trajlab.engines.Natives;
import trajlab.geometry.Vec3;

/** A level in Bullet. */
final class BulletWorld {
    static {
        Natives.load("/native/linux/x86_64/libbulletjme.so");
        PhysicsRigidBody.logger2.setLevel(Level.WARNING);
        PhysicsSpace.logger.setLevel(Level.WARNING);
    }

    private final CollisionSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    private final SphereCollisionShape sphere = new SphereCollisionShape(trajlab.bench.Level.SPHERE_RADIUS);
    private final List<PhysicsSweepTestResult> results = new ArrayList<>();
    private final Transform from = new Transform();
    private final Transform to = new Transform();

    BulletWorld(double[] positions, int[] indices) {
        Vector3f[] vertices = new Vector3f[positions.length / 3];
        Arrays.setAll(vertices, i -> vector(Vec3.of(positions, 3 * i)));
        MeshCollisionShape shape = new MeshCollisionShape(true, new IndexedMesh(vertices, indices));
        // Its default margin would thicken every face by 4 cm.
        shape.setMargin(1e-6f);
        space.addCollisionObject(new PhysicsRigidBody(shape, 0));
    }

    /** The share of the sweep at which it hits; above 1 for a miss. */
    double sweep(Vec3 start, Vec3 span) {
        from.getTranslation().set(vector(start));
        to.getTranslation().set(vector(start.plus(span)));
        double first = 2;
        for (PhysicsSweepTestResult result : space.sweepTest(sphere, from, to, results, 0)) {
            first = Math.min(first, result.getHitFraction());
        }
        return first;
    }

    private static Vector3f vector(Vec3 v) {
        return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
    }
}
