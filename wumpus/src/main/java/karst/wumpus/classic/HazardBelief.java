package karst.wumpus.classic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The belief state about the pits, or the bats: where they can be, as far as counting their warnings tells. They never
 * move.
 */
final class HazardBelief {
    private final String warning;
    private final List<Count> counts = new ArrayList<>();

    /** For each room that is proven free, the room that proves it. */
    private final Map<Integer, Integer> free = new HashMap<>();

    private final Set<Integer> found = new HashSet<>();

    /** So many of a room's exits have this hazard. */
    private record Count(int room, List<Integer> exits, int warnings) {}

    HazardBelief(String warning) {
        this.warning = warning;
    }

    /** Returns a word for what is sensed next door. */
    String warning() {
        return warning;
    }

    /** Notes the first visit to a room, which the hunter has survived. */
    void count(int room, List<Integer> exits, int warnings) {
        free.putIfAbsent(room, room);
        counts.add(new Count(room, exits, warnings));
        settle();
    }

    void findIn(int room) {
        found.add(room);
        settle();
    }

    /** Notes that the hunter has survived a room without seeing it. */
    void ruleOutIn(int room) {
        free.putIfAbsent(room, room);
        settle();
    }

    boolean isFound(int room) {
        return found.contains(room);
    }

    boolean isFree(int room) {
        return free.containsKey(room);
    }

    /** Tells whether a room is free, given how many the cave has: all may be found or sensed elsewhere. */
    boolean isFree(int room, int total) {
        long elsewhere = counts.stream()
                .filter(count -> !count.exits().contains(room))
                .mapToLong(this::unplaced)
                .max()
                .orElse(0);
        return isFree(room) || (!isFound(room) && found.size() + elsewhere >= total);
    }

    /** Returns the room whose warnings prove a free room free. */
    int witnessFor(int room) {
        return free.getOrDefault(room, room);
    }

    /** Returns the worst odds that any one count gives a room. */
    double chanceIn(int room) {
        if (isFree(room) || found.contains(room)) {
            return isFree(room) ? 0 : 1;
        }
        return counts.stream()
                .filter(count -> count.exits().contains(room))
                .mapToDouble(
                        count -> (double) unplaced(count) / unsettled(count).size())
                .max()
                .orElse(0);
    }

    private void settle() {
        int before;
        do {
            before = free.size() + found.size();
            for (Count count : counts) {
                List<Integer> open = unsettled(count);
                if (unplaced(count) == 0) {
                    open.forEach(exit -> free.put(exit, count.room()));
                } else if (unplaced(count) == open.size()) {
                    found.addAll(open);
                }
            }
            counts.removeIf(count -> unsettled(count).isEmpty());
        } while (free.size() + found.size() > before);
    }

    private long unplaced(Count count) {
        return count.warnings() - count.exits().stream().filter(found::contains).count();
    }

    private List<Integer> unsettled(Count count) {
        return count.exits().stream()
                .filter(exit -> !isFree(exit) && !found.contains(exit))
                .toList();
    }
}
