package trajlab.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.ballistics.EventType;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.ShotEvent;
import trajlab.project.Fixture;
import trajlab.project.Project;
import trajlab.project.ProjectFiles;
import trajlab.project.ProjectPhysics;

/** The matrix is in closed form, so each figure is held against a shot that is really flown. */
class PenetrationMatrixTest {
    private static final Project RANGE = ProjectFiles.load(Path.of("sample-projects/firing-range"));

    private static ProjectileClass type(String name) {
        return ProjectPhysics.of(RANGE).type(name).orElseThrow();
    }

    private static List<ShotEvent> fly(
            PenetrationMatrix matrix, ProjectileClass type, String material, double thickness) {
        return Fixture.solve(RANGE, matrix.scene("test", type, material, thickness))
                .volleys()
                .get(0)
                .shots()
                .get(0)
                .events();
    }

    @ParameterizedTest
    @CsvSource({
        "Pistol,Pine,10,0",
        "Pistol,Pine,0,30",
        "Pistol,Steel,10,0",
        "Pistol,Brick,50,60",
        "Rifle,Concrete,300,45",
        "Rifle,Steel,100,70",
        "Arrow,Plaster,30,20"
    })
    void aShotPassesJustUnderTheGreatestThicknessAndNotJustOver(
            String name, String material, double range, double angle) {
        PenetrationMatrix matrix = new PenetrationMatrix(RANGE, range, angle);
        WallPenetration cell = matrix.cell(type(name), material).orElseThrow();
        double greatest = cell.greatestThickness();

        assertThat(fly(matrix, type(name), material, greatest * 0.99))
                .extracting(ShotEvent::type)
                .startsWith(EventType.PENETRATE, EventType.EXIT);
        assertThat(fly(matrix, type(name), material, greatest * 1.01))
                .extracting(ShotEvent::type)
                .doesNotContain(EventType.EXIT);
        assertThat(fly(matrix, type(name), material, greatest / 2)
                        .get(1)
                        .velocity()
                        .length())
                .isCloseTo(cell.exitSpeed(greatest / 2).orElseThrow(), within(0.05));
    }

    @Test
    void aShotRicochetsJustBeyondTheAngle() {
        double angle = new PenetrationMatrix(RANGE, 10, 0)
                .cell(type("Pistol"), "Brick")
                .orElseThrow()
                .ricochetAngle();

        assertThat(fly(new PenetrationMatrix(RANGE, 10, angle - 0.1), type("Pistol"), "Brick", 0.3)
                        .get(0)
                        .type())
                .isEqualTo(EventType.PENETRATE);
        assertThat(fly(new PenetrationMatrix(RANGE, 10, angle + 0.1), type("Pistol"), "Brick", 0.3)
                        .get(0)
                        .type())
                .isEqualTo(EventType.BOUNCE);
    }

    @Test
    void theEdgesGiveWordsAndNoNaN() {
        PenetrationMatrix far = new PenetrationMatrix(RANGE, 5000, 0);
        PenetrationMatrix near = new PenetrationMatrix(RANGE, 1, 0);

        assertThat(far.report(0).get(1)).contains("out of range");
        assertThat(near.at(type("Pistol"), 0).orElseThrow().greatestThickness()).isInfinite();
        assertThat(near.at(type("Grenade"), 0).orElseThrow().ricochetAngle()).isZero();
    }
}
