package trajlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import trajlab.geometry.Vec3;
import trajlab.project.Entry;
import trajlab.project.MeshOverrides;
import trajlab.project.ObjectFields;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.Scene;
import trajlab.ui.viewport.BodyRenderer;
import trajlab.ui.viewport.Viewport;

// The heap is measured first, before random actions leave a lab instrument that builds large maps as it goes.
@TestMethodOrder(MethodOrderer.MethodName.class)
class EnduranceTest extends WindowTest {
    /** The full run of 5,000 takes minutes with a software renderer, so every build does only its start. */
    private static final int ACTIONS = Integer.getInteger("monkey.actions", 600);

    private static final int ACTIONS_A_FRAME = 40;

    /** It has a window of its own, since it leaves every setting of that window changed. */
    @BeforeAll
    static void freshWindow() throws Exception {
        reopenWindow();
    }

    @AfterAll
    static void leaveAFreshOne() throws Exception {
        reopenWindow();
    }

    @Test
    void randomActionsThrowNothingAndAreAllUndone() throws IOException {
        openSample(System.getProperty("monkey.sample", "warehouse"));
        Map<String, byte[]> first = get(() -> ProjectFiles.files(bench.project()));
        Monkey monkey = new Monkey(shell, stage.getScene().getRoot(), Long.getLong("monkey.seed", 1));
        for (int done = 0; done < ACTIONS; done += ACTIONS_A_FRAME) {
            fx(() -> {
                try {
                    IntStream.range(0, ACTIONS_A_FRAME).forEach(i -> {
                        monkey.act();
                        assertViewFollowsDocument();
                    });
                } catch (RuntimeException | AssertionError failure) {
                    throw new AssertionError(monkey.lately(), failure);
                }
                bench.clock().pause();
            });
            nextFrame();
            for (Throwable failure : takeFailures()) {
                throw new AssertionError(get(monkey::lately), failure);
            }
        }
        assertThat(steps()).isNotEmpty();
        fx(() -> {
            stage.getScene().getRoot().requestFocus();
            while (shell.commands().get("undo").enabled().getValue()) {
                shell.commands().get("undo").run();
            }
        });
        assertThat(get(() -> ProjectFiles.files(bench.project())))
                .usingRecursiveComparison()
                .isEqualTo(first);
        assertThat(get(() -> bench.document().dirty().get())).isFalse();
    }

    @Test
    void theViewFollowsTheDocumentThroughSavesReloadsAndWorkspaces() throws IOException {
        Random random = new Random(Long.getLong("monkey.seed", 1));
        Path level = Files.writeString(folder.resolve("level.obj"), Levels.box("Wall", "brick", 2, -2, 0, 3, 2, 3));
        press(KeyCode.SHORTCUT, KeyCode.N);
        assertSceneIsDrawn();
        long starter = get(() -> scene().viewport().solids().trianglesOnScreen());
        willPick(level);
        press(KeyCode.SHORTCUT, KeyCode.I);
        click("Import");
        StringBuilder obj = new StringBuilder(Files.readString(level));
        for (int step = 0; step < 15; step++) {
            boolean away = random.nextBoolean();
            if (away) {
                click("#workspace-tables");
            }
            switch (step % 3) {
                case 0 -> {
                    willPick(folder.resolve("deeper/".repeat(random.nextInt(3)) + "copy" + step));
                    fx(() -> shell.commands().get("save-as").run());
                }
                case 1 -> {
                    Files.writeString(level, obj.append(Levels.box("Box" + step, "brick", step, 3, 0, step + 1, 4, 1)));
                    int nodes = 2 + step / 3;
                    await(() -> bench.meshes()
                            .of(bench.scene().objects().stream()
                                    .filter(ObjectFields::isMesh)
                                    .findFirst()
                                    .orElseThrow())
                            .filter(mesh -> mesh.file().nodes().size() == nodes)
                            .isPresent());
                }
                default ->
                    fx(() -> bench.document()
                            .editScene(
                                    "Move",
                                    scene -> scene.map(object -> !ObjectFields.isMesh(object)
                                            ? object
                                            : MeshOverrides.withNode(
                                                    object,
                                                    "Wall",
                                                    Entry.EMPTY.with(
                                                            ObjectFields.NODE_OFFSET,
                                                            Vec3.X.times(random.nextInt(3)))))));
            }
            if (away) {
                settle();
                click("#workspace-scene");
            }
            assertSceneIsDrawn();
            assertThat(get(() -> scene().viewport().solids().trianglesOnScreen()))
                    .isEqualTo(starter + 12L * (1 + (step + 2) / 3));
        }
    }

    @Test
    void closedProjectsAreLetGo() throws IOException {
        List<Path> samples = new ArrayList<>();
        for (String name : List.of("warehouse", "firing-range", "lag-compensation", "hit-registration")) {
            samples.add(openSample(name));
        }
        List<WeakReference<Scene>> opened = new ArrayList<>();
        long early = 0;
        for (int i = 0; i < 100; i++) {
            Path sample = samples.get(i % samples.size());
            fx(() -> {
                shell.open(sample);
                bench.selection()
                        .setItems(
                                bench.scene().entries().limit(1).map(Entry::id).toList());
                opened.add(new WeakReference<>(bench.scene()));
            });
            nextFrame();
            early = i == 19 ? heapAtRest() : early;
        }
        // Background jobs hold their projects until they end, which takes longer on a busy machine.
        await(() -> {
            System.gc();
            return opened.subList(0, 90).stream()
                            .filter(scene -> !scene.refersTo(null))
                            .count()
                    < 4;
        });
        long late = heapAtRest();
        // Eighty projects that stayed would be some hundreds of megabytes; caches and compiled code take a few.
        assertThat(late - early).isLessThan(16 << 20);
    }

    @Test
    void aHiddenViewDropsTheMeshesOfAClosedProject() throws IOException {
        openSample("lag-compensation");
        BodyRenderer solids = ((Viewport) node("#view-of-server")).solids();
        await(() -> solids.trianglesOnScreen() > 0);
        openSample("warehouse");
        assertThat(get(solids::trianglesOnScreen)).isZero();
        assertSceneIsDrawn();
    }

    /** Measured with an empty project, as the figures of a view that has just been drawn take tens of megabytes. */
    private static long heapAtRest() {
        settle();
        fx(() -> bench.storage().show(Project.untitled(), false));
        settle();
        long least = Long.MAX_VALUE;
        // Java 17 skips a requested collection while the renderer is in native code that holds an array.
        for (int i = 0; i < 6; i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            nextFrame();
        }
        return least;
    }
}
