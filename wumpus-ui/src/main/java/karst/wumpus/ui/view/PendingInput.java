package karst.wumpus.ui.view;

import java.util.List;
import karst.wumpus.cave.Cave;

/**
 * A command that keys and clicks have begun, and that has not been played yet.
 *
 * @param armed whether the bow is drawn
 * @param aim the rooms that a crooked arrow is to fly through, so far
 * @param typed the digits of a room's number, so far
 * @param pointer the place on a grid that the arrow keys point at, or {@link Cave#NOWHERE} while they walk
 */
public record PendingInput(boolean armed, List<Integer> aim, String typed, int pointer) {
    /** Nothing begun. */
    public static final PendingInput NONE = new PendingInput(false, List.of(), "", Cave.NOWHERE);

    /** Returns a drawn bow that is aimed through some rooms, or through none yet. */
    public static PendingInput aiming(List<Integer> aim) {
        return new PendingInput(true, aim, "", Cave.NOWHERE);
    }

    /** Returns a pointer at a place on a grid. */
    public static PendingInput pointingAt(int place) {
        return new PendingInput(false, List.of(), "", place);
    }

    /** Returns this with other digits. */
    public PendingInput typing(String digits) {
        return new PendingInput(armed, aim, digits, pointer);
    }

    /** Tells whether nothing is begun. */
    public boolean isEmpty() {
        return equals(NONE);
    }

    /** Tells whether the arrow keys move a pointer, and not the hunter. */
    public boolean isPointing() {
        return pointer != Cave.NOWHERE;
    }

    /** Returns the place that is pointed at or whose number is typed, which need not be a room; or else none. */
    public int chosen() {
        return typed.isEmpty() ? pointer : Integer.parseInt(typed);
    }
}
