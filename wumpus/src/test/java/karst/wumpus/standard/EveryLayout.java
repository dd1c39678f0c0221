package karst.wumpus.standard;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import karst.wumpus.cave.GridCave;

/** Finds where the wumpus could be by trying every layout of the unseen doors. A set of rooms is the bits of an int. */
final class EveryLayout {
    private EveryLayout() {}

    static List<Integer> candidates(GridCave cave, Set<Integer> visited, Set<Integer> smelling) {
        int width = cave.lattice().width();
        int[] known = new int[cave.places()];
        List<int[]> unseen = new ArrayList<>();
        for (int room = 0; room < known.length; room++) {
            for (int next : new int[] {(room + 1) % width == 0 ? known.length : room + 1, room + width}) {
                if (next < known.length && !visited.contains(room) && !visited.contains(next)) {
                    unseen.add(new int[] {room, next});
                } else if (cave.exits(room).contains(next)) {
                    join(known, room, next);
                }
            }
        }
        int found = lairsIn(known, unseen, 0, bitsOf(visited), bitsOf(visited) & bitsOf(smelling));
        return IntStream.range(0, known.length)
                .filter(room -> (found >> room & 1) != 0)
                .boxed()
                .toList();
    }

    private static int lairsIn(int[] exits, List<int[]> unseen, int decided, int visited, int smelly) {
        if (decided < unseen.size()) {
            int[] opened = exits.clone();
            join(opened, unseen.get(decided)[0], unseen.get(decided)[1]);
            return lairsIn(exits, unseen, decided + 1, visited, smelly)
                    | lairsIn(opened, unseen, decided + 1, visited, smelly);
        }
        int lairs = 0;
        for (int lair = 0; lair < exits.length; lair++) {
            int reach = exits[lair];
            for (int left = exits[lair]; left != 0; left &= left - 1) {
                reach |= exits[Integer.numberOfTrailingZeros(left)];
            }
            lairs |= (reach & visited) == smelly ? 1 << lair : 0;
        }
        return lairs & ~visited;
    }

    private static void join(int[] exits, int room, int next) {
        exits[room] |= 1 << next;
        exits[next] |= 1 << room;
    }

    private static int bitsOf(Set<Integer> rooms) {
        return rooms.stream().mapToInt(room -> 1 << room).sum();
    }
}
