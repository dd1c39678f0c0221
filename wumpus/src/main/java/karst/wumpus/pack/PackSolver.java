package karst.wumpus.pack;

import java.util.ArrayList;
import java.util.List;

/** Proves things about closed rooms: a round at a time from few clues, as a person would, or from all of them. */
final class PackSolver {
    static final int MOST_CLUES = 3;

    private long safe;
    private long wumpuses;

    long safe() {
        return safe;
    }

    long wumpuses() {
        return wumpuses;
    }

    /**
     * Finds the fewest clues that prove anything new, and learns all that so many prove. If three do not, it is empty.
     */
    List<Inference> round(List<Clue> clues) {
        List<Clue> left = new ArrayList<>();
        for (Clue clue : clues) {
            Clue rest = clue.given(safe, wumpuses);
            if (rest.rooms() != 0 && left.stream().noneMatch(other -> other.rooms() == rest.rooms())) {
                left.add(rest);
            }
        }
        List<Inference> found = new ArrayList<>();
        for (int size = 1; size <= MOST_CLUES && found.isEmpty(); size++) {
            combine(left, 0, size, new ArrayList<>(), found);
        }
        for (Inference inference : found) {
            safe |= inference.safe();
            wumpuses |= inference.wumpuses();
        }
        return found;
    }

    private static void combine(List<Clue> clues, int from, int size, List<Clue> chosen, List<Inference> found) {
        if (chosen.size() == size) {
            Inference inference = areLinked(chosen) ? Inference.from(List.copyOf(chosen)) : null;
            if (inference != null && inference.proved() != 0) {
                found.add(inference);
            }
            return;
        }
        for (int index = from; index < clues.size(); index++) {
            chosen.add(clues.get(index));
            combine(clues, index + 1, size, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }

    /** Clues that fall into two groups with no room in common prove no more than the groups do. */
    private static boolean areLinked(List<Clue> clues) {
        int links = 0;
        for (int first = 0; first < clues.size(); first++) {
            for (int second = 0; second < first; second++) {
                links += clues.get(first).overlaps(clues.get(second)) ? 1 : 0;
            }
        }
        return links >= clues.size() - 1;
    }

    /**
     * Tells whether all the clues can be met with some rooms safe and some holding a wumpus. It backtracks over the
     * rooms of the clue that leaves the least choice.
     */
    static boolean canMeet(List<Clue> clues, long safe, long wumpuses) {
        List<Clue> left = new ArrayList<>();
        int tightest = 0;
        for (Clue clue : clues) {
            Clue rest = clue.given(safe, wumpuses);
            if (rest.count() < 0 || rest.count() > rest.size()) {
                return false;
            }
            if (rest.rooms() != 0) {
                tightest = !left.isEmpty() && choiceIn(rest) < choiceIn(left.get(tightest)) ? left.size() : tightest;
                left.add(rest);
            }
        }
        if (left.size() < 2) {
            return true;
        }
        long room = Long.lowestOneBit(left.get(tightest).rooms());
        return canMeet(left, room, 0) || canMeet(left, 0, room);
    }

    private static int choiceIn(Clue clue) {
        return clue.count() == 0 || clue.count() == clue.size() ? 0 : clue.size();
    }
}
