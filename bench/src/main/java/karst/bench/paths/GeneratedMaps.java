package karst.bench.paths;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import karst.generate.Dice;
import karst.generate.Generator;
import karst.generate.Loops;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;

/** Stand-ins for the published maps, written in the same format. The expected lengths are the peer's answers. */
public final class GeneratedMaps {
    private final Path folder;
    private final int side;
    private final Dice dice = new Dice(1);

    private GeneratedMaps(Path folder, int side) {
        this.folder = folder;
        this.side = side;
    }

    /** Writes a maze of wide corridors, a block of rooms and a field of noise, each of the given side. */
    public static void writeTo(Path folder, int side) throws IOException {
        GeneratedMaps maps = new GeneratedMaps(folder, side);
        maps.write("generated-maze", maps.magnified(8, 0));
        maps.write("generated-rooms", maps.magnified(4, 0.6));
        maps.write("generated-noise", ChunkedMaze.of(side, side, (row, col) -> maps.dice.nextInt(10) > 0));
    }

    private ChunkedMaze magnified(int times, double loops) {
        ChunkedMaze small = Generator.BACKTRACKER.generate(side / times, side / times, dice);
        Loops.open(small, loops, dice);
        return ChunkedMaze.of(side, side, (row, col) -> small.isOpen(row / times, col / times));
    }

    private void write(String name, ChunkedMaze maze) throws IOException {
        StringBuilder text = new StringBuilder("type octile\nheight " + side + "\nwidth " + side + "\nmap\n");
        List<Cell> open = new ArrayList<>();
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                text.append(maze.isOpen(row, col) ? '.' : '@');
                if (maze.isOpen(row, col)) {
                    open.add(new Cell(row, col));
                }
            }
            text.append('\n');
        }
        Path map = Files.writeString(folder.resolve(name + ".map"), text);
        Files.write(
                Workload.scenarioOf(map),
                scenario(name, new GdxAiSolver(new SearchMap(maze, Moves.EIGHT, null)), open));
    }

    private List<String> scenario(String name, Solver solver, List<Cell> open) {
        List<String> lines = new ArrayList<>(List.of("version 1"));
        while (lines.size() <= Workload.QUERIES) {
            Cell start = dice.pick(open);
            Cell goal = dice.pick(open);
            double length = solver.walk(start, goal);
            if (Double.isFinite(length)) {
                lines.add("0 " + name + ".map " + side + " " + side + " " + start.col() + " " + start.row() + " "
                        + goal.col() + " " + goal.row() + " " + length);
            }
        }
        return lines;
    }
}
