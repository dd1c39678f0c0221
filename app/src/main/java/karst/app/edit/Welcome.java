package karst.app.edit;

import java.util.List;
import karst.generate.Generator;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** The map to begin with: a maze around a hall, so that the searches meet both corridors and open ground. */
final class Welcome {
    private static final List<String> SIGN = List.of(
            "##...##...###...######...######..########",
            "##..##...##.##..##...##.##..........##...",
            "##.##...##...##.##...##.##..........##...",
            "####....##...##.######...#####......##...",
            "##.##...#######.##.##........##.....##...",
            "##..##..##...##.##..##.......##.....##...",
            "##...##.##...##.##...##.######......##...");

    private Welcome() {}

    static ChunkedMaze maze() {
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
