package karst.wumpus.ui.sound;

import java.util.Optional;
import karst.wumpus.Status;
import karst.wumpus.engine.Event;
import karst.wumpus.ui.view.GameViewState;

/** A short, quiet sound: a few notes, as of a mallet on stone. */
@SuppressWarnings("ImmutableEnumChecker") // The notes are never changed.
public enum Cue {
    STEP(0.05, 50, -12),
    /** Several rooms have opened. */
    OPENING(0.07, 55, -2, 3, 7),
    WARNING(0.10, 130, -14, -15),
    REFUSAL(0.07, 70, -19, -19),
    HIT(0.11, 70, -5, 7),
    WIN(0.11, 110, 3, 7, 10, 15),
    LOSS(0.13, 190, -9, -14, -21);

    public static final int SAMPLES_PER_SECOND = 22_050;

    private static final double CONCERT_PITCH = 440;
    private static final double ATTACK_SECONDS = 0.004;

    /** A note rings for so many times the gap to the next. */
    private static final int RING = 4;

    private final double volume;
    private final int gapMillis;

    /** From the A above middle C. */
    private final int[] semitones;

    Cue(double volume, int gapMillis, int... semitones) {
        this.volume = volume;
        this.gapMillis = gapMillis;
        this.semitones = semitones;
    }

    /** Returns the sound of what the latest input has done, unless that was nothing or the player wants silence. */
    public static Optional<Cue> of(GameViewState view) {
        if (view.standing().profile().isMuted()
                || (view.events().isEmpty() && view.refusal().isEmpty())) {
            return Optional.empty();
        }
        if (view.refusal().isPresent()) {
            return Optional.of(REFUSAL);
        }
        if (view.isDecided()) {
            return Optional.of(view.shown().status() == Status.WON ? WIN : view.isLost() ? LOSS : STEP);
        }
        if (view.events().contains(Event.Plain.WUMPUS_SLAIN) || view.events().contains(Event.Plain.GRABBED_GOLD)) {
            return Optional.of(HIT);
        }
        boolean opens = view.events().stream()
                .anyMatch(event ->
                        event instanceof Event.Opened opened && opened.rooms().size() > 1);
        return Optional.of(
                opens
                        ? OPENING
                        : view.visible().warningsIn(view.visible().here()).isEmpty() ? STEP : WARNING);
    }

    /** Returns the sound as one channel of samples between -1 and 1, which begins and ends in silence. */
    public float[] samples() {
        int gap = SAMPLES_PER_SECOND * gapMillis / 1_000;
        int length = RING * gap;
        float[] samples = new float[gap * (semitones.length - 1) + length];
        for (int note = 0; note < semitones.length; note++) {
            double pitch = CONCERT_PITCH * Math.pow(2, semitones[note] / 12.0);
            for (int index = 0; index < length; index++) {
                double seconds = (double) index / SAMPLES_PER_SECOND;
                double left = 1 - (double) index / length;
                double phase = 2 * Math.PI * pitch * seconds;
                double tone = Math.sin(phase) + 0.3 * Math.pow(left, 8) * Math.sin(4 * phase);
                samples[note * gap + index] +=
                        (float) (volume * Math.min(1, seconds / ATTACK_SECONDS) * left * left * left * tone);
            }
        }
        return samples;
    }
}
