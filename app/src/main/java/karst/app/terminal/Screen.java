package karst.app.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.app.game.Input;
import karst.app.game.Legend;
import karst.app.game.Session;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.Lattice;
import org.jline.utils.AttributedString;

/**
 * Lays out everything that the terminal shows: the header, the sketch, the notes and the keys. The sketch's place
 * depends only on the cave and the terminal, so it does not jump about. Notes that outgrow their own rows take some of
 * the sketch's, and beyond that come in pages. Not thread-safe.
 */
final class Screen {
    private static final int FEWEST_COLUMNS = 30;
    private static final int FEWEST_ROWS = 10;
    private static final int WIDEST_TEXT = 78;
    private static final int MOST_ROWS_FOR_NOTES = 6;
    private static final int GAP_BETWEEN_KEYS = 2;

    private final Camera camera = new Camera();

    /** How often the player has asked for more of a long text. */
    private int pagesTurned;

    /** Shows the next page of a text that is too long for its place, and after the last the first. */
    void turnPage() {
        pagesTurned++;
    }

    /** Takes note of an input that the game is about to get. Once a game is decided, the arrows look around. */
    void heed(Input input, Session session) {
        pagesTurned = 0;
        if (session.isDecided()) {
            Lattice.WAYS.stream().filter(way -> Input.Key.toward(way) == input).forEach(camera::pan);
        }
    }

    /** Returns a line for each row, none wider than the terminal. */
    List<AttributedString> show(Session session, Display display) {
        List<AttributedString> lines = new ArrayList<>();
        if (display.columns() < FEWEST_COLUMNS || display.rows() < FEWEST_ROWS) {
            String plea = "Enlarge the terminal to " + FEWEST_COLUMNS + "x" + FEWEST_ROWS + ". Q quits.";
            lines.addAll(Lines.wrapped(Ink.PLAIN.write(plea), display.columns()));
        } else {
            lines.add(Header.of(session, display.columns()));
            int rows = display.rows() - 2;
            lines.addAll(
                    session.mode() == Session.Mode.HELP
                            ? help(session, display.columns(), rows)
                            : cave(session, display.columns(), rows));
        }
        return Lines.filling(lines, display.rows()).stream()
                .map(display::suited)
                .toList();
    }

    /** Fills so many rows with help, and one more with keys. */
    private List<AttributedString> help(Session session, int columns, int rows) {
        List<AttributedString> text = new ArrayList<>(Help.of(session.shown(), textWidth(columns)));
        if (text.size() < rows) {
            text.add(0, AttributedString.EMPTY);
        }
        return paged(text, List.of(new Legend.Line("Esc", "back"), new Legend.Line("Q", "quit")), columns, rows);
    }

    /** Fills so many rows with the sketch and the notes, and one more with keys. */
    private List<AttributedString> cave(Session session, int columns, int rows) {
        int planned = rows - Math.min(MOST_ROWS_FOR_NOTES, (rows + 2) / 4);
        Sketch sketch = session.shown().cave() instanceof GridCave
                ? new GridSketch(session, camera, columns, planned)
                : new TunnelSketch(session, columns, planned);
        Notes notes = new Notes(session, textWidth(columns));
        List<AttributedString> text = new ArrayList<>(notes.lines());

        int above = (planned - sketch.height()) / 2;
        int forSketch = Math.min(sketch.height(), Math.max(Sketch.FEWEST_ROWS, rows - above - text.size()));
        List<AttributedString> lines = Lines.filling(List.of(), above);
        lines.addAll(sketch.lines(forSketch));
        lines = Lines.filling(lines, Math.max(lines.size(), above + forSketch));

        int forText = rows - lines.size();
        int gap = forText > Math.max(text.size(), MOST_ROWS_FOR_NOTES) ? 1 : 0;
        text.addAll(notes.briefing(forText - gap - text.size()));
        lines = Lines.filling(lines, lines.size() + gap);
        lines.addAll(paged(text, keysFor(session, sketch), columns, forText - gap));
        return lines;
    }

    private static List<Legend.Line> keysFor(Session session, Sketch sketch) {
        List<Legend.Line> keys = new ArrayList<>(Legend.now(session));
        if (session.isDecided() && session.mode() != Session.Mode.PAUSE && sketch.scrolls()) {
            keys.add(new Legend.Line("Arrows", "look around"));
        }
        return keys;
    }

    /** Fills so many rows with a page of a text, and one more with keys. */
    private List<AttributedString> paged(List<AttributedString> text, List<Legend.Line> keys, int columns, int rows) {
        int pages = Math.max(1, Lines.groups(text.size(), rows));
        int page = pagesTurned % pages;
        List<Legend.Line> offered = new ArrayList<>(keys);
        if (pages > 1) {
            offered.add(0, new Legend.Line("Tab", "more " + (page + 1) + "/" + pages));
        }
        List<AttributedString> lines = Lines.filling(text.subList(page * rows, text.size()), rows);
        lines.add(keyLine(offered, textWidth(columns)));
        AttributedString margin = Lines.blank((columns - textWidth(columns)) / 2);
        return lines.stream().map(line -> Lines.join(margin, line)).toList();
    }

    /** Lists those of the keys that fit. */
    private static AttributedString keyLine(List<Legend.Line> keys, int width) {
        AttributedString line = AttributedString.EMPTY;
        for (Legend.Line key : keys) {
            AttributedString entry = Lines.join(Ink.STRONG.write(key.name()), Ink.DIM.write(" " + key.effect()));
            AttributedString longer = Lines.join(GAP_BETWEEN_KEYS, List.of(line, entry));
            line = longer.length() <= width ? longer : line;
        }
        return line;
    }

    private static int textWidth(int columns) {
        return Math.min(WIDEST_TEXT, columns - 2);
    }
}
