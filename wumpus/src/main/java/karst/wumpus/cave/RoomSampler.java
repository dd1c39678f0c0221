package karst.wumpus.cave;

import java.util.stream.IntStream;
import karst.generate.Dice;

/** Samples rooms at random without replacement, until it is restarted. A draw takes constant time. */
public final class RoomSampler {
    /** The first {@link #drawn} have been drawn. */
    private final int[] rooms;

    private final Dice dice;
    private int drawn;

    /** Puts all of a cave's rooms in the hat. */
    public RoomSampler(Cave cave, Dice dice) {
        this.rooms = cave.rooms().toArray();
        this.dice = dice;
    }

    /** Returns the number of rooms, drawn or not. */
    public int size() {
        return rooms.length;
    }

    /** Draws a room. */
    public int next() {
        int slot = drawn + dice.nextInt(rooms.length - drawn);
        int room = rooms[slot];
        rooms[slot] = rooms[drawn];
        rooms[drawn++] = room;
        return room;
    }

    /** Draws so many rooms. */
    public RoomSet next(int count) {
        return count == 0 ? RoomSet.EMPTY : RoomSet.of(IntStream.range(0, count).map(any -> next()));
    }

    /** Puts every room back. */
    public void restart() {
        drawn = 0;
    }
}
