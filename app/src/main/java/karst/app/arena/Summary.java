package karst.app.arena;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.text.Texts;
import karst.wumpus.Status;
import karst.wumpus.deal.Deal;

/**
 * What the arena prints.
 *
 * @param entrant who played
 * @param first the first game, whose ID names the settings of all
 * @param tally how they went
 */
record Summary(Entrant entrant, Deal first, Tally tally) {
    private static final int LONGEST_NAME = 60;

    void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> printText(out);
            case JSON -> Json.printObject(out, json -> table().writeFields(json, tally));
            case CSV -> table().printCsv(out);
        }
    }

    private Table<Tally> table() {
        return new Table<>(List.of(tally))
                .column("agent", all -> entrant.name())
                .column("rules", all -> rules())
                .column("seed", all -> first.seed())
                .column("firstId", all -> first.id())
                .column("games", Tally::games)
                .column("won", all -> all.count(Status.WON))
                .column("lost", all -> all.count(Status.LOST))
                .column("left", all -> all.count(Status.LEFT))
                .column("quit", all -> all.count(Status.QUIT))
                .column("forfeits", Tally::forfeits)
                .column("meanScore", Tally::mean)
                .column("low95", all -> all.mean() - all.margin())
                .column("high95", all -> all.mean() + all.margin())
                .column("totalScore", Tally::totalScore)
                .column("totalSquares", Tally::totalSquares);
    }

    private void printText(PrintWriter out) {
        out.println("Agent       " + Texts.shortened(Texts.inert(entrant.name()), LONGEST_NAME));
        out.println("Games       " + tally.games() + ", " + rules() + " rules, from seed " + first.seed());
        printCount("Won", tally.count(Status.WON), out);
        printCount("Died", tally.count(Status.LOST) - tally.forfeits(), out);
        printIfAny("Forfeited", tally.forfeits(), out);
        printIfAny("Left", tally.count(Status.LEFT), out);
        printIfAny("Quit", tally.count(Status.QUIT), out);
        double mean = tally.mean();
        double margin = tally.margin();
        out.printf(Locale.ROOT, "Mean score  %.1f", mean);
        if (Double.isFinite(margin)) {
            out.printf(Locale.ROOT, ", with a 95%% interval of %.1f to %.1f", mean - margin, mean + margin);
        }
        out.println();
    }

    private void printIfAny(String ending, long count, PrintWriter out) {
        if (count > 0) {
            printCount(ending, count, out);
        }
    }

    private void printCount(String ending, long count, PrintWriter out) {
        out.printf(Locale.ROOT, "%-12s%d (%.1f%%)%n", ending, count, 100.0 * count / tally.games());
    }

    private String rules() {
        return first.settings().rules().name();
    }
}
