package karst.wumpus.standard;

import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.Lattice;

/**
 * The inference rules that tell where the wumpus could be, under some layout of the doors that have not been seen. A
 * <em>clean</em> room is a visited one that does not smell.
 *
 * <ol>
 *   <li>The wumpus is not within two known doors of a clean room.
 *   <li>It must explain every smell, by a way of at most two doors. The first is known. The second is known, or lies
 *       between two unvisited neighbours and so might exist.
 *   <li>But that way cannot lead through a room with a door to a clean one, which would then smell.
 * </ol>
 *
 * <p>The three are complete as well as sound: unseen doors matter only where they touch the suspect, and opening all
 * that rule 3 allows is the layout that suits it best. Every question takes constant time.
 */
final class Deductions {
    private final ExploredMap explored;
    private final Lattice lattice;

    Deductions(ExploredMap explored) {
        this.explored = explored;
        this.lattice = explored.lattice();
    }

    /** Rule 1: returns a clean room within two known doors of an unvisited one, or {@link Cave#NOWHERE}. */
    int cleanRoomNear(int room) {
        int nextDoor = cleanRoomBeside(room);
        if (nextDoor != Cave.NOWHERE) {
            return nextDoor;
        }
        int between = explored.entrance(room, from -> cleanRoomBeside(from) != Cave.NOWHERE);
        return between == Cave.NOWHERE ? Cave.NOWHERE : cleanRoomBeside(between);
    }

    /** Returns a clean room with a door to this one, or {@link Cave#NOWHERE}. */
    int cleanRoomBeside(int room) {
        return explored.entranceWithout(ExploredMap.SMELL, room);
    }

    boolean isNearCleanRoom(int room) {
        return cleanRoomNear(room) != Cave.NOWHERE;
    }

    /** Rules 2 and 3: tells whether a wumpus in an unvisited room could be smelled in a visited one. */
    boolean explains(int suspect, int smelly) {
        for (int between : explored.exits(smelly)) {
            if (between == suspect || mayHaveDoor(between, suspect)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayHaveDoor(int between, int suspect) {
        return explored.isVisited(between)
                ? explored.exits(between).contains(suspect)
                : lattice.distance(between, suspect) == 1 && cleanRoomBeside(between) == Cave.NOWHERE;
    }

    /** Tells whether nothing rules a room out as the lair. */
    boolean mayHoldWumpus(int room) {
        return isOpenToSuspicion(room) && explored.smellyRooms().stream().allMatch(smelly -> explains(room, smelly));
    }

    /** Tells whether a room is still a suspect before any smell is considered. */
    boolean isOpenToSuspicion(int room) {
        return !explored.isVisited(room) && !explored.isRoost(room) && !isNearCleanRoom(room);
    }

    /** Returns the rooms that one smell could come from, whatever else is known of them. */
    List<Integer> sourcesOf(int smelly) {
        return explored.exits(smelly).stream()
                .flatMap(between -> Stream.concat(Stream.of(between), lattice.around(between).stream()))
                .filter(new HashSet<>()::add)
                .filter(room -> !explored.isVisited(room) && explains(room, smelly))
                .toList();
    }

    /** Returns the rooms that may hold the wumpus, once it has been smelled; before that, none. */
    List<Integer> suspects() {
        return explored.smellyRooms().isEmpty()
                ? List.of()
                : sourcesOf(explored.smellyRooms().get(0)).stream()
                        .filter(this::mayHoldWumpus)
                        .toList();
    }

    /** Returns the only suspect if it lies behind a known door, or else {@link Cave#NOWHERE}. */
    int provenLair() {
        List<Integer> suspects = suspects();
        boolean inRange = suspects.size() == 1 && explored.entrance(suspects.get(0), any -> true) != Cave.NOWHERE;
        return inRange ? suspects.get(0) : Cave.NOWHERE;
    }

    /** Tells whether a room has a door to a visited one without a draught. */
    boolean isFreeOfPit(int room) {
        return explored.isRoost(room) || explored.entranceWithout(ExploredMap.DRAUGHT, room) != Cave.NOWHERE;
    }

    /** Tells whether a room is proven to have neither a pit nor bats. */
    boolean isFreeOfHazards(int room) {
        return isFreeOfPit(room) && explored.entranceWithout(ExploredMap.RUSTLE, room) != Cave.NOWHERE;
    }

    /** Tells whether an unvisited room is proven to be empty. */
    boolean isSafe(int room) {
        return isFreeOfHazards(room) && !mayHoldWumpus(room);
    }
}
