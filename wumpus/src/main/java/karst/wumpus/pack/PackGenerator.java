package karst.wumpus.pack;

import java.util.List;
import java.util.stream.IntStream;
import karst.generate.Dice;
import karst.wumpus.Difficulty;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.cave.RoomSampler;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.engine.Level;

/** Draws caves until one can be won without a guess, by the rounds of reasoning that a difficulty asks for. */
final class PackGenerator {
    /** With fewer doors, the numbers of neighbours say too nearly the same, and fewer caves are fair. */
    private static final double SHARE_OF_WALLS_OPENED = 0.6;

    private static final int PACKS_PER_CAVE = 8;

    /** A cave begins with at most one room in so many open. */
    private static final int ROOMS_PER_OPEN_ONE = 3;

    /** The size of a cave, and of its pack. */
    private record Shape(int width, int height, int wumpuses) {}

    /**
     * How many rounds of one, two and three clues win a cave.
     *
     * @param first the clues of the first round
     * @param isDirect whether each round leads to a move, so that nothing has to be kept in mind for the next
     */
    record Grade(int first, int ones, int twos, int threes, boolean isDirect) {
        /** A hard cave begins gently, and has few of the rounds that take a long search. */
        boolean is(Difficulty difficulty) {
            return isDirect
                    && switch (difficulty) {
                        case EASY -> ones >= 6 && twos == 0 && threes == 0;
                        case NORMAL -> twos >= 2 && twos <= 5 && threes == 0;
                        case HARD -> first < 3 && twos + threes >= 4 && twos <= 6 && threes >= 1 && threes <= 2;
                    };
        }
    }

    private static final Grade UNFAIR = new Grade(0, 0, 0, 0, false);

    private PackGenerator() {}

    static Level deal(Difficulty difficulty, Dice dice) {
        Shape shape = switch (difficulty) {
            case EASY -> new Shape(6, 8, 7);
            case NORMAL -> new Shape(6, 8, 9);
            case HARD -> new Shape(7, 9, 12);
        };
        Lattice size = new Lattice(shape.width(), shape.height());
        while (true) {
            Board board = new Board(GridCaves.dig(size, SHARE_OF_WALLS_OPENED, dice));
            RoomSampler rooms = new RoomSampler(board.cave, dice);
            for (int attempt = 0; attempt < PACKS_PER_CAVE; attempt++) {
                rooms.restart();
                RoomSet pack = rooms.next(shape.wumpuses());
                long wumpuses = Board.maskOf(pack);
                List<Integer> starts = startsIn(board, wumpuses);
                int start = starts.isEmpty() ? 0 : dice.pick(starts);
                if (!starts.isEmpty() && grade(board, start, wumpuses).is(difficulty)) {
                    return Level.ofPack(board.cave, start, pack);
                }
            }
        }
    }

    private static List<Integer> startsIn(Board board, long wumpuses) {
        int places = board.cave.places();
        return IntStream.range(0, places)
                .filter(room -> !Board.has(wumpuses, room) && board.numberIn(room, wumpuses) == 0)
                .filter(room -> Long.bitCount(board.flooded(1L << room, wumpuses)) <= places / ROOMS_PER_OPEN_ONE)
                .boxed()
                .toList();
    }

    /** Plays every move that is proved, and when none is left, a round. */
    static Grade grade(Board board, int start, long pack) {
        PackSolver solver = new PackSolver();
        int[] rounds = new int[PackSolver.MOST_CLUES + 1];
        int first = 0;
        boolean isDirect = true;
        long open = board.flooded(1L << start, pack);
        while ((pack & ~open) != 0) {
            long moves = board.frontierOf(open) & (solver.safe() | solver.wumpuses());
            long living = pack & ~open & ~moves;
            if (moves != 0) {
                open = board.flooded(open | moves, living);
                continue;
            }
            List<Inference> found =
                    solver.round(board.cluesOf(open, room -> board.numberIn(room, living), Long.bitCount(living)));
            if (found.isEmpty()) {
                return UNFAIR;
            }
            rounds[found.get(0).clues().size()]++;
            isDirect &= (board.frontierOf(open) & (solver.safe() | solver.wumpuses())) != 0;
            first = first == 0 ? found.get(0).clues().size() : first;
        }
        return new Grade(first, rounds[1], rounds[2], rounds[3], isDirect);
    }
}
