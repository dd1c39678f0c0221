package karst.editor.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import karst.crowd.Unit;
import karst.editor.document.MapDocument;
import karst.editor.document.Placements;
import karst.editor.search.CrowdRun;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.view.map.Areas;

/** Formats the editor's numbers and messages, the same in every locale. */
public final class StatusText {
    private static final List<String> UNITS = List.of("kB", "MB", "GB", "TB", "PB", "EB");

    private StatusText() {}

    public static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** Returns text such as "1 cell" or "2,400 cells". */
    public static String count(long number, String noun) {
        return count(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String size(Area area) {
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

    /** Compares what a maze stores with what a dense one would, at a byte for each cell; then adds any costs. */
    public static String storage(MapDocument document) {
        ChunkedMaze maze = document.maze();
        long stored = maze.getStoredCellCount();
        String costs = document.terrain()
                .costs()
                .map(map -> ", costs in " + bytes(map.getStoredBytes()))
                .orElse("");
        return count(stored, "cell") + " stored in " + bytes(maze.getStoredBytes()) + " (dense: "
                + bytes(Areas.cells(Areas.whole(maze))) + ")" + costs;
    }

    public static String zoom(double scale) {
        return scale >= 1
                ? "1 cell = " + count(Math.round(scale)) + " px"
                : "1 px = " + String.format(Locale.ROOT, scale > 0.1 ? "%.1f" : "%,.0f", 1 / scale) + " cells";
    }

    public static String cost(double cost) {
        return String.format(Locale.ROOT, "%,.2f", cost);
    }

    /** Says what a cell is. A file may hold any cost, and not only those that can be painted. */
    public static String ground(MapDocument document, Cell cell) {
        double cost = document.terrain().costAt(cell.row(), cell.col());
        if (!document.maze().isOpen(cell.row(), cell.col())) {
            return document.isWater(cell) ? "water" : "wall";
        }
        if (document.terrain().costs().isEmpty()) {
            return "open";
        }
        return Double.isInfinite(cost)
                ? "barred"
                : "cost " + BigDecimal.valueOf(cost).stripTrailingZeros().toPlainString();
    }

    /** Says whether a cell is occupied, and what its newest link costs; each after a gap. */
    public static String placedAt(Placements placed, Cell cell) {
        return (placed.occupied().contains(cell) ? "  occupied" : "")
                + placed.links().entrySet().stream()
                        .filter(link -> link.getKey().from().equals(cell))
                        .reduce((older, newer) -> newer)
                        .map(link -> "  link for " + cost(link.getValue()))
                        .orElse("");
    }

    /** Says how a crowd stands, after a separator; or nothing, if it has no units. */
    public static String crowd(CrowdRun crowd) {
        int units = crowd.units().size();
        long moving = crowd.count(Unit.Status.MOVING);
        long stuck = crowd.count(Unit.Status.UNREACHABLE) + crowd.count(Unit.Status.BLOCKED);
        return units == 0
                ? ""
                : "  ·  " + count(units, "unit") + ", "
                        + (moving > 0 ? count(moving) + " on the way" : "at rest")
                        + (stuck > 0 ? ", " + count(stuck) + " stuck" : "");
    }

    /** Turns a phrase, such as a refusal's, into a sentence. */
    public static String sentence(String phrase) {
        boolean beginsWithWord = phrase.matches("(?s)[a-z]+ .*");
        return (beginsWithWord ? Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1) : phrase) + ".";
    }
}
