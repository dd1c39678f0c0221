package karst.app.text;

import java.io.IOException;
import karst.wumpus.Game;

/** How a {@link TextGame} answers. Each call prints one whole answer and flushes it. */
interface Voice {

    void begin(Game game) throws IOException;

    void report(Game game) throws IOException;

    void refuse(Game game, String reason) throws IOException;
}
