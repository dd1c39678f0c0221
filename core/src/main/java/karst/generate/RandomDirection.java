package karst.generate;

import karst.grid.Way;

/** Draws one of a set of {@link Way}s. */
final class RandomDirection {
    /** The members of each set in order, from index {@code set * COUNT}. A look-up spares the digging loop a branch. */
    private static final byte[] MEMBERS = listMembers();

    private RandomDirection() {}

    /** Returns a member of a set, each as likely as the next. It rolls the dice even if there is only one. */
    static int among(int set, Dice dice) {
        return MEMBERS[set * Way.COUNT + dice.nextInt(Integer.bitCount(set))];
    }

    private static byte[] listMembers() {
        byte[] members = new byte[Way.COUNT << Way.COUNT];
        for (int set = 0; set <= Way.ALL; set++) {
            int next = set * Way.COUNT;
            for (int way = 0; way < Way.COUNT; way++) {
                if (Way.isIn(set, way)) {
                    members[next++] = (byte) way;
                }
            }
        }
        return members;
    }
}
