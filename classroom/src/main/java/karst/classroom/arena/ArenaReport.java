package karst.classroom.arena;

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
 * The summary of an arena's games, as text, JSON or CSV.
 *
 * @param agent the name of who played
 * @param first the first game, whose ID names the settings of all
 * @param scores how they went
 */
public record ArenaReport(String agent, Deal first, ScoreStatistics scores) {
    private static final int LONGEST_NAME = 60;

    /** Prints it. */
    public void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> printText(out);
            case JSON -> Json.printObject(out, json -> table().writeFields(json, scores));
            case CSV -> table().printCsv(out);
        }
    }

    private Table<ScoreStatistics> table() {
        return new Table<>(List.of(scores))
                .column("agent", all -> agent)
                .column("rules", all -> rules())
                .column("seed", all -> first.seed())
                .column("firstId", all -> first.id())
                .column("games", ScoreStatistics::games)
                .column("won", all -> all.count(Status.WON))
                .column("lost", all -> all.count(Status.LOST))
                .column("left", all -> all.count(Status.LEFT))
                .column("quit", all -> all.count(Status.QUIT))
                .column("forfeits", ScoreStatistics::forfeits)
                .column("meanScore", ScoreStatistics::mean)
                .column("low95", all -> all.mean() - all.margin())
                .column("high95", all -> all.mean() + all.margin())
                .column("totalScore", ScoreStatistics::totalScore)
                .column("totalSquares", ScoreStatistics::totalSquares);
    }

    private void printText(PrintWriter out) {
        out.println("Agent       " + Texts.shortened(Texts.inert(agent), LONGEST_NAME));
        out.println("Games       " + scores.games() + ", " + rules() + " rules, from seed " + first.seed());
        printCount("Won", scores.count(Status.WON), out);
        printCount("Died", scores.count(Status.LOST) - scores.forfeits(), out);
        printIfAny("Forfeited", scores.forfeits(), out);
        printIfAny("Left", scores.count(Status.LEFT), out);
        printIfAny("Quit", scores.count(Status.QUIT), out);
        double mean = scores.mean();
        double margin = scores.margin();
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
        out.printf(Locale.ROOT, "%-12s%d (%.1f%%)%n", ending, count, 100.0 * count / scores.games());
    }

    private String rules() {
        return first.settings().rules().name();
    }
}
