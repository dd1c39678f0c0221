package karst.app.terminal;

import java.util.List;
import karst.app.game.Session;
import karst.text.Texts;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.State;
import org.jline.utils.AttributedString;

/** What the hunter knows of a cave of numbered rooms, and how a room's number and name are written. */
final class Tunnels {
    private final State state;
    private final TunnelCave cave;
    private final Clues clues;

    Tunnels(Session session, Clues clues) {
        this.state = session.shown();
        this.cave = (TunnelCave) state.cave();
        this.clues = clues;
    }

    int here() {
        return state.hunter().room();
    }

    /** Returns the numbers of all the rooms, which are no secret. */
    List<Integer> rooms() {
        return cave.rooms().boxed().toList();
    }

    /** Returns the most digits in a room's number. */
    int digits() {
        return String.valueOf(cave.places() - 1).length();
    }

    /** Returns the most exits that any room has, so that a layout need not change as rooms are found. */
    int mostExits() {
        return cave.rooms().map(room -> cave.exits(room).size()).max().orElseThrow();
    }

    boolean hasNames() {
        return cave.rooms().anyMatch(room -> cave.labelOf(room).isPresent());
    }

    /** Returns a room's exits, or none if they are not known. */
    List<Integer> exitsOf(int room) {
        return clues.isKnown(room) ? cave.exits(room) : List.of();
    }

    /** Tells whether a tunnel is known to have none that leads back. */
    boolean isOneWay(int from, int to) {
        return clues.isKnown(to) && !cave.exits(to).contains(from);
    }

    /** Writes a room's number between its brackets, or between spaces. */
    AttributedString numberOf(int room, Ink usual) {
        return clues.highlightOf(room).around(String.valueOf(room), usual);
    }

    /** Writes the name that a room has besides its number, if it has one and is known or next door. */
    AttributedString nameOf(int room, int width) {
        boolean isSeen = clues.isKnown(room) || cave.exits(here()).contains(room);
        String name = cave.labelOf(room).filter(any -> isSeen).map(Texts::inert).orElse("");
        return Lines.shortened(Ink.PLAIN.write(name), width);
    }

    /** Writes where a tunnel leads, with a sign if it is one-way. A room that is still to be explored stands out. */
    AttributedString exit(int from, int to) {
        Ink ink = state.hasVisited(to) ? Ink.DIM : Ink.PLAIN;
        return ink.write(to + (isOneWay(from, to) ? "↓" : " "));
    }
}
