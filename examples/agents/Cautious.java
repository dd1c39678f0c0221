import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import karst.maze.Cell;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Percept;
import karst.wumpus.Sense;

/**
 * An agent for the textbook's rules that enters only squares which it knows to be safe, and so never dies. To beat it,
 * work out where the wumpus is, use the arrow, and take a shorter way home.
 *
 * <pre>karst arena --rules textbook --agent Cautious.java</pre>
 */
public class Cautious implements Agent {
    private final Set<Cell> visited = new HashSet<>();
    private final Set<Cell> noPit = new HashSet<>();
    private final Set<Cell> noWumpus = new HashSet<>();
    private final Deque<Direction> wayHome = new ArrayDeque<>();
    private boolean hasGold;

    @Override
    public Command act(Percept percept) {
        if (!percept.rules().equals("textbook")) {
            throw new IllegalStateException("this agent needs --rules textbook");
        }
        learn(percept);
        if (percept.senses().contains(Sense.GLITTER)) {
            hasGold = true;
            return Command.GRAB;
        }
        for (Direction way : percept.doors()) {
            if (!hasGold && isNewAndSafe(way.from(percept.room()))) {
                return explore(way, percept.facing());
            }
        }
        return wayHome.isEmpty() ? Command.CLIMB : retreat(percept.facing());
    }

    private void learn(Percept percept) {
        visited.add(percept.room());
        for (Direction way : percept.doors()) {
            if (!percept.senses().contains(Sense.BREEZE)) {
                noPit.add(way.from(percept.room()));
            }
            if (!percept.senses().contains(Sense.STENCH)) {
                noWumpus.add(way.from(percept.room()));
            }
        }
    }

    private boolean isNewAndSafe(Cell square) {
        return !visited.contains(square) && noPit.contains(square) && noWumpus.contains(square);
    }

    private Command explore(Direction way, Direction facing) {
        if (way != facing) {
            return turn(facing, way);
        }
        wayHome.push(way.opposite());
        return Command.FORWARD;
    }

    private Command retreat(Direction facing) {
        if (wayHome.peek() != facing) {
            return turn(facing, wayHome.peek());
        }
        wayHome.pop();
        return Command.FORWARD;
    }

    private static Command turn(Direction from, Direction to) {
        return from.left() == to ? Command.LEFT : Command.RIGHT;
    }
}
