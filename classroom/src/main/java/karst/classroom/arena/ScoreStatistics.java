package karst.classroom.arena;

import java.math.BigInteger;
import java.util.EnumMap;
import java.util.Map;
import karst.wumpus.Status;

/** Counts and sums of scored games. They are exact, so those of two ranges of seeds add up to those of both. */
final class ScoreStatistics {
    /** So many standard deviations either side of the mean hold 95% of a normal distribution. */
    private static final double Z_95 = 1.96;

    private final Map<Status, Long> endings = new EnumMap<>(Status.class);
    private long games;
    private long forfeits;
    private long totalScore;
    private BigInteger totalSquares = BigInteger.ZERO;

    void add(ScoredGame result) {
        games++;
        endings.merge(result.status(), 1L, Long::sum);
        forfeits += result.forfeit().isPresent() ? 1 : 0;
        totalScore += result.score();
        totalSquares = totalSquares.add(BigInteger.valueOf((long) result.score() * result.score()));
    }

    long games() {
        return games;
    }

    long count(Status ending) {
        return endings.getOrDefault(ending, 0L);
    }

    /** Returns how many of the lost games were forfeited. */
    long forfeits() {
        return forfeits;
    }

    long totalScore() {
        return totalScore;
    }

    BigInteger totalSquares() {
        return totalSquares;
    }

    double mean() {
        return (double) totalScore / games;
    }

    /** Returns half the width of the mean's 95% interval, by the normal approximation. It is infinite for one game. */
    double margin() {
        if (games < 2) {
            return Double.POSITIVE_INFINITY;
        }
        BigInteger spread = totalSquares
                .multiply(BigInteger.valueOf(games))
                .subtract(BigInteger.valueOf(totalScore).pow(2));
        double variance = spread.doubleValue() / games / (games - 1);
        return Z_95 * Math.sqrt(variance / games);
    }
}
