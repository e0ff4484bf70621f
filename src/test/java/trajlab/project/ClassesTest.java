package trajlab.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trajlab.ballistics.ProjectileClass;
import trajlab.ballistics.Response;
import trajlab.table.DataTable;

class ClassesTest {
    @TempDir
    Path folder;

    private static String id(Project project, String name) {
        return project.classes().named(name).orElseThrow().id();
    }

    private static ProjectileClass type(Project project, String name) {
        return ProjectPhysics.of(project).type(name).orElseThrow();
    }

    private Fixture withWeaponTable() {
        return Fixture.standard(folder)
                .write(
                        "DT_Weapons.csv",
                        "---,Icon,MuzzleSpeed,Grams\nPistol,a.png,37000.0,8\nAP,b.png,,6\nBow,c.png,7000.0,25\n")
                .write("project.json", """
                        {'format': 'trajlab-project/1', 'tables': {'toughness': 'tables/t.csv', 'classes': 'DT_Weapons.csv'},
                         'classColumns': {'speed': 'MuzzleSpeed', 'mass': 'Grams'}, 'classUnits': {'speed': 'cm/s', 'mass': 'g'}}""");
    }

    @Test
    void aChildInheritsWhatItLeavesOutAndNullIsAnOverride() {
        Project project = Fixture.standard(folder).classes("""
                {'name': 'Child', 'parent': 'PISTOL', 'terminalSpeed': null, 'responses': {'pawn': 'ignore'}},
                {'name': 'Pistol', 'speed': 400, 'terminalSpeed': 15, 'responses': {'Pawn': 'overlap', 'WorldDynamic': 'overlap'}}""").load();
        ProjectileClass child = type(project, "child");

        assertThat(child.speed()).isEqualTo(400);
        assertThat(child.terminalSpeed()).isNull();
        assertThat(List.of("Pawn", "WorldDynamic", "Debris"))
                .map(child::response)
                .containsExactly(Response.IGNORE, Response.OVERLAP, Response.IGNORE);
    }

    @Test
    void aRenameIsFollowedAndADeletedParentLeavesItsValues() {
        Project project = Fixture.standard(folder).load();
        String pistol = id(project, "Pistol");
        Project renamed =
                project.edit(pistol, entry -> entry.withName("Sidearm").override(ClassFields.LAUNCH_SPEED, 300.0));

        assertThat(Fixture.problems(renamed)).isEmpty();
        assertThat(renamed.mainScene().launchers().get(0).get(LauncherFields.CLASS))
                .isEqualTo("Sidearm");
        assertThat(type(renamed.remove(List.of(pistol)), "AP").speed()).isEqualTo(300);
    }

    @Test
    void classesLiveInTheGamesTableInItsUnits() {
        Fixture files = withWeaponTable();
        Project project = files.load();

        assertThat(project.classes().names()).containsExactly("Pistol", "AP", "Bow");
        assertThat(type(project, "AP").speed()).isCloseTo(370, within(1e-9));
        assertThat(type(project, "AP").mass()).isCloseTo(0.006, within(1e-12));

        Project edited = project.edit(
                id(project, "Bow"),
                entry -> entry.override(ClassFields.LAUNCH_SPEED, 80.0)
                        .override(ClassFields.BOUNCINESS, 0.1)
                        .withName("Longbow"));
        ProjectFiles.save(edited, project);
        assertThat(files.read("DT_Weapons.csv")).endsWith("AP,b.png,,6\nLongbow,c.png,8000.0,25\n");
        assertThat(files.read("projectiles.json")).endsWith("{'name': 'Longbow', 'bounciness': 0.1}]}");
        assertThat(id(edited, "Longbow")).isEqualTo(id(project, "Bow"));
    }

    @Test
    void aBadCellOfTheWeaponTableIsReportedThere() {
        Project project = withWeaponTable().load().editTable("DT_Weapons.csv", table -> table.withCell(2, 1, "fast"));

        assertThat(Fixture.problems(project))
                .extracting(Problem::message)
                .containsExactly("DT_Weapons.csv: row \"Bow\", MuzzleSpeed: speed must be a number, not \"fast\"");
    }

    @Test
    void columnsAndUnitsAreGuessedFromHeadersAndValues() {
        Project project = Fixture.standard(folder)
                .write("w.csv", "---,Initial Speed,Weight,bHitscan,BaseDamage,Icon\nSmg,38000,8,True,20,a\n")
                .load();
        Entry settings = ClassMapping.guess(Tables.use(project, TableRole.CLASSES, "w.csv"))
                .settings();

        assertThat(settings.get(ProjectFields.CLASS_COLUMNS))
                .isEqualTo(Map.of(
                        "speed", "Initial Speed", "mass", "Weight", "hitscan", "bHitscan", "damage", "BaseDamage"));
        assertThat(settings.get(ProjectFields.CLASS_UNITS)).isEqualTo(Map.of("speed", "cm/s", "mass", "g"));
    }

    @Test
    void anExportFlattensAndNamesWhatTheGameLacks() {
        Project project = withWeaponTable().load();
        ClassExport export = ClassExport.of(project);
        DataTable complete = ClassExport.complete(project).table();

        assertThat(export.table().cell(1, 1)).isEqualTo("37000.0");
        assertThat(export.lacking()).containsExactly("penetration");
        assertThat(complete.cell(complete.findRow("AP"), complete.findColumn("Radius")))
                .isEqualTo("0.450000");
    }

    @Test
    void everyPresetCanBeFired() {
        Project project = Project.untitled();
        for (Entry preset : Presets.all()) {
            project = project.addClass(preset);
        }

        assertThat(Fixture.problems(project)).isEmpty();
        assertThat(type(project, "7.62x51 mm").energyAt(833)).isCloseTo(3282, within(1.0));
    }

    @Test
    void damageFollowsSpeedOrDistanceAndTheZone() {
        Entry type = Entry.named("A").override(ClassFields.DAMAGE, 40.0).override(ClassFields.LAUNCH_SPEED, 400.0);
        Project project = Tables.withStarterRows(Project.untitled(), TableRole.DAMAGE);

        assertThat(List.of("none", "speed", "energy", "distance"))
                .map(how -> DamageRule.dealt(type.override(ClassFields.DAMAGE_SCALING, how), 200, 40))
                .containsExactly(40.0, 20.0, 10.0, 30.0);
        assertThat(List.of("HEAD", "tail"))
                .map(zone -> DamageRule.multiplier(project, zone))
                .containsExactly(4.0, 1.0);
    }
}
