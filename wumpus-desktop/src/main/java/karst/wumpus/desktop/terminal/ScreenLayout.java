package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.console.screen.TerminalCapabilities;
import karst.console.screen.Typesetter;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.KeyHelp;
import org.jline.utils.AttributedString;

/**
 * Lays out the whole screen: the status line, the diagram, the messages and the keys. The diagram's place depends only
 * on the cave and the terminal, so it does not jump about. Messages that outgrow their own rows take some of the
 * diagram's, and beyond that come in pages. Not thread-safe.
 */
final class ScreenLayout {
    private static final int FEWEST_COLUMNS = 30;
    private static final int FEWEST_ROWS = 10;
    private static final int WIDEST_TEXT = 78;
    private static final int NARROWEST_TEXT = 28;
    private static final int MOST_ROWS_FOR_MESSAGES = 6;
    private static final int GAP_BETWEEN_KEYS = 2;

    private final GridViewport viewport = new GridViewport();

    /** How often the player has asked for more of a long text. */
    private int pagesTurned;

    /** Shows the next page of a text that is too long for its place, and after the last the first. */
    void turnPage() {
        pagesTurned++;
    }

    /** Takes note of an input that the game is about to get. Once a game is decided, the arrows look around. */
    void beforeInput(Input input, GameViewState view) {
        pagesTurned = 0;
        if (view.isDecided()) {
            Lattice.WAYS.stream().filter(way -> Input.Key.toward(way) == input).forEach(viewport::pan);
        }
    }

    /** Returns a line for each row, none wider than the terminal. */
    List<AttributedString> show(GameViewState view, TerminalCapabilities capabilities) {
        List<AttributedString> lines = new ArrayList<>();
        if (capabilities.columns() < FEWEST_COLUMNS || capabilities.rows() < FEWEST_ROWS) {
            String request = "Enlarge the terminal to " + FEWEST_COLUMNS + "x" + FEWEST_ROWS + ". Q quits.";
            lines.addAll(Typesetter.wrapped(TerminalStyle.PLAIN.write(request), capabilities.columns()));
        } else {
            lines.add(StatusLine.of(view, capabilities.columns()));
            int rows = capabilities.rows() - 2;
            lines.addAll(
                    view.mode() == GameViewState.Mode.HELP || view.mode() == GameViewState.Mode.STATISTICS
                            ? help(view, capabilities.columns(), rows)
                            : cave(view, capabilities.columns(), rows));
        }
        return Typesetter.filling(lines, capabilities.rows()).stream()
                .map(line -> capabilities.adapt(
                        line, style -> TerminalStyle.of(style).style(capabilities.palette())))
                .toList();
    }

    /** Fills so many rows with help, and one more with keys. */
    private List<AttributedString> help(GameViewState view, int columns, int rows) {
        List<AttributedString> text = new ArrayList<>(
                view.mode() == GameViewState.Mode.HELP
                        ? HelpPage.of(view, textWidth(columns))
                        : HelpPage.statistics(view, textWidth(columns)));
        if (text.size() < rows) {
            text.add(0, AttributedString.EMPTY);
        }
        return paged(text, List.of(new KeyHelp.Entry("Esc", "back"), new KeyHelp.Entry("Q", "quit")), columns, rows);
    }

    /** Fills so many rows with the diagram and the messages, and one more with keys. */
    private List<AttributedString> cave(GameViewState view, int columns, int rows) {
        int planned = rows - Math.min(MOST_ROWS_FOR_MESSAGES, (rows + 2) / 4);
        CaveDiagram diagram = view.visible().cave() instanceof GridCave
                ? new GridDiagram(view, viewport, columns, planned)
                : new TunnelDiagram(view, columns, planned);
        if (view.visible().isPack() && diagram.scrolls()) {
            GridDiagram tall = new GridDiagram(view, viewport, columns - NARROWEST_TEXT, rows);
            if (!tall.scrolls()) {
                return sideBySide(view, new GridDiagram(view, viewport, tall.width(), rows), columns, rows);
            }
        }
        MessagePanel messages = new MessagePanel(view, textWidth(columns));
        List<AttributedString> text = new ArrayList<>(messages.lines());

        int above = (planned - diagram.height()) / 2;
        int forDiagram = Math.min(diagram.height(), Math.max(CaveDiagram.FEWEST_ROWS, rows - above - text.size()));
        List<AttributedString> lines = Typesetter.filling(List.of(), above);
        lines.addAll(diagram.lines(forDiagram));
        lines = Typesetter.filling(lines, Math.max(lines.size(), above + forDiagram));

        int forText = rows - lines.size();
        int gap = forText > Math.max(text.size(), MOST_ROWS_FOR_MESSAGES) ? 1 : 0;
        text.addAll(messages.briefing(forText - gap - text.size()));
        lines = Typesetter.filling(lines, lines.size() + gap);
        lines.addAll(paged(text, keysFor(view, diagram), columns, forText - gap));
        return lines;
    }

    /** A pack's cave has to be seen whole, so where it is too tall for the messages below it, they stand beside it. */
    private List<AttributedString> sideBySide(GameViewState view, GridDiagram diagram, int columns, int rows) {
        int beside = columns - diagram.width();
        MessagePanel messages = new MessagePanel(view, textWidth(beside));
        List<AttributedString> text = new ArrayList<>(List.of(AttributedString.EMPTY));
        text.addAll(messages.lines());
        text.add(AttributedString.EMPTY);
        text.addAll(messages.briefing(rows - text.size()));
        List<AttributedString> left = Typesetter.filling(diagram.lines(rows), rows);
        List<AttributedString> right = paged(text, List.of(), beside, rows);
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            lines.add(Typesetter.join(Typesetter.left(left.get(row), diagram.width()), right.get(row)));
        }
        lines.add(paged(text, keysFor(view, diagram), columns, rows).get(rows));
        return lines;
    }

    private static List<KeyHelp.Entry> keysFor(GameViewState view, CaveDiagram diagram) {
        List<KeyHelp.Entry> keys = new ArrayList<>(KeyHelp.now(view));
        if (view.isDecided() && view.mode() != GameViewState.Mode.PAUSE && diagram.scrolls()) {
            keys.add(new KeyHelp.Entry("Arrows", "look around"));
        }
        return keys;
    }

    /** Fills so many rows with a page of a text, and one more with keys. */
    private List<AttributedString> paged(List<AttributedString> text, List<KeyHelp.Entry> keys, int columns, int rows) {
        int pages = Math.max(1, Typesetter.groups(text.size(), rows));
        int page = pagesTurned % pages;
        List<KeyHelp.Entry> offered = new ArrayList<>(keys);
        if (pages > 1) {
            offered.add(0, new KeyHelp.Entry("Tab", "more " + (page + 1) + "/" + pages));
        }
        List<AttributedString> lines = Typesetter.filling(text.subList(page * rows, text.size()), rows);
        lines.add(keyLine(offered, textWidth(columns)));
        AttributedString margin = Typesetter.blank((columns - textWidth(columns)) / 2);
        return lines.stream().map(line -> Typesetter.join(margin, line)).toList();
    }

    /** Lists those of the keys that fit. */
    private static AttributedString keyLine(List<KeyHelp.Entry> keys, int width) {
        AttributedString line = AttributedString.EMPTY;
        for (KeyHelp.Entry key : keys) {
            AttributedString entry = Typesetter.join(
                    TerminalStyle.STRONG.write(key.name()), TerminalStyle.DIM.write(" " + key.effect()));
            AttributedString longer = Typesetter.join(GAP_BETWEEN_KEYS, List.of(line, entry));
            line = longer.length() <= width ? longer : line;
        }
        return line;
    }

    private static int textWidth(int columns) {
        return Math.min(WIDEST_TEXT, columns - 2);
    }
}
