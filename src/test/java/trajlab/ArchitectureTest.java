package trajlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each package may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "geometry",
            "ballistics",
            "rewind",
            "recorder",
            "files",
            "table",
            "mesh",
            "character",
            "dynamics",
            "project",
            "session",
            "output",
            "analysis",
            "audit",
            "netsim",
            "playback",
            "cli",
            "ui");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("trajlab");

    @Test
    void packagesUseOnlyThoseBeforeThem() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(patterns(LAYERS.subList(i, i + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(patterns(LAYERS.subList(i + 1, LAYERS.size())))
                    .allowEmptyShould(true)
                    .check(PRODUCT);
        }
    }

    @Test
    void flightUsesItsNumericalMethodsAndIsUsedByAimingButNotTheOtherWayRound() {
        noClasses()
                .that()
                .resideInAPackage("trajlab.ballistics.numeric")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("trajlab.ballistics", "trajlab.ballistics.aim", "trajlab.ballistics.movement")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAnyPackage("trajlab.ballistics", "trajlab.ballistics.movement")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("trajlab.ballistics.aim")
                .check(PRODUCT);
    }

    @Test
    void everyClassIsInALayer() {
        classes()
                .that()
                .resideOutsideOfPackage("trajlab")
                .should()
                .resideInAnyPackage(patterns(LAYERS))
                .check(PRODUCT);
    }

    @Test
    void onlyTheUiTouchesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("trajlab.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "org.fxyz3d..")
                .check(PRODUCT);
    }

    @Test
    void theLibraryNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage(patterns(LAYERS.subList(0, 4)))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("trajlab..", "java..", "org.jspecify..", "")
                .check(PRODUCT);
    }

    private static String[] patterns(List<String> layers) {
        return layers.stream().map(layer -> "trajlab." + layer + "..").toArray(String[]::new);
    }
}
