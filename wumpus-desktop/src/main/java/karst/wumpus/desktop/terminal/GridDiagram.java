package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.List;
import karst.console.screen.Typesetter;
import karst.maze.Cell;
import karst.wumpus.cave.Lattice;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/**
 * Draws a cave on a grid as a floor plan with rulers, as large as fits. The cost follows the screen and not the cave.
 *
 * <pre>
 *       0       1       2
 *   ╭───────┬       ╮
 * 0 │          &#64;  ~     ·
 *   ╰       ┴───────╯
 * </pre>
 */
final class GridDiagram implements CaveDiagram {
    /** From the largest to the densest. */
    private static final List<Scale> SCALES =
            List.of(new Scale(12, 4), new Scale(10, 3), new Scale(8, 3), new Scale(8, 2), new Scale(6, 2));

    /** The ruler above the rooms, and the wall below them. */
    private static final int SPARE_ROWS = 2;

    /** The wall to the right of the rooms, and the sign that there are more. */
    private static final int SPARE_COLUMNS = 2;

    private final GameViewState view;
    private final GridViewport viewport;
    private final Lattice lattice;
    private final VisibleCave visible;
    private final RoomContents contents;
    private final GridWalls walls;
    private final Cell focus;
    private final int columns;
    private final int rulerWidth;
    private final Scale scale;
    private final int across;
    private final int down;

    /** The columns and lines from one room to the next, of which the first is wall. */
    private record Scale(int width, int height) {}

    GridDiagram(GameViewState view, GridViewport viewport, int columns, int rows) {
        this.view = view;
        this.viewport = viewport;
        this.visible = view.visible();
        this.lattice = visible.grid().lattice();
        this.contents = new RoomContents(view);
        this.walls = new GridWalls(view);
        this.focus = lattice.cellOf(view.focus());
        this.columns = columns;
        this.rulerWidth = String.valueOf(lattice.height() - 1).length() + 1;
        int width = columns - rulerWidth - SPARE_COLUMNS;
        this.scale = scaleFor(lattice, width, rows - SPARE_ROWS);
        this.across = Math.min(lattice.width(), width / scale.width());
        this.down = Math.min(lattice.height(), (rows - SPARE_ROWS) / scale.height());
    }

    /** If the cave must scroll anyway, its rooms are as low as can be, and as wide as lets it scroll one way only. */
    private static Scale scaleFor(Lattice lattice, int width, int height) {
        Scale densest = SCALES.get(SCALES.size() - 1);
        return SCALES.stream()
                .filter(scale -> scale.width() * lattice.width() <= width)
                .filter(scale -> scale.height() * lattice.height() <= height || scale.height() == densest.height())
                .findFirst()
                .orElse(densest);
    }

    @Override
    public int height() {
        return down * scale.height() + SPARE_ROWS;
    }

    /** Returns the columns that it takes, without its margins. */
    int width() {
        return rulerWidth + across * scale.width() + SPARE_COLUMNS;
    }

    @Override
    public boolean scrolls() {
        return across < lattice.width() || down < lattice.height();
    }

    @Override
    public List<AttributedString> lines(int rows) {
        int fitting = Math.max(1, Math.min(down, (rows - SPARE_ROWS) / scale.height()));
        GridViewport.Frame frame = viewport.frame(view, fitting, across);
        GridViewport.Span shown = frame.rows();
        List<AttributedString> lines = new ArrayList<>(List.of(columnRuler(frame.cols())));
        for (int row = shown.first(); row < shown.end(); row++) {
            lines.add(wallLine(row, frame.cols(), more("▲", row == shown.first() && row > 0)));
            for (int line = 0; line < scale.height() - 1; line++) {
                lines.add(floorLine(row, frame.cols(), line));
            }
        }
        lines.add(wallLine(shown.end(), frame.cols(), more("▼", shown.end() < shown.all())));
        AttributedString margin = Typesetter.blank((columns - rulerWidth - across * scale.width() - SPARE_COLUMNS) / 2);
        return lines.stream().map(line -> Typesetter.join(margin, line)).toList();
    }

    private AttributedString columnRuler(GridViewport.Span cols) {
        AttributedStringBuilder text = inRuler(Typesetter.blank(0)).append(more("◄", cols.first() > 0));
        for (int col = cols.first(); col < cols.end(); col++) {
            text.append(Typesetter.centred(number(col, focus.col()), scale.width() - 1));
            text.append(more("►", col + 1 == cols.end() && cols.end() < cols.all()));
        }
        return text.toAttributedString();
    }

    private AttributedString wallLine(int row, GridViewport.Span cols, AttributedString sign) {
        AttributedStringBuilder text = inRuler(sign);
        for (int col = cols.first(); col < cols.end(); col++) {
            text.append(walls.corner(row, col)).append(walls.north(row, col, scale.width() - 1));
        }
        return text.append(walls.corner(row, cols.end())).toAttributedString();
    }

    private AttributedString floorLine(int row, GridViewport.Span cols, int line) {
        int height = scale.height() - 1;
        AttributedStringBuilder text = inRuler(line == middleLine() ? number(row, focus.row()) : Typesetter.blank(0));
        for (int col = cols.first(); col < cols.end(); col++) {
            text.append(walls.west(row, col, line, height)).append(floor(lattice.roomAt(row, col), line));
        }
        return text.append(walls.west(row, cols.end(), line, height)).toAttributedString();
    }

    /** Draws a line of the inside of a place. The warnings go below the occupants, or beside them in a low room. */
    private AttributedString floor(int place, int line) {
        int width = scale.width() - 1;
        if (visible.isRock(place)) {
            return GridWalls.rock(width);
        }
        if (line != middleLine()) {
            List<RoomSymbol> below = line == middleLine() + 1 ? contents.warningsIn(place) : List.of();
            return Typesetter.centred(RoomContents.fitted(List.of(), below, width), width);
        }
        List<RoomSymbol> occupants = contents.occupantsOf(place);
        if (occupants.isEmpty() && !visible.isKnown(place)) {
            occupants = List.of(RoomSymbol.UNSEEN);
        }
        List<RoomSymbol> beside = scale.height() == 2 ? contents.warningsIn(place) : List.of();
        RoomHighlight highlight = contents.highlightOf(place);
        int inner = highlight == RoomHighlight.NONE ? width : width - RoomHighlight.WIDTH;
        AttributedString symbols = Typesetter.centred(
                visible.isPack() ? contents.inPack(place, inner) : RoomContents.fitted(occupants, beside, inner),
                inner);
        return highlight == RoomHighlight.NONE ? symbols : highlight.around(symbols);
    }

    private int middleLine() {
        return (scale.height() - 2) / 2;
    }

    private AttributedStringBuilder inRuler(AttributedString label) {
        return new AttributedStringBuilder()
                .append(Typesetter.right(label, rulerWidth - 1))
                .append(' ');
    }

    private static AttributedString number(int number, int inFocus) {
        return (number == inFocus ? TerminalStyle.STRONG : TerminalStyle.DIM).write(String.valueOf(number));
    }

    private static AttributedString more(String sign, boolean isMore) {
        return isMore ? TerminalStyle.STRONG.write(sign) : Typesetter.blank(1);
    }
}
