package karst.wumpus.desktop.lines;

import java.text.ParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.wumpus.Direction;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.protocol.CommandText;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;

/** Parses a typed line into an {@link Input}: a command of the rules, or one of the few that are about the game. */
final class InputParser {
    private static final Map<String, Input> ALONE = Map.of(
            "hint",
            Input.Key.ANSWER,
            "nudge",
            Input.Key.HINT,
            "explore",
            Input.Key.EXPLORE,
            "undo",
            Input.Key.UNDO,
            "redo",
            Input.Key.REDO);

    private InputParser() {}

    /** Returns a phrase that tells all that can be typed. */
    static String usage(Rules rules) {
        String room = rules.controls() == Rules.Controls.NUMBERS ? "5" : "2,3";
        String walks = switch (rules.controls()) {
            case DOORS -> "explore, go " + room + ", ";
            case NUMBERS, TURNS -> "go " + room + ", ";
            case ROOMS -> "";
        };
        return rules.usage() + "; or else nudge, hint, undo, redo, " + walks + "mark " + room + ", safe " + room
                + " or quit";
    }

    static Input parse(String line, GameViewState view) throws ParseException {
        List<String> words = CommandText.wordsOf(line);
        String verb = words.isEmpty() ? "help" : words.get(0);
        if (words.size() == 1 && ALONE.containsKey(verb)) {
            return ALONE.get(verb);
        }
        // People leave the verb out.
        if (words.size() == 1 && (CommandText.directionOf(verb).isPresent() || CommandText.isNumber(verb))) {
            return new Input.Order(CommandText.parse("move " + verb, view.rules()));
        }
        if (view.visible().isPack() && CommandText.isNumber(verb)) {
            return new Input.Order(CommandText.parse("enter " + line, view.rules()));
        }
        return switch (verb) {
            case "help", "?" -> new Input.Refused(usage(view.rules()));
            case "go" -> new Input.WalkTo(placeOf(words, view.visible()));
            case "mark", "safe" -> new Input.Mark(placeOf(words, view.visible()), verb.equals("safe"));
            default -> new Input.Order(CommandText.parse(line, view.rules()));
        };
    }

    private static int placeOf(List<String> words, VisibleCave visible) throws ParseException {
        List<String> rest = words.subList(1, words.size());
        boolean numbers = rest.stream().allMatch(CommandText::isNumber);
        if (!(visible.cave() instanceof GridCave grid)) {
            if (numbers && rest.size() == 1) {
                return Integer.parseInt(rest.get(0));
            }
            throw new ParseException(words.get(0) + " needs a room, as in " + words.get(0) + " 5", 0);
        }
        Optional<Direction> way = rest.size() == 1 ? CommandText.directionOf(rest.get(0)) : Optional.empty();
        if (way.isEmpty() && !(numbers && rest.size() == 2)) {
            throw new ParseException(
                    words.get(0) + " needs a direction, or a row and a column as in " + words.get(0) + " 2,3", 0);
        }
        int place = way.isPresent()
                ? grid.lattice().beside(visible.here(), way.get())
                : grid.lattice().roomAt(Integer.parseInt(rest.get(0)), Integer.parseInt(rest.get(1)));
        if (place == Cave.NOWHERE) {
            throw new ParseException("that is outside the cave, which is " + grid.lattice(), 0);
        }
        return place;
    }
}
