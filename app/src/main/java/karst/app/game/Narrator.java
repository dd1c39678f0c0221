package karst.app.game;

import java.util.List;
import java.util.Optional;
import karst.app.cli.Texts;
import karst.maze.Cell;
import karst.wumpus.Direction;
import karst.wumpus.Event;
import karst.wumpus.Game;

/** The game's words, so that every front end tells the same story. It tells only what the hunter can know. */
public final class Narrator {
    /** The rules, a sentence to a line. */
    public static final List<String> RULES = List.of(
            "A wumpus sleeps somewhere in this cave. Walk in on it and it eats you.",
            "Every room one or two doors from it smells.",
            "You have one arrow, which flies through one door.",
            "Hit the wumpus and you win. Miss, and it comes for you.");

    /** What the keys do in the window and the terminal. */
    public static final List<Key> KEYS = List.of(
            new Key("Arrows or W A S D", "walk, or shoot once the bow is drawn"),
            new Key("Space", "draw the bow, or lower it"),
            new Key("N, R", "new cave, replay this one"),
            new Key("P, H, Q", "pause, help, quit"));

    /**
     * A line of help.
     *
     * @param name what to press
     * @param effect what that does
     */
    public record Key(String name, String effect) {}

    private Narrator() {}

    /** Returns the one thing that most needs saying. */
    public static String headline(Session session) {
        String usual = session.armed() ? "Your bow is drawn. Choose a door to shoot through." : news(session.game());
        return refusalIn(session.events()).map(Narrator::asSentence).orElse(usual);
    }

    /** Says how the game ended or, while it goes on, how the room smells. */
    public static String news(Game game) {
        return switch (game.status()) {
            case PLAYING ->
                game.smells(game.hunter().room())
                        ? "You smell the wumpus. It is one or two doors away."
                        : "The air is clean.";
            case WON -> "Your arrow finds its mark. The wumpus is dead!";
            case LOST ->
                game.hunter().arrows() == 0
                        ? "Your arrow hits bare rock. The wumpus wakes, and eats you."
                        : "You walk right into the wumpus, and it eats you.";
            case QUIT -> "You leave the cave.";
        };
    }

    /** Says where the hunter is, and where the doors lead. */
    public static String surroundings(Game game) {
        List<Direction> doors = game.cave().doors(game.hunter().room());
        return "You are in " + place(game.hunter().room()) + ". "
                + (doors.size() == 1 ? "A door leads " : "Doors lead ") + Texts.listed(doors, "and") + ".";
    }

    /** Names a room. */
    public static String place(Cell room) {
        return "row " + room.row() + ", column " + room.col();
    }

    /** Returns why a command was refused, if it was. */
    public static Optional<String> refusalIn(List<Event> events) {
        return events.stream()
                .filter(Event.Refused.class::isInstance)
                .map(event -> ((Event.Refused) event).reason())
                .findFirst();
    }

    /** Gives a phrase its capital and its full stop. */
    public static String asSentence(String phrase) {
        return Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1) + ".";
    }
}
