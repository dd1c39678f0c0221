package karst.wumpus.textbook;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import karst.text.Texts;
import karst.wumpus.Direction;
import karst.wumpus.Sense;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Proof;

/** The knowledge base of the textbook's agent: what the percepts so far have told. */
final class KnowledgeBase {
    private final Lattice lattice;
    private final BitSet visited = new BitSet();
    private final BitSet breezy = new BitSet();
    private final BitSet stinking = new BitSet();
    private final BitSet freeOfPit = new BitSet();

    /** Where a live wumpus may be, each square as likely as the next. Empty once it is dead. */
    private final BitSet lairs = new BitSet();

    private int gold = Cave.NOWHERE;

    KnowledgeBase(Lattice lattice) {
        this.lattice = lattice;
        lairs.set(0, lattice.places());
    }

    /** Notes what is sensed in a square, and tells whether that is news. */
    boolean visit(int square, List<Sense> senses) {
        if (visited.get(square)) {
            return false;
        }
        List<Integer> around = lattice.around(square);
        visited.set(square);
        gold = senses.contains(Sense.GLITTER) ? square : gold;
        freeOfPit.set(square);
        if (senses.contains(Sense.BREEZE)) {
            breezy.set(square);
        } else {
            around.forEach(freeOfPit::set);
        }
        if (senses.contains(Sense.STENCH)) {
            stinking.set(square);
            List<Integer> left = around.stream().filter(lairs::get).toList();
            lairs.clear();
            left.forEach(lairs::set);
        } else {
            lairs.clear(square);
            around.forEach(lairs::clear);
        }
        return true;
    }

    /** Notes what came of the arrow. */
    void shoot(int from, Direction way, boolean hit) {
        if (hit) {
            lairs.clear();
        }
        for (int square = from; square != Cave.NOWHERE; square = lattice.beside(square, way)) {
            lairs.clear(square);
        }
    }

    /** Returns the square that glittered, or {@link Cave#NOWHERE}. */
    int gold() {
        return gold;
    }

    boolean isVisited(int square) {
        return visited.get(square);
    }

    boolean isFreeOfPit(int square) {
        return freeOfPit.get(square);
    }

    boolean mayHoldWumpus(int square) {
        return lairs.get(square);
    }

    boolean isSafe(int square) {
        return isFreeOfPit(square) && !mayHoldWumpus(square);
    }

    /** Returns the belief of a world that is small enough for {@link BeliefStatePlanner}. */
    BeliefStatePlanner.Belief belief(boolean hasArrow) {
        return new BeliefStatePlanner.Belief(bitsOf(visited), bitsOf(breezy), bitsOf(lairs), hasArrow);
    }

    private static int bitsOf(BitSet squares) {
        return squares.isEmpty() ? 0 : (int) squares.toLongArray()[0];
    }

    /** Tells why a safe square that has not been visited is safe. */
    String whySafe(int square, Proof proof) {
        List<Integer> known =
                lattice.around(square).stream().filter(visited::get).toList();
        Optional<Integer> calm =
                known.stream().filter(next -> !breezy.get(next)).min(Comparator.comparing(stinking::get));
        String noPit = proof.cite(square) + " is safe: it is next to " + proof.cite(calm.orElseThrow())
                + ", which has no breeze";
        if (!stinking.get(calm.get())) {
            return Texts.sentence(noPit + " or stench");
        }
        Optional<Integer> fresh =
                known.stream().filter(next -> !stinking.get(next)).findFirst();
        if (fresh.isPresent()) {
            return Texts.sentence(noPit + ", and to " + proof.cite(fresh.get()) + ", which has no stench");
        }
        return Texts.sentence(noPit + ", and the wumpus is "
                + (lairs.isEmpty()
                        ? "dead"
                        : "in " + proof.cite(lairs.stream().boxed().toList(), "or")));
    }

    /** Returns text such as "the wumpus or a pit", for a square that is not safe. */
    String dangersIn(int square) {
        if (isFreeOfPit(square)) {
            return "the wumpus";
        }
        return mayHoldWumpus(square) ? "the wumpus or a pit" : "a pit";
    }
}
