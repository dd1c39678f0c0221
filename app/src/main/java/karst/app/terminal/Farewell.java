package karst.app.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.wumpus.cave.GridCave;
import karst.wumpus.deal.GameId;

/** What stays in the terminal after the game: how it stood, and how to get it back. */
final class Farewell {
    private Farewell() {}

    static List<String> of(Session session, boolean isResumable) {
        String result = session.isDecided() ? Narrator.verdict(session.shown()) : "You leave the cave";
        List<String> lines =
                new ArrayList<>(List.of(result + ". Score: " + session.journal().score() + "."));
        String id = session.match().id();
        lines.add("To play this cave again: karst play --id " + id);
        if (GameId.needsCave(id)) {
            boolean isMap = session.shown().cave() instanceof GridCave;
            lines.add("That needs its file too: add the same "
                    + (isMap ? "--map FILE" : "--cave FILE, and any --directed") + ".");
        }
        if (isResumable) {
            lines.add("To go on with this game: karst --resume");
        }
        return lines;
    }
}
