package karst.editor.document;

import java.util.List;
import karst.generate.Generator;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** The map that the editor opens by default: a maze around a hall, with both corridors and open ground. */
public final class SampleMap {
    private static final List<String> SIGN = List.of(
            "##...##...###...######...######..########",
            "##..##...##.##..##...##.##..........##...",
            "##.##...##...##.##...##.##..........##...",
            "####....##...##.######...#####......##...",
            "##.##...#######.##.##........##.....##...",
            "##..##..##...##.##..##.......##.....##...",
            "##...##.##...##.##...##.######......##...");

    private SampleMap() {}

    public static ChunkedMaze maze() {
        ChunkedMaze maze = Generator.BACKTRACKER.generate(81, 49, 1);
        maze.fill(new Cell(13, 13), new Cell(35, 67), true);
        for (int row = 0; row < SIGN.size(); row++) {
            for (int col = 0; col < SIGN.get(row).length(); col++) {
                maze.setCell(21 + row, 20 + col, SIGN.get(row).charAt(col) != '#');
            }
        }
        return maze;
    }
}
