package karst.wumpus.desktop.terminal;

import java.util.List;
import karst.console.screen.Typesetter;
import karst.text.Texts;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import org.jline.utils.AttributedString;

/** Formats the numbers and names of rooms in a cave of tunnels, and tells how wide they can get. */
final class TunnelLabels {
    private final VisibleCave visible;
    private final TunnelCave cave;
    private final RoomContents contents;

    TunnelLabels(GameViewState view) {
        this.visible = view.visible();
        this.cave = (TunnelCave) visible.cave();
        this.contents = new RoomContents(view);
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

    /** Writes a room's number between its brackets, or between spaces. */
    AttributedString numberOf(int room, TerminalStyle usual) {
        return contents.highlightOf(room).around(String.valueOf(room), usual);
    }

    /** Writes the name that a room has besides its number, if it has one and is known or next door. */
    AttributedString nameOf(int room, int width) {
        boolean isSeen =
                visible.isKnown(room) || visible.exitsOf(visible.here()).contains(room);
        String name = cave.labelOf(room).filter(any -> isSeen).map(Texts::inert).orElse("");
        return Typesetter.shortened(TerminalStyle.PLAIN.write(name), width);
    }

    /** Writes where a tunnel leads, with a sign if it is one-way. A room that is still to be explored stands out. */
    AttributedString exit(int from, int to) {
        TerminalStyle style = visible.hasVisited(to) ? TerminalStyle.DIM : TerminalStyle.PLAIN;
        return style.write(to + (visible.isOneWay(from, to) ? "↓" : " "));
    }
}
