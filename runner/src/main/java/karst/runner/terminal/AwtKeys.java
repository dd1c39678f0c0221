package karst.runner.terminal;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.KeyStroke;
import karst.console.screen.Keystroke;

/** Translates a terminal's keys into those that a program hears in the window. */
final class AwtKeys {
    private static final char DELETE = 0x7F;

    private AwtKeys() {}

    static Optional<KeyStroke> of(Keystroke key) {
        if (key instanceof Keystroke.Named named) {
            return Optional.of(KeyStroke.getKeyStroke(named.name()));
        }
        return key instanceof Keystroke.Typed typed
                ? Optional.of(of(characterOf(typed))).filter(stroke -> stroke.getKeyCode() != KeyEvent.VK_UNDEFINED)
                : Optional.empty();
    }

    /** Returns the character of a key's events. */
    static char characterOf(Keystroke key) {
        if (!(key instanceof Keystroke.Typed typed)) {
            return KeyEvent.CHAR_UNDEFINED;
        }
        return typed.character() == '\r' ? '\n' : typed.character() == DELETE ? '\b' : typed.character();
    }

    /** Returns a key as {@code World.keyPressed} describes it, such as {@code shift A}. */
    static String describe(KeyStroke stroke) {
        return stroke.toString().replace("pressed ", "");
    }

    private static KeyStroke of(char character) {
        if (character == '\n') {
            return KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0);
        }
        if (character == '\b') {
            return KeyStroke.getKeyStroke(KeyEvent.VK_BACK_SPACE, 0);
        }
        if (character < ' ') {
            return KeyStroke.getKeyStroke(
                    KeyEvent.getExtendedKeyCodeForChar(character + '@'), InputEvent.CTRL_DOWN_MASK);
        }
        return KeyStroke.getKeyStroke(
                KeyEvent.getExtendedKeyCodeForChar(character),
                Character.isUpperCase(character) ? InputEvent.SHIFT_DOWN_MASK : 0);
    }
}
