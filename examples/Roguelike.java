import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Corners;
import karst.path.Links;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;
import karst.sight.FieldOfView;

/** The turns of a roguelike: the hero looks round, and monsters that block each other come by the stairs. */
public final class Roguelike {
    /** The hall and the cellar lie side by side in one maze. */
    private static final String[] FLOORS = {
        "######################  ############",
        "#.......#####........#  #..........#",
        "#....................#  #..##..##..#",
        "#.......#####....>...#  #.<........#",
        "#.......#####........#  #..........#",
        "######################  ############",
    };

    private final ChunkedMaze map =
            ChunkedMaze.of(FLOORS[0].length(), FLOORS.length, (row, col) -> "# ".indexOf(FLOORS[row].charAt(col)) < 0);
    private final Cell hero = new Cell(2, 3);
    private final List<Cell> monsters = new ArrayList<>(List.of(new Cell(1, 15), new Cell(3, 15), new Cell(4, 28)));
    private final FieldOfView sight = FieldOfView.over(map);
    private final PathFinder finder;

    private Roguelike() {
        Cell down = new Cell(3, 17);
        Cell up = new Cell(3, 26);
        Links stairs = new Links();
        stairs.add(down, up, 1);
        stairs.add(up, down, 1);
        PathOptions rules = PathOptions.DEFAULT.withCorners(Corners.ALWAYS).withLinks(stairs);
        finder = PathFinder.on(map, Moves.EIGHT_UNIFORM, rules.withNearest(true));
    }

    public static void main(String[] args) {
        Roguelike game = new Roguelike();
        for (int turn = 1; turn <= 16; turn++) {
            game.moveMonsters();
            if (turn % 8 == 0) {
                System.out.println("Turn " + turn + ": monsters at " + game.monsters);
                game.draw();
            }
        }
    }

    /** One that finds the corridor blocked comes as near as it can. One that is next to the hero stays to fight. */
    private void moveMonsters() {
        for (int index = 0; index < monsters.size(); index++) {
            Route route = finder.find(monsters.get(index), hero, monsters);
            if (route.size() > 1 && !route.cells().get(1).equals(hero)) {
                monsters.set(index, route.cells().get(1));
            }
        }
    }

    private void draw() {
        sight.compute(hero, 12);
        for (int row = 0; row < FLOORS.length; row++) {
            StringBuilder line = new StringBuilder();
            for (int col = 0; col < FLOORS[row].length(); col++) {
                Cell cell = new Cell(row, col);
                char symbol = cell.equals(hero) ? '@' : monsters.contains(cell) ? 'o' : FLOORS[row].charAt(col);
                line.append(sight.isVisible(cell) ? symbol : ' ');
            }
            System.out.println(line.toString().stripTrailing());
        }
    }
}
