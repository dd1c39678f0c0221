import java.util.List;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.MovementRange;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.StepCost;

/** One move of a hex tactics game: where a knight can go for 5 points, and how, with a river in the way. */
public final class HexTactics {
    /** The river runs between the hexes in small letters and those in capitals: grass, forest, mountain and bridge. */
    private static final String[] LAND = {
        "g g f f g G G F G",
        " g g f g g G G G G",
        "g g g g b B G G G",
        " g m g g G G F F G",
        "g m m g g G G F G",
        " g g g g G G G G G",
    };

    private HexTactics() {}

    public static void main(String[] args) {
        ChunkedMaze map = ChunkedMaze.of(9, LAND.length, (row, col) -> at(row, col) != 'm');
        StepCost march = (fromRow, fromCol, toRow, toCol) ->
                ground(at(toRow, toCol)) + (isFord(at(fromRow, fromCol), at(toRow, toCol)) ? 2 : 0);
        PathFinder finder = PathFinder.on(map, Moves.HEX_ODD_ROWS, PathOptions.DEFAULT.withStepCosts(1, march));

        Cell knight = new Cell(3, 2);
        List<Cell> enemies = List.of(new Cell(1, 1), new Cell(2, 6));
        MovementRange range = finder.avoiding(enemies).reachableFrom(knight, 5);

        for (int row = 0; row < map.getHeight(); row++) {
            StringBuilder line = new StringBuilder(row % 2 == 1 ? " " : "");
            for (int col = 0; col < map.getWidth(); col++) {
                Cell hex = new Cell(row, col);
                String other = enemies.contains(hex) ? "x" : map.isOpen(row, col) ? "." : "^";
                line.append(range.contains(hex) ? (int) range.costTo(hex) : other).append(' ');
            }
            System.out.println(line.toString().stripTrailing());
        }
        System.out.println(range.routeTo(new Cell(3, 5)));
    }

    private static char at(int row, int col) {
        return LAND[row].charAt(2 * col + row % 2);
    }

    private static int ground(char hex) {
        return Character.toLowerCase(hex) == 'f' ? 2 : 1;
    }

    private static boolean isFord(char from, char to) {
        boolean isBridge = Character.toLowerCase(from) == 'b' && Character.toLowerCase(to) == 'b';
        return Character.isLowerCase(from) != Character.isLowerCase(to) && !isBridge;
    }
}
