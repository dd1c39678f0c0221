package karst.wumpus.desktop.window;

import java.nio.ByteBuffer;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import karst.wumpus.ui.sound.Cue;

/**
 * Plays cues on a thread of its own. Of those that come while one sounds, it plays the latest. Without a device it is
 * silent.
 */
final class Speaker implements AutoCloseable {
    static final AudioFormat FORMAT = new AudioFormat(Cue.SAMPLES_PER_SECOND, Short.SIZE, 1, true, true);

    private final ExecutorService player = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(1),
            work -> {
                Thread thread = new Thread(work, "sound");
                thread.setDaemon(true);
                return thread;
            },
            new ThreadPoolExecutor.DiscardOldestPolicy());

    void play(Cue cue) {
        player.execute(() -> sound(cue));
    }

    @Override
    public void close() {
        player.shutdownNow();
    }

    /** Returns a cue in the {@link #FORMAT}. */
    static byte[] bytesOf(Cue cue) {
        float[] samples = cue.samples();
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * samples.length);
        for (float sample : samples) {
            bytes.putShort((short) (sample * Short.MAX_VALUE));
        }
        return bytes.array();
    }

    private static void sound(Cue cue) {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            byte[] bytes = bytesOf(cue);
            line.open(FORMAT);
            line.start();
            line.write(bytes, 0, bytes.length);
            line.drain();
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
            // There is no sound card, another program has it, or this Java lacks its library.
        }
    }
}
