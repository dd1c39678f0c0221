package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import karst.console.screen.Typesetter;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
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
final class ExitTree {
    /** The rows that the boxes take. */
    static final int HEIGHT = 7;

    /** Widths are odd, so that a tunnel can meet a box in its middle. */
    private static final int NARROWEST_BOX = 11;

    private static final int WIDEST_BOX = 15;
    private static final int WIDEST_NAMED_BOX = 25;
    private static final int WIDEST_CONTENTS = 9;
    private static final int CONTENTS_IN_LIST = 3;

    private final VisibleCave visible;
    private final TunnelLabels labels;
    private final RoomContents contents;
    private final int columns;
    private final int here;
    private final List<Integer> exits;

    ExitTree(GameViewState view, TunnelLabels labels, int columns) {
        this.visible = view.visible();
        this.labels = labels;
        this.contents = new RoomContents(view);
        this.columns = columns;
        this.here = visible.here();
        this.exits = visible.exitsOf(here);
    }

    /** Draws it in at most so many rows, of which there are two or more. */
    List<AttributedString> lines(int rows) {
        int widest = labels.hasNames() ? WIDEST_NAMED_BOX : WIDEST_BOX;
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
                .map(line -> Typesetter.centred(line, (columns - 1) | 1))
                .toList();
    }

    private List<AttributedString> ownRoom(String below) {
        AttributedString title = title(columns - 6);
        int width = Math.max(WIDEST_BOX + 8, (title.columnLength() + 4) | 1);
        TerminalStyle style = wallsOf(here);
        return List.of(
                edge("╭", "─", "╮", width, style), inside(title, width, style), edge("╰", below, "╯", width, style));
    }

    private AttributedString title(int width) {
        AttributedString number =
                Typesetter.join(TerminalStyle.STRONG.write("Room "), labels.numberOf(here, TerminalStyle.STRONG));
        return labelled(number, here, width);
    }

    /** Follows a room's number with its name and its contents. The name gives way first. */
    private AttributedString labelled(AttributedString number, int room, int width) {
        AttributedString symbols = contents.lineOf(room, Math.min(WIDEST_CONTENTS, width - number.length() - 1));
        AttributedString name = labels.nameOf(room, width - number.length() - symbols.length() - 2);
        return Typesetter.join(1, List.of(number, name, symbols));
    }

    private List<AttributedString> fannedExits(int width) {
        return List.of(
                branches(width + 1),
                eachExit(exit -> edge("╭", visible.isOneWay(here, exit) ? "↓" : "┴", "╮", width, wallsOf(exit))),
                eachExit(exit -> inside(
                        labelled(labels.numberOf(exit, TerminalStyle.STRONG), exit, width - 2), width, wallsOf(exit))),
                eachExit(exit -> edge("╰", "─", "╯", width, wallsOf(exit))));
    }

    private AttributedString eachExit(IntFunction<AttributedString> part) {
        return Typesetter.join(1, exits.stream().map(part::apply).toList());
    }

    /** Draws the line that joins the hunter's room to boxes that are so far apart. */
    private AttributedString branches(int pitch) {
        if (exits.size() == 1) {
            return TerminalStyle.PLAIN.write("│");
        }
        StringBuilder line = new StringBuilder(("┬" + "─".repeat(pitch - 1)).repeat(exits.size() - 1)).append('╮');
        line.setCharAt(0, '╭');
        line.setCharAt(line.length() / 2, exits.size() % 2 == 1 ? '┼' : '┴');
        return TerminalStyle.PLAIN.write(line.toString());
    }

    /** Lists the exits. If even that takes too many rows, it shows those around the one that is chosen or hinted. */
    private List<AttributedString> listedExits(int rows) {
        int bare = labels.digits() + RoomHighlight.WIDTH;
        int roomy = bare + CONTENTS_IN_LIST;
        int width = Typesetter.groups(exits.size(), columns / roomy) <= rows ? roomy : bare;
        int perLine = Math.min(exits.size(), (columns - 2) / width);
        List<AttributedString> lines = new ArrayList<>();
        for (int first = 0; first < exits.size(); first += perLine) {
            List<AttributedString> line = exits.subList(first, Math.min(exits.size(), first + perLine)).stream()
                    .map(exit -> Typesetter.left(listed(exit, bare), width))
                    .toList();
            lines.add(Typesetter.left(Typesetter.join(0, line), perLine * width + 1));
        }
        if (lines.size() <= rows) {
            return lines;
        }
        int last = Math.max(rows - 1, indexOfInterest() / perLine);
        List<AttributedString> shown = new ArrayList<>(lines.subList(last - rows + 1, last + 1));
        shown.set(
                rows - 1,
                Typesetter.join(Typesetter.cut(shown.get(rows - 1), perLine * width), TerminalStyle.DIM.write("…")));
        return shown;
    }

    private AttributedString listed(int exit, int numberWidth) {
        AttributedString number =
                labels.numberOf(exit, visible.isKnown(exit) ? TerminalStyle.PLAIN : TerminalStyle.STRONG);
        AttributedString oneWay = TerminalStyle.DIM.write(visible.isOneWay(here, exit) ? "↓" : "");
        return Typesetter.join(
                Typesetter.right(number, numberWidth),
                oneWay,
                contents.lineOf(exit, CONTENTS_IN_LIST - oneWay.length()));
    }

    private int indexOfInterest() {
        List<RoomHighlight> highlights =
                exits.stream().map(contents::highlightOf).toList();
        int chosen = highlights.indexOf(RoomHighlight.CHOSEN);
        return chosen >= 0
                ? chosen
                : Math.max(highlights.indexOf(RoomHighlight.TARGET), highlights.indexOf(RoomHighlight.SHOT));
    }

    private TerminalStyle wallsOf(int room) {
        if (visible.smells(room)) {
            return TerminalStyle.SMELLY_WALL;
        }
        return visible.isKnown(room) ? TerminalStyle.PLAIN : TerminalStyle.DIM;
    }

    private static AttributedString edge(String left, String middle, String right, int width, TerminalStyle style) {
        String half = "─".repeat((width - 2 - middle.length()) / 2);
        return style.write(left + half + middle + half + right);
    }

    private static AttributedString inside(AttributedString text, int width, TerminalStyle style) {
        return Typesetter.join(style.write("│"), Typesetter.centred(text, width - 2), style.write("│"));
    }
}
