package karst.wumpus;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import karst.maze.Cell;
import org.jspecify.annotations.Nullable;

/**
 * What the player asks for. Immutable. Each set of rules takes some of these, and refuses the rest at no cost.
 *
 * <table>
 *   <caption>Besides {@link #QUIT}</caption>
 *   <tr><td>standard, descent<td>{@link #move(Direction)}, {@link #shoot(Direction)}
 *   <tr><td>pack<td>{@link #enter}, {@link #shoot(Cell)}
 *   <tr><td>classic<td>{@link #move(int)}, {@link #shoot(List)}
 *   <tr><td>textbook<td>{@link #FORWARD}, {@link #LEFT}, {@link #RIGHT}, {@link #GRAB}, {@link #SHOOT}, {@link #CLIMB}
 * </table>
 */
public final class Command {
    /** Step the way that the hunter faces. */
    public static final Command FORWARD = new Command(Verb.FORWARD, null, List.of());

    /** Turn a quarter to the left. */
    public static final Command LEFT = new Command(Verb.LEFT, null, List.of());

    /** Turn a quarter to the right. */
    public static final Command RIGHT = new Command(Verb.RIGHT, null, List.of());

    /** Pick up the gold. */
    public static final Command GRAB = new Command(Verb.GRAB, null, List.of());

    /** Shoot the way that the hunter faces. */
    public static final Command SHOOT = new Command(Verb.SHOOT, null, List.of());

    /** Climb out, from the room where the game began. */
    public static final Command CLIMB = new Command(Verb.CLIMB, null, List.of());

    /** End the game, neither won nor lost. */
    public static final Command QUIT = new Command(Verb.QUIT, null, List.of());

    private static final Map<Direction, Command> MOVES = eachWay(Verb.MOVE);
    private static final Map<Direction, Command> SHOTS = eachWay(Verb.SHOOT);

    private final Verb verb;
    private final @Nullable Direction way;
    private final List<Integer> rooms;
    private final @Nullable Cell cell;

    /** The first word of a command. */
    public enum Verb {
        /** Has a direction, or one room. */
        MOVE,
        /** Has a direction, some rooms, a cell or none of these. */
        SHOOT,
        /** Of {@link Command#FORWARD}. */
        FORWARD,
        /** Of {@link Command#LEFT}. */
        LEFT,
        /** Of {@link Command#RIGHT}. */
        RIGHT,
        /** Of {@link Command#GRAB}. */
        GRAB,
        /** Of {@link Command#CLIMB}. */
        CLIMB,
        /** Of {@link Command#QUIT}. */
        QUIT,
        /** Has a cell. */
        ENTER
    }

    private Command(Verb verb, @Nullable Direction way, List<Integer> rooms) {
        this(verb, way, rooms, null);
    }

    private Command(Verb verb, @Nullable Direction way, List<Integer> rooms, @Nullable Cell cell) {
        this.cell = cell;
        this.verb = verb;
        this.way = way;
        this.rooms = rooms;
    }

    private static Map<Direction, Command> eachWay(Verb verb) {
        Map<Direction, Command> commands = new EnumMap<>(Direction.class);
        for (Direction way : Direction.values()) {
            commands.put(way, new Command(verb, way, List.of()));
        }
        return commands;
    }

    /** Walk through a door. */
    public static Command move(Direction way) {
        return Objects.requireNonNull(MOVES.get(way), "way");
    }

    /** Walk through the tunnel to a numbered room. */
    public static Command move(int room) {
        return new Command(Verb.MOVE, null, List.of(room));
    }

    /** Shoot into the room behind a door. */
    public static Command shoot(Direction way) {
        return Objects.requireNonNull(SHOTS.get(way), "way");
    }

    /** Shoot a crooked arrow through numbered rooms, in order. */
    public static Command shoot(List<Integer> rooms) {
        return new Command(Verb.SHOOT, null, List.copyOf(rooms));
    }

    /** Open a closed room of a pack's cave. It must have a door to an open one. */
    public static Command enter(Cell room) {
        return new Command(Verb.ENTER, null, List.of(), Objects.requireNonNull(room, "room"));
    }

    /** Shoot into such a room. */
    public static Command shoot(Cell room) {
        return new Command(Verb.SHOOT, null, List.of(), Objects.requireNonNull(room, "room"));
    }

    /** Returns the first word. */
    public Verb verb() {
        return verb;
    }

    /** Returns the direction, if the command names one. */
    public Optional<Direction> way() {
        return Optional.ofNullable(way);
    }

    /** Returns the rooms that the command names, if any. */
    public List<Integer> rooms() {
        return rooms;
    }

    /** Returns the room of a grid, if the command names one. */
    public Optional<Cell> cell() {
        return Optional.ofNullable(cell);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Command command
                && verb == command.verb
                && way == command.way
                && Objects.equals(cell, command.cell)
                && rooms.equals(command.rooms);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the command as it is typed, such as {@code move north}, {@code enter 2,3} or {@code shoot 5 9 12}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(verb.name().toLowerCase(Locale.ROOT));
        way().ifPresent(named -> text.append(' ').append(named));
        rooms.forEach(room -> text.append(' ').append(room));
        cell().ifPresent(room -> text.append(' ').append(room.row()).append(',').append(room.col()));
        return text.toString();
    }
}
