package karst.editor.tools;

import java.awt.event.MouseEvent;
import java.util.function.Predicate;
import javax.swing.SwingUtilities;

/** What the mouse does with any tool. The {@link ToolController} tells presses apart by these, and Help lists them. */
public enum MouseBinding {
    MOVE_PIN("Drag S or G", "Move the start or a goal; the route follows", press -> true),
    REMOVE_GOAL("Right-click G", "Remove that goal, unless it is the only one", SwingUtilities::isRightMouseButton),
    PAN(
            "Shift+drag",
            "Move the map; so does a drag with the middle button",
            press -> press.isShiftDown() || SwingUtilities.isMiddleMouseButton(press)),
    ZOOM("Wheel", "Zoom in or out at the pointer", press -> false);

    public final String gesture;
    public final String effect;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
    private final Predicate<MouseEvent> begins;

    MouseBinding(String gesture, String effect, Predicate<MouseEvent> begins) {
        this.gesture = gesture;
        this.effect = effect;
        this.begins = begins;
    }

    boolean beginsWith(MouseEvent press) {
        return begins.test(press);
    }
}
