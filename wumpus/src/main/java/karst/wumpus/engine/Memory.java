package karst.wumpus.engine;

import karst.wumpus.cave.RoomSet;

/**
 * Where the hunter has been, and so what a front end may show.
 *
 * @param visited the rooms that the hunter has stood in
 * @param sniffed those of them whose smell has been taken since the wumpus last woke
 * @param roosts the rooms from which bats have carried the hunter off, too fast to see a thing
 */
public record Memory(RoomSet visited, RoomSet sniffed, RoomSet roosts) {
    static final Memory BLANK = new Memory(RoomSet.EMPTY, RoomSet.EMPTY, RoomSet.EMPTY);

    @SuppressWarnings("ReferenceEquality") // While the wumpus sleeps, the two are one set.
    Memory afterVisiting(int room) {
        RoomSet more = visited.with(room);
        return new Memory(more, sniffed == visited ? more : sniffed.with(room), roosts);
    }

    Memory afterWaking() {
        return new Memory(visited, RoomSet.EMPTY, roosts);
    }

    Memory afterBatsIn(int room) {
        return new Memory(visited, sniffed, roosts.with(room));
    }
}
