package karst.wumpus.engine;

import java.util.List;
import karst.wumpus.Command;
import karst.wumpus.cave.Cave;

/**
 * What to do next, and why.
 *
 * @param command the next command
 * @param isSure whether it is proven to do no harm
 * @param isShot whether the target is to be shot at, and not entered
 * @param reason sentences for a player
 * @param target the room that the hint is about, which may be some steps away; or none, if it holds the answer back
 * @param proof the rooms that the reason rests on
 */
public record Hint(Command command, boolean isSure, boolean isShot, String reason, int target, List<Integer> proof) {
    /** How much a hint gives away. */
    public enum Stage {
        /** The rooms to look at. */
        WHERE,
        /** Also the principle that applies to them. */
        WHY,
        ANSWER
    }

    /** Returns this hint with more words in front. */
    public Hint after(String words) {
        return new Hint(command, isSure, isShot, words + " " + reason, target, proof);
    }

    /** Tells whether it names the move. */
    public boolean isAnswer() {
        return target != Cave.NOWHERE;
    }
}
