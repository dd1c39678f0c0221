package karst.wumpus.ui.controller;

import java.util.List;
import java.util.Optional;
import karst.wumpus.engine.Hunter;
import karst.wumpus.ui.view.PendingInput;

/**
 * The meaning of one key or click in the cave.
 *
 * @param pending the pending input afterwards
 * @param action what it asks of the game, if it completes something
 */
record Gesture(PendingInput pending, Optional<Input> action) {
    Gesture(PendingInput pending) {
        this(pending, Optional.empty());
    }

    Gesture(PendingInput pending, Input action) {
        this(pending, Optional.of(action));
    }

    /** Asks something of the game, and leaves nothing pending. */
    static Gesture completing(Input action) {
        return new Gesture(PendingInput.NONE, action);
    }

    static Gesture togglingBow(PendingInput pending, Hunter hunter) {
        if (pending.armed()) {
            return new Gesture(PendingInput.NONE);
        }
        return hunter.arrows() > 0
                ? new Gesture(PendingInput.aiming(List.of()))
                : new Gesture(pending, new Input.Refused("you have no arrow left"));
    }
}
