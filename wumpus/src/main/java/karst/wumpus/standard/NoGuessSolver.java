package karst.wumpus.standard;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import karst.wumpus.Difficulty;
import karst.wumpus.Direction;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Level;

/**
 * Plays a level without ever guessing, to learn whether that wins. It enters every room that {@link Deductions} proves
 * safe. A visit can only rule suspects out, so the order makes no difference. Time is linear in the rooms entered.
 */
final class NoGuessSolver {
    private static final int PLACES_CLEARED_PER_WORK = 256;

    private final Level level;
    private final GridCave cave;
    private final int reach;
    private final Set<Integer> smelly;
    private final ExploredMap explored;
    private final Deductions deductions;

    /** Rooms behind a known door that have yet to be looked at. */
    private final Deque<Integer> waiting = new ArrayDeque<>();

    private int entered;
    private boolean oneSmellTells;

    NoGuessSolver(Level level) {
        this(level, Integer.MAX_VALUE);
    }

    /** Makes a solver that enters no room further from the lair than this, in Manhattan distance. */
    NoGuessSolver(Level level, int reach) {
        this.reach = reach;
        this.level = level;
        this.cave = level.grid();
        this.explored = new ExploredMap(cave.lattice());
        this.deductions = new Deductions(explored);
        this.smelly = new HashSet<>(cave.exits(level.lair()));
        cave.exits(level.lair()).forEach(next -> smelly.addAll(cave.exits(next)));
    }

    /** Returns EASY or HARD, or nothing if the level is not fair. */
    Optional<Difficulty> verdict() {
        if (smelly.contains(level.start())) {
            return Optional.empty();
        }
        enter(level.start());
        explore(deductions::isNearCleanRoom);
        long doubtful =
                besideSmell().filter(room -> !deductions.isNearCleanRoom(room)).count();
        boolean easy = doubtful == 1 && deductions.provenLair() != Cave.NOWHERE;
        oneSmellTells = explored.smellyRooms().stream()
                .anyMatch(room -> deductions.sourcesOf(room).stream()
                                .filter(deductions::isOpenToSuspicion)
                                .count()
                        == 1);
        explore(room -> !deductions.mayHoldWumpus(room));
        if (deductions.provenLair() == Cave.NOWHERE) {
            return Optional.empty();
        }
        return Optional.of(easy ? Difficulty.EASY : Difficulty.HARD);
    }

    /**
     * Tells, after the verdict, whether a single smell can give the lair away. That may be so even in a hard level, as
     * when the room before the lair has just one more door.
     */
    boolean oneSmellTells() {
        return oneSmellTells;
    }

    /** Returns the effort so far, in rooms entered. */
    long work() {
        return (long) entered + cave.places() / PLACES_CLEARED_PER_WORK;
    }

    /**
     * A room that is turned down for a hazard waits for a visit next door; one beside a smell, for any visit at all.
     */
    private void explore(IntPredicate isFreeOfWumpus) {
        int before;
        do {
            before = entered;
            besideSmell().forEach(waiting::push);
            while (!waiting.isEmpty()) {
                int room = waiting.pop();
                if (!explored.isVisited(room) && isFreeOfWumpus.test(room) && deductions.isFreeOfHazards(room)) {
                    enter(room);
                }
            }
        } while (entered > before);
    }

    private Stream<Integer> besideSmell() {
        return explored.smellyRooms().stream()
                .flatMap(room -> cave.exits(room).stream())
                .filter(room -> !explored.isVisited(room))
                .filter(new HashSet<>()::add);
    }

    private void enter(int room) {
        entered++;
        explored.visit(
                room,
                cave.doorsOf(room),
                cave.lattice().distance(room, level.lair()) <= DoorRules.REACH_OF_SMELL && smelly.contains(room),
                level.countBeside(room, level.pits()) > 0,
                level.countBeside(room, level.bats()) > 0);
        for (Direction door : cave.doors(room)) {
            int next = cave.lattice().behind(room, door);
            if (!explored.isVisited(next) && cave.lattice().distance(next, level.lair()) <= reach) {
                waiting.push(next);
            }
        }
    }
}
