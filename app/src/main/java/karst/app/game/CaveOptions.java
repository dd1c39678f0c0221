package karst.app.game;

import java.io.PrintWriter;
import java.util.concurrent.ThreadLocalRandom;
import karst.app.cli.Commands;
import karst.app.cli.Size;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a cave. */
public final class CaveOptions {
    @Option(names = "--seed", paramLabel = "N", description = "Deal the same cave again. Default: a new one.")
    private @Nullable Long seed;

    @Option(names = "--size", paramLabel = "WIDTHxHEIGHT", description = "In rooms, up to 1000x1000. Default: 8x6.")
    private Size size = new Size(8, 6);

    /** Deals the game, and tells the seed if it had to draw one. */
    public Deal deal(PrintWriter err) {
        if (seed != null) {
            return Deal.of(size, seed);
        }
        Deal deal = Deal.of(size, ThreadLocalRandom.current().nextInt(Deal.DRAWN_SEEDS));
        Commands.tell("this cave is --seed " + deal.seed(), err);
        return deal;
    }
}
