package karst.wumpus.ui.lesson;

import java.util.List;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.DoorMask;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.engine.Level;

/**
 * A cave as text: the Hunter, Wumpuses, Pits, Bats and other rooms at every second place, and the doors between them.
 */
public final class Sketch {
    private final List<String> lines;
    private final Lattice size;

    /** Takes a drawing whose first line is as long as any. */
    public Sketch(String drawing) {
        lines = List.of(drawing.split("\n"));
        size = new Lattice((lines.get(0).length() + 1) / 2, (lines.size() + 1) / 2);
    }

    /** Returns it as a level with one wumpus. */
    public Level level() {
        return new Level(
                cave(),
                roomsOf('H').sum(),
                roomsOf('W').sum(),
                RoomSet.of(roomsOf('P')),
                RoomSet.of(roomsOf('B')),
                Cave.NOWHERE,
                1);
    }

    public Level pack() {
        return Level.ofPack(cave(), roomsOf('H').sum(), RoomSet.of(roomsOf('W')));
    }

    private GridCave cave() {
        return GridCaves.of(
                size.width(),
                size.height(),
                room -> DoorMask.of(Lattice.WAYS.stream()
                        .filter(way -> at(size.cellOf(room), way.rowStep(), way.colStep()) != ' ')
                        .toList()));
    }

    private IntStream roomsOf(char letter) {
        return IntStream.range(0, size.places()).filter(room -> at(size.cellOf(room), 0, 0) == letter);
    }

    private char at(Cell room, int down, int across) {
        int row = 2 * room.row() + down;
        int col = 2 * room.col() + across;
        boolean inside = row >= 0
                && row < lines.size()
                && col >= 0
                && col < lines.get(row).length();
        return inside ? lines.get(row).charAt(col) : ' ';
    }
}
