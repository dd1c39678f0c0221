package karst.runner.terminal;

import java.util.List;
import org.jline.utils.AttributedString;

/**
 * A long text that covers the world and scrolls: the help, the program's output, or the compiler's report.
 *
 * @param heading what it is
 * @param isError whether it is the compiler's
 * @param lines without control characters
 * @param first the line at the top, which may be beyond the end to show the end
 */
record TextPage(String heading, boolean isError, List<String> lines, int first) {
    static final TextPage HELP = new TextPage("Keys", false, """
            s            step once
            Space        run, or stop; ends a step that is stuck
            + -          faster, slower
            r, Ctrl-R    reset: compile again, and start from the same seed
            q, Ctrl-C    quit

            arrows       select a cell, and look around; Esc deselects
            PgUp PgDn    a screen up or down; Home and End go sideways
            n            select the next occupant
            Enter        click the selected cell
            Delete       remove its occupant
            z            zoom out to the whole grid, and back

            o            all that the program has printed
            w            the next world, if there are several
            Tab          give the keys to a program that reads them, or take
                         them back; Ctrl-D ends its input
            """.lines().toList(), 0);

    /** Returns the page moved by so many lines, but no further than fills a room. */
    TextPage scrolled(int by, BoardViewport.Room room) {
        int last = lastFirst(room);
        return new TextPage(heading, isError, lines, Math.max(0, Math.min(last, Math.min(first, last) + by)));
    }

    /** Returns the rows that a room shows. Lines break at the edge, so that the compiler's carets still line up. */
    List<AttributedString> rows(BoardViewport.Room room) {
        return lines.stream()
                .skip(Math.min(first, lastFirst(room)))
                .flatMap(line -> broken(line, room.columns()).stream())
                .limit(room.rows())
                .toList();
    }

    boolean hasMore(BoardViewport.Room room) {
        return first < lastFirst(room);
    }

    static List<AttributedString> broken(String line, int width) {
        return new AttributedString(line).columnSplitLength(width);
    }

    /** Returns the first line of the last screenful. */
    private int lastFirst(BoardViewport.Room room) {
        int rows = 0;
        for (int line = lines.size() - 1; line >= 0; line--) {
            rows += broken(lines.get(line), room.columns()).size();
            if (rows > room.rows()) {
                return Math.min(line + 1, lines.size() - 1);
            }
        }
        return 0;
    }
}
