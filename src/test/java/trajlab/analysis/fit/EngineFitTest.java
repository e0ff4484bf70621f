package trajlab.analysis.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import trajlab.analysis.DisplayUnits;
import trajlab.ballistics.Launch;
import trajlab.ballistics.Movement;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Shot;
import trajlab.ballistics.World;
import trajlab.engines.PhysxEngine;
import trajlab.engines.SeededThrows;
import trajlab.files.AtomicFile;
import trajlab.files.TextFile;
import trajlab.geometry.Axes;
import trajlab.geometry.Motion;
import trajlab.geometry.Pose;
import trajlab.geometry.Vec3;
import trajlab.mesh.Progress;
import trajlab.project.Fixture;
import trajlab.project.Project;
import trajlab.project.ProjectPhysics;
import trajlab.session.SessionWriter;

/** Calibration is given throws, their level and a bare class, and finds the engine and its values. */
class EngineFitTest {
    private static final String ROOM = """
            {'name': 'Floor', 'shape': 'box', 'size': [60, 60, 2], 'position': [0, 0, -1]},
            {'name': 'Wall', 'shape': 'box', 'size': [2, 40, 20], 'position': [1, 0, 0], 'rotation': [0, 0, 20]}""";

    @TempDir
    Path folder;

    private Project project;
    private World level;

    @BeforeEach
    void writeProject() {
        project = Fixture.standard(folder)
                .classes("{'name': 'Grenade', 'speed': 10, 'mass': 0.5, 'radius': 0.08, 'penetration': 0, 'fuse': 2}")
                .scene(ROOM, "")
                .load();
        level = Fixture.solve(project, project.mainScene()).world();
    }

    private static ProjectileClass.Builder truth(Movement movement) {
        return movement.builder().mass(0.5).radius(0.08).penetration(0).lifetime(2.5);
    }

    private static List<Launch> launches(ProjectileClass type, int count) {
        return SeededThrows.launches(new Random(11), type, count).stream()
                .map(launch ->
                        launch.withType(launch.type().toBuilder().topSpin(0).build()))
                .toList();
    }

    /** Records each path at its ticks, the first of which is cut short by the phase. */
    private RecordedPath.Data recorded(List<Launch> launches, List<List<Vec3>> paths, double statedRate) {
        StringBuilder text = new StringBuilder();
        SessionWriter out = new SessionWriter(text, Axes.UNITY);
        out.header(null, statedRate).put("level", ".").write();
        for (int i = 0; i < launches.size(); i++) {
            Launch launch = launches.get(i);
            out.shot("g" + i, "p", 0, launch.position(), launch.direction())
                    .put("class", "Grenade")
                    .write();
            Map<Double, Vec3> path = new TreeMap<>();
            for (int tick = 0; tick < paths.get(i).size(); tick++) {
                path.put(ageOf(launch, tick), paths.get(i).get(tick));
            }
            out.path("g" + i, path).write();
        }
        Path file = folder.resolve("server.jsonl");
        AtomicFile.write(file, TextFile.utf8(text.toString()).bytes());
        return RecordedPath.read(List.of(file), Axes.TRAJLAB, Progress.NONE);
    }

    private static double ageOf(Launch launch, int tick) {
        return Math.max(0, tick - launch.tickPhase()) / launch.type().tickRate();
    }

    private RecordedPath.Data flownByUs(World world, List<Launch> launches, double statedRate) {
        List<List<Vec3>> paths = launches.stream()
                .map(launch -> Shot.predict(world, launch))
                .map(shot -> IntStream.range(
                                0, (int) (2.4 * shot.launch().type().tickRate()))
                        .mapToObj(
                                tick -> shot.stateAt(ageOf(shot.launch(), tick)).position())
                        .toList())
                .toList();
        return recorded(launches, paths, statedRate);
    }

    private Calibration fit(RecordedPath.Data data) {
        return PathFit.of(project, data, "", DisplayUnits.METRES, Progress.NONE);
    }

    private ProjectileClass applied(Calibration fit) {
        return ProjectPhysics.of(fit.edit().apply(project)).type("Grenade").orElseThrow();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
    void itFindsARunningPhysxAndVerifiesEachMoment() {
        ProjectileClass type = truth(Movement.PHYSX)
                .tickRate(64)
                .bounciness(0.37)
                .slideFriction(0.43)
                .linearDrag(0.15)
                .angularDrag(1.5)
                .maxSpin(50)
                .continuous(true)
                .build();
        List<Launch> launches = launches(type, 30);
        RecordedPath.Data data = recorded(launches, new PhysxEngine(level, type).fly(launches), 64);
        Verification verified = Verification.of(project, data, Optional.of(level), DisplayUnits.METRES, Progress.NONE);
        ProjectileClass found = applied(verified.calibration());
        assertThat(found.movement()).isEqualTo(Movement.PHYSX);
        assertThat(new double[] {
                    found.tickRate(), found.bounciness(), found.slideFriction(), found.linearDrag(), found.angularDrag()
                })
                .containsExactly(new double[] {64, 0.37, 0.43, 0.15, 1.5}, within(0.005));
        Verification.Milestones errors = verified.scores().get(0).milestones();
        assertThat(List.of(errors.firstImpact(), errors.secondImpact(), errors.fuse()))
                .allMatch(error -> error < 0.005);
        assertThat(verified.pathChart(DisplayUnits.METRES).series()).hasSize(6);
    }

    @Test
    void itFindsABouncinessOfZero() {
        ProjectileClass type = truth(Movement.JOLT)
                .bounciness(0)
                .slideFriction(0.7)
                .continuous(true)
                .build();
        Calibration fit = fit(flownByUs(level, launches(type, 12), 60));
        assertThat(fit.ranking().get(0).median()).isLessThan(0.01);
        assertThat(applied(fit).bounciness()).isZero();
        assertThat(fit.values())
                .filteredOn(value -> value.field().equals("bounciness"))
                .singleElement()
                .matches(Calibration.Value::settled);
    }

    @Test
    void itReadsTheTickRateAndThePhaseFromThePaths() {
        List<Launch> launches = launches(
                        truth(Movement.SOURCE).tickRate(128).gravityScale(0.8).build(), 9)
                .stream()
                .map(launch -> launch.withTickPhase(0.4))
                .toList();
        Calibration fit = fit(flownByUs(level, launches, 30));
        ProjectileClass found = applied(fit);
        assertThat(found.movement()).isEqualTo(Movement.SOURCE);
        assertThat(List.of(found.tickRate(), found.bounciness(), found.gravityScale()))
                .containsExactly(128.0, 0.45, 0.8);
        assertThat(fit.ranking().get(0).median()).isLessThan(0.002);
    }

    @Test
    void throwsFromAnotherLevelSettleNothing() {
        World other = level.emptied()
                .addAll(level.solids().stream()
                        .map(solid -> solid.withMotion(Motion.fixed(Pose.at(new Vec3(1.5, 0, 0.8))
                                .times(solid.motion().poseAt(0)))))
                        .toList())
                .build();
        Calibration fit = fit(flownByUs(
                other,
                launches(truth(Movement.JOLT).bounciness(0.5).continuous(true).build(), 9),
                60));
        assertThat(fit.values()).isNotEmpty().noneMatch(Calibration.Value::settled);
        assertThat(fit.warnings()).anyMatch(warning -> warning.startsWith("No movement explains"));
    }
}
