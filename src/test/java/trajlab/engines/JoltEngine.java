package trajlab.engines;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.VertexList;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionQuality;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import java.util.ArrayList;
import java.util.List;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** Jolt with a level of boxes and meshes that stand still. */
public final class JoltEngine implements RealEngine {
    static {
        Natives.load("/linux/x86-64/com/github/stephengold/libjoltjni.so");
        Jolt.registerDefaultAllocator();
        Jolt.newFactory();
        Jolt.registerTypes();
    }

    private final PhysicsSystem system = newSystem(256);
    private final BodyInterface bodies = system.getBodyInterface();
    private final TempAllocator memory = new TempAllocatorImpl(1 << 24);
    private final JobSystem jobs = new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs);

    /** The level takes the class's own friction and restitution, which Jolt's combining then leaves as they are. */
    public JoltEngine(World level, ProjectileClass type) {
        system.setGravity(0, 0, (float) -level.gravity());
        for (Solid solid : level.solids()) {
            Pose pose = solid.motion().poseAt(0);
            Quat q = pose.rotation();
            var rotation =
                    new com.github.stephengold.joltjni.Quat((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w());
            BodyCreationSettings body = solid.shape() instanceof Box box
                    ? new BodyCreationSettings(
                            new BoxShape(vector(box.size().times(0.5))),
                            place(pose.position()),
                            rotation,
                            EMotionType.Static,
                            0)
                    : new BodyCreationSettings(
                            mesh((TriangleMesh) solid.shape()).create().get(),
                            place(pose.position()),
                            rotation,
                            EMotionType.Static,
                            0);
            body.setFriction((float) type.slideFriction()).setRestitution((float) type.bounciness());
            bodies.createAndAddBody(body, EActivation.DontActivate);
        }
        system.optimizeBroadPhase();
    }

    /** Makes an empty system in which everything collides. */
    public static PhysicsSystem newSystem(int bodies) {
        PhysicsSystem system = new PhysicsSystem();
        system.init(
                bodies, 0, 1024, 1024, new MapObj2Bp(1, 1).add(0, 0), new ObjVsBpFilter(1, 1), new ObjVsObjFilter(1));
        return system;
    }

    private static MeshShapeSettings mesh(TriangleMesh shape) {
        WeldedMesh mesh = WeldedMesh.of(shape);
        VertexList vertices = new VertexList();
        vertices.resize(mesh.vertices().size());
        for (int i = 0; i < mesh.vertices().size(); i++) {
            Vec3 v = mesh.vertices().get(i);
            vertices.set(i, new Float3((float) v.x(), (float) v.y(), (float) v.z()));
        }
        IndexedTriangleList faces = new IndexedTriangleList();
        faces.resize(mesh.indices().size() / 3);
        for (int i = 0; i < mesh.indices().size(); i += 3) {
            faces.set(
                    i / 3,
                    new IndexedTriangle(
                            mesh.indices().get(i),
                            mesh.indices().get(i + 1),
                            mesh.indices().get(i + 2)));
        }
        return new MeshShapeSettings(vertices, faces);
    }

    @Override
    public List<List<Vec3>> fly(List<Launch> launches) {
        return launches.stream().map(this::fly).toList();
    }

    private List<Vec3> fly(Launch launch) {
        ProjectileClass type = launch.type();
        BodyCreationSettings settings = new BodyCreationSettings(
                        new SphereShape((float) type.radius()),
                        place(launch.position()),
                        new com.github.stephengold.joltjni.Quat(),
                        EMotionType.Dynamic,
                        0)
                .setMotionQuality(type.continuous() ? EMotionQuality.LinearCast : EMotionQuality.Discrete)
                .setFriction((float) type.slideFriction())
                .setRestitution((float) type.bounciness())
                .setLinearDamping((float) type.linearDrag())
                .setAngularDamping((float) type.angularDrag())
                .setMaxAngularVelocity((float) type.maxSpin())
                .setLinearVelocity(vector(RealEngine.velocityOf(launch)))
                .setAngularVelocity(vector(RealEngine.spinOf(launch)));
        int body = bodies.createAndAddBody(settings, EActivation.Activate);
        List<Vec3> path = new ArrayList<>(List.of(launch.position()));
        while (path.size() <= RealEngine.ticksOf(launch) && bodies.isActive(body)) {
            system.update((float) (1 / type.tickRate()), 1, memory, jobs);
            RVec3 place = bodies.getPosition(body);
            path.add(new Vec3(place.xx(), place.yy(), place.zz()));
        }
        bodies.removeBody(body);
        bodies.destroyBody(body);
        return path;
    }

    private static RVec3 place(Vec3 v) {
        return new RVec3(v.x(), v.y(), v.z());
    }

    private static com.github.stephengold.joltjni.Vec3 vector(Vec3 v) {
        return new com.github.stephengold.joltjni.Vec3(v.x(), v.y(), v.z());
    }
}
