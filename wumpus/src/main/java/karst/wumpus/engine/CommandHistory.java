package karst.wumpus.engine;

import java.util.List;
import java.util.Objects;
import karst.wumpus.Command;
import org.jspecify.annotations.Nullable;

/**
 * A persistent stack of commands: it is immutable, and grows and shrinks at its end in constant time by sharing the
 * rest.
 */
public final class CommandHistory {
    /** The empty list. */
    public static final CommandHistory NONE = new CommandHistory(null, Command.QUIT, 0);

    private final @Nullable CommandHistory earlier;
    private final Command latest;
    private final int size;

    private CommandHistory(@Nullable CommandHistory earlier, Command latest, int size) {
        this.earlier = earlier;
        this.latest = latest;
        this.size = size;
    }

    /** Returns this list with one more command. */
    public CommandHistory then(Command command) {
        return new CommandHistory(this, command, size + 1);
    }

    /** Returns the number of commands. */
    public int size() {
        return size;
    }

    /** Tells whether there are none. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Returns the commands from an index on, oldest first. It costs only those. */
    public List<Command> since(int index) {
        Command[] commands = new Command[size - index];
        for (CommandHistory moves = this; moves.size > index; moves = moves.earlier()) {
            commands[moves.size - index - 1] = moves.latest;
        }
        return List.of(commands);
    }

    Command latest() {
        return latest;
    }

    CommandHistory earlier() {
        return Objects.requireNonNullElse(earlier, NONE);
    }

    /** Tells whether this list grew from that very one. */
    @SuppressWarnings("ReferenceEquality") // Comparing the commands would cost them all.
    boolean grewFrom(CommandHistory other) {
        CommandHistory moves = this;
        while (moves.size > other.size) {
            moves = moves.earlier();
        }
        return moves == other;
    }
}
