package karst.path;

import org.jspecify.annotations.Nullable;

/** What {@link PathFinder#prepare} builds for plain ground. All but the drift is immutable. */
record Preparation(Tiles tiles, Turns turns, Approaches approaches, Network network, Landmarks landmarks, Drift drift) {
    private static final long MOST_CELLS = 1 << 26;

    // What building takes at its height.
    private static final int BYTES_PER_CELL = 20;
    private static final int BYTES_PER_TURN = 400;
    private static final int BYTES_PER_JUMP = 100;

    /** Prepares a maze, unless it is too large for that or would take half of the heap. */
    static @Nullable Preparation of(Ground ground, Moves moves, Tiles tiles, Regions regions) {
        long room = Runtime.getRuntime().maxMemory() / 2 - ground.cellCount() * BYTES_PER_CELL;
        if (ground.cellCount() > MOST_CELLS
                || Math.max(ground.width(), ground.height()) > Network.LONGEST_SIDE
                || room < 0) {
            return null;
        }
        Board board = new Board(ground);
        Turns turns = new Turns(board, moves);
        room -= (long) turns.count() * BYTES_PER_TURN;
        if (room < 0) {
            return null;
        }
        Linker linker = new Linker(turns, moves, tiles, room / BYTES_PER_JUMP);
        turns.forEach(linker);
        if (linker.jumpsLeft < 0) {
            return null;
        }
        Network network = new Network(turns, linker.out, linker.in);
        Landmarks landmarks = new Landmarks(network, ground, moves, regions);
        return new Preparation(
                tiles, turns, new Approaches(board, turns, moves), network, landmarks, new Drift(board, ground));
    }

    /** Jumps from each turn that it visits, and links it to the turns where it lands. */
    private static final class Linker implements Turns.Visitor, Jumper.Landing {
        private final Turns turns;
        private final Jumper jumper;
        private final Links out;
        private final Links in;
        private long jumpsLeft;
        private int from;

        Linker(Turns turns, Moves moves, Tiles tiles, long mostJumps) {
            this.turns = turns;
            this.jumper = Jumper.of(moves, tiles, Jumper.UNLIMITED, this);
            this.out = new Links(turns.count());
            this.in = new Links(turns.count());
            this.jumpsLeft = mostJumps;
        }

        @Override
        public void visit(int turn, int row, int col, int quadrant) {
            from = turn;
            if (jumpsLeft >= 0) {
                jumper.expand(row, col, 0, Turns.waysOf(quadrant));
            }
        }

        @Override
        public void land(int row, int col, long length, int ways) {
            for (int quadrants = Turns.quadrantsIn(ways); quadrants != 0; quadrants &= quadrants - 1) {
                int to = turns.numberOf(row, col, Integer.numberOfTrailingZeros(quadrants));
                out.add(from, to, Links.DIRECT, length);
                in.add(to, from, Links.DIRECT, length);
                jumpsLeft--;
            }
        }
    }
}
