package karst.runner.terminal;

import java.awt.Component;
import java.awt.DefaultKeyboardFocusManager;
import java.awt.GraphicsEnvironment;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.KeyStroke;
import karst.view.Displays;

/**
 * AWT's keyboard manager while a world is in the terminal. Many GridWorld games hear their keys through a {@link
 * KeyEventDispatcher}, and only a manager of one's own can list those.
 */
final class KeyDispatchers extends DefaultKeyboardFocusManager {
    @SuppressWarnings("serial") // It is never serialised.
    private final Component source = new Component() {};

    private KeyDispatchers() {}

    /** Becomes the current manager, unless AWT cannot start, as when the display that is named is dead. */
    static Optional<KeyDispatchers> install() {
        if (!GraphicsEnvironment.isHeadless() && !Displays.isAvailable()) {
            return Optional.empty();
        }
        KeyDispatchers manager = new KeyDispatchers();
        KeyboardFocusManager.setCurrentKeyboardFocusManager(manager);
        return Optional.of(manager);
    }

    boolean isEmpty() {
        return all().isEmpty();
    }

    /** Tells of a press, and of the character that it types, if any. Returns whether a dispatcher took the key. */
    boolean press(KeyStroke key, char character) {
        boolean isTaken = dispatch(KeyEvent.KEY_PRESSED, key, key.getKeyCode(), character);
        if (character != KeyEvent.CHAR_UNDEFINED) {
            dispatch(KeyEvent.KEY_TYPED, key, KeyEvent.VK_UNDEFINED, character);
        }
        return isTaken;
    }

    void release(KeyStroke key, char character) {
        dispatch(KeyEvent.KEY_RELEASED, key, key.getKeyCode(), character);
    }

    private boolean dispatch(int kind, KeyStroke key, int code, char character) {
        KeyEvent event = new KeyEvent(source, kind, System.currentTimeMillis(), key.getModifiers(), code, character);
        return all().stream().anyMatch(dispatcher -> dispatcher.dispatchKeyEvent(event));
    }

    private List<KeyEventDispatcher> all() {
        return Objects.requireNonNullElse(getKeyEventDispatchers(), List.of());
    }
}
