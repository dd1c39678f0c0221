package karst.app.generate;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.MapOutput;
import karst.app.cli.Size;
import karst.app.cli.Values;
import karst.console.Messages;
import karst.formats.MapFile;
import karst.generate.Dice;
import karst.generate.Generator;
import karst.generate.Loops;
import karst.io.Seeds;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karst generate}. */
@Command(
        name = "generate",
        description = "Make a maze, a cave or a dungeon.",
        customSynopsis = "karst generate KIND [OPTIONS]",
        footer = {
            "  karst generate backtracker",
            "  karst generate kruskal --size 61x31 --seed 7 --loops 0.1",
            "  karst generate cave --size 200x120 -o cave.png",
            "  karst generate endless --seed 7 -o world.karst"
        })
public final class GenerateCommand implements Callable<Integer> {
    private static final Size MAZE = new Size(41, 21);
    private static final Size LEVEL = new Size(79, 31);
    private static final Size WORLD = new Size(60_000_000, 60_000_000);
    private static final long MOST_CELLS_WRITTEN = 1L << 30;
    private static final int CHARACTERS_PER_WRITE = 1 << 16;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "KIND",
            arity = "0..1",
            completionCandidates = GeneratorNames.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private @Nullable String name;

    @Option(
            names = "--size",
            paramLabel = "WIDTHxHEIGHT",
            description = "In cells, walls included. Default: 41x21; 79x31 for a cave or dungeon;"
                    + " 60000000x60000000 for endless.")
    private @Nullable Size givenSize;

    @Option(names = "--seed", paramLabel = "N", description = "Make the same one again. Default: a new one.")
    private @Nullable Long givenSeed;

    @Option(
            names = "--loops",
            paramLabel = "P",
            converter = ShareConverter.class,
            description = "Open this share, from 0 to 1, of a maze's inner walls.")
    private double loops;

    @Option(
            names = "-o",
            paramLabel = "FILE",
            description = "Save it, in the format that the extension names. Default: print it as text.")
    private @Nullable Path file;

    @Override
    public Integer call() throws IOException {
        Generator kind = GeneratorNames.named(name);
        Size size = givenSize != null ? givenSize : usualSizeOf(kind);
        check(kind, size);
        long seed = givenSeed != null ? givenSeed : Seeds.drawn();
        ChunkedMaze maze = generate(kind, size, seed);
        PrintWriter err = spec.commandLine().getErr();
        if (file == null) {
            print(maze, spec.commandLine().getOut());
        } else {
            MapOutput.save(MapFile.of(maze), file, List.of(), err);
        }
        if (givenSeed == null) {
            Messages.tell("this map is --seed " + seed, err);
        }
        return Commands.DONE;
    }

    private static Size usualSizeOf(Generator kind) {
        return kind == Generator.ENDLESS ? WORLD : kind.isPerfect() ? MAZE : LEVEL;
    }

    private void check(Generator kind, Size size) {
        if (loops > 0 && !kind.isPerfect()) {
            throw new Refusal("--loops is for perfect mazes, such as backtracker; " + kind + " has loops of its own");
        }
        if (file != null) {
            MapOutput.check(file);
        }
        long cells = (long) size.width() * size.height();
        if (kind == Generator.ENDLESS && cells > MOST_CELLS_WRITTEN && !savesAs(".karst")) {
            throw new Refusal("an endless maze of " + size + " has too many cells to write out;"
                    + " save it with -o FILE.karst, or give a smaller --size, such as " + LEVEL);
        }
    }

    private boolean savesAs(String extension) {
        return file != null && file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private ChunkedMaze generate(Generator kind, Size size, long seed) {
        if (loops == 0) {
            return kind.generate(size.width(), size.height(), seed);
        }
        Dice dice = new Dice(seed);
        ChunkedMaze maze = kind.generate(size.width(), size.height(), dice);
        Loops.open(maze, loops, dice);
        return maze;
    }

    /** Stops early once nobody reads on. */
    private static void print(Maze maze, PrintWriter out) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int col = 0; col < maze.getWidth(); col++) {
                text.append(maze.isOpen(row, col) ? '.' : '#');
                if (text.length() >= CHARACTERS_PER_WRITE) {
                    if (out.append(text).checkError()) {
                        return;
                    }
                    text.setLength(0);
                }
            }
            text.append('\n');
        }
        out.append(text);
    }

    static final class ShareConverter implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("[0-9]*\\.?[0-9]+") || Double.parseDouble(text) > 1) {
                throw Values.isNot(text, "a share from 0 to 1, such as 0.1");
            }
            return Double.valueOf(text);
        }
    }
}
