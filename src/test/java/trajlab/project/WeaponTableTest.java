package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.files.TextFile;
import trajlab.table.DataTable;

class WeaponTableTest {
    private static Project mapped(String csv) {
        return ClassMapping.guess(Project.untitled()
                .withTable("w.csv", DataTable.parse("w.csv", TextFile.utf8(csv)))
                .withSettings(settings -> settings.with(ProjectFields.CLASS_TABLE, "w.csv")));
    }

    @ParameterizedTest
    @CsvSource({
        "FireRate,0.1,1.0,0.05",
        "FireRate,10,2,20",
        "FireRate,600,20,1200",
        "TimeBetweenShots,0.1,3,0.05",
        "RPM,600,10,1200"
    })
    void aFireRatesUnitIsGuessedAndWrittenBack(String header, String first, String second, String doubled) {
        Project project = mapped("---," + header + "\nA," + first + "\nB," + second + "\n");
        Entry type = project.classes().all().get(0);
        assertThat(type.get(ClassFields.FIRE_RATE)).isCloseTo(600, within(1e-9));
        assertThat(project.edit(type.id(), own -> own.override(ClassFields.FIRE_RATE, 1200.0))
                        .table("w.csv")
                        .orElseThrow()
                        .cell(0, 0))
                .isEqualTo(doubled);
    }

    @Test
    void anExportFillsStructsAndIntervalsInTheTablesOwnUnits() {
        Project project = mapped(
                        "---,FireRate,HeadshotMultiplier,Ballistics\nA,0.09,2,\"(MuzzleVelocity=90000.0,GravityScale=1.0)\"\n")
                .addClass(Entry.named("B")
                        .override(ClassFields.FIRE_RATE, 300.0)
                        .override(ClassFields.LAUNCH_SPEED, 500.0));
        assertThat(DamageRule.multiplier(project, project.classes().named("A").orElseThrow(), "Head"))
                .isEqualTo(2);
        DataTable exported = ClassExport.of(project).table();
        assertThat(exported.cell(1, 0)).startsWith("0.2");
        assertThat(exported.cell(1, 2)).matches("\\(MuzzleVelocity=50000(\\.0)?,GravityScale=1(\\.0)?\\)");
    }

    @Test
    void aNearMissIsWarnedOfButAVariantIsNot() {
        DataTable table = DataTable.parse(
                "t.csv",
                TextFile.utf8(
                        "---,Type,Tier\nA,Weapon,Tier1\nB,Weapon,Tier1\nC,Wepon,Tier2\nD,Armour,Tier1\nE,Armour,Tier1\n"));
        assertThat(ColumnChoices.of(table, 0).values()).containsExactly("Weapon", "Armour");
        assertThat(TableChecks.of("t.csv", table))
                .singleElement()
                .extracting(Problem::cause)
                .isEqualTo("no other row has \"Wepon\"; did you mean \"Weapon\"?");
    }
}
