package karst.wumpus;

import java.util.List;
import karst.generate.Dice;
import karst.graph.Vertex;
import karst.maze.Cell;

/**
 * One moment of a game under the standard rules. Immutable: playing gives a new game, and the old one stays playable.
 *
 * <pre>{@code
 * Game game = Game.deal(8, 6, new Dice(7));
 * Turn turn = game.play(new Command.Move(Direction.SOUTH));
 * }</pre>
 *
 * <p>A room at most two doors from the wumpus smells. Entering its room loses. The hunter has one arrow, which flies
 * through one door: a hit wins, and a miss brings the wumpus and loses.
 *
 * <p>A game knows the whole cave. It is for a front end to show only the rooms that the hunter {@link #hasVisited}.
 */
public final class Game {
    private static final int WIN = 1_000;
    private static final int DEATH = -1_000;

    private final Cave cave;
    private final Lair lair;
    private final Hunter hunter;
    private final RoomSet visited;
    private final int actions;
    private final Status status;

    private Game(Cave cave, Lair lair, Hunter hunter, RoomSet visited, int actions, Status status) {
        this.cave = cave;
        this.lair = lair;
        this.hunter = hunter;
        this.visited = visited.with(cave.indexOf(hunter.room()));
        this.actions = actions;
        this.status = status;
    }

    /**
     * Digs a cave, hides the wumpus, and puts the hunter outside its smell. Time and memory are linear in the rooms.
     *
     * @throws IllegalArgumentException if there are fewer than 4 rooms, a side is above 1,000, or the heap is too small
     */
    public static Game deal(int width, int height, Dice dice) {
        Cave cave = Cave.dig(width, height, dice);
        // Only in a tiny cave can a lair be smelled everywhere, and even there one at the far end is not.
        while (true) {
            Lair lair = new Lair(cave, dice.pick(cave.vertices()));
            List<Vertex> clean = cave.vertices().stream()
                    .filter(room -> !lair.isSmelledIn(room))
                    .toList();
            if (!clean.isEmpty()) {
                return begin(cave, lair, dice.pick(clean));
            }
        }
    }

    static Game begin(Cave cave, Lair lair, Vertex start) {
        return new Game(
                cave, lair, new Hunter(start, 1), RoomSet.empty(cave.vertices().size()), 0, Status.PLAYING);
    }

    /** Plays a command. One that cannot be carried out gives this same game and an {@link Event.Refused}. */
    public Turn play(Command command) {
        if (status != Status.PLAYING) {
            return refuse("the game is over");
        }
        if (command instanceof Command.Move move) {
            return hasDoor(move.way()) ? walk(move.way()) : refuseWall(move.way());
        }
        if (command instanceof Command.Shoot shot) {
            return hasDoor(shot.way()) ? shoot(shot.way()) : refuseWall(shot.way());
        }
        if (command instanceof Command.Quit) {
            return new Turn(new Game(cave, lair, hunter, visited, actions, Status.QUIT), List.of());
        }
        throw new IllegalArgumentException("the standard rules have no command " + command);
    }

    private Turn walk(Direction way) {
        Event walked = new Event.Walked(hunter.room(), way);
        Hunter moved = new Hunter(cave.vertexOf(way.from(hunter.room())), hunter.arrows());
        return moved.room().equals(lair())
                ? act(moved, Status.LOST, walked, new Event.HunterEaten())
                : act(moved, Status.PLAYING, walked);
    }

    private Turn shoot(Direction way) {
        Event flew = new Event.ArrowFlew(hunter.room(), way);
        Hunter spent = new Hunter(hunter.vertex(), hunter.arrows() - 1);
        if (way.from(hunter.room()).equals(lair())) {
            return act(spent, Status.WON, flew, new Event.WumpusSlain());
        }
        return act(
                spent, Status.LOST, flew, new Event.WumpusCame(lair.trailTo(spent.vertex())), new Event.HunterEaten());
    }

    private Turn act(Hunter after, Status outcome, Event... events) {
        return new Turn(new Game(cave, lair, after, visited, actions + 1, outcome), List.of(events));
    }

    private boolean hasDoor(Direction way) {
        return cave.hasDoor(hunter.room(), way);
    }

    private Turn refuseWall(Direction way) {
        return refuse("there is no door to the " + way);
    }

    private Turn refuse(String reason) {
        return new Turn(this, List.of(new Event.Refused(reason)));
    }

    /** Returns the cave, which is the same all game. */
    public Cave cave() {
        return cave;
    }

    /** Returns the hunter. */
    public Hunter hunter() {
        return hunter;
    }

    /** Returns the wumpus. */
    public Wumpus wumpus() {
        return switch (status) {
            case PLAYING, QUIT -> new Wumpus(lair.vertex(), Wumpus.State.HIDDEN);
            case WON -> new Wumpus(lair.vertex(), Wumpus.State.DEAD);
            case LOST -> new Wumpus(hunter.vertex(), Wumpus.State.TRIUMPHANT);
        };
    }

    /** Returns the room that the smell comes from. The wumpus leaves it only after a miss. */
    public Cell lair() {
        return Cave.roomOf(lair.vertex());
    }

    /** Returns whether the game goes on, or how it ended. */
    public Status status() {
        return status;
    }

    /** Returns 1,000 for a win or -1,000 for a death, less one for every move and shot. */
    public int score() {
        int outcome = switch (status) {
            case WON -> WIN;
            case LOST -> DEATH;
            case PLAYING, QUIT -> 0;
        };
        return outcome - actions;
    }

    /** Tells whether the hunter is in a room, or has been. */
    public boolean hasVisited(Cell room) {
        return cave.contains(room) && visited.contains(cave.indexOf(room));
    }

    /** Tells whether a room is at most two doors from the lair. */
    public boolean smells(Cell room) {
        return cave.contains(room) && lair.isSmelledIn(cave.vertexOf(room));
    }
}
