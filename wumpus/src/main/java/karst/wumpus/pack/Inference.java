package karst.wumpus.pack;

import java.util.List;

/**
 * What up to three clues prove together.
 *
 * @param safe the rooms that hold no wumpus, in every way of meeting the clues
 * @param wumpuses those that hold one
 */
record Inference(List<Clue> clues, long safe, long wumpuses) {
    /**
     * Works that out. The clues part their rooms into the regions of a Venn diagram, within which rooms are alike; so
     * it tries each count of wumpuses for each region.
     */
    static Inference from(List<Clue> clues) {
        Venn venn = new Venn(clues);
        venn.fill(venn.regions.length - 1, 0, 0);
        return new Inference(clues, venn.all & ~venn.mayHold, venn.all & ~venn.mayLack);
    }

    long proved() {
        return safe | wumpuses;
    }

    private static final class Venn {
        /** For each subset of the clues, the rooms that just those speak of. */
        final long[] regions;

        /** For each clue, the wumpuses that are still to be placed. */
        final int[] needs;

        long all;
        long mayHold;
        long mayLack;

        Venn(List<Clue> clues) {
            regions = new long[1 << clues.size()];
            needs = new int[clues.size()];
            for (int clue = 0; clue < needs.length; clue++) {
                needs[clue] = clues.get(clue).count();
                all |= clues.get(clue).rooms();
            }
            for (int subset = 1; subset < regions.length; subset++) {
                regions[subset] = all;
                for (int clue = 0; clue < needs.length; clue++) {
                    regions[subset] &= Board.has(subset, clue)
                            ? clues.get(clue).rooms()
                            : ~clues.get(clue).rooms();
                }
            }
        }

        /** Goes from the highest subset down, so the region of one clue alone comes last, and takes what that needs. */
        void fill(int subset, long holding, long lacking) {
            if (subset == 0) {
                mayHold |= holding;
                mayLack |= lacking;
                return;
            }
            long region = regions[subset];
            int size = Long.bitCount(region);
            int most = size;
            for (int clue = 0; clue < needs.length; clue++) {
                most = Board.has(subset, clue) ? Math.min(most, needs[clue]) : most;
            }
            int least = Integer.bitCount(subset) == 1 ? needs[Integer.numberOfTrailingZeros(subset)] : 0;
            for (int count = least; count <= most; count++) {
                place(subset, count);
                fill(subset - 1, holding | (count > 0 ? region : 0), lacking | (count < size ? region : 0));
                place(subset, -count);
            }
        }

        private void place(int subset, int count) {
            for (int clue = 0; clue < needs.length; clue++) {
                needs[clue] -= Board.has(subset, clue) ? count : 0;
            }
        }
    }
}
