package karst.wumpus.engine;

import java.util.List;
import java.util.Objects;
import karst.wumpus.Command;
import org.jspecify.annotations.Nullable;

/** An immutable list of commands that grows and shrinks at its end, in constant time, and shares the rest. */
public final class History {
    /** The empty list. */
    public static final History NONE = new History(null, Command.QUIT, 0);

    private final @Nullable History earlier;
    private final Command latest;
    private final int size;

    private History(@Nullable History earlier, Command latest, int size) {
        this.earlier = earlier;
        this.latest = latest;
        this.size = size;
    }

    /** Returns this list with one more command. */
    public History then(Command command) {
        return new History(this, command, size + 1);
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
        for (History moves = this; moves.size > index; moves = moves.earlier()) {
            commands[moves.size - index - 1] = moves.latest;
        }
        return List.of(commands);
    }

    Command latest() {
        return latest;
    }

    History earlier() {
        return Objects.requireNonNullElse(earlier, NONE);
    }

    /** Tells whether this list grew from that very one. */
    @SuppressWarnings("ReferenceEquality") // Comparing the commands would cost them all.
    boolean grewFrom(History other) {
        History moves = this;
        while (moves.size > other.size) {
            moves = moves.earlier();
        }
        return moves == other;
    }
}
