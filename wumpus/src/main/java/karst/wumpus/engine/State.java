package karst.wumpus.engine;

import java.util.List;
import java.util.Optional;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Game;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;

/**
 * The whole state of a game under any rules, as an immutable value. It holds every secret; a front end shows only what
 * {@link #memory} allows.
 *
 * @param rules the rules
 * @param levels every level of the game
 * @param depth the index of the level that is being played
 * @param hunter the hunter
 * @param wumpus this level's wumpus; of a pack, the one that was last met
 * @param memory where the hunter has been in this level
 * @param chance the seed of the next turn that rolls dice
 * @param score the score so far
 * @param status whether the game goes on
 * @param events what happened in the latest turn that was not refused
 * @param error why the latest command was refused, if it was
 */
public record State(
        Rules rules,
        List<Level> levels,
        int depth,
        Hunter hunter,
        Wumpus wumpus,
        HunterMemory memory,
        long chance,
        int score,
        Status status,
        List<Event> events,
        Optional<String> error)
        implements Game {

    /** Returns a game before its first move. */
    public static State opening(Rules rules, List<Level> levels, long chance) {
        return entering(rules, List.copyOf(levels), 0, chance, 0, List.of());
    }

    static State entering(Rules rules, List<Level> levels, int depth, long chance, int score, List<Event> events) {
        Level level = levels.get(depth);
        return new State(
                rules,
                levels,
                depth,
                new Hunter(level.cave(), level.start(), Direction.EAST, level.arrows(), false),
                new Wumpus(level.cave(), level.lair(), true),
                HunterMemory.BLANK.afterOpening(rules.openAtStart(level)),
                chance,
                score,
                Status.PLAYING,
                events,
                Optional.empty());
    }

    @Override
    public State play(Command command) {
        if (isOver()) {
            return refusing("the game is over");
        }
        Turn turn = new Turn(this);
        if (command.verb() == Command.Verb.QUIT) {
            turn.end(Status.QUIT);
        } else {
            rules.play(command, turn);
        }
        return turn.outcome();
    }

    /** Returns this very moment, with the reason why a command was not carried out. */
    public State refusing(String reason) {
        return withError(Optional.of(reason));
    }

    State settled() {
        return error.isEmpty() ? this : withError(Optional.empty());
    }

    private State withError(Optional<String> reason) {
        return new State(rules, levels, depth, hunter, wumpus, memory, chance, score, status, events, reason);
    }

    @Override
    public Percept percept() {
        return PerceptSnapshot.of(this);
    }

    /** A record's own text would give the secrets away. */
    @Override
    public String toString() {
        return percept().toString();
    }

    /** Returns the level that is being played. */
    public Level level() {
        return levels.get(depth);
    }

    /** Returns the cave that is being played. */
    public Cave cave() {
        return level().cave();
    }

    /** Tells whether the game has ended in any way. */
    public boolean isOver() {
        return status != Status.PLAYING;
    }

    /** Tells whether the game has been played to its end, so that its secrets may be shown. */
    public boolean isDecided() {
        return isOver() && status != Status.QUIT;
    }

    /** Tells whether the hunter has stood in a room of this level. */
    public boolean hasVisited(int room) {
        return memory.visited().contains(room);
    }

    /** Tells whether a living wumpus of a pack has its lair in a room. */
    public boolean hasPackWumpusIn(int room) {
        return level().pack().contains(room) && !memory.kills().contains(room);
    }

    /** Returns how many living wumpuses of a pack are one or two doors from a room. */
    public int numberIn(int room) {
        return (int) cave().withinTwoDoors(room).stream()
                .filter(this::hasPackWumpusIn)
                .count();
    }

    /** Returns how many wumpuses of this level are alive. */
    public int livingWumpuses() {
        return level().pack().isEmpty()
                ? (wumpus.isAlive() ? 1 : 0)
                : level().pack().size() - memory.kills().size();
    }

    /** Returns what the hunter remembers sensing in a room, as far as it still holds; once decided, what is so. */
    public List<Sense> knownSensesIn(int room) {
        if (isDecided() || memory.sniffed().contains(room)) {
            return rules.sensesIn(room, this);
        }
        return hasVisited(room)
                ? rules.sensesIn(room, this).stream()
                        .filter(sense -> sense != Sense.SMELL)
                        .toList()
                : List.of();
    }

    /** Returns the room in which the wumpus was before it came for the hunter, if it did, and else its room. */
    public int lair() {
        return first(Event.WumpusCame.class).map(came -> came.trail().get(0)).orElse(wumpus.room());
    }

    /** Returns the latest turn's first event of a kind. */
    public <E extends Event> Optional<E> first(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }
}
