package trajlab.dynamics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DTriMeshData;
import org.ode4j.ode.OdeHelper;
import trajlab.ballistics.RayHit;
import trajlab.ballistics.Solid;
import trajlab.ballistics.World;
import trajlab.geometry.Aabb;
import trajlab.geometry.Pose;
import trajlab.geometry.Primitive;
import trajlab.geometry.Triangle;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;

/**
 * What bodies collide with but cannot move. A mesh is handed to ode4j a face at a time from our own tree, so its size
 * costs nothing, and with the side that the body is on as the front, so its winding does not matter.
 */
final class LevelColliders {
    private static final int MAX_KEPT_FACES = 20_000;

    private final World level;
    private final List<Solid> moving;
    private final Map<Solid, DGeom> primitives = new HashMap<>();
    private final Map<Face, DGeom> faces = new HashMap<>();

    private record Face(Solid solid, int index, boolean flipped) {}

    LevelColliders(World level) {
        this.level = level;
        moving = level.solids().stream()
                .filter(solid -> !solid.motion().isFixed())
                .toList();
    }

    List<Solid> near(Aabb box, double time) {
        Vec3 size = box.size();
        return level.solidsNear(box.centre(), Math.max(size.x(), Math.max(size.y(), size.z())) / 2, time);
    }

    /** The boxes of the solids that move between two times. */
    List<Aabb> sweeping(double from, double to) {
        List<Aabb> boxes = new ArrayList<>();
        for (Solid solid : moving) {
            Pose pose = solid.motion().poseAt(from);
            if (!pose.equals(solid.motion().poseAt(to))) {
                boxes.add(solid.shape().bounds().transformed(pose.toTransform()));
            }
        }
        return boxes;
    }

    /** Finds the contacts of a body, which lies within the box, with one solid. */
    void touch(DGeom body, Aabb box, Solid solid, double time, ContactJoints contacts) {
        Pose pose = solid.motion().poseAt(time);
        if (solid.shape() instanceof Primitive shape) {
            DGeom geom = primitives.get(solid);
            if (geom == null || !solid.motion().isFixed()) {
                geom = primitives.computeIfAbsent(solid, key -> OdeTypes.geom(shape));
                OdeTypes.place(geom, pose);
            }
            contacts.find(body, geom);
        } else if (solid.shape() instanceof TriangleMesh mesh) {
            Vec3 centre = pose.toLocal(box.centre());
            double reach = box.size().length() / 2;
            mesh.facesIn(box.transformed(pose.inverse().toTransform()), index -> {
                Triangle face = mesh.piece(index);
                if (face.nearest(centre).distance() <= reach) {
                    DGeom geom =
                            geomOf(new Face(solid, index, centre.minus(face.a()).dot(face.normal()) < 0), face);
                    OdeTypes.place(geom, pose.times(Pose.at(face.a())));
                    // Asking for its box moves its corners, which the colliders of round shapes do not do.
                    geom.getAABB();
                    contacts.find(body, geom);
                }
            });
        }
    }

    private DGeom geomOf(Face key, Triangle face) {
        if (faces.size() > MAX_KEPT_FACES) {
            faces.clear();
        }
        return faces.computeIfAbsent(key, absent -> {
            // ode4j keeps corners as floats, so they are given from the first one.
            float[] corners = new float[9];
            for (int axis = 0; axis < 3; axis++) {
                corners[(key.flipped() ? 6 : 3) + axis] =
                        (float) face.b().minus(face.a()).get(axis);
                corners[(key.flipped() ? 3 : 6) + axis] =
                        (float) face.c().minus(face.a()).get(axis);
            }
            DTriMeshData data = OdeHelper.createTriMeshData();
            data.build(corners, new int[] {0, 1, 2});
            return OdeHelper.createTriMesh(null, data);
        });
    }

    /** Cuts a fast body's step short where it would pass through a surface, so that the next step finds the contact. */
    Vec3 stopShort(Vec3 from, Vec3 to, double core, double time) {
        double length = from.distance(to);
        RayHit hit = length < core / 2 ? null : level.raycast(from, to.minus(from), length + core / 2, time);
        return hit == null || hit.distance() == 0 ? to : from.lerp(to, Math.max(0, hit.distance() - core / 2) / length);
    }
}
