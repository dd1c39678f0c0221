import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.math.MathUtils;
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
    private final ChunkedMaze maze;
    private final PathFinder finder;

    Walker(TiledMapTileLayer walls) {
        maze = ChunkedMaze.of(walls.getWidth(), walls.getHeight(), (y, x) -> walls.getCell(x, y) == null);
        finder = PathFinder.on(maze, Moves.EIGHT, PathOptions.DEFAULT.withNearest(true));
    }

    void walkTo(int x, int y) {
        Vector2 from = ahead.isEmpty() ? position : ahead.peek(); // It finishes the step that it is on.
        Cell goal = new Cell(MathUtils.clamp(y, 0, maze.getHeight() - 1), MathUtils.clamp(x, 0, maze.getWidth() - 1));
        Route route = finder.find(new Cell((int) from.y, (int) from.x), goal);
        ahead.clear();
        route.forEachCell((row, col) -> ahead.add(new Vector2(col + 0.5f, row + 0.5f)));
    }

    void update(float delta) {
        float stride = SPEED * delta;
        while (!ahead.isEmpty() && position.dst(ahead.peek()) <= stride) {
            stride -= position.dst(ahead.peek());
            position.set(ahead.poll());
        }
        if (!ahead.isEmpty()) {
            position.add(ahead.peek().cpy().sub(position).setLength(stride));
        }
    }

    /** Stands in for a game: builds a wall, drags the pointer about below the tile X Y, and prints each frame. */
    public static void main(String[] args) {
        TiledMapTileLayer walls = new TiledMapTileLayer(12, 8, 16, 16);
        for (int y = 0; y < 6; y++) {
            walls.setCell(5, y, new TiledMapTileLayer.Cell());
        }
        Walker unit = new Walker(walls);
        for (int frame = 0; frame <= 100 || !unit.ahead.isEmpty(); frame++) {
            int wobble = frame < 100 ? frame / 6 % 2 : 0;
            unit.walkTo(Integer.parseInt(args[0]), Integer.parseInt(args[1]) - wobble);
            unit.update(1 / 60f);
            System.out.println(unit.position.x + " " + unit.position.y);
        }
    }
}
