package karst.wumpus.engine;

import java.util.List;
import karst.wumpus.cave.RoomSet;

/**
 * The record of where the hunter has been in a level, which limits what a front end may show.
 *
 * @param visited the rooms that the hunter has stood in, or in a pack's cave the open ones
 * @param sniffed those of them whose smell has been taken since the wumpus last woke
 * @param roosts the rooms from which bats have carried the hunter off, too fast to see a thing
 * @param kills the rooms in which the hunter has slain a wumpus of a pack
 */
public record HunterMemory(RoomSet visited, RoomSet sniffed, RoomSet roosts, RoomSet kills) {
    static final HunterMemory BLANK = new HunterMemory(RoomSet.EMPTY, RoomSet.EMPTY, RoomSet.EMPTY, RoomSet.EMPTY);

    @SuppressWarnings("ReferenceEquality") // While the wumpus sleeps, the two are one set.
    HunterMemory afterVisiting(int room) {
        RoomSet more = visited.with(room);
        return new HunterMemory(more, sniffed == visited ? more : sniffed.with(room), roosts, kills);
    }

    HunterMemory afterWaking() {
        return new HunterMemory(visited, RoomSet.EMPTY, roosts, kills);
    }

    HunterMemory afterBatsIn(int room) {
        return new HunterMemory(visited, sniffed, roosts.with(room), kills);
    }

    HunterMemory afterKillIn(int room) {
        return new HunterMemory(visited, sniffed, roosts, kills.with(room));
    }

    HunterMemory afterOpening(List<Integer> rooms) {
        HunterMemory after = this;
        for (int room : rooms) {
            after = after.afterVisiting(room);
        }
        return after;
    }
}
