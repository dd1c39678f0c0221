package karst.wumpus.standard;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import karst.wumpus.Direction;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.DoorMask;
import karst.wumpus.cave.Lattice;

/**
 * The hunter's map of a cave with doors, a byte to a room: all that has been seen, and all that any reasoning may read.
 */
final class ExploredMap {
    // The low four bits are a visited room's doors.
    static final int SMELL = 16;
    static final int DRAUGHT = 32;
    static final int RUSTLE = 64;

    private final Lattice lattice;

    /** Every room has a door, so this is 0 just for the places that have not been visited. */
    private final byte[] notes;

    private final List<Integer> smellyRooms = new ArrayList<>();
    private final BitSet roosts = new BitSet();
    private boolean hasMetHazard;

    ExploredMap(Lattice lattice) {
        this.lattice = lattice;
        this.notes = new byte[lattice.places()];
    }

    Lattice lattice() {
        return lattice;
    }

    /** Notes the first visit to a room. */
    void visit(int room, int doors, boolean smell, boolean draught, boolean rustle) {
        notes[room] = (byte) (doors | (smell ? SMELL : 0) | (draught ? DRAUGHT : 0) | (rustle ? RUSTLE : 0));
        hasMetHazard |= draught || rustle;
        if (smell) {
            smellyRooms.add(room);
        }
    }

    /** Notes that bats have carried the hunter out of a room, which so stays unvisited. */
    void meetBatsIn(int room) {
        roosts.set(room);
    }

    /** Tells whether any visited room has a draught or a rustle. */
    boolean hasMetHazard() {
        return hasMetHazard;
    }

    boolean isRoost(int room) {
        return roosts.get(room);
    }

    boolean isVisited(int room) {
        return notes[room] != 0;
    }

    /** Tells whether a room has been visited, and has a sign. */
    boolean has(int room, int sign) {
        return (notes[room] & sign) != 0;
    }

    /** Returns a visited room's doors; of any other, none. */
    List<Direction> doors(int room) {
        return DoorMask.listed(notes[room]);
    }

    /** Returns the rooms behind a visited room's doors; of any other, none. */
    List<Integer> exits(int room) {
        List<Integer> exits = new ArrayList<>(Lattice.WAYS.size());
        for (Direction door : doors(room)) {
            exits.add(lattice.behind(room, door));
        }
        return exits;
    }

    /** Returns the visited rooms that smell, in the order they were found. There are twelve at most. */
    List<Integer> smellyRooms() {
        return smellyRooms;
    }

    /** Returns a visited room that has a door to this one and none of some signs, or {@link Cave#NOWHERE}. */
    int entranceWithout(int signs, int room) {
        return entrance(room, from -> (notes[from] & signs) == 0);
    }

    /** Returns a visited room that has a door to this one and one of some signs, or {@link Cave#NOWHERE}. */
    int entranceWith(int signs, int room) {
        return entrance(room, from -> (notes[from] & signs) != 0);
    }

    /** Returns a visited room that has a door to this one and passes a test, or {@link Cave#NOWHERE}. */
    int entrance(int room, IntPredicate wanted) {
        for (Direction way : Lattice.WAYS) {
            // A number that wraps round the edge of the grid is a room with no door this way.
            int from = lattice.behind(room, way.opposite());
            if (from >= 0 && from < notes.length && DoorMask.has(notes[from], way) && wanted.test(from)) {
                return from;
            }
        }
        return Cave.NOWHERE;
    }
}
