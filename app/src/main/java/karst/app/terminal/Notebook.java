package karst.app.terminal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jline.utils.AttributedString;

/**
 * The notes that a player of Yob's game would keep on paper: for each room, its warnings and where its tunnels lead. If
 * there is space, every room has its line from the start, so that none ever moves. If not, the lines go to the rooms
 * that matter most, and typing a room's number looks it up.
 */
final class Notebook {
    private static final int CONTENTS = 7;
    private static final int NAME = 11;
    private static final int GAP = 3;
    private static final String LEADS_TO = "→ ";

    private final Tunnels tunnels;
    private final Clues clues;
    private final List<Integer> rooms;
    private final int columns;
    private final int numberWidth;
    private final int nameWidth;
    private final int exitWidth;
    private final int exitsPerLine;
    private final int linesPerEntry;

    Notebook(Tunnels tunnels, Clues clues, int columns) {
        this.tunnels = tunnels;
        this.clues = clues;
        this.rooms = tunnels.rooms();
        this.columns = columns;
        this.numberWidth = tunnels.digits() + Highlight.WIDTH;
        this.nameWidth = tunnels.hasNames() ? NAME : 0;
        this.exitWidth = tunnels.digits() + 1;
        int mostExits = tunnels.mostExits();
        this.exitsPerLine = Math.max(1, Math.min(mostExits, (columns - headWidth() - GAP) / exitWidth));
        this.linesPerEntry = Lines.groups(mostExits, exitsPerLine);
    }

    /** Returns the rows that it takes to list every room. */
    int height() {
        return Lines.groups(rooms.size(), across()) * linesPerEntry;
    }

    /** Draws it in at most so many rows. */
    List<AttributedString> lines(int rows) {
        if (height() <= rows) {
            return table(rooms, Lines.groups(rooms.size(), across()));
        }
        if (rows <= (clues.areComplete() ? 0 : linesPerEntry)) {
            return List.of();
        }
        return clues.areComplete() ? secrets(rows) : excerpt(rows);
    }

    private List<AttributedString> excerpt(int rows) {
        int perColumn = (rows - 1) / linesPerEntry;
        List<Integer> noted = rooms.stream().filter(this::isNoted).toList();
        List<Integer> shown = mostTelling(noted, perColumn * across());
        List<AttributedString> lines = Lines.filling(table(shown, perColumn), rows - 1);
        if (shown.size() < noted.size()) {
            lines.add(footnote((noted.size() - shown.size()) + " more; type a number to look one up"));
        }
        return lines;
    }

    /** Lists the rooms that hold something, and leaves out the tunnels, which no longer matter. */
    private List<AttributedString> secrets(int rows) {
        int across = Math.max(1, columns / headWidth());
        List<Integer> occupied = rooms.stream()
                .filter(room -> !clues.occupantsOf(room).isEmpty())
                .toList();
        boolean isCut = occupied.size() > rows * across && rows > 1;
        List<Integer> shown = mostTelling(occupied, (isCut ? rows - 1 : rows) * across);
        List<List<AttributedString>> entries =
                shown.stream().map(room -> List.of(head(room))).toList();
        List<AttributedString> lines = Lines.inColumns(entries, Lines.groups(shown.size(), across), headWidth());
        lines.replaceAll(line -> Lines.join(Lines.blank((columns - across * headWidth()) / 2), line));
        if (isCut) {
            lines.add(footnote((occupied.size() - shown.size()) + " more"));
        }
        return lines;
    }

    private List<Integer> mostTelling(List<Integer> candidates, int count) {
        return candidates.stream()
                .sorted(Comparator.comparing(this::rankOf))
                .limit(count)
                .sorted()
                .toList();
    }

    private AttributedString footnote(String text) {
        return Lines.centred(Lines.shortened(Ink.DIM.write(text), columns), columns);
    }

    private boolean isNoted(int room) {
        return clues.isKnown(room) || !clues.occupantsOf(room).isEmpty();
    }

    /** Why a room deserves a line, the best reason first. */
    private enum Rank {
        CHOSEN,
        WUMPUS,
        HIGHLIGHTED,
        OCCUPIED,
        NEXT_DOOR,
        WARNING,
        QUIET
    }

    private Rank rankOf(int room) {
        List<Symbol> occupants = clues.occupantsOf(room);
        if (clues.highlightOf(room) == Highlight.CHOSEN) {
            return Rank.CHOSEN;
        }
        if (occupants.contains(Symbol.WUMPUS) || occupants.contains(Symbol.DEAD_WUMPUS)) {
            return Rank.WUMPUS;
        }
        if (clues.highlightOf(room) != Highlight.NONE) {
            return Rank.HIGHLIGHTED;
        }
        if (!occupants.isEmpty()) {
            return Rank.OCCUPIED;
        }
        if (tunnels.exitsOf(tunnels.here()).contains(room)) {
            return Rank.NEXT_DOOR;
        }
        return clues.warningsIn(room).stream().allMatch(Symbol.STALE::equals) ? Rank.QUIET : Rank.WARNING;
    }

    private List<AttributedString> table(List<Integer> listed, int perColumn) {
        AttributedString margin = Lines.blank((columns - across() * entryWidth() + GAP) / 2);
        return Lines.inColumns(listed.stream().map(this::entry).toList(), perColumn, entryWidth()).stream()
                .map(line -> Lines.join(margin, line))
                .toList();
    }

    private List<AttributedString> entry(int room) {
        List<Integer> exits = tunnels.exitsOf(room);
        AttributedString head = Lines.join(head(room), Ink.DIM.write(exits.isEmpty() ? "" : LEADS_TO));
        List<AttributedString> lines = new ArrayList<>();
        for (int line = 0; line < linesPerEntry; line++) {
            List<AttributedString> ends = exits.stream()
                    .skip((long) line * exitsPerLine)
                    .limit(exitsPerLine)
                    .map(exit -> Lines.right(tunnels.exit(room, exit), exitWidth))
                    .toList();
            lines.add(Lines.join(line == 0 ? head : Lines.blank(headWidth()), Lines.join(0, ends)));
        }
        return lines;
    }

    private AttributedString head(int room) {
        return Lines.join(
                Lines.right(tunnels.numberOf(room, clues.isKnown(room) ? Ink.STRONG : Ink.DIM), numberWidth),
                Lines.blank(1),
                Lines.left(tunnels.nameOf(room, nameWidth - 1), nameWidth),
                Lines.left(isNoted(room) ? clues.contentsOf(room, CONTENTS - 1) : Symbol.UNSEEN.figure(), CONTENTS));
    }

    private int headWidth() {
        return numberWidth + 1 + nameWidth + CONTENTS + LEADS_TO.length();
    }

    private int entryWidth() {
        return headWidth() + exitsPerLine * exitWidth + GAP;
    }

    /** Returns how many entries stand side by side. */
    private int across() {
        return Math.max(1, (columns + GAP) / entryWidth());
    }
}
