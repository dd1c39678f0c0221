package karst.wumpus.desktop.terminal;

import java.util.List;
import karst.console.screen.Typesetter;
import karst.wumpus.Direction;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;
import org.jline.utils.AttributedString;

/**
 * Draws what lies between the rooms of a grid: walls, doorways, and the arrows in them. Neighbours share a wall, which
 * is drawn if either is known. Rows and columns may be one beyond the grid, for its southern and eastern edges.
 */
final class GridWalls {
    /** By the walls that meet there: north is 1, east 2, south 4 and west 8. */
    private static final String CORNERS = " │─╰││╭├─╯─┴╮┤┬┼";

    /** Clockwise from north. */
    private static final String POINTERS = "▲►▼◄";

    private static final String ARROWS = "↑→↓←";

    private final GameViewState view;
    private final VisibleCave visible;
    private final GridCave cave;

    private final List<Integer> shot;

    GridWalls(GameViewState view) {
        this.view = view;
        this.visible = view.visible();
        this.cave = visible.grid();
        this.shot = visible.arrowPath();
    }

    /** Draws the north-western corner of a place. */
    AttributedString corner(int row, int col) {
        int nw = at(row - 1, col - 1);
        int ne = at(row - 1, col);
        int sw = at(row, col - 1);
        int se = at(row, col);
        List<Integer> around = List.of(nw, ne, sw, se);
        int walls = (isDrawn(nw, ne) ? 1 : 0)
                + (isDrawn(ne, se) ? 2 : 0)
                + (isDrawn(sw, se) ? 4 : 0)
                + (isDrawn(nw, sw) ? 8 : 0);
        return walls == 0 ? nothing(around, 1) : styleOf(around).write(CORNERS.substring(walls, walls + 1));
    }

    /** Draws the northern side of a place, between its corners. The width is odd. */
    AttributedString north(int row, int col, int width) {
        int above = at(row - 1, col);
        int below = at(row, col);
        if (!isDrawn(above, below)) {
            return nothing(List.of(above, below), width);
        }
        TerminalStyle style = styleOf(List.of(above, below));
        String stone = hasDoor(above, below, Direction.SOUTH) ? " " : "─";
        AttributedString half = style.write(stone.repeat(width / 2));
        return Typesetter.join(half, middle(above, below, Direction.SOUTH, style.write(stone)), half);
    }

    /** Draws one line of the western side of a place, which is so many lines high. */
    AttributedString west(int row, int col, int line, int height) {
        int left = at(row, col - 1);
        int right = at(row, col);
        if (!isDrawn(left, right)) {
            return nothing(List.of(left, right), 1);
        }
        boolean isMiddle = line == (height - 1) / 2;
        AttributedString side = styleOf(List.of(left, right)).write(hasDoor(left, right, Direction.EAST) ? " " : "│");
        return isMiddle ? middle(left, right, Direction.EAST, side) : side;
    }

    /** Draws the middle of the side between a place and the next: an arrow that points through it, if any does. */
    private AttributedString middle(int first, int second, Direction onward, AttributedString bare) {
        int here = visible.here();
        if (visible.isPack() || (here != first && here != second)) {
            return bare;
        }
        Direction way = here == first ? onward : onward.opposite();
        boolean isShot = shot.size() > 1 && shot.get(1) == first + second - here;
        if (isShot || (view.armed() && view.nextTargets().contains(first + second - here))) {
            return TerminalStyle.DANGER.write(glyph(ARROWS, way));
        }
        boolean faces = view.controls() == Rules.Controls.TURNS
                && way == visible.hunter().facing();
        return faces ? TerminalStyle.GOLD.write(glyph(POINTERS, way)) : bare;
    }

    /** Draws a stretch without a wall: dark, or solid rock if the places around it are known to be. */
    private AttributedString nothing(List<Integer> around, int width) {
        return around.stream().allMatch(visible::isRock) ? rock(width) : Typesetter.blank(width);
    }

    static AttributedString rock(int width) {
        return TerminalStyle.DIM.write("░".repeat(width));
    }

    private static String glyph(String clockwise, Direction way) {
        return String.valueOf(clockwise.charAt(Lattice.WAYS.indexOf(way)));
    }

    private int at(int row, int col) {
        return cave.lattice().roomAt(row, col);
    }

    private boolean isDrawn(int first, int second) {
        return visible.showsExitsOf(first) || visible.showsExitsOf(second);
    }

    private boolean hasDoor(int first, int second, Direction onward) {
        return visible.showsExitsOf(first) ? cave.hasDoor(first, onward) : cave.hasDoor(second, onward.opposite());
    }

    private TerminalStyle styleOf(List<Integer> places) {
        if (places.stream().anyMatch(visible::smells)) {
            return TerminalStyle.SMELLY_WALL;
        }
        return places.stream().anyMatch(visible::hasVisited) ? TerminalStyle.PLAIN : TerminalStyle.DIM;
    }
}
