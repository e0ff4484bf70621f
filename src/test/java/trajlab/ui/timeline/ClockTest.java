package trajlab.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import trajlab.ui.controls.Marker;

class ClockTest {
    private final Clock clock = new Clock();

    @BeforeEach
    void twoSecondsWithTwoMarks() {
        List<Lane.Mark> marks = Stream.of(0.31, 1.5)
                .map(time -> new Lane.Mark(time, Marker.DISC, () -> "", () -> {}))
                .toList();
        clock.show(List.of(new Lane("Shot", 0, 2, marks, false, () -> {})));
        clock.speed().set(1.0);
    }

    @Test
    void stepsLandOnTicksFromAnywhere() {
        clock.seek(0.31);
        clock.step(1);
        assertThat(clock.time().get()).isEqualTo(19 / 60.0);
        clock.seek(0.31);
        clock.step(-1);
        assertThat(clock.time().get()).isEqualTo(18 / 60.0);
        clock.step(-10);
        assertThat(clock.tick()).isEqualTo(8);
        clock.step(-10);
        assertThat(clock.time().get()).isZero();
    }

    @Test
    void playStopsAtTheEndAndStartsAgainFromTheOther() {
        clock.toggle(-1);
        clock.advance(0.5);
        assertThat(clock.time().get()).isEqualTo(1.5);
        clock.advance(5);
        assertThat(clock.time().get()).isZero();
        assertThat(clock.direction().get()).isZero();
    }

    @Test
    void loopsItsRange() {
        clock.jump(1);
        clock.markRange(true);
        clock.jump(1);
        clock.markRange(false);
        clock.toggle(1);
        clock.advance(1.29);
        assertThat(clock.time().get()).isCloseTo(0.41, within(1e-12));
    }
}
