package karst.wumpus.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The usual form of an {@link Inference} from two or three clues: some count so many more wumpuses than the others as
 * there are rooms that they count more often. Then each of those rooms holds one, and a room that the others count more
 * often is safe.
 *
 * @param surplus the rooms that the greater side counts more often
 */
record Difference(List<Clue> greater, List<Clue> lesser, long surplus) {
    /** Returns that form, if it proves all that the inference does. */
    static Optional<Difference> of(Inference inference) {
        List<Clue> clues = inference.clues();
        long rooms = clues.stream().mapToLong(Clue::rooms).reduce(0, (some, more) -> some | more);
        for (int side = 1; side < (1 << clues.size()) - 1; side++) {
            List<Clue> greater = new ArrayList<>();
            List<Clue> lesser = new ArrayList<>();
            for (int index = 0; index < clues.size(); index++) {
                (Board.has(side, index) ? greater : lesser).add(clues.get(index));
            }
            long surplus = 0;
            long deficit = 0;
            int most = 0;
            for (int room : Board.roomsOf(rooms)) {
                int weight = timesCounted(room, greater) - timesCounted(room, lesser);
                surplus |= weight > 0 ? 1L << room : 0;
                deficit |= weight < 0 ? 1L << room : 0;
                most += Math.max(0, weight);
            }
            Difference difference = new Difference(greater, lesser, surplus);
            if (difference.size() == most && (inference.proved() & ~surplus & ~deficit) == 0) {
                return Optional.of(difference);
            }
        }
        return Optional.empty();
    }

    /** Returns how many more wumpuses the greater side counts. */
    int size() {
        return greater.stream().mapToInt(Clue::count).sum()
                - lesser.stream().mapToInt(Clue::count).sum();
    }

    private static int timesCounted(int room, List<Clue> clues) {
        return (int)
                clues.stream().filter(clue -> Board.has(clue.rooms(), room)).count();
    }
}
