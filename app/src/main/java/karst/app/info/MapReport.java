package karst.app.info;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.formats.MapFile;
import karst.formats.map.MoveNames;
import karst.generate.Endless;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.text.Texts;

/** Prints the statistics of a map. It leaves out those that would take more than a few seconds to count. */
final class MapReport {
    /** The most cells that are looked at, as a power of two. */
    private static final int CELL_BITS = 30;

    /** Likewise, where each has to be computed first. */
    private static final int ENDLESS_CELL_BITS = 26;

    /** Likewise, where they are hexes or diamonds, which are looked at one by one. */
    private static final int STAGGERED_CELL_BITS = 24;

    /** The longest side, likewise. Counting takes memory for each column, and some time for each row. */
    private static final int SIDE_BITS = 22;

    private final ChunkedMaze maze;
    private final Cell origin;
    private final Optional<Moves> moves;
    private final long cells;
    private final int cellBits;
    private final Optional<MazeStatistics> statistics;
    private final TerrainStatistics terrain;

    MapReport(MapFile map) {
        maze = map.maze();
        origin = map.origin();
        cells = (long) maze.getWidth() * maze.getHeight();
        moves = map.moves();
        Optional<Moves> staggered = moves.filter(own -> !own.isSquare());
        int squareBits = maze.getBackground().isPresent() ? ENDLESS_CELL_BITS : CELL_BITS;
        cellBits = staggered.isPresent() ? STAGGERED_CELL_BITS : squareBits;
        boolean compact = Math.max(maze.getWidth(), maze.getHeight()) <= 1 << SIDE_BITS;
        statistics = compact && cells <= 1L << cellBits
                ? Optional.of(staggered
                        .map(own -> StaggeredStatistics.of(maze, own))
                        .orElseGet(() -> MazeStatistics.of(maze)))
                : Optional.empty();
        terrain = new TerrainStatistics(map);
    }

    void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> printText(out);
            case JSON -> Json.printObject(out, json -> table().writeFields(json, this));
            case CSV -> table().printCsv(out);
        }
    }

    /** Without a background, the stored cells are just those that differ from the default. */
    private Optional<Long> open() {
        if (maze.getBackground().isPresent()) {
            return statistics.map(MazeStatistics::open);
        }
        return Optional.of(maze.getDefaultValue() ? cells - maze.getStoredCellCount() : maze.getStoredCellCount());
    }

    private long storedBytes() {
        return maze.getStoredBytes() + terrain.bytes();
    }

    private Optional<Long> seed() {
        return maze.getBackground().orElse(null) instanceof Endless endless
                ? Optional.of(endless.seed())
                : Optional.empty();
    }

    private Table<MapReport> table() {
        return new Table<>(List.of(this))
                .column("width", any -> maze.getWidth())
                .column("height", any -> maze.getHeight())
                .column("open", any -> open().orElse(null))
                .column(
                        "openShare",
                        any -> open().map(open -> (double) open / cells).orElse(null))
                .column(
                        "regions",
                        any -> statistics.map(MazeStatistics::regions).orElse(null))
                .column(
                        "deadEnds",
                        any -> statistics.map(MazeStatistics::deadEnds).orElse(null))
                .column("storedCells", any -> maze.getStoredCellCount())
                .column("storedBytes", any -> storedBytes())
                .column("originRow", any -> origin.row())
                .column("originCol", any -> origin.col())
                .column("seed", any -> seed().orElse(null))
                .column("terrainCells", any -> terrain.cells())
                .column("leastCost", any -> terrain.least().orElse(null))
                .column("mostCost", any -> terrain.most().orElse(null))
                .column("barredCells", any -> terrain.barred())
                .column("moves", any -> moves.map(MoveNames::of).orElse(null));
    }

    private void printText(PrintWriter out) {
        String uncounted = "not counted: "
                + (cells > 1L << cellBits ? "the map has over 2^" + cellBits : "a side has over 2^" + SIDE_BITS)
                + " cells";
        printLine(
                "Size",
                maze.getWidth() + " x " + maze.getHeight()
                        + seed().map(seed -> ", endless, seed " + seed).orElse(""),
                out);
        if (!origin.equals(new Cell(0, 0))) {
            printLine("Origin", "row " + origin.row() + ", column " + origin.col(), out);
        }
        moves.ifPresent(own -> printLine("Moves", MoveNames.of(own), out));
        printLine("Open", open().map(this::withShare).orElse(uncounted), out);
        if (terrain.cells() > 0) {
            printLine("Terrain", counted(terrain.cells(), "cell") + " at a cost of " + rangeOfCosts(), out);
        }
        if (terrain.barred() > 0) {
            printLine("Barred", counted(terrain.barred(), "cell") + " at an infinite cost", out);
        }
        printLine("Regions", statistics.map(found -> grouped(found.regions())).orElse(uncounted), out);
        printLine(
                "Dead ends", statistics.map(found -> grouped(found.deadEnds())).orElse(uncounted), out);
        printLine(
                "Memory",
                counted(storedBytes(), "byte") + " for " + counted(maze.getStoredCellCount(), "stored cell")
                        + (terrain.bytes() > 0 ? " and the costs" : ""),
                out);
    }

    private String rangeOfCosts() {
        String least = Texts.rounded(terrain.least().orElseThrow(), 4);
        String most = Texts.rounded(terrain.most().orElseThrow(), 4);
        return least.equals(most) ? least : least + " to " + most;
    }

    private String withShare(long open) {
        return grouped(open) + " of " + counted(cells, "cell") + " (" + Texts.rounded(100.0 * open / cells, 1) + "%)";
    }

    private static void printLine(String label, String value, PrintWriter out) {
        out.println(String.format(Locale.ROOT, "%-10s %s", label, value));
    }

    private static String counted(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    private static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
