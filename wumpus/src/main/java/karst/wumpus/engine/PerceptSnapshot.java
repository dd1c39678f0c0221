package karst.wumpus.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.maze.Cell;
import karst.wumpus.Direction;
import karst.wumpus.Percept;
import karst.wumpus.Sense;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.Lattice;
import org.jspecify.annotations.Nullable;

/**
 * The implementation of {@link Percept}: a copy that leads back to no game, so that an agent can learn nothing more
 * from it.
 */
final class PerceptSnapshot implements Percept {
    private final String rules;
    private final Status status;
    private final int level;
    private final @Nullable Lattice lattice;
    private final int room;
    private final List<Direction> doors;
    private final List<Integer> exits;
    private final Direction facing;
    private final List<Sense> senses;

    /** The cave, if the rules show it. */
    private final @Nullable GridCave cave;

    private final Map<Cell, Integer> open;
    private final int wumpuses;
    private final int arrows;
    private final int score;
    private final Optional<String> error;

    private PerceptSnapshot(State state) {
        rules = state.rules().name();
        status = state.status();
        level = state.depth() + 1;
        room = state.hunter().room();
        lattice = state.cave() instanceof GridCave grid ? grid.lattice() : null;
        doors = state.cave() instanceof GridCave grid ? grid.doors(room) : List.of();
        exits = lattice == null ? state.cave().exits(room) : List.of();
        facing = state.hunter().facing();
        senses = List.copyOf(state.rules().senses(state));
        cave = state.rules().controls() == Rules.Controls.ROOMS ? state.level().grid() : null;
        open = cave == null ? Map.of() : openRoomsOf(state);
        wumpuses = state.livingWumpuses();
        arrows = state.hunter().arrows();
        score = state.score();
        error = state.error();
    }

    private static Map<Cell, Integer> openRoomsOf(State state) {
        Map<Cell, Integer> numbers = new LinkedHashMap<>();
        state.memory().visited().stream()
                .filter(room -> !state.hasPackWumpusIn(room))
                .forEach(room -> numbers.put(state.level().grid().lattice().cellOf(room), state.numberIn(room)));
        return Collections.unmodifiableMap(numbers);
    }

    static Percept of(State state) {
        return new PerceptSnapshot(state);
    }

    @Override
    public String rules() {
        return rules;
    }

    @Override
    public Status status() {
        return status;
    }

    @Override
    public int level() {
        return level;
    }

    @Override
    public int width() {
        return grid().width();
    }

    @Override
    public int height() {
        return grid().height();
    }

    @Override
    public Cell room() {
        return grid().cellOf(room);
    }

    @Override
    public List<Direction> doors() {
        grid();
        return doors;
    }

    @Override
    public List<Direction> doorsOf(Cell cell) {
        if (cave == null) {
            throw new IllegalStateException("the " + rules + " rules do not show the cave; ask for doors() or exits()");
        }
        int place = cave.lattice().roomAt(cell);
        if (place == Cave.NOWHERE) {
            throw new IllegalArgumentException(cell + " is outside the cave, which is " + cave.lattice());
        }
        return cave.doors(place);
    }

    @Override
    public Map<Cell, Integer> open() {
        return open;
    }

    @Override
    public int wumpuses() {
        return wumpuses;
    }

    @Override
    public Direction facing() {
        grid();
        return facing;
    }

    @Override
    public int roomNumber() {
        requireNumbers();
        return room;
    }

    @Override
    public List<Integer> exits() {
        requireNumbers();
        return exits;
    }

    @Override
    public List<Sense> senses() {
        return senses;
    }

    @Override
    public int arrows() {
        return arrows;
    }

    @Override
    public int score() {
        return score;
    }

    @Override
    public Optional<String> error() {
        return error;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PerceptSnapshot snapshot && facts().equals(snapshot.facts());
    }

    @Override
    public int hashCode() {
        return facts().hashCode();
    }

    /** Enums are there by name, since their own hashes differ from run to run. */
    private List<Object> facts() {
        return List.of(
                rules,
                level,
                String.valueOf(lattice),
                facing.name(),
                error,
                toString(),
                open,
                wumpuses,
                cave == null ? 0 : cave.fingerprint());
    }

    @Override
    public String toString() {
        String where =
                lattice == null ? "room " + room + ", exits " + exits : lattice.nameOf(room) + ", doors " + doors;
        return status + " in " + where + ", senses " + senses + ", arrows " + arrows + ", score " + score;
    }

    private Lattice grid() {
        if (lattice == null) {
            throw new IllegalStateException("the " + rules + " rules have no grid; ask for roomNumber() and exits()");
        }
        return lattice;
    }

    private void requireNumbers() {
        if (lattice != null) {
            throw new IllegalStateException("the " + rules + " rules have no numbers; ask for room() and doors()");
        }
    }
}
