package karst.wumpus;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.DoorMask;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.classic.ClassicRules;
import karst.wumpus.classic.TunnelCaves;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.State;
import karst.wumpus.standard.StandardRules;
import karst.wumpus.textbook.TextbookRules;

/** Sets games up from pictures and lists, with no dealing. */
public final class Drawn {
    private Drawn() {}

    /** Reads rooms joined by - and |. H is the hunter, W the wumpus, P a pit, B bats and o an empty room. */
    public static Level level(String picture) {
        List<String> lines = picture.lines().toList();
        int width = (lines.stream().mapToInt(String::length).max().orElseThrow() + 1) / 2;
        Lattice lattice = new Lattice(width, (lines.size() + 1) / 2);
        GridCave cave = GridCaves.of(
                width,
                lattice.height(),
                room -> DoorMask.of(Lattice.WAYS.stream()
                        .filter(way -> at(lines, 2 * (room / width) + way.rowStep(), 2 * (room % width) + way.colStep())
                                != ' ')
                        .toList()));
        IntFunction<IntStream> marked =
                mark -> cave.rooms().filter(room -> at(lines, 2 * (room / width), 2 * (room % width)) == mark);
        return new Level(
                cave,
                marked.apply('H').findFirst().orElseThrow(),
                marked.apply('W').findFirst().orElseThrow(),
                RoomSet.of(marked.apply('P')),
                RoomSet.of(marked.apply('B')),
                Cave.NOWHERE,
                1);
    }

    private static char at(List<String> lines, int row, int col) {
        boolean inside = row >= 0
                && row < lines.size()
                && col >= 0
                && col < lines.get(row).length();
        return inside ? lines.get(row).charAt(col) : ' ';
    }

    /** Opens a standard game in a picture. */
    public static State standard(String picture) {
        return State.opening(new StandardRules(), List.of(level(picture)), 0);
    }

    /** Reads a map, in which # is a wall. */
    public static Maze map(String picture) {
        List<String> lines = picture.lines().toList();
        return ChunkedMaze.of(lines.get(0).length(), lines.size(), (row, col) -> at(lines, row, col) != '#');
    }

    /** Opens a textbook game. Each square is a word of the letters W, P and G, or a dot. */
    public static State textbook(String picture) {
        List<String> squares = List.of(picture.strip().split("\\s+"));
        int height = (int) picture.lines().count();
        Lattice lattice = new Lattice(squares.size() / height, height);
        Function<String, IntStream> marked = mark -> IntStream.range(0, squares.size())
                .filter(square -> squares.get(square).contains(mark));
        Level level = new Level(
                GridCaves.open(lattice),
                lattice.roomAt(height - 1, 0),
                marked.apply("W").findFirst().orElseThrow(),
                RoomSet.of(marked.apply("P")),
                RoomSet.EMPTY,
                marked.apply("G").findFirst().orElseThrow(),
                1);
        return State.opening(new TextbookRules(), List.of(level), 0);
    }

    /** Opens a classic game with five arrows, in one of Yob's caves. */
    public static State classic(int cave, int start, int lair, List<Integer> pits, List<Integer> bats) {
        Level level = new Level(TunnelCaves.yobs(cave), start, lair, setOf(pits), setOf(bats), Cave.NOWHERE, 5);
        return State.opening(new ClassicRules(), List.of(level), 0);
    }

    private static RoomSet setOf(List<Integer> rooms) {
        return RoomSet.of(rooms.stream().mapToInt(room -> room));
    }

    /** Returns the same opening with other luck. */
    public static State withChance(State opening, long chance) {
        return State.opening(opening.rules(), opening.levels(), chance);
    }

    /** Reads moves such as {@code SEE}. */
    public static Command[] steps(String initials) {
        return initials.chars()
                .mapToObj(initial -> Command.move(Lattice.WAYS.get("NESW".indexOf(initial))))
                .toArray(Command[]::new);
    }

    /** Makes a crooked shot. */
    public static Command shot(Integer... rooms) {
        return Command.shoot(List.of(rooms));
    }
}
