package nonet.ui.desktop;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineEvent;
import javax.sound.sampled.LineUnavailableException;
import nonet.ui.model.Sound;

/** Plays sounds on a thread of its own, since opening a device can take long. */
public final class Speaker {
    /** While the device is slow to answer, only the latest sound waits for it. */
    private final Executor thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            work -> {
                Thread sound = new Thread(work, "nonet-sound");
                sound.setDaemon(true);
                return sound;
            },
            new ThreadPoolExecutor.DiscardOldestPolicy());

    public void play(Sound sound) {
        thread.execute(() -> start(sound));
    }

    /** Each sound opens the device afresh, and so follows headphones that are plugged in. False if there is none. */
    public static boolean start(Sound sound) {
        try {
            Clip clip = AudioSystem.getClip();
            clip.addLineListener(event -> {
                if (event.getType().equals(LineEvent.Type.STOP)) {
                    clip.close();
                }
            });
            byte[] samples = sound.samples();
            clip.open(new AudioFormat(Sound.RATE, Short.SIZE, 1, true, true), samples, 0, samples.length);
            clip.start();
            return true;
        } catch (LineUnavailableException | IllegalArgumentException | IllegalStateException noDevice) {
            return false;
        }
    }
}
