package karst.generate;

/** The four ways out of a room, as numbers; and sets of them, as an {@code int} with bit {@code way} set for each. */
final class Ways {
    static final int NORTH = 0;
    static final int EAST = 1;
    static final int SOUTH = 2;
    static final int WEST = 3;
    static final int COUNT = 4;

    /** The set of no ways. */
    static final int NONE = 0;

    /** The members of each set in order, from index {@code set * COUNT}. A look-up spares the digging loop a branch. */
    private static final byte[] MEMBERS = listMembers();

    private Ways() {}

    static int opposite(int way) {
        return way ^ 2;
    }

    static boolean contains(int set, int way) {
        return (set >> way & 1) != 0;
    }

    /** Returns a member of a set, each as likely as the next. It rolls the dice even if there is only one. */
    static int pick(int set, Dice dice) {
        return MEMBERS[set * COUNT + dice.nextInt(Integer.bitCount(set))];
    }

    private static byte[] listMembers() {
        byte[] members = new byte[COUNT << COUNT];
        for (int set = 0; set < 1 << COUNT; set++) {
            int next = set * COUNT;
            for (int way = 0; way < COUNT; way++) {
                if (contains(set, way)) {
                    members[next++] = (byte) way;
                }
            }
        }
        return members;
    }
}
