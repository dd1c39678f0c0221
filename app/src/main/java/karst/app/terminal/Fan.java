package karst.app.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jline.utils.AttributedString;

/**
 * Draws the hunter's room with its tunnels fanned out; or, where they are too many for the space, with a list of them.
 *
 * <pre>
 *         ╭───────────────╮
 *         │ Room 14   &#64;  ~ │
 *         ╰───────┬───────╯
 *     ╭───────────┼───────────╮
 * ╭───┴───╮   ╭───┴───╮   ╭───┴───╮
 * │   4   │   │  13 ≡ │   │  15   │
 * ╰───────╯   ╰───────╯   ╰───────╯
 * </pre>
 */
final class Fan {
    /** The rows that the boxes take. */
    static final int HEIGHT = 7;

    /** Widths are odd, so that a tunnel can meet a box in its middle. */
    private static final int NARROWEST_BOX = 11;

    private static final int WIDEST_BOX = 15;
    private static final int WIDEST_NAMED_BOX = 25;
    private static final int WIDEST_CONTENTS = 9;
    private static final int CONTENTS_IN_LIST = 3;

    private final Tunnels tunnels;
    private final Clues clues;
    private final int columns;
    private final int here;
    private final List<Integer> exits;

    Fan(Tunnels tunnels, Clues clues, int columns) {
        this.tunnels = tunnels;
        this.clues = clues;
        this.columns = columns;
        this.here = tunnels.here();
        this.exits = tunnels.exitsOf(here);
    }

    /** Draws it in at most so many rows, of which there are two or more. */
    List<AttributedString> lines(int rows) {
        int widest = tunnels.hasNames() ? WIDEST_NAMED_BOX : WIDEST_BOX;
        int boxWidth = Math.min(widest, (columns / exits.size() - 2) | 1);
        List<AttributedString> lines = new ArrayList<>();
        if (rows >= HEIGHT && boxWidth >= NARROWEST_BOX) {
            lines.addAll(ownRoom("┬"));
            lines.addAll(fannedExits(boxWidth));
        } else {
            List<AttributedString> list = listedExits(rows - 1);
            lines.addAll(list.size() + 3 <= rows ? ownRoom(" tunnels lead to ") : List.of(title(columns)));
            lines.addAll(list);
        }
        // An odd width gives everything the same middle column.
        return lines.stream()
                .map(line -> Lines.centred(line, (columns - 1) | 1))
                .toList();
    }

    private List<AttributedString> ownRoom(String below) {
        AttributedString title = title(columns - 6);
        int width = Math.max(WIDEST_BOX + 8, (title.columnLength() + 4) | 1);
        Ink ink = wallsOf(here);
        return List.of(edge("╭", "─", "╮", width, ink), inside(title, width, ink), edge("╰", below, "╯", width, ink));
    }

    private AttributedString title(int width) {
        AttributedString number = Lines.join(Ink.STRONG.write("Room "), tunnels.numberOf(here, Ink.STRONG));
        return labelled(number, here, width);
    }

    /** Follows a room's number with its name and its contents. The name gives way first. */
    private AttributedString labelled(AttributedString number, int room, int width) {
        AttributedString contents = clues.contentsOf(room, Math.min(WIDEST_CONTENTS, width - number.length() - 1));
        AttributedString name = tunnels.nameOf(room, width - number.length() - contents.length() - 2);
        return Lines.join(1, List.of(number, name, contents));
    }

    private List<AttributedString> fannedExits(int width) {
        return List.of(
                branches(width + 1),
                eachExit(exit -> edge("╭", tunnels.isOneWay(here, exit) ? "↓" : "┴", "╮", width, wallsOf(exit))),
                eachExit(exit ->
                        inside(labelled(tunnels.numberOf(exit, Ink.STRONG), exit, width - 2), width, wallsOf(exit))),
                eachExit(exit -> edge("╰", "─", "╯", width, wallsOf(exit))));
    }

    private AttributedString eachExit(IntFunction<AttributedString> part) {
        return Lines.join(1, exits.stream().map(part::apply).toList());
    }

    /** Draws the line that joins the hunter's room to boxes that are so far apart. */
    private AttributedString branches(int pitch) {
        if (exits.size() == 1) {
            return Ink.PLAIN.write("│");
        }
        StringBuilder line = new StringBuilder(("┬" + "─".repeat(pitch - 1)).repeat(exits.size() - 1)).append('╮');
        line.setCharAt(0, '╭');
        line.setCharAt(line.length() / 2, exits.size() % 2 == 1 ? '┼' : '┴');
        return Ink.PLAIN.write(line.toString());
    }

    /** Lists the exits. If even that takes too many rows, it shows those around the one that is chosen or hinted. */
    private List<AttributedString> listedExits(int rows) {
        int bare = tunnels.digits() + Highlight.WIDTH;
        int roomy = bare + CONTENTS_IN_LIST;
        int width = Lines.groups(exits.size(), columns / roomy) <= rows ? roomy : bare;
        int perLine = Math.min(exits.size(), (columns - 2) / width);
        List<AttributedString> lines = new ArrayList<>();
        for (int first = 0; first < exits.size(); first += perLine) {
            List<AttributedString> line = exits.subList(first, Math.min(exits.size(), first + perLine)).stream()
                    .map(exit -> Lines.left(listed(exit, bare), width))
                    .toList();
            lines.add(Lines.left(Lines.join(0, line), perLine * width + 1));
        }
        if (lines.size() <= rows) {
            return lines;
        }
        int last = Math.max(rows - 1, indexOfInterest() / perLine);
        List<AttributedString> shown = new ArrayList<>(lines.subList(last - rows + 1, last + 1));
        shown.set(rows - 1, Lines.join(Lines.cut(shown.get(rows - 1), perLine * width), Ink.DIM.write("…")));
        return shown;
    }

    private AttributedString listed(int exit, int numberWidth) {
        AttributedString number = tunnels.numberOf(exit, clues.isKnown(exit) ? Ink.PLAIN : Ink.STRONG);
        AttributedString oneWay = Ink.DIM.write(tunnels.isOneWay(here, exit) ? "↓" : "");
        return Lines.join(
                Lines.right(number, numberWidth), oneWay, clues.contentsOf(exit, CONTENTS_IN_LIST - oneWay.length()));
    }

    private int indexOfInterest() {
        List<Highlight> highlights = exits.stream().map(clues::highlightOf).toList();
        int chosen = highlights.indexOf(Highlight.CHOSEN);
        return chosen >= 0 ? chosen : highlights.indexOf(Highlight.TARGET);
    }

    private Ink wallsOf(int room) {
        if (clues.warningsIn(room).contains(Symbol.SMELL)) {
            return Ink.SMELLY_WALL;
        }
        return clues.isKnown(room) ? Ink.PLAIN : Ink.DIM;
    }

    private static AttributedString edge(String left, String middle, String right, int width, Ink ink) {
        String half = "─".repeat((width - 2 - middle.length()) / 2);
        return ink.write(left + half + middle + half + right);
    }

    private static AttributedString inside(AttributedString text, int width, Ink ink) {
        return Lines.join(ink.write("│"), Lines.centred(text, width - 2), ink.write("│"));
    }
}
