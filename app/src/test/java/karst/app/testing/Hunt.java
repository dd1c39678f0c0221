package karst.app.testing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import karst.maze.Cell;
import karst.wumpus.Direction;
import karst.wumpus.Game;

/** The three ways that a game can end, each played by one who knows where the wumpus is. */
public enum Hunt {
    HIT("The wumpus is dead!", "won"),
    MISS("The wumpus wakes, and eats you.", "lost"),
    WALK_IN("You walk right into the wumpus", "lost");

    private final String words;
    private final String status;

    Hunt(String words, String status) {
        this.words = words;
        this.status = status;
    }

    /** Returns part of what a player is told at the end. */
    public String words() {
        return words;
    }

    /** Returns what a program is told at the end. */
    public String status() {
        return status;
    }

    /** Tells whether the last direction is a shot. */
    public boolean shoots() {
        return this != WALK_IN;
    }

    /** Returns the directions to give. A miss is shot from two doors away. */
    public List<Direction> ways(Game game) {
        List<Direction> toLair = wayToLair(game);
        return this == MISS ? toLair.subList(0, toLair.size() - 1) : toLair;
    }

    /** Returns the final score. */
    public int score(Game game) {
        return (this == HIT ? 1_000 : -1_000) - ways(game).size();
    }

    private static List<Direction> wayToLair(Game game) {
        Map<Cell, List<Direction>> ways = new HashMap<>(Map.of(game.hunter().room(), List.of()));
        Queue<Cell> queue = new ArrayDeque<>(ways.keySet());
        while (!ways.containsKey(game.lair())) {
            Cell room = queue.remove();
            for (Direction door : game.cave().doors(room)) {
                List<Direction> further = new ArrayList<>(ways.get(room));
                further.add(door);
                if (ways.putIfAbsent(door.from(room), further) == null) {
                    queue.add(door.from(room));
                }
            }
        }
        return ways.get(game.lair());
    }
}
