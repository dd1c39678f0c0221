package karst.app.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.app.game.Session;
import karst.maze.Cell;
import karst.wumpus.Direction;
import karst.wumpus.Game;
import karst.wumpus.Wumpus;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * Draws the cave in characters. Every cue is a shape as well as a colour, and every colour reads on black and on white.
 *
 * <pre>
 *  ╭─────╮  ╭─╯ ╰─╮
 *  │  &#64;  ╞══╡~   ~│     the hunter, and a room that smells
 *  ╰─╮ ╭─╯  ╰─────╯
 * </pre>
 */
final class CaveSketch {
    static final int ROOM_WIDTH = 9;
    static final int ROOM_HEIGHT = 3;

    private static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;
    private static final AttributedStyle UNVISITED = PLAIN.faint();
    private static final AttributedStyle HUNTER =
            PLAIN.foreground(AttributedStyle.BLACK).background(AttributedStyle.YELLOW);
    private static final AttributedStyle SMELL = PLAIN.foreground(AttributedStyle.RED);
    private static final AttributedStyle BEAST =
            PLAIN.foreground(AttributedStyle.MAGENTA).bold();

    private final Session session;
    private final Game game;

    CaveSketch(Session session) {
        this.session = session;
        this.game = session.game();
    }

    /** Draws as many whole rooms as fit. In a cave too large for that, the view keeps the hunter in the middle. */
    List<AttributedString> lines(int columns, int rows) {
        int across = Math.min(game.cave().width(), columns / ROOM_WIDTH);
        int down = Math.min(game.cave().height(), rows / ROOM_HEIGHT);
        int left = firstShown(game.hunter().room().col(), across, game.cave().width());
        int top = firstShown(game.hunter().room().row(), down, game.cave().height());
        List<AttributedString> lines = new ArrayList<>();
        for (int line = 0; line < down * ROOM_HEIGHT; line++) {
            AttributedStringBuilder text = new AttributedStringBuilder();
            for (int col = left; col < left + across; col++) {
                drawRoom(new Cell(top + line / ROOM_HEIGHT, col), line % ROOM_HEIGHT, text);
            }
            lines.add(text.toAttributedString());
        }
        return lines;
    }

    private static int firstShown(int hunter, int shown, int all) {
        return Math.max(0, Math.min(all - shown, hunter - shown / 2));
    }

    private void drawRoom(Cell room, int line, AttributedStringBuilder text) {
        if (!game.hasVisited(room) && !session.isDecided()) {
            text.styled(UNVISITED, line == 1 ? "    ·    " : " ".repeat(ROOM_WIDTH));
            return;
        }
        AttributedStyle walls = styleOf(room);
        switch (line) {
            case 0 -> text.styled(walls, side(room, Direction.NORTH, " ╭─────╮ ", " ╭─╯ ╰─╮ ", " ╭─╯^╰─╮ "));
            case 1 -> {
                text.styled(walls, side(room, Direction.WEST, " │", "═╡", "<╡"));
                text.styled(SMELL, game.smells(room) ? "~" : " ");
                text.append(occupantOf(room));
                text.styled(SMELL, game.smells(room) ? "~" : " ");
                text.styled(walls, side(room, Direction.EAST, "│ ", "╞═", "╞>"));
            }
            default -> text.styled(walls, side(room, Direction.SOUTH, " ╰─────╯ ", " ╰─╮ ╭─╯ ", " ╰─╮v╭─╯ "));
        }
    }

    private String side(Cell room, Direction way, String wall, String door, String target) {
        if (!game.cave().hasDoor(room, way)) {
            return wall;
        }
        return (session.armed() && room.equals(game.hunter().room())) ? target : door;
    }

    private AttributedStyle styleOf(Cell room) {
        if (game.smells(room)) {
            return SMELL;
        }
        if (room.equals(game.hunter().room())) {
            return PLAIN.bold();
        }
        return game.hasVisited(room) ? PLAIN : UNVISITED;
    }

    private AttributedString occupantOf(Cell room) {
        Wumpus wumpus = game.wumpus();
        if (wumpus.state() != Wumpus.State.HIDDEN && room.equals(wumpus.room())) {
            return new AttributedString(wumpus.state() == Wumpus.State.DEAD ? "x_x" : "\\W/", BEAST);
        }
        if (room.equals(game.hunter().room())) {
            return new AttributedString(session.armed() ? "-@)" : " @ ", HUNTER);
        }
        return new AttributedString((session.isDecided() && room.equals(game.lair())) ? "(_)" : "   ", BEAST);
    }
}
