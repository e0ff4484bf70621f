package trajlab.ui.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.geometry.Aabb;
import trajlab.geometry.Capsule;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshFile;
import trajlab.mesh.Progress;
import trajlab.project.Entry;
import trajlab.project.MeshCache;
import trajlab.project.ObjectFields;
import trajlab.project.Problem;
import trajlab.project.Problems;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;

/** Runs the editor script against a stand-in for Unreal's module, and reads what it wrote. */
class UnrealExportTest {
    @TempDir
    Path folder;

    @Test
    void writesALevelAndARigThatLoad() throws Exception {
        Files.writeString(
                Files.createDirectory(folder.resolve("scenes")).resolve("main.json"),
                "{\"format\": \"trajlab-scene/1\", \"note\": \"kept\"}");
        run("import sys, trajlab_export as e; e.level(sys.argv[1]); e.rig(sys.argv[1], 'soldier')");
        Project project = ProjectFiles.load(folder);
        MeshCache meshes = new MeshCache();
        meshes.load(project, project.mainScene(), Progress.NONE);
        assertThat(Problems.of(project, meshes)).noneMatch(Problem::isError);
        assertThat(folder.resolve("scenes/main.json")).content().contains("kept");

        assertThat(project.mainScene().objects())
                .extracting(Entry::name)
                .containsExactly("Wall 1", "Rock 2", "Fence 3");
        Entry wall = project.mainScene().objects().get(0);
        assertThat(wall.get(ObjectFields.SIZE)).isEqualTo(new Vec3(0.1, 4, 3));
        assertThat(wall.get(ObjectFields.POSITION)).isEqualTo(new Vec3(10, -2, 1.5));
        assertThat(wall.get(ObjectFields.ROTATION)).isEqualTo(new Vec3(0, 0, -30));
        assertThat(wall.get(ObjectFields.MATERIAL)).isEqualTo("PM_Pine");
        Entry rock = project.mainScene().objects().get(1);
        assertThat(rock.get(ObjectFields.CHANNEL)).isEqualTo("WorldDynamic");
        assertThat(MeshFile.read(project.resolve(rock.get(ObjectFields.FILE))).bounds())
                .isEqualTo(new Aabb(new Vec3(5, -1, 0), new Vec3(6, 0, 1)));

        Path fence = project.resolve(project.mainScene().objects().get(2).get(ObjectFields.FILE));
        assertThat(MeshFile.read(fence).bounds()).isEqualTo(new Aabb(new Vec3(2, -1, 0), new Vec3(2, 0, 1)));
        assertThat(fence).content().contains("usemtl PM_Steel").doesNotContain("PM_Leaf");
        Entry head = project.scene("soldier").orElseThrow().objects().get(0);
        assertThat(ObjectFields.primitive(head)).isEqualTo(new Capsule(0.1, 0.06));
        assertThat(head.get(ObjectFields.POSITION)).isEqualTo(new Vec3(0.02, 0, 1.65));
        assertThat(folder.resolve("rigs/soldier.jsonl"))
                .content()
                .contains("\"rotation\": [0.0, 0.0, -0.707107, 0.707107]");
    }

    private void run(String code) throws InterruptedException, IOException {
        ProcessBuilder python =
                new ProcessBuilder("python3", "-B", "-c", code, folder.toString()).redirectErrorStream(true);
        python.environment().put("PYTHONPATH", "src/main/resources/recorder" + File.pathSeparator + "src/test/python");
        Process process;
        try {
            process = python.start();
        } catch (IOException missing) {
            process = abort("python3 is not installed");
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
