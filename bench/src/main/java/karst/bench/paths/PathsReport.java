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
        for (Part part : parts) {
            switch (part) {
                case SPEED -> speed.printEightMoves(maps);
                case PEERS -> speed.printOtherPeers(maps);
                case MEMORY -> {
                    MemoryTables.printHeld(maps, out);
                    MemoryTables.printAllocated(seven, out);
                }
                case OPTIONS -> {
                    speed.printAgainstGdxAi("Four moves", QueryKind.FOUR_MOVES, seven);
                    speed.printAgainstGdxAi("Terrain costs", QueryKind.TERRAIN, seven);
                }
                case MOVES -> {
                    MoveTables moves = new MoveTables(timer, out);
                    moves.printAgainstGdxAi(seven);
                    moves.printAgainstPlain(seven);
                    moves.printRanges();
                }
                case EDITS -> usage.printEdits(seven);
                case UNREACHABLE -> speed.printUnreachable(Workload.evenlySpaced(seven, 3));
                case THREADS -> usage.printThreads(seven);
                case GIANT -> usage.printGiants(brief ? 500 : 10_000);
                case FIELDS -> usage.printFields(Workload.evenlySpaced(seven, 3));
            }
        }
    }

    static boolean hasTheSeven(List<Path> maps) {
        return maps.stream().map(Workload::nameOf).toList().containsAll(SEVEN);
    }
}
