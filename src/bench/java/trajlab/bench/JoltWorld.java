package trajlab.bench;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.ClosestHitCastShapeCollector;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.ShapeResult;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.VertexList;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBackFaceMode;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import trajlab.engines.JoltEngine;

/** A level in Jolt. All that can be made ahead of a query is, so that the binding costs it little. */
final class JoltWorld {

    private final PhysicsSystem system = JoltEngine.newSystem(8);
    private final VertexList vertices = new VertexList();
    private final IndexedTriangleList faces = new IndexedTriangleList();
    private final NarrowPhaseQuery query = system.getNarrowPhaseQueryNoLock();
    private final SphereShape sphere = new SphereShape(Level.SPHERE_RADIUS);
    private final ShapeCastSettings settings = new ShapeCastSettings();
    private final RVec3 origin = new RVec3();
    private final BroadPhaseLayerFilter anyBroadLayer = new BroadPhaseLayerFilter();
    private final ObjectLayerFilter anyLayer = new ObjectLayerFilter();
    private final BodyFilter anyBody = new BodyFilter();
    private final ShapeFilter anyShape = new ShapeFilter();

    JoltWorld(Level level) {
        vertices.resize(level.positions.length / 3);
        for (int i = 0; i < level.positions.length; i += 3) {
            vertices.set(i / 3, new Float3((float) level.positions[i], (float) level.positions[i + 1], (float)
                    level.positions[i + 2]));
        }
        faces.resize(level.indices.length / 3);
        for (int i = 0; i < level.indices.length; i += 3) {
            faces.set(i / 3, new IndexedTriangle(level.indices[i], level.indices[i + 1], level.indices[i + 2]));
        }
        system.getBodyInterface()
                .createAndAddBody(
                        new BodyCreationSettings(build().get(), origin, new Quat(), EMotionType.Static, 0),
                        EActivation.DontActivate);
        system.optimizeBroadPhase();
        settings.setBackFaceModeTriangles(EBackFaceMode.CollideWithBackFaces);
    }

    /** Cleans the triangles and builds the tree, as our own build does. */
    ShapeResult build() {
        return new MeshShapeSettings(vertices, faces).create();
    }

    RShapeCast prepare(Level.Sweep sweep) {
        RVec3 start =
                new RVec3(sweep.start().x(), sweep.start().y(), sweep.start().z());
        Vec3 span = new Vec3(sweep.span().x(), sweep.span().y(), sweep.span().z());
        return new RShapeCast(sphere, new Vec3(1f, 1f, 1f), RMat44.sTranslation(start), span);
    }

    /** The share of the sweep at which it hits; above 1 for a miss. */
    double sweep(RShapeCast cast) {
        // This binding cannot reset a collector.
        try (ClosestHitCastShapeCollector collector = new ClosestHitCastShapeCollector()) {
            query.castShape(cast, settings, origin, collector, anyBroadLayer, anyLayer, anyBody, anyShape);
            return collector.hadHit() ? collector.getHit().getFraction() : 2;
        }
    }
}
