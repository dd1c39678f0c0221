package karst.wumpus.engine;

import java.util.List;
import karst.wumpus.Command;

/**
 * What to do next, and why.
 *
 * @param command the next command
 * @param isSure whether it is proven to do no harm
 * @param reason sentences for a player
 * @param target the room that the hint is about, which may be some steps away
 * @param proof the rooms that the reason rests on
 */
public record Hint(Command command, boolean isSure, String reason, int target, List<Integer> proof) {

    /** Returns this hint with more words in front. */
    public Hint after(String words) {
        return new Hint(command, isSure, words + " " + reason, target, proof);
    }
}
