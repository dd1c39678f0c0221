package karst.actors.game;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** The set of keys that are down, as AWT key codes. Swing's thread writes it, and the world's thread polls it. */
public final class KeyState {
    /** The keys that the program has asked about, by its names for them. */
    private final Map<String, Integer> watched = new HashMap<>();

    private final Set<Integer> held = new HashSet<>();

    /** Those that went down since the last step began, as a tap may be over before the next. */
    private final Set<Integer> tapped = new HashSet<>();

    private @Nullable Set<Integer> duringStep;

    KeyState() {}

    /** Tells whether a key counts as down. */
    public synchronized boolean isDown(String name) {
        int key = watched.computeIfAbsent(Objects.requireNonNull(name, "the key is null"), KeyState::keyNamed);
        if (duringStep != null) {
            return duringStep.contains(key);
        }
        // The program steps its world itself, so a tap counts for the first time that it asks.
        return tapped.remove(key) || held.contains(key);
    }

    /** Tells whether the program has asked about any key. */
    public synchronized boolean isWatched() {
        return !watched.isEmpty();
    }

    /** Tells whether the program has asked about this key. */
    public synchronized boolean isWatched(int key) {
        return watched.containsValue(key);
    }

    /** Records a press. The repeats of a key that is held are no new ones. In a pause, only the last tap is kept. */
    public synchronized void press(int key, boolean isPaused) {
        if (held.add(key)) {
            if (isPaused) {
                tapped.clear();
            }
            tapped.add(key);
        }
    }

    /** Records a release. */
    public synchronized void release(int key) {
        held.remove(key);
    }

    /** Releases every key, for when another window takes the focus and will get the releases. */
    public synchronized void releaseAll() {
        held.clear();
    }

    /** Does a step, all through which the same keys are down. */
    public void during(Runnable step) {
        freeze();
        try {
            step.run();
        } finally {
            unfreeze();
        }
    }

    private synchronized void freeze() {
        duringStep = new HashSet<>(held);
        duringStep.addAll(tapped);
        tapped.clear();
    }

    private synchronized void unfreeze() {
        duringStep = null;
    }

    private static int keyNamed(String name) {
        KeyStroke stroke = name.matches("\\w+") ? KeyStroke.getKeyStroke(name.toUpperCase(Locale.ROOT)) : null;
        if (stroke == null) {
            throw new IllegalArgumentException("no key is called \"" + name
                    + "\"; names are like A, 1, UP, SPACE, ENTER, ESCAPE, BACK_SPACE, COMMA, F1, SHIFT and CONTROL");
        }
        return stroke.getKeyCode();
    }
}
