package karst.wumpus.ui.progress;

/**
 * What a player has needed in one cave, over all attempts at it. No Undo or Replay lowers these.
 *
 * @param guesses the moves that were not proved
 * @param hints the hints that were asked for; the stages of one count once
 */
public record Conduct(int guesses, int hints, int deaths) {
    public static final Conduct CLEAN = new Conduct(0, 0, 0);
    public static final int MOST_STARS = 3;

    /** No count grows beyond this. */
    public static final int MOST = 1_000_000_000;

    public Conduct plus(Conduct more) {
        return new Conduct(sum(guesses, more.guesses), sum(hints, more.hints), sum(deaths, more.deaths));
    }

    /** Returns the higher of each count, for two records of the same cave. */
    public Conduct merged(Conduct other) {
        return new Conduct(
                Math.max(guesses, other.guesses), Math.max(hints, other.hints), Math.max(deaths, other.deaths));
    }

    /** Tells whether all was proved. A death shows the cave, so no later move in it is. */
    public boolean hasNoGuess() {
        return guesses == 0 && deaths == 0;
    }

    /** Returns the stars of a win: one for that, one for no guess, and one for no hint. */
    public int starsIfWon() {
        return 1 + (hasNoGuess() ? 1 : 0) + (hints == 0 ? 1 : 0);
    }

    private static int sum(int some, int more) {
        return (int) Math.min(MOST, (long) some + more);
    }
}
