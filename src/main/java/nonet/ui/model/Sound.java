package nonet.ui.model;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;

/** The game's sounds: a few soft notes, like a wooden bar that is struck. They are computed, and not recorded. */
public enum Sound {
    DIGIT(0.10, 0.09, "A"),
    HOUSE(0.12, 0.35, "Ae"),
    WIN(0.13, 0.90, "Acea");

    public static final int RATE = 44_100;
    private static final double NOTE_GAP_SECONDS = 0.095;
    private static final double ATTACK_SECONDS = 0.004;

    /** The notes of an A major chord, from A4 up, and their pitches. */
    private static final Map<Character, Double> HERTZ = Map.of('A', 440.0, 'c', 554.37, 'e', 659.26, 'a', 880.0);

    private final double loudness;
    private final double ringSeconds;
    private final String notes;

    Sound(double loudness, double ringSeconds, String notes) {
        this.loudness = loudness;
        this.ringSeconds = ringSeconds;
        this.notes = notes;
    }

    /** One channel of signed 16-bit samples, the high byte first. */
    public byte[] samples() {
        int count = (int) (RATE * (ringSeconds + NOTE_GAP_SECONDS * (notes.length() - 1)));
        ByteBuffer samples = ByteBuffer.allocate(count * Short.BYTES);
        for (int index = 0; index < count; index++) {
            double sum = 0;
            for (int note = 0; note < notes.length(); note++) {
                sum += tone(
                        Objects.requireNonNull(HERTZ.get(notes.charAt(note))),
                        (double) index / RATE - note * NOTE_GAP_SECONDS);
            }
            samples.putShort((short) (sum * loudness * Short.MAX_VALUE));
        }
        return samples.array();
    }

    /** A note at so many seconds after it is struck. It starts and ends at zero, or it would click. */
    private double tone(double hertz, double seconds) {
        if (seconds < 0 || seconds > ringSeconds) {
            return 0;
        }
        double envelope = Math.min(1, seconds / ATTACK_SECONDS) * Math.pow(1 - seconds / ringSeconds, 3);
        double phase = 2 * Math.PI * hertz * seconds;
        return envelope * (Math.sin(phase) + 0.2 * envelope * Math.sin(2 * phase));
    }
}
