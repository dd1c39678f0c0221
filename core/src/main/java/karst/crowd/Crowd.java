package karst.crowd;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import karst.crowd.engine.MoveGraph;
import karst.crowd.live.Simulation;
import karst.maze.Cell;
import karst.path.PathFinder;

/**
 * Units that walk a finder's maze a tick at a time, and never collide.
 *
 * <pre>{@code
 * Crowd crowd = Crowd.on(finder, 1);
 * Unit knight = crowd.add(new Cell(3, 4));
 * knight.goTo(new Cell(40, 7));
 * crowd.tick();  // once for each step of the game
 * draw(knight.cell());
 * }</pre>
 *
 * <p>In a tick each unit waits, or takes one step or link. No two share a cell, swap places or cross on diagonals.
 * Units take the cheapest way that others leave them: terrain steers them, but slows none down. Between ticks, add and
 * remove units, give orders, and edit the maze, its costs and its links as you like. A unit that a wall is built on
 * steps out.
 *
 * <p>A tick spends a few milliseconds at the most on finding ways, and one flow field more, and a little for each goal.
 * So after an order or a large edit units may wait: for a tick or two, or for hundreds if their goals lie far across a
 * large maze that is not prepared. A squad then shares one route, which is not quite the cheapest for each. That work
 * is counted and never timed: the same seed and calls give the same moves everywhere. Use a crowd on one thread at a
 * time.
 */
public final class Crowd {
    private final Simulation simulation;

    /** Each at the number of its member. */
    private final List<Unit> units = new ArrayList<>();

    private Crowd(Simulation simulation) {
        this.simulation = simulation;
    }

    /**
     * Makes a crowd without units. It goes by the finder's moves, costs, links and occupied cells, and gains by its
     * preparation. It does not go to the nearest cells, nor smooth.
     *
     * @throws IllegalArgumentException if the finder's mover is larger than a cell
     */
    public static Crowd on(PathFinder finder, long seed) {
        return new Crowd(new Simulation(finder, seed));
    }

    /**
     * Adds an idle unit.
     *
     * @throws IllegalArgumentException if the cell is not {@linkplain #isFree free}
     * @throws karst.maze.CellIndexOutOfBoundsException if it is outside the maze
     * @throws karst.maze.MazeException if the crowd has outgrown the finder's memory budget
     */
    public Unit add(Cell cell) {
        Unit unit = new Unit(simulation, simulation.add(cell));
        units.add(unit);
        return unit;
    }

    /**
     * Removes a unit in constant time, and tells whether it was in this crowd. The last unit takes its place in the
     * list.
     */
    public boolean remove(Unit unit) {
        int number = unit.member.number();
        if (number < 0 || number >= units.size() || !units.get(number).equals(unit)) {
            return false;
        }
        simulation.remove(unit.member);
        units.set(number, units.get(units.size() - 1));
        units.remove(units.size() - 1);
        return true;
    }

    /** Returns a read-only view of the units. Copy it to add or remove units while you go through it. */
    public List<Unit> units() {
        return Collections.unmodifiableList(units);
    }

    /** Returns the unit that stands on any cell, in constant time. */
    public Optional<Unit> unitAt(Cell cell) {
        int number = simulation.numberAt(cell);
        return number == MoveGraph.NONE ? Optional.empty() : Optional.of(units.get(number));
    }

    /**
     * Tells whether a unit can be added on a cell: the finder's mover fits there, and no unit stands there.
     *
     * @throws karst.maze.CellIndexOutOfBoundsException if it is outside the maze
     */
    public boolean isFree(Cell cell) {
        return simulation.isFree(cell);
    }

    /**
     * Moves every unit by at most a step. If a cost lambda throws, none has moved.
     *
     * @throws karst.maze.MazeException if the crowd outgrows the finder's memory budget. None has moved then, and it
     *     can go on once enough units have been stopped or removed
     */
    public void tick() {
        simulation.tick();
    }

    /**
     * Tells whether no unit moved in the last tick, none is on its way or looking for one, and there has been no order
     * or edit since. Units that block each other may push to and fro for good, so bound a loop that waits for this.
     */
    public boolean isAtRest() {
        return simulation.isAtRest();
    }

    /**
     * Has the next tick ask the finder's cost lambdas again. A crowd cannot tell by itself that their answers changed.
     */
    public void refreshCosts() {
        simulation.refreshCosts();
    }
}
