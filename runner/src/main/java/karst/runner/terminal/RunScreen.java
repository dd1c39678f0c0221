package karst.runner.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import karst.console.screen.TerminalCapabilities;
import karst.console.screen.Typesetter;
import karst.text.Texts;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/**
 * Lays a {@link RunView} out for one size of terminal. From the top: the title, the world's message, the grid, its
 * caption and legend, a notice, the program's output, and the keys. The texts take their share first, the grid what it
 * needs of the rest, and the output whatever is left.
 */
final class RunScreen {
    private static final int FEWEST_COLUMNS = 24;
    private static final int FEWEST_ROWS = 8;
    private static final int MOST_ROWS_OF_MESSAGE = 6;
    private static final int ROWS_KEPT_FOR_OUTPUT = 5;
    private static final int GAP = 2;

    private final RunView view;
    private final TerminalCapabilities terminal;
    private final BoardPainter painter;
    private final int width;

    /** The rows between the title and the keys. */
    private final int height;

    private final List<AttributedString> above;
    private final List<AttributedString> below = new ArrayList<>();

    RunScreen(RunView view, TerminalCapabilities terminal) {
        this.view = view;
        this.terminal = terminal;
        this.painter = new BoardPainter(view.board(), view.notice().flatMap(RunView.Notice::cell), terminal);
        this.width = Math.max(FEWEST_COLUMNS, terminal.columns());
        this.height = Math.max(FEWEST_ROWS, terminal.rows()) - 2;
        this.above = paragraphs(view.board().message(), Math.min(MOST_ROWS_OF_MESSAGE, height / 4));
        List<AttributedString> notice = view.notice().map(this::notice).orElse(List.of());
        if (height - notice.size() >= FEWEST_ROWS) {
            below.add(Typesetter.shortened(faint(" " + view.board().caption()), width));
        }
        below.addAll(inLines(painter.legend(), Math.min(2, (height - notice.size()) / 6)));
        below.addAll(notice);
    }

    /** Returns the room for the grid. */
    BoardViewport.Room boardRoom() {
        int forOutput = view.output().isEmpty() ? 0 : Math.max(1, Math.min(ROWS_KEPT_FOR_OUTPUT, height / 4));
        return new BoardViewport.Room(width, Math.max(0, height - above.size() - below.size() - forOutput));
    }

    /** Returns the room for a page's text. */
    BoardViewport.Room pageRoom() {
        return new BoardViewport.Room(width - 1, height - 2);
    }

    /** Returns a line for each row, none wider than the terminal. */
    List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>();
        if (terminal.columns() < FEWEST_COLUMNS || terminal.rows() < FEWEST_ROWS) {
            String request = "Enlarge the terminal to " + FEWEST_COLUMNS + "x" + FEWEST_ROWS + ". Ctrl-C quits.";
            lines.addAll(Typesetter.wrapped(new AttributedString(request), terminal.columns()));
        } else {
            lines.add(title());
            lines.addAll(Typesetter.filling(view.page().map(this::page).orElseGet(this::world), height));
            lines.add(keys());
        }
        return Typesetter.filling(lines, terminal.rows()).stream()
                .map(line -> terminal.adapt(line, UnaryOperator.identity()))
                .toList();
    }

    private AttributedString title() {
        AttributedString status = new AttributedString(" " + view.status() + " ");
        AttributedString name = new AttributedString(" " + Texts.asLabel(view.title()));
        String bar = Typesetter.join(Typesetter.left(name, width - status.columnLength()), status)
                .toString();
        return new AttributedString(bar, AttributedStyle.INVERSE);
    }

    private List<AttributedString> world() {
        List<AttributedString> lines = new ArrayList<>(above);
        painter.grid().stream().limit(boardRoom().rows()).forEach(lines::add);
        lines.addAll(below);
        int left = height - lines.size();
        if (!view.output().isEmpty() && left > 0) {
            if (left > 1) {
                lines.add(faint("── Output " + "─".repeat(width)));
                left--;
            }
            List<AttributedString> printed = view.output().stream()
                    .skip(Math.max(0, view.output().size() - left))
                    .flatMap(line -> TextPage.broken(line, width - 1).stream())
                    .map(RunScreen::indented)
                    .toList();
            lines.addAll(printed.subList(Math.max(0, printed.size() - left), printed.size()));
        }
        return lines;
    }

    private List<AttributedString> page(TextPage page) {
        AttributedStyle style = page.isError() ? RunStyles.error(terminal.palette()) : AttributedStyle.BOLD;
        List<AttributedString> lines =
                new ArrayList<>(List.of(band(new AttributedString(" " + page.heading()), style)));
        page.rows(pageRoom()).stream().map(RunScreen::indented).forEach(lines::add);
        if (page.hasMore(pageRoom())) {
            lines.add(faint(" ↓ more"));
        }
        return lines;
    }

    private List<AttributedString> notice(RunView.Notice notice) {
        AttributedStyle style = notice.isError() ? RunStyles.error(terminal.palette()) : AttributedStyle.BOLD;
        return paragraphs(notice.text(), Math.max(height / 3, Math.min(height - 1, 5))).stream()
                .map(line -> band(line, style))
                .toList();
    }

    private AttributedString band(AttributedString text, AttributedStyle style) {
        return new AttributedString(Typesetter.left(text, width).toString(), style);
    }

    private AttributedString keys() {
        List<AttributedString> hints = view.keys().stream()
                .map(hint -> Typesetter.join(
                        new AttributedString(hint.key(), AttributedStyle.BOLD), faint(" " + hint.effect())))
                .toList();
        return inLines(hints, 1).get(0);
    }

    /** Sets items side by side in at most so many lines, and leaves out those that do not fit. */
    private List<AttributedString> inLines(List<AttributedString> items, int most) {
        List<AttributedString> lines = new ArrayList<>();
        for (AttributedString item : items) {
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).columnLength() + GAP + item.columnLength() <= width) {
                lines.set(last, Typesetter.join(GAP, List.of(lines.get(last), item)));
            } else if (lines.size() < most) {
                lines.add(indented(item));
            }
        }
        return lines;
    }

    /** Wraps the program's text into at most so many lines, and marks a cut. */
    private List<AttributedString> paragraphs(String text, int most) {
        List<AttributedString> lines = text.lines()
                .map(line -> new AttributedString(Texts.inert(line.replace('\t', ' '))))
                .flatMap(line -> Typesetter.wrapped(line, width - GAP).stream())
                .map(RunScreen::indented)
                .limit(most + 1L)
                .toList();
        if (lines.size() <= most) {
            return lines;
        }
        List<AttributedString> kept = new ArrayList<>(lines.subList(0, most));
        kept.set(most - 1, Typesetter.join(kept.get(most - 1), faint("…")));
        return kept;
    }

    private static AttributedString indented(AttributedString line) {
        return Typesetter.join(Typesetter.blank(1), line);
    }

    private AttributedString faint(String text) {
        return new AttributedString(text, RunStyles.faint(terminal.palette()));
    }
}
