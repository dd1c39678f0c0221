package karst.wumpus.ui.testing;

import java.util.List;
import java.util.stream.IntStream;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.classic.TunnelCaves;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.ui.lesson.Sketch;
import karst.wumpus.ui.save.Match;

/** Games for tests. */
public final class Matches {
    /** The lair is north, west, west and west of the hunter. Room 0,4 has a draught. */
    public static final String CAVE = """
            W-o-o-o-o
              |   | |
            o-o o-H P
            |       |
            B-o-o-o-o
            """;

    private Matches() {}

    /** Deals a game with the defaults of some rules. */
    public static Match dealt(String rules, long seed) {
        return Match.of(new Deal(new Settings(RuleBook.named(rules).orElseThrow()), seed));
    }

    /** Makes a standard game from a drawing of the Hunter, the Wumpus, Pits, Bats and the doors between rooms. */
    public static Match drawn(String drawing) {
        return in("standard", new Sketch(drawing).level());
    }

    /** Makes a pack's game from such a drawing. */
    public static Match pack(String drawing) {
        return in("pack", new Sketch(drawing).pack());
    }

    /** Makes a classic game in the dodecahedron: the hunter in 1, the wumpus in 11, a pit in 4 and bats in 7. */
    public static Match classic() {
        return in(
                "classic",
                new Level(
                        TunnelCaves.yobs(0),
                        1,
                        11,
                        RoomSet.of(IntStream.of(4)),
                        RoomSet.of(IntStream.of(7)),
                        Cave.NOWHERE,
                        5));
    }

    /** Makes the textbook's own example: the wumpus in room 1,0, the gold in 1,1, and pits in 3,2, 1,2 and 0,3. */
    public static Match textbook() {
        return in(
                "textbook",
                new Level(
                        GridCaves.open(new Lattice(4, 4)),
                        12,
                        4,
                        RoomSet.of(IntStream.of(14, 6, 3)),
                        RoomSet.EMPTY,
                        5,
                        1));
    }

    private static Match in(String rules, Level level) {
        return new Match(
                "EXAMPLE", new Journal(State.opening(RuleBook.named(rules).orElseThrow(), List.of(level), 1)));
    }
}
