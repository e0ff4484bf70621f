package trajlab.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import trajlab.geometry.Aabb;
import trajlab.geometry.Samples;
import trajlab.geometry.Shape;
import trajlab.geometry.ShapeHit;
import trajlab.geometry.Transform;
import trajlab.geometry.TriangleMesh;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.mesh.MeshFormat;

/** The triangles that all engines are given, rounded to floats so that they are the same for all. */
final class Level {
    static final String TERRAIN = "terrain:200000";
    static final String LARGE_TERRAIN = "terrain:2000000";
    static final double SWEEP_LENGTH = 40;
    static final float SPHERE_RADIUS = 0.01f;

    final double[] positions;
    final int[] indices;

    /** A straight move. */
    record Sweep(Vec3 start, Vec3 span) {}

    private Level(double[] positions, int[] indices) {
        this.positions = positions;
        this.indices = indices;
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) positions[i];
        }
    }

    /** Reads {@code terrain:TRIANGLES}, or {@code FILE} or {@code FILE@SCALE}. */
    static Level named(String name) {
        if (name.startsWith("terrain:")) {
            return terrain((int) Math.ceil(Math.sqrt(Integer.parseInt(name.substring("terrain:".length())) / 2.0)));
        }
        int at = name.lastIndexOf('@');
        String path = at < 0 ? name : name.substring(0, at);
        double scale = at < 0 ? 1 : Double.parseDouble(name.substring(at + 1));
        MeshFile file = MeshFile.read(Path.of(path));
        Transform map = Transform.scaling(Vec3.ONE.times(scale))
                .times(MeshFormat.defaultAxes(path).internalFromLocal());
        return new Level(map.points(file.positions()), file.triangles());
    }

    /** Rolling hills with rough ground, in cells of 1 m. */
    private static Level terrain(int cells) {
        Random random = new Random(1);
        int side = cells + 1;
        double[] positions = new double[3 * side * side];
        for (int i = 0; i < side * side; i++) {
            int x = i % side - cells / 2;
            int y = i / side - cells / 2;
            positions[3 * i] = x;
            positions[3 * i + 1] = y;
            positions[3 * i + 2] =
                    4 * Math.sin(x / 17.0) * Math.cos(y / 13.0) + Math.sin((x + y) / 5.0) + 0.2 * random.nextDouble();
        }
        int[] indices = new int[6 * cells * cells];
        for (int i = 0; i < cells * cells; i++) {
            int v = i / cells * side + i % cells;
            System.arraycopy(new int[] {v, v + 1, v + side + 1, v, v + side + 1, v + side}, 0, indices, 6 * i, 6);
        }
        return new Level(positions, indices);
    }

    TriangleMesh mesh() {
        return TriangleMesh.of(positions, indices);
    }

    /** Places 1 to 2 m above the topmost surface, all over the level. */
    static List<Vec3> muzzles(TriangleMesh mesh, int count, Random random) {
        Aabb bounds = mesh.bounds();
        List<Vec3> muzzles = new ArrayList<>();
        while (muzzles.size() < count) {
            Vec3 sky = bounds.centre()
                    .plus(Samples.point(random, 0.45).times(bounds.size()))
                    .with(2, bounds.max().z() + 1);
            ShapeHit ground = mesh.raycast(sky, Vec3.Z.negated(), Double.POSITIVE_INFINITY, Shape.ALL);
            if (ground != null) {
                muzzles.add(rounded(sky.plus(Vec3.Z, 1 + random.nextDouble() - ground.at())));
            }
        }
        return muzzles;
    }

    /** A direction of any bearing, with a pitch between two angles in degrees. */
    static Vec3 heading(Random random, double lowest, double highest) {
        double bearing = Samples.between(random, 0, 2 * Math.PI);
        double pitch = Math.toRadians(Samples.between(random, lowest, highest));
        return new Vec3(Math.cos(bearing), Math.sin(bearing), Math.tan(pitch)).normalized();
    }

    static List<Sweep> sweeps(TriangleMesh mesh, int count) {
        Random random = new Random(2);
        return muzzles(mesh, count, random).stream()
                .map(start -> new Sweep(start, rounded(heading(random, -15, 5).times(SWEEP_LENGTH))))
                .toList();
    }

    private static Vec3 rounded(Vec3 v) {
        return new Vec3((float) v.x(), (float) v.y(), (float) v.z());
    }
}
