package karst.wumpus.engine;

import java.util.List;
import karst.generate.Dice;
import karst.graph.ShortestPaths;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.RoomSet;
import org.jspecify.annotations.Nullable;

/** A cave, and where everything is before the first move. Immutable. */
public final class Level {
    private final Cave cave;
    private final int start;
    private final int lair;
    private final RoomSet pack;
    private final RoomSet pits;
    private final RoomSet bats;
    private final int gold;
    private final int arrows;
    private @Nullable ShortestPaths fromLair;
    private int[] emptyRooms = {};

    /** Makes a level. Its gold may be {@link Cave#NOWHERE}. */
    public Level(Cave cave, int start, int lair, RoomSet pits, RoomSet bats, int gold, int arrows) {
        this(cave, start, lair, RoomSet.EMPTY, pits, bats, gold, arrows);
    }

    private Level(Cave cave, int start, int lair, RoomSet pack, RoomSet pits, RoomSet bats, int gold, int arrows) {
        this.pack = pack;
        this.cave = cave;
        this.start = start;
        this.lair = lair;
        this.pits = pits;
        this.bats = bats;
        this.gold = gold;
        this.arrows = arrows;
    }

    /** Makes a level with one or more wumpuses, and nothing else. The first one's room counts as the lair. */
    public static Level ofPack(GridCave cave, int start, RoomSet pack) {
        int lair = pack.stream().min().orElseThrow();
        return new Level(cave, start, lair, pack, RoomSet.EMPTY, RoomSet.EMPTY, Cave.NOWHERE, 1);
    }

    /** Returns the cave. */
    public Cave cave() {
        return cave;
    }

    /** Returns the cave, which must lie on a grid. */
    public GridCave grid() {
        return (GridCave) cave;
    }

    /** Returns the room in which the hunter starts. */
    public int start() {
        return start;
    }

    /** Returns the room in which the wumpus starts. */
    public int lair() {
        return lair;
    }

    /** Returns the rooms of a pack's wumpuses. Under other rules there are none. */
    public RoomSet pack() {
        return pack;
    }

    /** Returns the rooms with a pit. */
    public RoomSet pits() {
        return pits;
    }

    /** Returns the rooms with bats. */
    public RoomSet bats() {
        return bats;
    }

    /** Returns the room with the gold, or {@link Cave#NOWHERE}. */
    public int gold() {
        return gold;
    }

    /** Returns the arrows that the hunter starts with. */
    public int arrows() {
        return arrows;
    }

    /** Tells whether a room has neither a wumpus, a pit nor bats. */
    public boolean isEmpty(int room) {
        return room != lair && !pack.contains(room) && !pits.contains(room) && !bats.contains(room);
    }

    /** Tells whether some room has more than one of the lair, a pit and bats. */
    public boolean hasSharedRoom() {
        return pits.contains(lair) || bats.contains(lair) || bats.stream().anyMatch(pits::contains);
    }

    /** Draws one of the rooms that are {@link #isEmpty}. */
    public synchronized int anyEmptyRoom(Dice dice) {
        if (emptyRooms.length == 0) {
            emptyRooms = cave.rooms().filter(this::isEmpty).toArray();
        }
        return emptyRooms[dice.nextInt(emptyRooms.length)];
    }

    /** Counts the exits of a room that lead to one of some others. */
    public int countBeside(int room, RoomSet others) {
        int count = 0;
        for (int exit : others.isEmpty() ? List.<Integer>of() : cave.exits(room)) {
            count += others.contains(exit) ? 1 : 0;
        }
        return count;
    }

    /** Returns how many doors a room is from the lair. */
    public int doorsFromLair(int room) {
        return (int) fromLair().costTo(cave.vertexOf(room));
    }

    /** Returns the rooms of a shortest way from the lair to a room, both included. */
    public List<Integer> trailTo(int room) {
        return fromLair().pathTo(cave.vertexOf(room)).stream().map(cave::roomOf).toList();
    }

    private synchronized ShortestPaths fromLair() {
        if (fromLair == null) {
            fromLair = cave.pathsFrom(lair);
        }
        return fromLair;
    }
}
