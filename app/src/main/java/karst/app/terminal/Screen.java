package karst.app.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.app.game.Narrator;
import karst.app.game.Session;
import karst.wumpus.Game;
import karst.wumpus.Status;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * Lays out everything that the terminal shows.
 *
 * @param columns the terminal's width
 * @param rows its height
 * @param colour whether colours are welcome
 * @param unicode whether it can draw boxes
 */
record Screen(int columns, int rows, boolean colour, boolean unicode) {
    private static final int FEWEST_COLUMNS = 30;
    private static final int FEWEST_ROWS = 10;
    private static final String BOXES = "╭╮╰╯─│╡╞═·";
    private static final String BOXES_IN_ASCII = "++++-|===.";
    private static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;

    /** Returns a line for each row, none wider than the terminal. */
    List<AttributedString> show(Session session) {
        List<AttributedString> lines = new ArrayList<>();
        if (columns < FEWEST_COLUMNS || rows < FEWEST_ROWS) {
            lines.addAll(
                    wrapped("Enlarge the terminal to " + FEWEST_COLUMNS + "x" + FEWEST_ROWS + ". Q quits.", PLAIN));
        } else {
            List<AttributedString> footer = session.mode() == Session.Mode.HELP ? List.of() : footer(session);
            int room = rows - 1 - footer.size();
            lines.add(header(session));
            lines.addAll(centred(body(session, room), room));
            lines.addAll(footer);
        }
        return lines.stream().limit(rows).map(this::suited).toList();
    }

    private AttributedString header(Session session) {
        String score = "Score " + session.game().score() + " ";
        String cave = session.deal().size() + ", seed " + session.deal().seed();
        String title = " Hunt the Wumpus   " + cave;
        String left = title.length() + score.length() < columns ? title : " " + cave;
        String gap = " ".repeat(Math.max(1, columns - left.length() - score.length()));
        return new AttributedString(left + gap + score, PLAIN.inverse());
    }

    private List<AttributedString> body(Session session, int room) {
        return switch (session.mode()) {
            case PLAY, QUIT -> new CaveSketch(session).lines(columns, room);
            case PAUSE -> wrapped("Paused. Press P to go on.", PLAIN.bold());
            case HELP -> help(room);
        };
    }

    private List<AttributedString> help(int room) {
        List<AttributedString> lines = new ArrayList<>();
        lines.addAll(wrapped("How to hunt. Press H to go on.", PLAIN.bold()));
        Narrator.RULES.forEach(rule -> lines.addAll(wrapped(rule, PLAIN)));
        lines.addAll(wrapped("You are @. A room that smells is red, and marked ~ ~.", PLAIN));
        lines.add(AttributedString.EMPTY);
        Narrator.KEYS.forEach(key -> lines.addAll(wrapped(key.name() + ": " + key.effect(), PLAIN)));
        if (lines.size() > room) {
            lines.set(room - 1, new AttributedString("Enlarge the terminal for more.", PLAIN.bold()));
        }
        return lines;
    }

    /** It has the same height whatever it says, so that the cave does not jump about. */
    private List<AttributedString> footer(Session session) {
        Game game = session.game();
        boolean danger =
                game.status() != Status.WON && game.smells(game.hunter().room());
        AttributedStyle tone = danger || game.status() == Status.LOST ? PLAIN.foreground(AttributedStyle.RED) : PLAIN;
        String keys = session.isDecided()
                ? "N new cave   R replay   Q quit"
                : "Arrows or WASD " + (session.armed() ? "shoot   Space lower" : "walk   Space draw")
                        + " the bow   N new   H help   Q quit";
        List<AttributedString> lines = new ArrayList<>();
        wrapped(Narrator.headline(session), tone.bold()).forEach(line -> lines.add(inMiddle(line, line.length())));
        while (lines.size() < (columns < 64 ? 3 : 2)) {
            lines.add(AttributedString.EMPTY);
        }
        String shown = keys.length() <= columns
                ? keys
                : (session.isDecided() ? "N new, Q quit" : "Arrows, Space, H help, Q quit");
        lines.add(inMiddle(new AttributedString(shown, PLAIN.faint()), shown.length()));
        return lines;
    }

    private List<AttributedString> wrapped(String text, AttributedStyle style) {
        List<AttributedString> lines = new ArrayList<>();
        String rest = text;
        while (rest.length() > columns && rest.lastIndexOf(' ', columns) > 0) {
            int cut = rest.lastIndexOf(' ', columns);
            lines.add(new AttributedString(rest.substring(0, cut), style));
            rest = rest.substring(cut + 1);
        }
        lines.add(new AttributedString(rest, style));
        return lines;
    }

    /** Puts a block of lines in the middle of so many rows. */
    private List<AttributedString> centred(List<AttributedString> block, int room) {
        int width = block.stream().mapToInt(AttributedString::length).max().orElse(0);
        int above = Math.max(0, (room - block.size() + 1) / 2);
        List<AttributedString> lines = new ArrayList<>();
        for (int line = -above; lines.size() < room; line++) {
            lines.add((line < 0 || line >= block.size()) ? AttributedString.EMPTY : inMiddle(block.get(line), width));
        }
        return lines;
    }

    private AttributedString inMiddle(AttributedString line, int width) {
        return new AttributedStringBuilder()
                .append(" ".repeat(Math.max(0, (columns - width) / 2)))
                .append(line)
                .toAttributedString();
    }

    private AttributedString suited(AttributedString line) {
        AttributedStringBuilder suited = new AttributedStringBuilder();
        for (int at = 0; at < Math.min(line.length(), columns); at++) {
            int box = unicode ? -1 : BOXES.indexOf(line.charAt(at));
            suited.style(
                    colour ? line.styleAt(at) : line.styleAt(at).foregroundOff().backgroundOff());
            suited.append(box < 0 ? line.charAt(at) : BOXES_IN_ASCII.charAt(box));
        }
        return suited.toAttributedString();
    }
}
