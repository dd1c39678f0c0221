package karst.formats.tiled;

import static karst.formats.file.InvalidFileException.quote;

import java.awt.geom.AffineTransform;
import karst.formats.file.InvalidFileException;
import karst.formats.tiled.TiledGeometry.Shift;
import karst.maze.Cell;
import karst.path.Moves;

/**
 * The grid of a hexagonal or staggered map, in which every other row or column is shifted by half a cell.
 *
 * <p>On the grid, rows and columns are 1 apart. A cell's centre is at its column and row plus a half, and half a cell
 * further along its row or column if that is shifted.
 *
 * @param isHex whether the cells are hexes, rather than diamonds
 * @param shiftsRows whether rows are shifted east, rather than columns south
 * @param shiftsOdd whether those are the odd ones, as Tiled numbers them
 * @param sideLength in pixels, of the two sides that a hex shares with the cells of its own row or column
 */
record StaggeredGrid(boolean isHex, boolean shiftsRows, boolean shiftsOdd, int sideLength) {

    /** Takes the map's fields as they are written. Tiled draws a staggered map without sides, whatever it says. */
    static StaggeredGrid of(TiledMap map, String axis, String index, int sideLength) throws InvalidFileException {
        if (!axis.matches("x|y")) {
            throw map.source.error("staggeraxis " + quote(axis) + " is neither x nor y");
        }
        if (!index.matches("odd|even")) {
            throw map.source.error("staggerindex " + quote(index) + " is neither odd nor even");
        }
        boolean isHex = map.orientation.equals("hexagonal");
        return new StaggeredGrid(isHex, axis.equals("y"), index.equals("odd"), isHex ? sideLength : 0);
    }

    /** Returns the moves of a maze that begins at some cell of the map. An odd one swaps odd and even. */
    Moves movesFrom(Cell origin) {
        boolean odd = !isShifted(origin.row(), origin.col());
        if (shiftsRows) {
            return isHex
                    ? (odd ? Moves.HEX_ODD_ROWS : Moves.HEX_EVEN_ROWS)
                    : (odd ? Moves.STAGGERED_ODD_ROWS : Moves.STAGGERED_EVEN_ROWS);
        }
        return isHex
                ? (odd ? Moves.HEX_ODD_COLS : Moves.HEX_EVEN_COLS)
                : (odd ? Moves.STAGGERED_ODD_COLS : Moves.STAGGERED_EVEN_COLS);
    }

    boolean isShifted(long row, long col) {
        return ((shiftsRows ? row : col) % 2 != 0) == shiftsOdd;
    }

    /** Tiled keeps cells on whole pixels, so it rounds each half of a tile down. */
    AffineTransform screenToGrid(TiledMap map) throws InvalidFileException {
        int length = (shiftsRows ? map.tileWidth : map.tileHeight) / 2 * 2;
        long slope = slopeIn(map);
        double pitch = (double) (slope + sideLength);
        if (length < 1 || sideLength < 0 || slope < 0 || pitch < 1) {
            throw map.source.error("tiles of " + map.tileWidth + " x " + map.tileHeight + " pixels, with a"
                    + " hexsidelength of " + sideLength + ", form no grid to lay objects and offsets on");
        }
        double inset = -slope / 2.0 / pitch;
        return shiftsRows
                ? new AffineTransform(1.0 / length, 0, 0, 1 / pitch, 0, inset)
                : new AffineTransform(1 / pitch, 0, 0, 1.0 / length, inset, 0);
    }

    /** Returns the shift to the cell in which a centre lands when it is moved so far on the grid. */
    Shift shiftBy(double x, double y, TiledMap map) {
        double along = shiftsRows ? x : y;
        double across = shiftsRows ? y : x;
        long cells = (long) Math.ceil(along - 0.5);
        long lines = 2 * (long) Math.ceil(across / 2 - 0.5);
        // A cell's slanted side runs from its tip through the point halfway to the next line's centre.
        double tip = 0.5 + slopeIn(map) / 2.0 / (double) (slopeIn(map) + sideLength);
        if (Math.abs(across - (double) lines) > tip - (4 * tip - 2) * Math.abs(along - (double) cells)) {
            lines += across > (double) lines ? 1 : -1;
            cells = (long) Math.floor(along);
        }
        boolean isOdd = lines % 2 != 0;
        return shiftsRows ? new Shift(lines, cells, isOdd) : new Shift(cells, lines, isOdd);
    }

    /** Returns how many pixels a cell's tip reaches beyond its straight sides. */
    private long slopeIn(TiledMap map) {
        return ((long) (shiftsRows ? map.tileHeight : map.tileWidth) - sideLength) / 2;
    }
}
