package karst.wumpus.cave;

import java.util.ArrayList;
import java.util.List;
import karst.graph.Vertex;
import karst.wumpus.Direction;

/** Rooms on a grid, with two-way doors between some neighbours. A place without a door is solid rock. */
public final class GridCave extends Cave {
    private final Lattice lattice;

    /** Each place's {@link DoorMask}. */
    private final byte[] doors;

    /** Takes over doors that are known to agree and to join all rooms. */
    GridCave(Lattice lattice, byte[] doors) {
        this.lattice = lattice;
        this.doors = doors;
    }

    /** Returns the size and the numbering. */
    public Lattice lattice() {
        return lattice;
    }

    /** Returns a place's {@link DoorMask}. */
    public int doorsOf(int place) {
        return doors[place];
    }

    /** Returns a room's doors, clockwise from north. */
    public List<Direction> doors(int room) {
        return DoorMask.listed(doors[room]);
    }

    /** Tells whether a door leads this way from a room. */
    public boolean hasDoor(int room, Direction way) {
        return DoorMask.has(doors[room], way);
    }

    @Override
    public int places() {
        return doors.length;
    }

    @Override
    public boolean isRoom(int place) {
        return place >= 0 && place < doors.length && doors[place] != 0;
    }

    @Override
    public List<Integer> exits(int room) {
        List<Integer> exits = new ArrayList<>(Lattice.WAYS.size());
        for (Direction door : doors(room)) {
            exits.add(lattice.behind(room, door));
        }
        return exits;
    }

    @Override
    public String nameOf(int room) {
        return lattice.nameOf(room);
    }

    @Override
    public int roomOf(Vertex vertex) {
        return lattice.roomAt(vertex.getY(), vertex.getX());
    }

    @Override
    Vertex newVertex(int place) {
        return new Vertex(place % lattice.width(), place / lattice.width());
    }
}
