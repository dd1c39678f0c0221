package karst.wumpus.standard;

import java.util.ArrayList;
import java.util.List;
import karst.text.Texts;
import karst.wumpus.Difficulty;

/**
 * The requirements that a {@link FairLevelGenerator} must meet.
 *
 * @param pits how many rooms have a pit
 * @param bats how many have bats
 * @param difficulty how deep the reasoning must go
 * @param apart how far the wumpus must be from the start, in Manhattan distance
 */
record LevelSpec(int pits, int bats, Difficulty difficulty, int apart) {

    /** Tells whether a level will do that a {@link NoGuessSolver} has found easy or hard. */
    boolean accepts(Difficulty found) {
        return difficulty == Difficulty.NORMAL || difficulty == found;
    }

    /** Returns text such as {@code hard cave of 8x6 rooms with 2 pits}. */
    String describe(String where) {
        List<String> hazards = new ArrayList<>();
        if (pits > 0) {
            hazards.add(Texts.counted(pits, "pit"));
        }
        if (bats > 0) {
            hazards.add("bats in " + Texts.counted(bats, "room"));
        }
        return (difficulty == Difficulty.NORMAL ? "fair" : difficulty) + " game " + where
                + (hazards.isEmpty() ? "" : " with " + Texts.listed(hazards, "and"));
    }
}
