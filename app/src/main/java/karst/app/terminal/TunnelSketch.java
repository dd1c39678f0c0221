package karst.app.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.app.game.Session;
import org.jline.utils.AttributedString;

/** Draws a cave of numbered rooms: the {@link Fan}, a line for the crooked arrow, and the {@link Notebook}. */
final class TunnelSketch implements Sketch {
    /** With fewer rows than this to spare, the fan gives up its boxes for the sake of the notebook. */
    private static final int FEWEST_FOR_NOTES = 3;

    private static final int WIDEST_RULE = 74;

    private final Session session;
    private final Clues clues;
    private final Tunnels tunnels;
    private final Notebook notebook;
    private final int columns;
    private final int height;

    TunnelSketch(Session session, int columns, int rows) {
        this.session = session;
        this.clues = new Clues(session);
        this.tunnels = new Tunnels(session, clues);
        this.notebook = new Notebook(tunnels, clues, columns);
        this.columns = columns;
        this.height = Math.min(rows, Fan.HEIGHT + 1 + notebook.height());
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public List<AttributedString> lines(int rows) {
        List<AttributedString> lines = new ArrayList<>(new Fan(tunnels, clues, columns).lines(rowsForFan(rows)));
        List<AttributedString> notes = notebook.lines(rows - lines.size() - 1);
        AttributedString arrow = arrow();
        if (arrow.length() > 0 || !notes.isEmpty()) {
            lines.add(ruled(arrow.length() > 0 ? arrow : Ink.DIM.write("Notebook")));
        }
        lines.addAll(notes);
        return lines;
    }

    private int rowsForFan(int rows) {
        if (rows <= Fan.HEIGHT) {
            return rows - 1;
        }
        return rows > Fan.HEIGHT + Math.min(FEWEST_FOR_NOTES, notebook.height()) ? Fan.HEIGHT : FEWEST_ROWS;
    }

    /** Writes the way that the arrow is aimed, or that it took to end the game; or nothing. */
    private AttributedString arrow() {
        if (session.armed()) {
            return flight(
                    "Aim",
                    Stream.concat(Stream.of(tunnels.here()), session.hands().aim().stream())
                            .toList());
        }
        return clues.lastShot().isEmpty() ? AttributedString.EMPTY : flight("Shot", clues.lastShot());
    }

    private AttributedString flight(String caption, List<Integer> rooms) {
        List<AttributedString> parts = new ArrayList<>(List.of(Ink.STRONG.write(caption + ": " + rooms.get(0))));
        for (int leg = 1; leg < rooms.size(); leg++) {
            parts.add(tunnel(rooms.get(leg - 1), rooms.get(leg)));
            parts.add(Ink.STRONG.write(String.valueOf(rooms.get(leg))));
        }
        return Lines.join(1, parts);
    }

    /** An arrow strays where no tunnel leads on, so the aim tells what is known of each leg. */
    private AttributedString tunnel(int from, int to) {
        if (!clues.isKnown(from)) {
            return Ink.MARK.write("?→");
        }
        return tunnels.exitsOf(from).contains(to) ? Ink.PROOF.write("→") : Ink.DANGER.write("x→");
    }

    private AttributedString ruled(AttributedString caption) {
        int side = Math.max(0, (Math.min(columns, WIDEST_RULE) - caption.length()) / 2 - 1);
        AttributedString rule = Ink.DIM.write("─".repeat(side));
        return Lines.centred(Lines.join(1, List.of(rule, caption, rule)), columns);
    }
}
