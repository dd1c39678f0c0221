package karst.wumpus.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.RoomSet;

/** A pack's cave as bit masks: a set of rooms is a {@code long}, with a bit for each. Immutable. */
final class Board {
    static final int MOST_PLACES = Long.SIZE;

    final GridCave cave;

    // For each room, those that are one door away, and those that are one or two.
    private final long[] exits;
    private final long[] ranges;

    private final long all;

    Board(GridCave cave) {
        this.cave = cave;
        this.exits = new long[cave.places()];
        this.ranges = new long[cave.places()];
        long rooms = 0;
        for (int room = 0; room < exits.length; room++) {
            for (int exit : cave.exits(room)) {
                exits[room] |= 1L << exit;
            }
            rooms |= exits[room];
        }
        this.all = rooms;
        for (int room = 0; room < exits.length; room++) {
            ranges[room] = (exits[room] | beside(exits[room])) & ~(1L << room);
        }
    }

    static long maskOf(RoomSet rooms) {
        return rooms.stream().mapToLong(room -> 1L << room).sum();
    }

    /** Lists a set in rising order. */
    static List<Integer> roomsOf(long mask) {
        List<Integer> rooms = new ArrayList<>();
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            rooms.add(Long.numberOfTrailingZeros(rest));
        }
        return rooms;
    }

    static boolean has(long mask, int room) {
        return (mask >>> room & 1) != 0;
    }

    int numberIn(int room, long wumpuses) {
        return Long.bitCount(ranges[room] & wumpuses);
    }

    /** Returns the closed rooms that have a door to an open one, which are those that a move can be about. */
    long frontierOf(long open) {
        return beside(open) & ~open;
    }

    /** Returns the open rooms after one more round of zeros has opened what lies in their ranges. */
    long openedByZeros(long open, long wumpuses) {
        long after = open;
        for (long rest = open; rest != 0; rest &= rest - 1) {
            long range = ranges[Long.numberOfTrailingZeros(rest)];
            after |= (range & wumpuses) == 0 ? range : 0;
        }
        return after;
    }

    /** Returns the open rooms once no zero opens any more. */
    long flooded(long open, long wumpuses) {
        long before = 0;
        long after = open;
        while (after != before) {
            before = after;
            after = openedByZeros(before, wumpuses);
        }
        return after;
    }

    /** Returns what the open rooms' numbers say of the closed ones, and then what the count of the living does. */
    List<Clue> cluesOf(long open, IntUnaryOperator numbers, int living) {
        List<Clue> clues = new ArrayList<>();
        for (int room : roomsOf(open)) {
            if ((ranges[room] & ~open) != 0) {
                clues.add(new Clue(room, numbers.applyAsInt(room), ranges[room] & ~open));
            }
        }
        clues.add(new Clue(Cave.NOWHERE, living, all & ~open));
        return clues;
    }

    private long beside(long rooms) {
        long next = 0;
        for (long rest = rooms; rest != 0; rest &= rest - 1) {
            next |= exits[Long.numberOfTrailingZeros(rest)];
        }
        return next;
    }
}
