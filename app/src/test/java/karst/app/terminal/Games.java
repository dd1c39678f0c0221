package karst.app.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.app.game.Sitting;
import karst.wumpus.Status;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.deal.Deal;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.Settings;
import karst.wumpus.engine.State;
import karst.wumpus.ui.save.Match;

/** Sets up games, presses keys in them, and reads their screens as plain text. */
final class Games {
    /** An ordinary terminal without colours, so that whatever a test finds is a shape. */
    static final Display PLAIN = new Display(80, 24, Ink.Palette.NONE, true);

    private Games() {}

    static Rules rules(String name) {
        return RuleBook.named(name).orElseThrow();
    }

    static Settings settings(String rules) {
        return new Settings(rules(rules));
    }

    static Sitting dealt(Settings settings, long seed) {
        return new Sitting(Match.of(new Deal(settings, seed)));
    }

    static Sitting in(String rules, Level level) {
        return new Sitting(new Match("T-1", new Journal(State.opening(rules(rules), List.of(level), 1))));
    }

    /** Returns a level with one arrow and no gold. */
    static Level level(Cave cave, int start, int lair, RoomSet pits, RoomSet bats) {
        return new Level(cave, start, lair, pits, bats, Cave.NOWHERE, 1);
    }

    static RoomSet rooms(int... rooms) {
        return RoomSet.of(IntStream.of(rooms));
    }

    static Session press(Sitting sitting, String keys) {
        keys.chars().forEach(key -> sitting.apply(Input.typed((char) key).orElseThrow()));
        return sitting.session();
    }

    /** Follows hints to the end of the game, and returns the keys that it took. */
    static String followHints(Sitting sitting) {
        StringBuilder keys = new StringBuilder();
        while (sitting.session().match().state().status() == Status.PLAYING) {
            String next = sitting.session().mode() == Session.Mode.CLEARED ? "\r" : "h\r";
            press(sitting, next);
            keys.append(next);
        }
        return keys.toString();
    }

    static String text(Session session) {
        return text(new Screen(), session, PLAIN);
    }

    static String text(Screen screen, Session session, Display display) {
        return screen.show(session, display).stream()
                .map(line -> line.toString().stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    /** Returns the words on a screen, with one space between each two, wherever the lines break. */
    static String words(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    /** Returns the lines of a sketch, without the margin that they have in common. */
    static String drawing(Sketch sketch) {
        List<String> lines = new ArrayList<>();
        sketch.lines(sketch.height()).forEach(line -> lines.add(line.toString()));
        return String.join("\n", lines).stripIndent() + "\n";
    }
}
