package karst.wumpus.pack;

import karst.wumpus.cave.Cave;

/**
 * A constraint: so many of some closed rooms hold a wumpus.
 *
 * @param source the open room whose number it is, or {@link Cave#NOWHERE} for the count of the living
 * @param number what that shows
 * @param range the closed rooms that it speaks of
 * @param rooms those of them that are not yet proved to be safe or to hold a wumpus
 * @param count how many of these hold one
 */
record Clue(int source, int number, long range, long rooms, int count) {
    Clue(int source, int number, long range) {
        this(source, number, range, range, number);
    }

    /** Subtracts what has been proved. */
    Clue given(long safe, long wumpuses) {
        return new Clue(source, number, range, rooms & ~safe & ~wumpuses, count - Long.bitCount(rooms & wumpuses));
    }

    boolean overlaps(Clue other) {
        return (rooms & other.rooms) != 0;
    }

    int size() {
        return Long.bitCount(rooms);
    }
}
