package trajlab.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import trajlab.geometry.Vec3;

/** Rays cast by Embree. They are timed inside a C program, so no binding slows them. It needs gcc and libembree-dev. */
final class EmbreeRays {
    private static final String PROGRAM = "target/embree_rays";

    private final FloatBuffer output;

    EmbreeRays(Level level, List<Level.Sweep> rays) throws IOException, InterruptedException {
        await(new ProcessBuilder("gcc", "-O2", "-o", PROGRAM, "src/bench/c/embree_rays.c", "-lembree3")
                .inheritIO()
                .start());
        ByteBuffer input = ByteBuffer.allocate(
                        4 * (3 + level.positions.length + level.indices.length + 6 * rays.size()))
                .order(ByteOrder.nativeOrder());
        input.putInt(level.positions.length / 3)
                .putInt(level.indices.length / 3)
                .putInt(rays.size());
        Arrays.stream(level.positions).forEach(value -> input.putFloat((float) value));
        Arrays.stream(level.indices).forEach(input::putInt);
        for (Level.Sweep ray : rays) {
            for (Vec3 v : List.of(ray.start(), ray.span())) {
                input.putFloat((float) v.x()).putFloat((float) v.y()).putFloat((float) v.z());
            }
        }
        Process process = new ProcessBuilder(PROGRAM).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.array());
        }
        output = ByteBuffer.wrap(process.getInputStream().readAllBytes())
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
        await(process);
    }

    private static void await(Process process) throws IOException, InterruptedException {
        if (process.waitFor() != 0) {
            throw new IOException("Embree's side failed; it needs gcc and Debian's libembree-dev");
        }
    }

    /** The median time of a ray, in microseconds. */
    double micros() {
        return output.get(0);
    }

    /** The share of a ray's span at which it hits; above 1 for a miss. */
    double share(int ray) {
        return output.get(1 + ray);
    }
}
