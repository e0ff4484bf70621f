package trajlab.project;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.IntStream;

/** A skinned glTF of one bone, arm.l, with a clip in which it falls over. */
public final class PostModel {
    private PostModel() {}

    public static Path write(Path folder) {
        ByteBuffer data = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);
        // Twelve vertices around a post from 1 m to 2 m; then their weights; then a quarter turn about Z in 1 s.
        for (int i = 0; i < 12; i++) {
            data.putFloat((float) (0.1 * Math.cos(i * Math.PI / 2)))
                    .putFloat((float) (1 + 0.5 * Math.floor(i / 4.0)))
                    .putFloat((float) (0.1 * Math.sin(i * Math.PI / 2)));
        }
        IntStream.range(0, 48).forEach(i -> data.putFloat(i % 4 == 0 ? 1 : 0));
        for (float value : new float[] {0, 1, 0, 0, 0, 1, 0, 0, 1, 1}) {
            data.putFloat(value);
        }
        new Fixture(folder).write("post.gltf", """
                {'asset': {'version': '2.0'}, 'nodes': [{'mesh': 0, 'skin': 0}, {'name': 'arm.l'}], 'skins': [{'joints': [1]}],
                 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'WEIGHTS_0': 1, 'JOINTS_0': 4}}]}],
                 'animations': [{'name': 'Fall', 'samplers': [{'input': 2, 'output': 3}],
                                 'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'rotation'}}]}],
                 'buffers': [{'byteLength': 1024, 'uri': 'data:application/octet-stream;base64,%s'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 1024}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 12, 'type': 'VEC3'},
                  {'bufferView': 0, 'byteOffset': 144, 'componentType': 5126, 'count': 12, 'type': 'VEC4'},
                  {'bufferView': 0, 'byteOffset': 336, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'},
                  {'bufferView': 0, 'byteOffset': 344, 'componentType': 5126, 'count': 2, 'type': 'VEC4'},
                  {'bufferView': 0, 'byteOffset': 512, 'componentType': 5121, 'count': 12, 'type': 'VEC4'}]}
                """.formatted(Base64.getEncoder().encodeToString(data.array())));
        return folder.resolve("post.gltf");
    }
}
