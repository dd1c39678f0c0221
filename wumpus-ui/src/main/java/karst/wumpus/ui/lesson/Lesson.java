package karst.wumpus.ui.lesson;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.wumpus.deal.RuleBook;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import karst.wumpus.ui.save.Match;

/** A tiny cave that needs one technique, and the words that teach it. */
public enum Lesson {
    CLEAN_ROOMS("standard", "clean rooms", """
            H-o-o-W
            |   |
            o-o-o
            """, """
            A room one or two doors from the wumpus smells. So from a clean room, you can safely go two doors.
            Walk on until only one room is left for the wumpus. Then draw your bow, and shoot."""),
    TWO_SMELLS("standard", "two smells", """
            o-W-o-o
            | | | |
            o o-o o
                | |
            H-o-o o
            """, """
            The wumpus is within two doors of every smell. One smell leaves several rooms; two may leave one.
            Find smells on different sides, and point at or tap each to see the rooms that it could come from."""),
    ONE_NUMBER("pack", "one number", """
            H W-o-o
            |   | |
            o-o-W W
            | | | |
            o-o-o-o
            """, """
            Three wumpuses hide here. A number counts those one or two doors away: point at or tap it to see where.
            If it has only as many closed rooms as it counts, each holds one. Draw your bow, and choose one."""),
    SHARED_ROOMS("pack", "shared rooms", """
            o-o-W-o
            | |   |
            o o-W-o
            |   | |
            H-o-o-o
            """, """
            Start with the two 1s in the bottom row. All the closed rooms of the left are also rooms of the right.
            So they count the same wumpus, and the other rooms of the right one are safe. Enter one."""),
    DIFFERENCE("pack", "the difference", """
            H W-o-W
            | |   |
            o-o-o-o
            |   | |
            o-W-o-o
            """, """
            Start with the 2 in room 1,0. It counts one more wumpus than the 1 to its right.
            That wumpus must be in a room that only the 2 counts. If there is just one such room, shoot into it.""");

    private static final String ID = "lesson-";

    private final String rules;
    private final String title;
    private final String drawing;
    private final String text;

    Lesson(String rules, String title, String drawing, String text) {
        this.rules = rules;
        this.title = title;
        this.drawing = drawing;
        this.text = text;
    }

    /** Returns the lesson of a number from 1, if there is one. */
    public static Optional<Lesson> numbered(long number) {
        return Stream.of(values()).filter(lesson -> lesson.number() == number).findFirst();
    }

    /** Returns the lesson that a game is, if it is one. */
    public static Optional<Lesson> of(Match match) {
        return Stream.of(values())
                .filter(lesson -> match.id().equals(ID + lesson.number()))
                .findFirst();
    }

    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    public Optional<Lesson> next() {
        return numbered(number() + 1L);
    }

    /** Returns text such as {@code lesson 2 of 5, two smells}. */
    public String heading() {
        return "lesson " + number() + " of " + values().length + ", " + title;
    }

    public List<String> paragraphs() {
        return List.of(text.split("\n"));
    }

    public Match match() {
        Rules played = RuleBook.named(rules).orElseThrow();
        Sketch sketch = new Sketch(drawing);
        Level level = played.controls() == Rules.Controls.ROOMS ? sketch.pack() : sketch.level();
        return new Match(ID + number(), new Journal(State.opening(played, List.of(level), 0)));
    }
}
