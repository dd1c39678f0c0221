package karst.wumpus.standard;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.wumpus.cave.Cave;

/**
 * What follows about one room from the numbers of pits and bats, and from no room having two dangers. It supposes the
 * opposite, and looks for a way to explain the warnings. Where it gives up, it takes it that there is one, so it never
 * proves too much.
 */
final class HazardCounts {
    private static final int MOST_WARNINGS = 64;
    private static final int MOST_STEPS = 100_000;

    private final ExploredMap explored;
    private final Deductions deductions;
    private final int room;
    private final List<Warning> warnings = new ArrayList<>();

    /** The rooms that are known or supposed to hold a danger, each with the sign that it gives. */
    private final Map<Integer, Integer> dangers = new HashMap<>();

    /** For each sign, how many of its causes are still to be placed. */
    private final Map<Integer, Integer> unplaced = new HashMap<>();

    private int steps;

    /** A draught or a rustle in a visited room. */
    private record Warning(int room, int sign) {}

    HazardCounts(ExploredMap explored, Deductions deductions, int room, int pits, int bats) {
        this.explored = explored;
        this.deductions = deductions;
        this.room = room;
        unplaced.put(ExploredMap.DRAUGHT, pits);
        unplaced.put(ExploredMap.RUSTLE, bats);
        for (int place = 0; place < explored.lattice().places(); place++) {
            if (explored.isRoost(place)) {
                dangers.put(place, ExploredMap.RUSTLE);
                unplaced.merge(ExploredMap.RUSTLE, -1, Integer::sum);
            }
            if (explored.has(place, ExploredMap.DRAUGHT)) {
                warnings.add(new Warning(place, ExploredMap.DRAUGHT));
            }
            if (explored.has(place, ExploredMap.RUSTLE)) {
                warnings.add(new Warning(place, ExploredMap.RUSTLE));
            }
        }
        warnings.sort(Comparator.comparingInt(warning -> explored.lattice().distance(room, warning.room())));
    }

    boolean provesLair() {
        return lairs().equals(List.of(room));
    }

    boolean provesSafe() {
        if (explored.isRoost(room)) {
            return false;
        }
        for (int lair : lairs()) {
            dangers.put(lair, ExploredMap.SMELL);
            boolean mayHarm =
                    lair == room || fitsWith(room, ExploredMap.DRAUGHT, 0) || fitsWith(room, ExploredMap.RUSTLE, 0);
            dangers.remove(lair);
            if (mayHarm) {
                return false;
            }
        }
        return true;
    }

    /** Returns the suspects that no pit or bats need; or, before any smell, just {@link Cave#NOWHERE}. */
    private List<Integer> lairs() {
        if (explored.smellyRooms().isEmpty()) {
            return List.of(Cave.NOWHERE);
        }
        List<Integer> lairs = new ArrayList<>();
        for (int suspect : deductions.suspects()) {
            dangers.put(suspect, ExploredMap.SMELL);
            if (fits(0)) {
                lairs.add(suspect);
            }
            dangers.remove(suspect);
        }
        return lairs;
    }

    /** Tells whether the warnings from some index on can be explained. */
    private boolean fits(int index) {
        if (index == Math.min(warnings.size(), MOST_WARNINGS) || ++steps > MOST_STEPS) {
            return true;
        }
        Warning warning = warnings.get(index);
        List<Integer> exits = explored.exits(warning.room());
        return exits.stream().anyMatch(exit -> dangers.getOrDefault(exit, 0) == warning.sign())
                ? fits(index + 1)
                : exits.stream().anyMatch(exit -> fitsWith(exit, warning.sign(), index + 1));
    }

    /** Tells whether they can with one more danger in a place. */
    private boolean fitsWith(int place, int sign, int index) {
        if (unplaced.getOrDefault(sign, 0) <= 0
                || explored.isVisited(place)
                || dangers.containsKey(place)
                || explored.entranceWithout(sign, place) != Cave.NOWHERE) {
            return false;
        }
        dangers.put(place, sign);
        unplaced.merge(sign, -1, Integer::sum);
        boolean fits = fits(index);
        unplaced.merge(sign, 1, Integer::sum);
        dangers.remove(place);
        return fits;
    }
}
