import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayDeque;
import java.util.Queue;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;

/** Walks a unit across a libGDX tile map. Positions are in tiles, and y is up. */
public final class Walker {
    private static final float SPEED = 4;

    private final Vector2 position = new Vector2(0.5f, 0.5f);
    private final Queue<Vector2> ahead = new ArrayDeque<>();
    private final PathFinder finder;

    Walker(TiledMapTileLayer walls) {
        ChunkedMaze maze = ChunkedMaze.of(walls.getWidth(), walls.getHeight(), (y, x) -> walls.getCell(x, y) == null);
        finder = PathFinder.on(maze, Moves.EIGHT, PathOptions.DEFAULT.withNearest(true).withSmoothing(true));
    }

    void walkTo(int x, int y) {
        Route route = finder.find(new Cell((int) position.y, (int) position.x), new Cell(y, x));
        ahead.clear();
        route.waypoints().forEach(cell -> ahead.add(new Vector2(cell.col() + 0.5f, cell.row() + 0.5f)));
    }

    void update(float delta) {
        Vector2 next = ahead.isEmpty() ? position : ahead.peek();
        position.add(next.cpy().sub(position).limit(SPEED * delta));
        if (position.epsilonEquals(next, 0.001f)) {
            ahead.poll();
        }
    }

    /** Stands in for a game: builds a wall, sends the unit behind it, and prints where it is in each frame. */
    public static void main(String[] args) {
        TiledMapTileLayer walls = new TiledMapTileLayer(12, 8, 16, 16);
        for (int y = 0; y < 6; y++) {
            walls.setCell(5, y, new TiledMapTileLayer.Cell());
        }
        Walker unit = new Walker(walls);
        unit.walkTo(10, 1);
        while (!unit.ahead.isEmpty()) {
            unit.update(1 / 60f);
            System.out.println(unit.position.x + " " + unit.position.y);
        }
    }
}
