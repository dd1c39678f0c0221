package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.console.screen.Typesetter;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import org.jline.utils.AttributedString;

/** Draws a cave of numbered rooms: the {@link ExitTree}, a line for the crooked arrow, and the {@link RoomNotebook}. */
final class TunnelDiagram implements CaveDiagram {
    /** With fewer rows than this to spare, the exit tree gives up its boxes for the sake of the notebook. */
    private static final int FEWEST_FOR_NOTES = 3;

    private static final int WIDEST_RULE = 74;

    private final GameViewState view;
    private final VisibleCave visible;
    private final TunnelLabels labels;
    private final RoomNotebook notebook;
    private final int columns;
    private final int height;

    TunnelDiagram(GameViewState view, int columns, int rows) {
        this.view = view;
        this.visible = view.visible();
        this.labels = new TunnelLabels(view);
        this.notebook = new RoomNotebook(view, labels, columns);
        this.columns = columns;
        this.height = Math.min(rows, ExitTree.HEIGHT + 1 + notebook.height());
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public List<AttributedString> lines(int rows) {
        List<AttributedString> lines =
                new ArrayList<>(new ExitTree(view, labels, columns).lines(rowsForExitTree(rows)));
        List<AttributedString> notes = notebook.lines(rows - lines.size() - 1);
        AttributedString arrow = arrow();
        if (arrow.length() > 0 || !notes.isEmpty()) {
            lines.add(ruled(arrow.length() > 0 ? arrow : TerminalStyle.DIM.write("Notebook")));
        }
        lines.addAll(notes);
        return lines;
    }

    private int rowsForExitTree(int rows) {
        if (rows <= ExitTree.HEIGHT) {
            return rows - 1;
        }
        return rows > ExitTree.HEIGHT + Math.min(FEWEST_FOR_NOTES, notebook.height()) ? ExitTree.HEIGHT : FEWEST_ROWS;
    }

    /** Writes the way that the arrow is aimed, or that it took to end the game; or nothing. */
    private AttributedString arrow() {
        if (view.armed()) {
            return flight(
                    "Aim",
                    Stream.concat(Stream.of(visible.here()), view.pending().aim().stream())
                            .toList());
        }
        List<Integer> shot = visible.arrowPath();
        return shot.isEmpty() || !visible.isRevealed() ? AttributedString.EMPTY : flight("Shot", shot);
    }

    private AttributedString flight(String caption, List<Integer> rooms) {
        List<AttributedString> parts =
                new ArrayList<>(List.of(TerminalStyle.STRONG.write(caption + ": " + rooms.get(0))));
        for (int leg = 1; leg < rooms.size(); leg++) {
            parts.add(tunnel(rooms.get(leg - 1), rooms.get(leg)));
            parts.add(TerminalStyle.STRONG.write(String.valueOf(rooms.get(leg))));
        }
        return Typesetter.join(1, parts);
    }

    /** An arrow strays where no tunnel leads on, so the aim tells what is known of each leg. */
    private AttributedString tunnel(int from, int to) {
        if (!visible.isKnown(from)) {
            return TerminalStyle.MARK.write("?→");
        }
        return visible.exitsOf(from).contains(to) ? TerminalStyle.PROOF.write("→") : TerminalStyle.DANGER.write("x→");
    }

    private AttributedString ruled(AttributedString caption) {
        int side = Math.max(0, (Math.min(columns, WIDEST_RULE) - caption.length()) / 2 - 1);
        AttributedString rule = TerminalStyle.DIM.write("─".repeat(side));
        return Typesetter.centred(Typesetter.join(1, List.of(rule, caption, rule)), columns);
    }
}
