package trajlab.ui.units;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import trajlab.geometry.Axes;
import trajlab.geometry.Quat;
import trajlab.geometry.Vec3;

class UnitsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "METRES; LENGTH; 12 cm; 0.12", "METRES; SPEED; 900 fps; 274.32", "METRES; LENGTH; 2*0.3; 0.6",
                "METRES; LENGTH; 1 m + 2*30cm; 1.6", "METRES; LENGTH; 1/2 in; 0.0127",
                        "METRES; LENGTH; -(0,1+0.2); -0.3",
                "UNREAL; LENGTH; 250; 2.5", "UNREAL; LENGTH; 2 M + 5; 2.05", "UNREAL; ACCELERATION; 980; 9.8",
                "SOURCE; SPEED; 320; 8.128", "UNREAL; MASS; 124 gr; 0.00803506484", "METRES; TIME; 1e2 ms; 0.1",
                "METRES; NUMBER; 30%; 0.3", "METRES; LENGTH; 0,125; 0.125"
            })
    void readsWhatIsTyped(Units units, Measure measure, String text, double stored) {
        assertThat(units.parse(measure, text)).isEqualTo(stored);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1/0; not a finite",
                "12 kg; is not a unit here",
                "(1; bracket",
                "NaN; Type a number",
                "1 2; Type a number",
                "1,250; 1250 or 1.250",
                "1e999; not a finite"
            })
    void saysWhyNot(String text, String message) {
        assertThatThrownBy(() -> Units.METRES.parse(Measure.LENGTH, text)).hasMessageContaining(message);
    }

    @Test
    void writesFewDigitsButAllOfAWholePart() {
        assertThat(Units.METRES.format(Measure.LENGTH, 0.1 + 0.2)).isEqualTo("0.3 m");
        assertThat(Units.UNREAL.format(Measure.SPEED, 833.456)).isEqualTo("83346 cm/s");
        assertThat(Units.UNITY.format(new Vec3(1, 1e-5, 3))).isEqualTo("X 0.00   Y 3.00   Z 1.00 m");
    }

    @Test
    void aPastedVectorIsInItsOwnEnginesAxes() {
        assertThat(VectorKind.POINT.paste(Units.SOURCE, "(X=100.000000,Y=250.000000,Z=-50.000000)"))
                .contains(new Vec3(1, -2.5, -0.5));
        assertThat(VectorKind.SCALE.paste(Units.METRES, "(X=1.0,Y=2.0,Z=3.0)")).contains(new Vec3(1, 2, 3));
        assertThat(VectorKind.POINT.paste(Units.UNREAL, "Vector3(1,2,3)")).contains(new Vec3(3, -1, 2));
        assertThat(VectorKind.POINT.paste(Units.UNREAL, "100 0 200")).contains(new Vec3(1, 0, 2));
        assertThat(VectorKind.POINT.paste(Units.METRES, "1.5")).isEmpty();
    }

    @Test
    void unrealsPitchRaisesTheNoseAndItsYawTurnsRight() {
        Vec3 degrees = VectorKind.ROTATION
                .paste(Units.METRES, "(Pitch=30.0,Yaw=90.0,Roll=0.0)")
                .orElseThrow();
        Vec3 nose = Axes.UNREAL.directionFromInternal(Quat.fromDegrees(degrees).rotate(Vec3.X));
        assertThat(nose.distance(new Vec3(0, Math.sqrt(0.75), 0.5))).isLessThan(1e-12);
    }

    @ParameterizedTest
    @EnumSource(Units.class)
    void shownComponentsAgreeWithTheAxes(Units units) {
        Vec3 stored = new Vec3(1, 2, 3);
        for (int axis = 0; axis < 3; axis++) {
            assertThat(VectorKind.POINT.sign(units, axis) * stored.get(VectorKind.POINT.storedAxis(units, axis)))
                    .isEqualTo(units.axes().directionFromInternal(stored).get(axis));
        }
    }
}
