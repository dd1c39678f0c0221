package karst.wumpus.desktop.lines;

import java.io.IOException;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;

/** Prints the answers of a {@link TextGame}. Each call prints one whole answer and flushes it. */
interface Responder {

    void begin(GameViewState view) throws IOException;

    void answer(Input input, GameViewState view) throws IOException;

    /** People are offered to take a death back, and are told of a level that they have won. */
    boolean isForPeople();
}
