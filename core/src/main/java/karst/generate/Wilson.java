package karst.generate;

import karst.grid.Way;
import karst.maze.ChunkedMaze;

/**
 * Wilson's algorithm: from each unvisited room, carve a loop-erased random walk to the maze. Every perfect maze is
 * equally likely, whichever room comes first and in whatever order the others follow. A room is tagged only with the
 * way by which it was last left, which erases the loops.
 *
 * <p>The walks take about n log n steps for n rooms. Along a narrow strip they would take n squared, so a strip is dug
 * from one end, and a walk turns back when it is {@link #MAX_LEAD} breadths ahead. It has all but surely crossed its
 * own track by then, and would have erased whatever it did further on: the bias falls exponentially with that lead.
 */
final class Wilson {
    private static final int MAX_LEAD = 16;

    private final RoomGrid rooms;
    private final Dice dice;
    private final int length;
    private final int breadth;

    /** The way along the longer side. */
    private final int forward;

    private Wilson(RoomGrid rooms, Dice dice) {
        this.rooms = rooms;
        this.dice = dice;
        length = Math.max(rooms.across(), rooms.down());
        breadth = Math.min(rooms.across(), rooms.down());
        forward = rooms.across() > rooms.down() ? Way.EAST : Way.SOUTH;
    }

    static ChunkedMaze dig(int width, int height, Dice dice) {
        RoomGrid rooms = RoomGrid.within(width, height);
        new Wilson(rooms, dice).joinAll();
        return rooms.toMaze();
    }

    private void joinAll() {
        rooms.visit(rooms.at(breadth / 2, breadth / 2)); // Walks find a room away from the walls soonest.
        for (int along = 0; along < length; along++) {
            for (int aside = 0; aside < breadth; aside++) {
                int start = forward == Way.EAST ? rooms.at(aside, along) : rooms.at(along, aside);
                randomWalkFrom(start);
                carveLoopErasedWalk(start);
            }
        }
    }

    private void randomWalkFrom(int start) {
        int room = start;
        int lead = 0;
        while (rooms.isUnvisited(room)) {
            int way = dice.nextInt(Way.COUNT);
            int next = rooms.beside(room, way);
            int nextLead = lead + (way == forward ? 1 : 0) - (way == Way.opposite(forward) ? 1 : 0);
            if (rooms.isRoom(next) && nextLead <= MAX_LEAD * breadth) {
                rooms.setTag(room, way);
                room = next;
                lead = nextLead;
            }
        }
    }

    private void carveLoopErasedWalk(int start) {
        for (int room = start; rooms.isUnvisited(room); room = rooms.openDoor(room, rooms.tagOf(room))) {
            rooms.visit(room);
        }
    }
}
