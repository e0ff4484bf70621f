package trajlab.ui.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialGuessTest {
    @Test
    void aTexturesNameMayRunItsWordsTogether() {
        List<String> known = List.of("Brick", "Concrete");
        assertThat(MaterialGuess.ofTexture("mm-bricksmall121.jpg", known)).isEqualTo("Brick");
        assertThat(MaterialGuess.ofTexture("4_conc_floor01.jpg", known)).isEqualTo("Concrete");
        assertThat(MaterialGuess.ofTexture("concept.png", known)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "MI_OldBricks_02, PM_Brick",
        "wooden_crate.001, Pine",
        "RustyMetal, Steel",
        "M_ArmourPlate, ArmourPlate",
        "CementMaterial, Concrete",
        "office_window, Glass",
        "Spine, ''",
        "material_4, ''",
        "Police, ''"
    })
    void guessesByWholeWords(String inFile, String physical) {
        List<String> known = List.of("PM_Brick", "Pine", "Steel", "ArmourPlate", "Concrete", "Glass", "Ice");
        assertThat(MaterialGuess.of(inFile, known)).isEqualTo(physical);
    }
}
