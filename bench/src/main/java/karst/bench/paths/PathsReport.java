package karst.bench.paths;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Prints the tables of the path benchmarks. */
public final class PathsReport {
    /** The maps of the headline figures: one of each family in the Moving AI collection. */
    public static final List<String> SEVEN = List.of(
            "brc202d", "Aftershock", "maze512-32-0", "16room_000", "random512-10-0", "AR0011SR", "Boston_0_512");

    /** A table or two that can be made alone. */
    public enum Part {
        SPEED,
        PEERS,
        MEMORY,
        OPTIONS,
        TERRAIN,
        MOVES,
        EDITS,
        UNREACHABLE,
        THREADS,
        GIANT,
        FIELDS
    }

    private PathsReport() {}

    /** Measures some parts. Speed and memory take every map; the others the seven, or else up to as many. */
    public static void print(List<Part> parts, List<Path> maps, boolean brief, PrintWriter out)
            throws IOException, RunnerException {
        List<Path> seven = hasTheSeven(maps)
                ? maps.stream()
                        .filter(map -> SEVEN.contains(Workload.nameOf(map)))
                        .toList()
                : Workload.evenlySpaced(maps, brief ? 1 : SEVEN.size());
        PathBenchmarkRunner timer = new PathBenchmarkRunner(brief);
        SpeedTables speed = new SpeedTables(timer, out);
        UsageTables usage = new UsageTables(timer, out);
        MoveTables moves = new MoveTables(timer, out);
        UpkeepTables upkeep = new UpkeepTables(brief ? 2 : 100, out);
        for (Part part : parts) {
            switch (part) {
                case SPEED -> speed.printEightMoves(maps);
                case PEERS -> speed.printOtherPeers(maps);
                case MEMORY -> {
                    MemoryTables.printHeld(maps, out);
                    MemoryTables.printAllocated(seven, out);
                }
                case OPTIONS -> speed.printAgainstGdxAi("Four moves", QueryKind.FOUR_MOVES, seven);
                case TERRAIN -> {
                    speed.printTerrain(seven);
                    moves.printPreparedTerrain(Workload.evenlySpaced(seven, 3));
                    moves.printFewChanges(seven);
                }
                case MOVES -> {
                    moves.printAgainstGdxAi(seven);
                    moves.printAgainstPlain(seven);
                    moves.printRanges();
                }
                case EDITS -> {
                    usage.printEdits(seven);
                    upkeep.printRepairs(seven);
                    upkeep.printSlices(seven.get(seven.size() / 2));
                }
                case UNREACHABLE -> speed.printUnreachable(Workload.evenlySpaced(seven, 3));
                case THREADS -> usage.printThreads(seven);
                case GIANT -> {
                    usage.printGiants(brief ? 500 : 10_000);
                    upkeep.printCrossings(moves.plainQuery(seven));
                }
                case FIELDS -> usage.printFields(Workload.evenlySpaced(seven, 3));
            }
        }
    }

    static boolean hasTheSeven(List<Path> maps) {
        return maps.stream().map(Workload::nameOf).toList().containsAll(SEVEN);
    }
}
