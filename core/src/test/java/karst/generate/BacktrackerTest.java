package karst.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.DimensionException;
import karst.maze.Maze;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;

class BacktrackerTest {

    @Property(tries = 100, seed = "3")
    void digsATreeThroughEveryRoom(
            @ForAll long seed,
            @ForAll @IntRange(min = 3, max = 70) int width,
            @ForAll @IntRange(min = 3, max = 30) int height) {
        ChunkedMaze maze = Backtracker.dig(width, height, new Dice(seed));

        int rooms = ((width - 1) / 2) * ((height - 1) / 2);
        assertThat(maze.getStoredCellCount()).isEqualTo(2L * rooms - 1);
        assertThat(GraphTests.isTree(openCellsOf(maze))).isTrue();
    }

    @Property(tries = 50, seed = "4")
    void loopsOpenTheirShareOfTheInnerWalls(@ForAll long seed, @ForAll @IntRange(max = 35) int walls) {
        // A tree through 8 x 6 rooms leaves 7 x 5 inner walls.
        Dice dice = new Dice(seed);
        ChunkedMaze maze = Backtracker.dig(17, 13, dice);

        Loops.open(maze, walls / 35.0, dice);

        Graph<Cell, DefaultEdge> open = openCellsOf(maze);
        assertThat(open.edgeSet().size() - open.vertexSet().size() + 1).isEqualTo(walls);
    }

    @Example
    void sizeWithNoRoomIsRefused() {
        assertThatThrownBy(() -> Backtracker.dig(2, 9, new Dice(0))).isInstanceOf(DimensionException.class);
    }

    private static Graph<Cell, DefaultEdge> openCellsOf(Maze maze) {
        Graph<Cell, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int col = 0; col < maze.getWidth(); col++) {
                Cell cell = new Cell(row, col);
                if (maze.isOpen(row, col)) {
                    graph.addVertex(cell);
                    for (Cell earlier : new Cell[] {new Cell(row - 1, col), new Cell(row, col - 1)}) {
                        if (graph.containsVertex(earlier)) {
                            graph.addEdge(earlier, cell);
                        }
                    }
                }
            }
        }
        return graph;
    }
}
