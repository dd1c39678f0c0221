package karst.wumpus.ui.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import karst.text.Texts;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.progress.Profile;
import karst.wumpus.ui.progress.Standing;
import karst.wumpus.ui.view.GameViewState;

/** Words for stars, streaks and statistics. */
public final class ProgressText {
    /**
     * One of the three things that a game is judged by.
     *
     * @param label what it is for or, if it is not earned, what went against it
     */
    public record Star(boolean isEarned, String label) {}

    private ProgressText() {}

    /** Returns the stars of a game that has been won, unless it has a score instead. */
    public static List<Star> stars(GameViewState view) {
        if (!view.isWon() || view.isScored()) {
            return List.of();
        }
        Conduct conduct = view.match().conduct();
        String guesses = conduct.deaths() > 0
                ? Texts.counted(conduct.deaths(), "death")
                : Texts.counted(conduct.guesses(), "guess", "guesses");
        return List.of(
                new Star(true, "won"),
                new Star(conduct.hasNoGuess(), conduct.hasNoGuess() ? "no guess" : guesses),
                new Star(
                        conduct.hints() == 0,
                        conduct.hints() == 0 ? "no hint" : Texts.counted(conduct.hints(), "hint")));
    }

    /** Returns a sentence such as {@code 2 of 3 stars: won, no guess, 1 hint.}, or the score; or nothing. */
    public static String result(GameViewState view) {
        if (view.isScored()) {
            return "Score: " + view.journal().score() + ".";
        }
        List<Star> stars = stars(view);
        return stars.isEmpty()
                ? ""
                : view.match().conduct().starsIfWon() + " of " + stars.size() + " stars: "
                        + stars.stream().map(Star::label).collect(Collectors.joining(", ")) + ".";
    }

    /** Draws so many stars of three. */
    public static String drawn(int stars) {
        return "★".repeat(stars) + "☆".repeat(Conduct.MOST_STARS - stars);
    }

    /** Returns the line to share for a day, if one of its packs has ended. It tells nothing of their caves. */
    public static Optional<String> shareLine(Standing standing, Daily daily) {
        List<String> results = new ArrayList<>();
        for (Daily pack : Daily.on(daily.date())) {
            standing.recordOf(pack).stars().ifPresent(stars -> results.add(pack.difficulty() + " " + drawn(stars)));
        }
        int days = standing.streak();
        String streak = days > 1 ? ", streak " + days : "";
        return Optional.of("Wumpus daily " + daily.number() + ": " + String.join(", ", results) + streak)
                .filter(any -> !results.isEmpty());
    }

    /** Returns that line for the daily pack that is being played, or else for today. */
    public static Optional<String> shareLine(GameViewState view) {
        return shareLine(view.standing(), view.daily().orElse(view.standing().nextDaily()));
    }

    /** Returns the statistics, as names with their figures. Only first attempts count. */
    public static List<KeyHelp.Entry> statistics(Standing standing) {
        List<KeyHelp.Entry> rows = new ArrayList<>();
        for (Daily daily : Daily.on(standing.today())) {
            String result = standing.recordOf(daily)
                    .stars()
                    .map(stars -> stars == 0 ? "lost" : drawn(stars))
                    .orElse("to play");
            rows.add(new KeyHelp.Entry("Daily " + daily.number() + ", " + daily.difficulty(), result));
        }
        rows.add(new KeyHelp.Entry(
                "Streak", Texts.counted(standing.streak(), "day") + "; the longest is " + standing.longestStreak()));
        for (String rules : RuleBook.names()) {
            Profile.Tally tally = standing.profile().tallies().get(rules);
            if (tally != null) {
                boolean isScored = RuleBook.named(rules).orElseThrow().controls() == Rules.Controls.TURNS;
                String perfect = isScored ? "" : ", " + tally.perfect() + " with all stars";
                rows.add(new KeyHelp.Entry(
                        "The " + rules + " rules", tally.played() + " played, " + tally.won() + " won" + perfect));
            }
        }
        return rows;
    }
}
