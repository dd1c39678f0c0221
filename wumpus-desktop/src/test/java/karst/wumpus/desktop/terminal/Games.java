package karst.wumpus.desktop.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import karst.console.screen.TerminalCapabilities;
import karst.console.screen.TerminalCapabilities.Palette;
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
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;

/** Sets up games, presses keys in them, and reads their screens as plain text. */
public final class Games {
    /** An ordinary terminal without colours, so that whatever a test finds is a shape. */
    static final TerminalCapabilities PLAIN = new TerminalCapabilities(80, 24, Palette.NONE, true);

    private Games() {}

    static Rules rules(String name) {
        return RuleBook.named(name).orElseThrow();
    }

    public static Settings settings(String rules) {
        return new Settings(rules(rules));
    }

    public static GameController dealt(Settings settings, long seed) {
        return new GameController(Match.of(new Deal(settings, seed)));
    }

    static GameController in(String rules, Level level) {
        return new GameController(new Match("T-1", new Journal(State.opening(rules(rules), List.of(level), 1))));
    }

    /** Returns a level with one arrow and no gold. */
    static Level level(Cave cave, int start, int lair, RoomSet pits, RoomSet bats) {
        return new Level(cave, start, lair, pits, bats, Cave.NOWHERE, 1);
    }

    static RoomSet rooms(int... rooms) {
        return RoomSet.of(IntStream.of(rooms));
    }

    public static GameViewState press(GameController controller, String keys) {
        keys.chars().forEach(key -> controller.apply(Input.typed((char) key).orElseThrow()));
        return controller.view();
    }

    /** Follows hints to the end of the game, and returns the keys that it took. */
    public static String followHints(GameController controller) {
        StringBuilder keys = new StringBuilder();
        while (controller.view().match().state().status() == Status.PLAYING) {
            String next = controller.view().mode() == GameViewState.Mode.CLEARED ? "\r" : "hhh\r";
            press(controller, next);
            keys.append(next);
        }
        return keys.toString();
    }

    public static String text(GameViewState view) {
        return text(new ScreenLayout(), view, PLAIN);
    }

    static String text(ScreenLayout screen, GameViewState view, TerminalCapabilities capabilities) {
        return screen.show(view, capabilities).stream()
                .map(line -> line.toString().stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    /** Returns the words on a screen, with one space between each two, wherever the lines break. */
    static String words(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    /** Returns the lines of a diagram, without the margin that they have in common. */
    static String drawing(CaveDiagram diagram) {
        List<String> lines = new ArrayList<>();
        diagram.lines(diagram.height()).forEach(line -> lines.add(line.toString()));
        return String.join("\n", lines).stripIndent() + "\n";
    }
}
