package karst.app.window;

import java.io.IOException;
import karst.app.game.Input;
import karst.app.game.Session;

/**
 * What the window asks of the game's loop. It may take a while, or be refused, so it does not run on Swing's thread.
 */
@FunctionalInterface
interface Errand {

    /** Does it, and returns what the sitting should hear of. */
    Input run(Session session) throws IOException;
}
