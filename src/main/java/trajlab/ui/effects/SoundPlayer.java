package trajlab.ui.effects;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineEvent;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Plays WAV files on a thread of its own. Without an audio device it stays silent, which is no error. */
public final class SoundPlayer {
    private static final int LONGEST_BYTES = 16 << 20;

    /** A decoded file, with the time at which it was last written. */
    @SuppressWarnings("ArrayRecordComponent") // The samples are never compared or handed out.
    private record Sound(AudioFormat format, byte[] samples, long stamp) {}

    /** Only the speaker's thread touches this. */
    private final Map<Path, Sound> sounds = new HashMap<>();
    /** A sound that cannot start soon is better dropped. */
    private final Executor thread = new ThreadPoolExecutor(
            0,
            1,
            20,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(16),
            task -> {
                Thread daemon = new Thread(task, "sound");
                daemon.setDaemon(true);
                return daemon;
            },
            new ThreadPoolExecutor.DiscardPolicy());

    /** Reads the files ahead of play, and forgets all others. */
    void prepare(Collection<Path> files) {
        thread.execute(() -> {
            sounds.keySet().retainAll(files);
            files.forEach(this::load);
        });
    }

    /** Starts a sound, and later tells the UI thread in a few words how that went. */
    void play(Path file, Consumer<String> outcome) {
        thread.execute(() -> {
            String words = load(file)
                    .map(sound -> start(sound)
                            ? "Playing " + file.getFileName()
                            : "There is no audio device to play " + file.getFileName() + " on")
                    .orElse(file.getFileName() + " is missing, or is not a WAV file");
            Platform.runLater(() -> outcome.accept(words));
        });
    }

    private Optional<Sound> load(Path file) {
        long stamp = file.toFile().lastModified();
        Sound known = sounds.get(file);
        if (known != null && known.stamp == stamp) {
            return Optional.of(known);
        }
        try (AudioInputStream stored = AudioSystem.getAudioInputStream(file.toFile())) {
            AudioFormat format = new AudioFormat(
                    stored.getFormat().getSampleRate(), 16, stored.getFormat().getChannels(), true, false);
            Sound sound = new Sound(
                    format, AudioSystem.getAudioInputStream(format, stored).readNBytes(LONGEST_BYTES), stamp);
            sounds.put(file, sound);
            return Optional.of(sound);
        } catch (IOException | UnsupportedAudioFileException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    private static boolean start(Sound sound) {
        try {
            Clip clip = AudioSystem.getClip();
            clip.addLineListener(event -> {
                if (event.getType().equals(LineEvent.Type.STOP)) {
                    clip.close();
                }
            });
            clip.open(
                    sound.format,
                    sound.samples,
                    0,
                    sound.samples.length - sound.samples.length % sound.format.getFrameSize());
            clip.start();
            return true;
        } catch (LineUnavailableException | IllegalArgumentException | IllegalStateException noDevice) {
            return false;
        }
    }
}
