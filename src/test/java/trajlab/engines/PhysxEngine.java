package trajlab.engines;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultErrorCallback;
import physx.common.PxFoundation;
import physx.common.PxQuat;
import physx.common.PxTolerancesScale;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.cooking.PxCookingParams;
import physx.cooking.PxTriangleMeshDesc;
import physx.extensions.PxRigidBodyExt;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxSphereGeometry;
import physx.geometry.PxTriangleMeshGeometry;
import physx.physics.PxFilterData;
import physx.physics.PxMaterial;
import physx.physics.PxPairFlagEnum;
import physx.physics.PxPhysics;
import physx.physics.PxRigidActor;
import physx.physics.PxRigidBodyFlagEnum;
import physx.physics.PxRigidDynamic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;
import physx.physics.PxSceneFlagEnum;
import physx.physics.PxShape;
import physx.physics.PxSolverTypeEnum;
import physx.support.PxArray_PxU32;
import physx.support.PxArray_PxVec3;
import trajlab.ballistics.Launch;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Solid;
import trajlab.ballistics.Surface;
import trajlab.ballistics.World;
import trajlab.geometry.Box;
import trajlab.geometry.Pose;
import trajlab.geometry.Quat;
import trajlab.geometry.Shape;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/** PhysX 5 with a level of boxes and meshes. Solids with keyframes are kinematic bodies. */
public final class PhysxEngine implements RealEngine {
    private static final PxTolerancesScale SCALE = new PxTolerancesScale();
    private static final PxFoundation FOUNDATION = PxTopLevelFunctions.CreateFoundation(
            PxTopLevelFunctions.getPHYSICS_VERSION(), new PxDefaultAllocator(), new PxDefaultErrorCallback());
    private static final PxPhysics PHYSICS =
            PxTopLevelFunctions.CreatePhysics(PxTopLevelFunctions.getPHYSICS_VERSION(), FOUNDATION, SCALE);

    private final ProjectileClass type;
    private final PxScene scene;
    private final PxMaterial material;
    private final Map<Solid, PxRigidDynamic> moving = new LinkedHashMap<>();

    /** PhysX keeps some of a class's settings in the scene, so the engine is made for one class. */
    public PhysxEngine(World level, ProjectileClass type) {
        this.type = type;
        PxSceneDesc description = new PxSceneDesc(SCALE);
        description.setGravity(vector(Vec3.Z.times(-level.gravity())));
        description.setCpuDispatcher(PxTopLevelFunctions.DefaultCpuDispatcherCreate(0));
        description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        description.setSolverType(PxSolverTypeEnum.ePGS);
        description.setBounceThresholdVelocity((float) type.bounceThreshold());
        description.getFlags().raise(PxSceneFlagEnum.eENABLE_CCD);
        scene = PHYSICS.createScene(description);
        material = PHYSICS.createMaterial(
                (float) type.slideFriction(), (float) type.slideFriction(), (float) type.bounciness());
        for (Solid solid : level.solids()) {
            PxTransform pose = transform(solid.motion().poseAt(0));
            PxRigidActor actor =
                    solid.motion().isFixed() ? PHYSICS.createRigidStatic(pose) : PHYSICS.createRigidDynamic(pose);
            if (actor instanceof PxRigidDynamic body) {
                body.setRigidBodyFlag(PxRigidBodyFlagEnum.eKINEMATIC, true);
                moving.put(solid, body);
            }
            Surface surface = level.surface(solid.materialOf(0));
            float friction = Objects.requireNonNullElse(surface.friction(), type.slideFriction())
                    .floatValue();
            float bounciness = Objects.requireNonNullElse(surface.bounciness(), type.bounciness())
                    .floatValue();
            add(actor, geometry(solid.shape()), PHYSICS.createMaterial(friction, friction, bounciness));
        }
    }

    private void add(PxRigidActor actor, PxGeometry geometry, PxMaterial own) {
        PxShape shape = PHYSICS.createShape(geometry, own, true);
        shape.setContactOffset((float) type.contactOffset());
        // This binding's filter reads a pair's flags from the third word.
        shape.setSimulationFilterData(new PxFilterData(1, 1, PxPairFlagEnum.eDETECT_CCD_CONTACT.value, 0));
        actor.attachShape(shape);
        shape.release();
        scene.addActor(actor);
    }

    private static PxGeometry geometry(Shape shape) {
        if (shape instanceof Box box) {
            return new PxBoxGeometry(
                    (float) box.size().x() / 2,
                    (float) box.size().y() / 2,
                    (float) box.size().z() / 2);
        }
        WeldedMesh mesh = WeldedMesh.of((TriangleMesh) shape);
        PxArray_PxVec3 vertices = new PxArray_PxVec3();
        PxArray_PxU32 indices = new PxArray_PxU32();
        mesh.vertices().forEach(vertex -> vertices.pushBack(vector(vertex)));
        mesh.indices().forEach(indices::pushBack);
        PxTriangleMeshDesc description = new PxTriangleMeshDesc();
        PxBoundedData points = description.getPoints();
        points.setCount(vertices.size());
        points.setStride(PxVec3.SIZEOF);
        points.setData(vertices.begin());
        PxBoundedData triangles = description.getTriangles();
        triangles.setCount(indices.size() / 3);
        triangles.setStride(12);
        triangles.setData(indices.begin());
        return new PxTriangleMeshGeometry(
                PxTopLevelFunctions.CreateTriangleMesh(new PxCookingParams(SCALE), description));
    }

    @Override
    public List<List<Vec3>> fly(List<Launch> launches) {
        return launches.stream().map(this::fly).toList();
    }

    private List<Vec3> fly(Launch launch) {
        moving.forEach(
                (solid, actor) -> actor.setGlobalPose(transform(solid.motion().poseAt(0))));
        PxRigidDynamic body = PHYSICS.createRigidDynamic(transform(Pose.at(launch.position())));
        add(body, new PxSphereGeometry((float) type.radius()), material);
        PxRigidBodyExt.setMassAndUpdateInertia(body, (float) type.mass());
        body.setRigidBodyFlag(PxRigidBodyFlagEnum.eENABLE_CCD, type.continuous());
        body.setLinearDamping((float) type.linearDrag());
        body.setAngularDamping((float) type.angularDrag());
        body.setMaxAngularVelocity((float) type.maxSpin());
        body.setSolverIterationCounts(type.iterations(), 1);
        body.setLinearVelocity(vector(RealEngine.velocityOf(launch)));
        body.setAngularVelocity(vector(RealEngine.spinOf(launch)));
        List<Vec3> path = new ArrayList<>(List.of(launch.position()));
        while (path.size() <= RealEngine.ticksOf(launch) && !(body.isSleeping() && moving.isEmpty())) {
            double end = path.size() / type.tickRate();
            moving.forEach((solid, actor) ->
                    actor.setKinematicTarget(transform(solid.motion().poseAt(end))));
            scene.simulate((float) (1 / type.tickRate()));
            scene.fetchResults(true);
            PxVec3 place = body.getGlobalPose().getP();
            path.add(new Vec3(place.getX(), place.getY(), place.getZ()));
        }
        body.release();
        return path;
    }

    private static PxVec3 vector(Vec3 v) {
        return new PxVec3((float) v.x(), (float) v.y(), (float) v.z());
    }

    private static PxTransform transform(Pose pose) {
        Quat q = pose.rotation();
        return new PxTransform(
                vector(pose.position()), new PxQuat((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w()));
    }
}
