package karst.wumpus.ui.save;

import java.text.ParseException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.CommandHistory;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.protocol.CommandText;

/**
 * Makes a game from the JSON of a save, by playing its moves again. Any flaw is an {@link IllegalArgumentException}.
 */
final class SaveReader {
    private static final int MOST_LEVELS = 100;

    private SaveReader() {}

    static Match read(JsonValue save) {
        String id = save.get("id").text("[0-9A-Za-z][-0-9A-Za-z]{0,99}", "letters, digits and hyphens");
        Rules rules = RuleBook.named(save.get("rules").text())
                .orElseThrow(() -> new JsonDocument.Unreadable("has rules that this Karst does not know: "
                        + Texts.quoted(save.get("rules").text())));
        long chance = 0;
        for (char digit :
                save.get("chance").text("\\p{XDigit}{1,16}", "hexadecimal").toCharArray()) {
            chance = 16 * chance + Character.digit(digit, 16);
        }
        List<JsonValue> stored = save.get("levels").items().toList();
        save.get("levels").require(!stored.isEmpty() && stored.size() <= MOST_LEVELS, "are not 1 to " + MOST_LEVELS);
        List<Level> levels =
                stored.stream().map(level -> LevelReader.read(level, rules)).toList();

        Journal played = play(save.get("moves"), new Journal(State.opening(rules, levels, chance)));
        Journal ahead = play(save.get("undone"), played);
        List<Command> redone = ahead.played().since(played.played().size());
        CommandHistory undone = CommandHistory.NONE;
        for (int index = redone.size() - 1; index >= 0; index--) {
            undone = undone.then(redone.get(index));
        }
        Set<Journal.Mark> marks = new HashSet<>();
        for (int depth = 0; depth < levels.size(); depth++) {
            Cave cave = levels.get(depth).cave();
            for (int place : LevelReader.marksOf(stored.get(depth).get("safe"), cave)) {
                marks.add(new Journal.Mark(depth, place, true));
            }
            for (int place : LevelReader.marksOf(stored.get(depth).get("marks"), cave)) {
                marks.remove(new Journal.Mark(depth, place, true));
                marks.add(new Journal.Mark(depth, place, false));
            }
        }
        int deaths = save.get("deaths").isPresent()
                ? save.get("deaths").number(ahead.deaths(), Integer.MAX_VALUE - 1)
                : ahead.deaths();
        Journal journal = new Journal(played.opening(), played.state(), played.played(), undone, deaths, marks);
        JsonValue score = save.get("score");
        score.require(!score.isPresent() || score.number() == journal.score(), "is not what the moves come to");
        JsonValue conduct = save.get("conduct");
        Conduct known = conduct.isPresent() ? ProfileFormat.conductOf(conduct) : new Conduct(guessesIn(ahead), 0, 0);
        return new Match(id, journal, known.merged(new Conduct(0, 0, Math.min(deaths, Conduct.MOST))));
    }

    private static int guessesIn(Journal whole) {
        HintProvider hints = new HintProvider();
        Journal journal = new Journal(whole.opening());
        int guesses = 0;
        for (Command command : whole.played().since(0)) {
            guesses += hints.odds(journal, command).isPresent() ? 1 : 0;
            journal = journal.play(command);
        }
        return guesses;
    }

    private static Journal play(JsonValue moves, Journal before) {
        Journal journal = before;
        Map<String, Command> parsed = new HashMap<>();
        for (Iterator<JsonValue> each = moves.itemsIfAny().iterator(); each.hasNext(); ) {
            JsonValue move = each.next();
            try {
                journal = journal.play(commandOf(move.text(), journal.state().rules(), parsed));
            } catch (ParseException nonsense) {
                throw move.flaw("is not a command");
            }
            Optional<String> error = journal.state().error();
            move.require(error.isEmpty(), "cannot be played: " + error.orElse(""));
            move.require(journal.state().status() != Status.QUIT, "is not a move");
        }
        return journal;
    }

    /** A long game repeats a few commands, which are each parsed and held once. */
    private static Command commandOf(String text, Rules rules, Map<String, Command> parsed) throws ParseException {
        Command command = parsed.get(text);
        if (command == null) {
            command = CommandText.parse(text, rules);
            parsed.put(text, command);
        }
        return command;
    }
}
