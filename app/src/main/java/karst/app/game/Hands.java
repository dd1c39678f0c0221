package karst.app.game;

import java.util.List;
import java.util.Optional;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.State;

/**
 * What the keys and clicks have begun, and the game has yet to hear of.
 *
 * @param armed whether the bow is drawn
 * @param aim the rooms that a crooked arrow is to fly through, so far
 * @param typed the digits of a room's number, so far
 * @param pointer the place on a grid that the arrow keys point at, or {@link Cave#NOWHERE} while they walk
 */
public record Hands(boolean armed, List<Integer> aim, String typed, int pointer) {
    /** Nothing begun. */
    public static final Hands FREE = new Hands(false, List.of(), "", Cave.NOWHERE);

    static final Hands ARMED = new Hands(true, List.of(), "", Cave.NOWHERE);

    /**
     * What a key or a click comes to.
     *
     * @param hands the hands afterwards
     * @param deed what the game should hear of, if anything
     */
    record Gesture(Hands hands, Optional<Input> deed) {}

    /** Returns the place that is pointed at or whose number is typed, which need not be a room; or else none. */
    public int chosen() {
        return typed.isEmpty() ? pointer : Integer.parseInt(typed);
    }

    Hands typing(String digits) {
        return new Hands(armed, aim, digits, pointer);
    }

    Gesture only() {
        return new Gesture(this, Optional.empty());
    }

    Gesture doing(Input deed) {
        return new Gesture(this, Optional.of(deed));
    }

    Gesture togglingBow(State state) {
        if (armed) {
            return FREE.only();
        }
        return state.hunter().arrows() > 0 ? ARMED.only() : doing(new Input.Refused("you have no arrow left"));
    }
}
