package karst.wumpus.textbook;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import karst.generate.Dice;
import karst.wumpus.Direction;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.Lattice;
import org.jspecify.annotations.Nullable;

/**
 * Finds the risk that pays best in a world of up to 16 squares, by dynamic programming over all that the hunter may
 * come to know. A set of squares is the bits of an int.
 *
 * <p>The gold is in any unvisited square with equal chance, and so is the wumpus in any that may hold it; both are
 * independent of the pits. Where the hunter stands is ignored, and every new square costs the same few steps. Answers
 * are pure functions of the belief, so all games and threads share them: a few megabytes for each size.
 */
final class BeliefStatePlanner {
    static final int MOST_SQUARES = 16;

    private static final double STAKE = 1_000;
    private static final double PRICE_OF_SQUARE = 4;
    private static final double PRICE_OF_SHOT = TextbookRules.PRICE_OF_ARROW + 3;
    private static final double PIT = TextbookRules.CHANCE_OF_PIT;
    private static final double[] ODDS_OF_PITS = powersOf(PIT / (1 - PIT));
    private static final double[] CHANCE_OF_NO_PITS = powersOf(1 - PIT);
    private static final Choice LEAVE = new Choice(Cave.NOWHERE, Optional.empty(), 0, 0);
    private static final Map<Lattice, BeliefStatePlanner> BY_SIZE = new ConcurrentHashMap<>();

    private final Lattice lattice;

    /** The squares beside each. */
    private final int[] around;

    private final Map<Belief, Choice> choices = new ConcurrentHashMap<>();

    /**
     * What is known while the gold is not yet found.
     *
     * @param visited the squares survived
     * @param breezy those of them that have a breeze
     * @param lairs where a live wumpus may be
     * @param hasArrow whether there is still a shot
     */
    record Belief(int visited, int breezy, int lairs, boolean hasArrow) {
        /** A record's own hash would give many of these small sets the same one. */
        @Override
        public int hashCode() {
            return Long.hashCode(new Dice(bits()).nextLong());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Belief belief && bits() == belief.bits();
        }

        private long bits() {
            return ((((long) visited << MOST_SQUARES | breezy) << MOST_SQUARES | lairs) << 1) | (hasArrow ? 1 : 0);
        }
    }

    /**
     * What to do.
     *
     * @param square the one to enter or to shoot from, or {@link Cave#NOWHERE} to leave
     * @param shot which way to shoot, if at all
     * @param risk the chance of dying by it
     * @param gain the points that it adds on average, with the best play after it
     */
    record Choice(int square, Optional<Direction> shot, double risk, double gain) {}

    private BeliefStatePlanner(Lattice lattice) {
        this.lattice = lattice;
        this.around = IntStream.range(0, lattice.places())
                .map(square -> lattice.around(square).stream()
                        .mapToInt(next -> 1 << next)
                        .sum())
                .toArray();
    }

    private static double[] powersOf(double base) {
        return IntStream.rangeClosed(0, MOST_SQUARES)
                .mapToDouble(power -> StrictMath.pow(base, power))
                .toArray();
    }

    static BeliefStatePlanner of(Lattice lattice) {
        return BY_SIZE.computeIfAbsent(lattice, BeliefStatePlanner::new);
    }

    Choice best(Belief belief) {
        Choice known = choices.get(belief);
        if (known == null) {
            known = decide(belief); // It recurses, which computeIfAbsent forbids.
            choices.put(belief, known);
        }
        return known;
    }

    private Choice decide(Belief belief) {
        int frontier = beside(belief.visited()) & ~belief.visited();
        int safe = frontier & beside(belief.visited() & ~belief.breezy()) & ~belief.lairs();
        if (safe != 0) {
            return enter(belief, Integer.numberOfTrailingZeros(safe));
        }
        Choice best = LEAVE;
        for (int square = 0; square < around.length; square++) {
            if ((frontier >> square & 1) != 0) {
                best = better(best, enter(belief, square));
            } else if (belief.hasArrow() && (belief.visited() >> square & 1) != 0) {
                for (Direction way : Lattice.WAYS) {
                    best = better(best, shoot(belief, square, way));
                }
            }
        }
        return best;
    }

    private static Choice better(Choice first, Choice second) {
        return second.gain() > first.gain() ? second : first;
    }

    private Choice enter(Belief belief, int square) {
        int bit = 1 << square;
        int visited = belief.visited() | bit;
        double chanceSoFar = chanceOf(belief.visited(), belief.breezy());
        int unvisited = around.length - Integer.bitCount(belief.visited());
        double survival = 0;
        double onward = 0;
        for (int breezy : new int[] {belief.breezy(), belief.breezy() | bit}) {
            double wind = chanceOf(visited, breezy) / chanceSoFar;
            for (int lairs : lairsAfter(belief.lairs(), square)) {
                double chance = wind * share(lairs, belief.lairs());
                survival += chance;
                if (chance > 0 && unvisited > 1) {
                    onward += chance
                            * best(new Belief(visited, breezy, lairs, belief.hasArrow()))
                                    .gain();
                }
            }
        }
        double gain = (survival * STAKE + (unvisited - 1) * onward) / unvisited - (1 - survival) * STAKE;
        return new Choice(square, Optional.empty(), 1 - survival, gain - PRICE_OF_SQUARE);
    }

    /** Returns what is left of the lairs if a square that is survived stinks, and if it does not. */
    private int[] lairsAfter(int lairs, int square) {
        return lairs == 0
                ? new int[] {0}
                : new int[] {lairs & around[square], lairs & ~around[square] & ~(1 << square)};
    }

    private Choice shoot(Belief belief, int from, Direction way) {
        int line = 0;
        for (int square = from; square != Cave.NOWHERE; square = lattice.beside(square, way)) {
            line |= 1 << square;
        }
        if ((belief.lairs() & line) == 0) {
            return LEAVE;
        }
        double hit = share(belief.lairs() & line, belief.lairs());
        double ifHit =
                best(new Belief(belief.visited(), belief.breezy(), 0, false)).gain();
        double ifMissed = best(new Belief(belief.visited(), belief.breezy(), belief.lairs() & ~line, false))
                .gain();
        return new Choice(from, Optional.of(way), 0, hit * ifHit + (1 - hit) * ifMissed - PRICE_OF_SHOT);
    }

    private static double share(int part, int whole) {
        return whole == 0 ? 1 : (double) Integer.bitCount(part) / Integer.bitCount(whole);
    }

    /** Returns the chance that no visited square has a pit, and that just these of them have a breeze. */
    private double chanceOf(int visited, int breezy) {
        int free = visited | beside(visited & ~breezy);
        int doubtful = beside(breezy) & ~free;
        double sum = 0;
        int pits = 0;
        do {
            if ((beside(pits) & breezy) == breezy) {
                sum += ODDS_OF_PITS[Integer.bitCount(pits)];
            }
            pits = (pits - doubtful) & doubtful; // the next subset
        } while (pits != 0);
        return sum * CHANCE_OF_NO_PITS[Integer.bitCount(free | doubtful)];
    }

    private int beside(int squares) {
        int beside = 0;
        for (int left = squares; left != 0; left &= left - 1) {
            beside |= around[Integer.numberOfTrailingZeros(left)];
        }
        return beside;
    }
}
