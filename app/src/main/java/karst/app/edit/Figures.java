package karst.app.edit;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** Puts the editor's numbers into words, the same in every locale. */
final class Figures {
    private static final List<String> UNITS = List.of("kB", "MB", "GB", "TB", "PB", "EB");

    private Figures() {}

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String size(Area area) {
        return count(Areas.width(area)) + " × " + count(Areas.height(area));
    }

    static String bytes(long bytes) {
        if (bytes < 1_000) {
            return bytes + " bytes";
        }
        double amount = bytes / 1e3;
        int unit = 0;
        for (; amount >= 999.5; unit++) {
            amount /= 1e3;
        }
        return String.format(Locale.ROOT, amount < 9.95 ? "%.1f %s" : "%.0f %s", amount, UNITS.get(unit));
    }

    /** Sets what a maze stores beside what a dense one would, at its byte for each cell; and then any costs. */
    static String storage(Draft draft) {
        ChunkedMaze maze = draft.maze();
        long stored = maze.getStoredCellCount();
        String costs = draft.terrain()
                .costs()
                .map(map -> ", costs in " + bytes(map.getStoredBytes()))
                .orElse("");
        return count(stored) + (stored == 1 ? " cell" : " cells") + " stored in " + bytes(maze.getStoredBytes())
                + " (dense: " + bytes(Areas.cells(Areas.whole(maze))) + ")" + costs;
    }

    static String zoom(double scale) {
        return scale >= 1
                ? "1 cell = " + count(Math.round(scale)) + " px"
                : "1 px = " + String.format(Locale.ROOT, scale > 0.1 ? "%.1f" : "%,.0f", 1 / scale) + " cells";
    }

    static String cost(double cost) {
        return String.format(Locale.ROOT, "%,.2f", cost);
    }

    /** Says what a cell is. A file may hold any cost, and not only those that can be painted. */
    static String ground(Draft draft, Cell cell) {
        double cost = draft.terrain().costAt(cell.row(), cell.col());
        if (!draft.maze().isOpen(cell.row(), cell.col())) {
            return "wall";
        }
        if (draft.terrain().costs().isEmpty()) {
            return "open";
        }
        return Double.isInfinite(cost)
                ? "barred"
                : "cost " + BigDecimal.valueOf(cost).stripTrailingZeros().toPlainString();
    }

    /** Turns a phrase, such as a refusal's, into a sentence. */
    static String sentence(String phrase) {
        boolean beginsWithWord = phrase.matches("(?s)[a-z]+ .*");
        return (beginsWithWord ? Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1) : phrase) + ".";
    }
}
