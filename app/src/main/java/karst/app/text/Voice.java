package karst.app.text;

import java.io.IOException;
import karst.app.game.Input;
import karst.app.game.Session;

/** How a {@link TextGame} answers. Each call prints one whole answer and flushes it. */
interface Voice {

    void begin(Session session) throws IOException;

    void answer(Input input, Session session) throws IOException;

    /** People are offered to take a death back, and are told of a level that they have won. */
    boolean isForPeople();
}
