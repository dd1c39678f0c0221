package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import karst.console.screen.Typesetter;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import org.jline.utils.AttributedString;

/**
 * Draws the table of numbered rooms, captioned Notebook: for each room, its warnings and where its tunnels lead. If
 * there is space, every room has its line from the start, so that none ever moves. If not, the lines go to the rooms
 * that matter most, and typing a room's number looks it up.
 */
final class RoomNotebook {
    private static final int CONTENTS = 7;
    private static final int NAME = 11;
    private static final int GAP = 3;
    private static final String LEADS_TO = "→ ";

    private final VisibleCave visible;
    private final TunnelLabels labels;
    private final RoomContents contents;
    private final List<Integer> rooms;
    private final int columns;
    private final int numberWidth;
    private final int nameWidth;
    private final int exitWidth;
    private final int exitsPerLine;
    private final int linesPerEntry;

    RoomNotebook(GameViewState view, TunnelLabels labels, int columns) {
        this.visible = view.visible();
        this.labels = labels;
        this.contents = new RoomContents(view);
        this.rooms = labels.rooms();
        this.columns = columns;
        this.numberWidth = labels.digits() + RoomHighlight.WIDTH;
        this.nameWidth = labels.hasNames() ? NAME : 0;
        this.exitWidth = labels.digits() + 1;
        int mostExits = labels.mostExits();
        this.exitsPerLine = Math.max(1, Math.min(mostExits, (columns - headWidth() - GAP) / exitWidth));
        this.linesPerEntry = Typesetter.groups(mostExits, exitsPerLine);
    }

    /** Returns the rows that it takes to list every room. */
    int height() {
        return Typesetter.groups(rooms.size(), across()) * linesPerEntry;
    }

    /** Draws it in at most so many rows. */
    List<AttributedString> lines(int rows) {
        if (height() <= rows) {
            return table(rooms, Typesetter.groups(rooms.size(), across()));
        }
        if (rows <= (visible.isRevealed() ? 0 : linesPerEntry)) {
            return List.of();
        }
        return visible.isRevealed() ? secrets(rows) : excerpt(rows);
    }

    private List<AttributedString> excerpt(int rows) {
        int perColumn = (rows - 1) / linesPerEntry;
        List<Integer> noted = rooms.stream().filter(this::isNoted).toList();
        List<Integer> shown = mostImportant(noted, perColumn * across());
        List<AttributedString> lines = Typesetter.filling(table(shown, perColumn), rows - 1);
        if (shown.size() < noted.size()) {
            lines.add(footnote((noted.size() - shown.size()) + " more; type a number to look one up"));
        }
        return lines;
    }

    /** Lists the rooms that hold something, and leaves out the tunnels, which no longer matter. */
    private List<AttributedString> secrets(int rows) {
        int across = Math.max(1, columns / headWidth());
        List<Integer> occupied = rooms.stream()
                .filter(room -> !contents.occupantsOf(room).isEmpty())
                .toList();
        boolean isCut = occupied.size() > rows * across && rows > 1;
        List<Integer> shown = mostImportant(occupied, (isCut ? rows - 1 : rows) * across);
        List<List<AttributedString>> entries =
                shown.stream().map(room -> List.of(head(room))).toList();
        List<AttributedString> lines =
                Typesetter.inColumns(entries, Typesetter.groups(shown.size(), across), headWidth());
        lines.replaceAll(line -> Typesetter.join(Typesetter.blank((columns - across * headWidth()) / 2), line));
        if (isCut) {
            lines.add(footnote((occupied.size() - shown.size()) + " more"));
        }
        return lines;
    }

    private List<Integer> mostImportant(List<Integer> candidates, int count) {
        return candidates.stream()
                .sorted(Comparator.comparing(this::rankOf))
                .limit(count)
                .sorted()
                .toList();
    }

    private AttributedString footnote(String text) {
        return Typesetter.centred(Typesetter.shortened(TerminalStyle.DIM.write(text), columns), columns);
    }

    private boolean isNoted(int room) {
        return visible.isKnown(room) || !contents.occupantsOf(room).isEmpty();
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
        List<RoomSymbol> occupants = contents.occupantsOf(room);
        if (contents.highlightOf(room) == RoomHighlight.CHOSEN) {
            return Rank.CHOSEN;
        }
        if (occupants.contains(RoomSymbol.WUMPUS) || occupants.contains(RoomSymbol.DEAD_WUMPUS)) {
            return Rank.WUMPUS;
        }
        if (contents.highlightOf(room) != RoomHighlight.NONE) {
            return Rank.HIGHLIGHTED;
        }
        if (!occupants.isEmpty()) {
            return Rank.OCCUPIED;
        }
        if (visible.exitsOf(visible.here()).contains(room)) {
            return Rank.NEXT_DOOR;
        }
        return contents.warningsIn(room).stream().allMatch(RoomSymbol.STALE::equals) ? Rank.QUIET : Rank.WARNING;
    }

    private List<AttributedString> table(List<Integer> listed, int perColumn) {
        AttributedString margin = Typesetter.blank((columns - across() * entryWidth() + GAP) / 2);
        return Typesetter.inColumns(listed.stream().map(this::entry).toList(), perColumn, entryWidth()).stream()
                .map(line -> Typesetter.join(margin, line))
                .toList();
    }

    private List<AttributedString> entry(int room) {
        List<Integer> exits = visible.exitsOf(room);
        AttributedString head = Typesetter.join(head(room), TerminalStyle.DIM.write(exits.isEmpty() ? "" : LEADS_TO));
        List<AttributedString> lines = new ArrayList<>();
        for (int line = 0; line < linesPerEntry; line++) {
            List<AttributedString> ends = exits.stream()
                    .skip((long) line * exitsPerLine)
                    .limit(exitsPerLine)
                    .map(exit -> Typesetter.right(labels.exit(room, exit), exitWidth))
                    .toList();
            lines.add(Typesetter.join(line == 0 ? head : Typesetter.blank(headWidth()), Typesetter.join(0, ends)));
        }
        return lines;
    }

    private AttributedString head(int room) {
        return Typesetter.join(
                Typesetter.right(
                        labels.numberOf(room, visible.isKnown(room) ? TerminalStyle.STRONG : TerminalStyle.DIM),
                        numberWidth),
                Typesetter.blank(1),
                Typesetter.left(labels.nameOf(room, nameWidth - 1), nameWidth),
                Typesetter.left(
                        isNoted(room) ? contents.lineOf(room, CONTENTS - 1) : RoomSymbol.UNSEEN.figure(), CONTENTS));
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
