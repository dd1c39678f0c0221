package karst.path;

/**
 * Every place where a {@link Jumper} can land on a {@link Board}, numbered from 0. Immutable.
 *
 * <p>A <em>turn</em> is a cell and the quadrant into which a route goes on from there. Quadrant {@code q} lies between
 * the {@link Way} {@code q} and the one to its right. A doorway, where a run can turn to both sides, is two turns.
 */
final class Turns {
    static final int QUADRANTS = Way.COUNT;

    private final Board board;

    // For each quadrant and each word of the board: which of its cells are turns, and the number of the first.
    private final long[] marks;
    private final int[] firsts;
    private final int count;

    /** Is told of turns. */
    interface Visitor {
        void visit(int turn, int row, int col, int quadrant);
    }

    Turns(Board board, Moves moves) {
        this.board = board;
        this.firsts = new int[board.wordCount() * QUADRANTS];
        this.marks = new long[firsts.length];
        int found = 0;
        for (int row = 0; row < board.height; row++) {
            for (int col = 0; col < board.width; col += Long.SIZE) {
                int word = board.wordOf(row, col);
                for (int quadrant = 0; quadrant < QUADRANTS; quadrant++) {
                    int right = Way.rightOf(quadrant);
                    marks[word * QUADRANTS + quadrant] =
                            turning(word, quadrant, right, moves) | turning(word, right, quadrant, moves);
                    firsts[word * QUADRANTS + quadrant] = found;
                    found += Long.bitCount(marks[word * QUADRANTS + quadrant]);
                }
            }
        }
        this.count = found;
    }

    static int waysOf(int quadrant) {
        return Way.setOf(quadrant) | Way.setOf(Way.rightOf(quadrant));
    }

    /** Returns the set of the quadrants that have both their ways in a set. */
    static int quadrantsIn(int ways) {
        return ways & (ways >> 1 | ways << 3);
    }

    int count() {
        return count;
    }

    /** Returns the number of a turn. */
    int numberOf(int row, int col, int quadrant) {
        int word = board.wordOf(row, col);
        return firsts[word * QUADRANTS + quadrant] + Long.bitCount(marks[word * QUADRANTS + quadrant] & ~(-1L << col));
    }

    /** Visits the turns in order. */
    void forEach(Visitor visitor) {
        int turn = 0;
        for (int row = 0; row < board.height; row++) {
            for (int left = 0; left < board.width; left += Long.SIZE) {
                for (int quadrant = 0; quadrant < QUADRANTS; quadrant++) {
                    for (long bits = marks[board.wordOf(row, left) * QUADRANTS + quadrant];
                            bits != 0;
                            bits &= bits - 1) {
                        visitor.visit(turn++, row, left + Long.numberOfTrailingZeros(bits), quadrant);
                    }
                }
            }
        }
    }

    /** With four moves only a run along a row can land. */
    private long turning(int word, int way, int side, Moves moves) {
        return moves == Moves.EIGHT || Way.isHorizontal(way) ? board.turning(word, way, side) : 0;
    }
}
