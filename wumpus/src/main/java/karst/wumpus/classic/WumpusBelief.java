package karst.wumpus.classic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import karst.wumpus.cave.Cave;

/** The belief state about the wumpus: where it can be, as far as the smells since it last woke tell. */
final class WumpusBelief {
    private final Set<Integer> sniffed = new HashSet<>();

    /** For each room that is proven free, the room that proves it. */
    private final Map<Integer, Integer> free = new HashMap<>();

    private final List<Integer> smelly = new ArrayList<>();

    /** Empty until it has been smelled. */
    private final SortedSet<Integer> suspects = new TreeSet<>();

    /** Notes whether a room smells, and tells whether that is news. */
    boolean sniff(int room, List<Integer> exits, boolean smells) {
        if (!sniffed.add(room)) {
            return false;
        }
        free.put(room, room);
        if (!smells) {
            exits.forEach(exit -> free.putIfAbsent(exit, room));
        } else if (smelly.isEmpty()) {
            suspects.addAll(exits);
        } else {
            suspects.retainAll(exits);
        }
        if (smells) {
            smelly.add(room);
        }
        suspects.removeAll(free.keySet());
        return true;
    }

    boolean isSniffed(int room) {
        return sniffed.contains(room);
    }

    boolean isFree(int room) {
        return free.containsKey(room) || (!suspects.isEmpty() && !suspects.contains(room));
    }

    /** Returns a room without smell that has a tunnel to this one, or {@link Cave#NOWHERE}. */
    int witnessFor(int room) {
        return free.getOrDefault(room, Cave.NOWHERE);
    }

    List<Integer> smellyRooms() {
        return smelly;
    }

    List<Integer> suspects() {
        return List.copyOf(suspects);
    }
}
