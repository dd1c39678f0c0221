package karst.actors;

import info.gridworld.grid.Location;
import java.util.List;
import karst.generate.Dice;
import karst.maze.ChunkedMaze;

/** Worlds as text: # is a wall, and any other character open ground. */
public final class Drawn {
    private Drawn() {}

    static ChunkedMaze maze(String text) {
        List<String> rows = text.lines().toList();
        return ChunkedMaze.of(
                rows.get(0).length(), rows.size(), (row, col) -> rows.get(row).charAt(col) != '#');
    }

    static Location find(char letter, String text) {
        int lineLength = text.indexOf('\n') + 1;
        return new Location(text.indexOf(letter) / lineLength, text.indexOf(letter) % lineLength);
    }

    /** Returns a maze in which about a third of the cells are walls. */
    public static ChunkedMaze noise(int width, int height, long seed) {
        Dice dice = new Dice(seed);
        return ChunkedMaze.of(width, height, (row, col) -> dice.nextInt(3) > 0);
    }
}
