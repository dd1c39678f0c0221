package karst.wumpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.engine.Level;

/** The definition of a fair cave, word for word and with no thought of speed. It shares nothing with the solver. */
public final class PlainFairness {
    private final Level level;
    private final GridCave cave;
    private final Set<Integer> smelling;
    private final Set<Integer> visited = new TreeSet<>();

    /** Stands at the start. */
    public PlainFairness(Level level) {
        this.level = level;
        this.cave = level.grid();
        this.smelling = withinTwoDoors(cave, level.lair());
        visited.add(level.start());
    }

    /** Returns a room, and those one or two doors from it. */
    public static Set<Integer> withinTwoDoors(Cave cave, int room) {
        Set<Integer> near = new HashSet<>(cave.exits(room));
        cave.exits(room).forEach(next -> near.addAll(cave.exits(next)));
        return near;
    }

    /** Returns EASY or HARD, or nothing for a level that is not fair. */
    public Optional<Difficulty> verdict() {
        visitWhile(this::isCleared);
        boolean easy = frontier().stream().filter(room -> !isCleared(room)).count() == 1;
        visitWhile(room -> !isCandidate(room));
        List<Integer> candidates = candidates();
        if (!isConnected() || candidates.size() != 1 || !frontier().containsAll(candidates)) {
            return Optional.empty();
        }
        assertThat(candidates).containsExactly(level.lair());
        return Optional.of(easy ? Difficulty.EASY : Difficulty.HARD);
    }

    /** Returns the candidates as things stand. */
    public List<Integer> candidates() {
        return IntStream.range(0, cave.places())
                .filter(this::isCandidate)
                .boxed()
                .toList();
    }

    /** Returns the rooms entered so far. */
    public Set<Integer> visited() {
        return visited;
    }

    private void visitWhile(Predicate<Integer> hasNoWumpus) {
        List<Integer> safe;
        do {
            safe = frontier().stream()
                    .filter(hasNoWumpus)
                    .filter(room -> isFreeOf(level.pits(), room) && isFreeOf(level.bats(), room))
                    .toList();
        } while (visited.addAll(safe));
    }

    private boolean isFreeOf(RoomSet hazards, int room) {
        return cave.exits(room).stream()
                .anyMatch(next ->
                        visited.contains(next) && cave.exits(next).stream().noneMatch(hazards::contains));
    }

    private Set<Integer> frontier() {
        Set<Integer> frontier = new TreeSet<>();
        visited.forEach(room -> frontier.addAll(cave.exits(room)));
        frontier.removeAll(visited);
        return frontier;
    }

    private List<Integer> knownExits(int room) {
        return cave.exits(room).stream()
                .filter(next -> visited.contains(room) || visited.contains(next))
                .toList();
    }

    private boolean hasDoorToClean(int room) {
        return cave.exits(room).stream().anyMatch(next -> visited.contains(next) && !smelling.contains(next));
    }

    private boolean isCleared(int room) {
        return hasDoorToClean(room) || knownExits(room).stream().anyMatch(this::hasDoorToClean);
    }

    private boolean link(int from, int to) {
        int width = cave.lattice().width();
        boolean neighbours = Math.abs(from / width - to / width) + Math.abs(from % width - to % width) == 1;
        return neighbours && (visited.contains(from) ? cave.exits(from).contains(to) : !hasDoorToClean(from));
    }

    private boolean isCandidate(int room) {
        return !visited.contains(room)
                && !isCleared(room)
                && smelling.stream()
                        .filter(visited::contains)
                        .allMatch(smelly -> link(smelly, room)
                                || cave.exits(smelly).stream().anyMatch(between -> link(between, room)));
    }

    private boolean isConnected() {
        Set<Integer> reached = new HashSet<>(List.of(level.start()));
        Deque<Integer> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            cave.exits(waiting.pop()).stream().filter(reached::add).forEach(waiting::push);
        }
        return reached.size() == cave.rooms().count();
    }
}
