package karst.wumpus.desktop.window;

import java.io.IOException;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;

/**
 * A task that the window queues for the game loop. It may take a while, or be refused, so it does not run on Swing's
 * thread.
 */
@FunctionalInterface
interface WindowTask {

    /** Does it, and returns the input for the controller. */
    Input run(GameViewState view) throws IOException;
}
