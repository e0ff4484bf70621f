package trajlab.project;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trajlab.files.AtomicFile;

/** Synthesises the samples' hit sounds: a burst of dulled noise over ringing partials. {@code -Dupdate} writes them. */
class SampleSoundsTest {
    private static final int RATE = 22_050;

    @ParameterizedTest
    @CsvSource({
        "dirt,0.20,0.08,0.035,70,0.03",
        "plaster,0.20,0.30,0.030,160,0.02",
        "wood,0.25,0.25,0.012,310,0.04",
        "stone,0.25,0.60,0.030,900,0.01",
        "glass,0.50,0.95,0.050,2900,0.09",
        "metal,0.60,0.80,0.008,1250,0.13",
        "flesh,0.20,0.04,0.025,95,0.04"
    })
    void eachSoundIsWhatItsRecipeGives(
            String name, double seconds, double brightness, double noiseDecay, double pitch, double ringDecay) {
        int count = (int) (seconds * RATE);
        ByteBuffer wav = ByteBuffer.allocate(44 + 2 * count).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(US_ASCII))
                .putInt(36 + 2 * count)
                .put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(16);
        wav.putShort((short) 1)
                .putShort((short) 1)
                .putInt(RATE)
                .putInt(2 * RATE)
                .putShort((short) 2)
                .putShort((short) 16);
        wav.put("data".getBytes(US_ASCII)).putInt(2 * count);
        Random random = new Random(name.hashCode());
        double noise = 0;
        for (int i = 0; i < count; i++) {
            double time = (double) i / RATE;
            noise += brightness * (2 * random.nextDouble() - 1 - noise);
            double sample = noise / StrictMath.sqrt(brightness) * StrictMath.exp(-time / noiseDecay);
            for (double partial : new double[] {1, 1.59, 2.76}) {
                sample += 0.4
                        / partial
                        * StrictMath.sin(2 * Math.PI * pitch * partial * time)
                        * StrictMath.exp(-time * partial / ringDecay);
            }
            double fade = Math.min(1, Math.min(i, count - i) / 20.0);
            wav.putShort((short) (20_000 * fade * StrictMath.tanh(sample)));
        }
        Path file = Path.of("sample-projects/firing-range/sounds", name + ".wav");
        if (Boolean.getBoolean("update")) {
            AtomicFile.write(file, wav.array());
        }

        assertThat(file).hasBinaryContent(wav.array());
    }
}
