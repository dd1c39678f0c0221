package karst.wumpus.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.wumpus.Command;
import karst.wumpus.Game;
import karst.wumpus.Percept;
import karst.wumpus.Status;

/**
 * The oracle: it sees only percepts, and proves things by trying every way to place wumpuses. It shares nothing with
 * the solver.
 */
final class BruteForce {
    /** So many of these rooms hold a wumpus. */
    record Count(Set<Cell> rooms, int wumpuses) {}

    private BruteForce() {}

    /**
     * Plays a game to its end without a guess, and returns how many clues each round took. It is empty if three are
     * ever too few.
     */
    static List<Integer> rounds(Game opening) {
        List<Integer> rounds = new ArrayList<>();
        Map<Cell, Boolean> known = new HashMap<>();
        for (Game game = opening; game.status() == Status.PLAYING; ) {
            Percept percept = game.percept();
            Cell proved = inReach(percept).stream()
                    .filter(known::containsKey)
                    .findFirst()
                    .orElse(null);
            if (proved != null) {
                game = game.play(known.get(proved) ? Command.shoot(proved) : Command.enter(proved));
                rounds = game.status() == Status.LOST ? new ArrayList<>() : rounds;
                continue;
            }
            List<Count> clues = cluesOf(percept, known);
            int before = known.size();
            int size = 0;
            while (known.size() == before) {
                if (++size > 3) {
                    return List.of();
                }
                subsets(clues, size).forEach(some -> known.putAll(provedBy(some)));
            }
            rounds.add(size);
        }
        return rounds;
    }

    static Set<Cell> near(Cell room, Percept percept) {
        Set<Cell> rooms = new LinkedHashSet<>();
        percept.doorsOf(room).forEach(door -> {
            rooms.add(door.from(room));
            percept.doorsOf(door.from(room)).forEach(second -> rooms.add(second.from(door.from(room))));
        });
        rooms.remove(room);
        return rooms;
    }

    static List<Cell> inReach(Percept percept) {
        return closed(percept).stream()
                .filter(room -> percept.doorsOf(room).stream()
                        .anyMatch(door -> percept.open().containsKey(door.from(room))))
                .toList();
    }

    /** The count of the living comes last. */
    static List<Count> cluesOf(Percept percept, Map<Cell, Boolean> known) {
        List<Count> clues = new ArrayList<>();
        percept.open().forEach((room, number) -> clues.add(less(near(room, percept), number, percept, known)));
        clues.add(less(new LinkedHashSet<>(closed(percept)), percept.wumpuses(), percept, known));
        clues.removeIf(clue -> clue.rooms().isEmpty());
        return clues;
    }

    /** Returns for each room that some clues decide whether it holds a wumpus. */
    static Map<Cell, Boolean> provedBy(List<Count> clues) {
        Set<Cell> rooms = new LinkedHashSet<>();
        clues.forEach(clue -> rooms.addAll(clue.rooms()));
        Map<Cell, Boolean> proved = new HashMap<>();
        for (Cell room : rooms) {
            for (boolean holds : List.of(true, false)) {
                if (!isPossible(with(clues, room, holds))) {
                    proved.put(room, !holds);
                }
            }
        }
        return proved;
    }

    private static boolean isPossible(List<Count> clues) {
        if (clues.stream()
                .anyMatch(clue ->
                        clue.wumpuses() < 0 || clue.wumpuses() > clue.rooms().size())) {
            return false;
        }
        List<Count> open =
                clues.stream().filter(clue -> !clue.rooms().isEmpty()).toList();
        if (open.size() < 2) {
            return true;
        }
        Cell room = open.get(0).rooms().iterator().next();
        return isPossible(with(open, room, false)) || isPossible(with(open, room, true));
    }

    private static List<Count> with(List<Count> clues, Cell room, boolean holds) {
        return clues.stream()
                .map(clue -> {
                    if (!clue.rooms().contains(room)) {
                        return clue;
                    }
                    Set<Cell> others = new LinkedHashSet<>(clue.rooms());
                    others.remove(room);
                    return new Count(others, clue.wumpuses() - (holds ? 1 : 0));
                })
                .toList();
    }

    private static Count less(Set<Cell> rooms, int number, Percept percept, Map<Cell, Boolean> known) {
        rooms.removeIf(percept.open()::containsKey);
        long found =
                rooms.stream().filter(room -> known.getOrDefault(room, false)).count();
        rooms.removeIf(known::containsKey);
        return new Count(rooms, number - (int) found);
    }

    private static List<Cell> closed(Percept percept) {
        return IntStream.range(0, percept.width() * percept.height())
                .mapToObj(index -> new Cell(index / percept.width(), index % percept.width()))
                .filter(room -> !percept.open().containsKey(room))
                .toList();
    }

    private static List<List<Count>> subsets(List<Count> clues, int size) {
        List<List<Count>> all = new ArrayList<>(size == 0 ? List.of(List.of()) : List.of());
        for (int last = 0; last < clues.size() && size > 0; last++) {
            for (List<Count> earlier : subsets(clues.subList(0, last), size - 1)) {
                List<Count> longer = new ArrayList<>(earlier);
                longer.add(clues.get(last));
                all.add(longer);
            }
        }
        return all;
    }
}
