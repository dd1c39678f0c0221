package karst.bench;

import java.util.function.Supplier;
import karst.wumpus.Agent;
import karst.wumpus.Difficulty;
import karst.wumpus.Game;
import karst.wumpus.Status;
import karst.wumpus.games.Dealer;

/** The games that the logic agent is timed on. */
@SuppressWarnings("ImmutableEnumChecker") // The suppliers have no state.
public enum WumpusWorkload {
    TEXTBOOK("textbook, 4 x 4", 1_000_000, Dealer::textbook),
    STANDARD("standard, 8 x 6", 20_000, Dealer::standard),
    HARD(
            "standard, hard, 2 pits, 2 bats",
            5_000,
            () -> Dealer.standard().difficulty(Difficulty.HARD).pits(2).bats(2)),
    PACK("pack, hard", 500, () -> Dealer.pack().difficulty(Difficulty.HARD)),
    CLASSIC("classic", 20_000, Dealer::classic),
    DESCENT("descent, ten levels", 500, Dealer::descent);

    private final String description;
    private final int gamesScored;
    private final Supplier<Dealer> dealer;

    WumpusWorkload(String description, int gamesScored, Supplier<Dealer> dealer) {
        this.description = description;
        this.gamesScored = gamesScored;
        this.dealer = dealer;
    }

    String description() {
        return description;
    }

    /** Returns how many games, from seed 1, its mean score is taken over. */
    int gamesScored() {
        return gamesScored;
    }

    Dealer dealer() {
        return dealer.get();
    }

    /** Has the logic agent play a game to its end. */
    static Game playOut(Game opening) {
        Agent agent = Dealer.logicAgent();
        Game game = opening;
        while (game.status() == Status.PLAYING) {
            game = game.play(agent.act(game.percept()));
        }
        return game;
    }
}
