package karst.wumpus.standard;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import karst.generate.Dice;
import karst.wumpus.Direction;
import karst.wumpus.PlainFairness;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.DoorMask;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.RoomSampler;
import karst.wumpus.engine.Level;

/** Random levels, fair or not, and what a hunter might have seen of them. */
final class Positions {
    private Positions() {}

    /** Opens walls in random order until the cave is in one piece, and some more. */
    static Level anyLevel(int width, int height, int hazards, Dice dice) {
        Lattice lattice = new Lattice(width, height);
        int[] doors = new int[lattice.places()];
        int[] piece = IntStream.range(0, doors.length).toArray();
        double loops = dice.nextDouble() / 3;
        while (IntStream.of(piece).anyMatch(each -> each != piece[0])) {
            int room = dice.nextInt(doors.length);
            Direction way = dice.pick(Lattice.WAYS);
            int next = lattice.beside(room, way);
            if (next != Cave.NOWHERE && (piece[room] != piece[next] || dice.nextDouble() < loops)) {
                doors[room] |= DoorMask.of(way);
                doors[next] |= DoorMask.of(way.opposite());
                int merged = piece[next];
                int into = piece[room];
                Arrays.setAll(piece, each -> piece[each] == merged ? into : piece[each]);
            }
        }
        GridCave cave = GridCaves.of(width, height, room -> doors[room]);
        RoomSampler rooms = new RoomSampler(cave, dice);
        return new Level(cave, rooms.next(), rooms.next(), rooms.next(hazards), rooms.next(hazards), Cave.NOWHERE, 1);
    }

    /** Returns the rooms of a lucky walk, which after each flight goes on from anywhere. */
    static Set<Integer> walk(Level level, int flights, Dice dice) {
        List<Integer> empty =
                level.cave().rooms().filter(level::isEmpty).boxed().toList();
        Set<Integer> visited = new LinkedHashSet<>();
        for (int leg = 0; leg <= flights; leg++) {
            int room = leg == 0 ? level.start() : dice.pick(empty);
            visited.add(room);
            for (int steps = dice.nextInt(2 * level.cave().places() / (flights + 1)); steps > 0; steps--) {
                int next = dice.pick(level.cave().exits(room));
                room = level.isEmpty(next) ? next : room;
                visited.add(room);
            }
        }
        return visited;
    }

    static ExploredMap chartOf(Level level, Set<Integer> visited) {
        GridCave cave = level.grid();
        Set<Integer> smelling = PlainFairness.withinTwoDoors(cave, level.lair());
        ExploredMap explored = new ExploredMap(cave.lattice());
        for (int room : visited) {
            explored.visit(
                    room,
                    cave.doorsOf(room),
                    smelling.contains(room),
                    cave.exits(room).stream().anyMatch(level.pits()::contains),
                    cave.exits(room).stream().anyMatch(level.bats()::contains));
        }
        return explored;
    }
}
