package karst.formats.text;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import karst.formats.file.FileLimits;
import karst.formats.map.RowScanner;
import karst.formats.text.SymbolCensus.Symbol;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/** Writes the terrain costs of a text map, in which a digit is the cost of entering its cell. */
final class CostDigits {
    private static final int HIGHEST = 9;

    private CostDigits() {}

    /** Writes all rows. A cost that is no digit becomes the nearest from 1 to 9, and an infinite one a wall. */
    static void write(ChunkedMaze maze, CostMap costs, OutputStream out) throws IOException {
        RowScanner scan = new RowScanner(maze);
        byte[] piece = new byte[Long.SIZE];
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int left = 0; left < maze.getWidth(); left += Long.SIZE) {
                long open = scan.openBits(row, left);
                int cells = Math.min(Long.SIZE, maze.getWidth() - left);
                for (int cell = 0; cell < cells; cell++) {
                    piece[cell] = (byte) ((open >>> cell & 1) != 0 ? symbolOf(costs.get(row, left + cell)) : '#');
                }
                out.write(piece, 0, cells);
            }
            out.write('\n');
        }
    }

    /** Tells whether {@link #write} keeps the cost of every open cell. */
    static boolean areExact(ChunkedMaze maze, CostMap costs) {
        for (Area area : costs.storedAreas()) {
            for (int row = area.top(); row <= area.bottom(); row++) {
                for (int col = area.left(); col <= area.right(); col++) {
                    double cost = costs.get(row, col);
                    if (cost != digitOf(cost) && maze.isOpen(row, col)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Tells whether what {@link #write} makes is read as costs again. Many zeros may pass for a floor. */
    static boolean areReadAsCosts(ChunkedMaze maze, CostMap costs) {
        long cells = (long) maze.getWidth() * maze.getHeight();
        if (cells > FileLimits.MAX_CELLS) {
            return true; // It is never written.
        }
        long[] counts = new long['9' + 1];
        counts['#'] = cells;
        RowScanner scan = new RowScanner(maze);
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int left = 0; left < maze.getWidth(); left += Long.SIZE) {
                long inside = -1L >>> Math.max(0, Long.SIZE - (maze.getWidth() - left));
                for (long open = scan.openBits(row, left) & inside; open != 0; open &= open - 1) {
                    int symbol = symbolOf(costs.get(row, left + Long.numberOfTrailingZeros(open)));
                    if (symbol == '.') {
                        return true; // Beside a dot, digits are always costs.
                    }
                    counts['#']--;
                    counts[symbol]++;
                }
            }
        }
        List<Symbol> symbols = IntStream.range(0, counts.length)
                .filter(symbol -> counts[symbol] > 0)
                .mapToObj(symbol -> new Symbol(symbol, Character.toString(symbol), counts[symbol], 0, 0, 0, false))
                .toList();
        return Convention.KARST.wallsAmong(symbols, false).isPresent();
    }

    private static int symbolOf(double cost) {
        if (Double.isInfinite(cost)) {
            return '#';
        }
        return digitOf(cost) == 1 ? '.' : '0' + digitOf(cost);
    }

    /** Rounding makes nothing free. */
    private static int digitOf(double cost) {
        return cost == 0 ? 0 : (int) Math.max(1, Math.min(HIGHEST, Math.round(cost)));
    }
}
