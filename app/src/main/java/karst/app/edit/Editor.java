package karst.app.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import org.jspecify.annotations.Nullable;

/**
 * A map being edited, the route between its pins, and the race if one is being watched. Only
 * {@link #seekRoute} and {@link #playRace} search, for as long as they are allowed. Whatever changes the question
 * starts the searches again.
 */
final class Editor {
    private static final int STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 16;

    /** A pin that is dropped on a wall slides to open ground this near. */
    private static final int PIN_SLIDE = 2;

    private Draft draft;
    private Moves moves = Moves.EIGHT;
    private PathFinder finder;
    private Cell start;
    private Cell goal;
    private Quest quest;
    private @Nullable Race race;
    private boolean paused;
    private double speed = 1;
    private Runnable listener = () -> {};

    Editor(Draft draft) {
        this.draft = draft;
        this.finder = PathFinder.on(draft.maze(), moves);
        this.start = Pin.START.firstPlace(draft.maze());
        this.goal = Pin.GOAL.firstPlace(draft.maze());
        this.quest = new Quest(finder.begin(start, goal));
    }

    /** Sets who hears that there is something new to show, or new work. */
    void onChange(Runnable listener) {
        this.listener = listener;
    }

    Draft draft() {
        return draft;
    }

    ChunkedMaze maze() {
        return draft.maze();
    }

    /** Drops the map for another. */
    void load(Draft next) {
        draft = next;
        start = Pin.START.firstPlace(maze());
        goal = Pin.GOAL.firstPlace(maze());
        race = null;
        setMoves(moves);
    }

    /** Opens or blocks some rectangles, as part of one edit that lasts until {@link #commit}. */
    void fill(List<Area> areas, boolean open) {
        edit(() -> areas.forEach(area -> draft.history().fill(area, open)));
    }

    void commit() {
        edit(draft.history()::commit);
    }

    void undo() {
        edit(draft.history()::undo);
    }

    void redo() {
        edit(draft.history()::redo);
    }

    Cell placeOf(Pin pin) {
        return pin == Pin.START ? start : goal;
    }

    void move(Pin pin, Cell wanted) {
        Cell cell = Pin.openCellNear(maze(), wanted, PIN_SLIDE).orElse(wanted);
        if (!cell.equals(placeOf(pin))) {
            start = pin == Pin.START ? cell : start;
            goal = pin == Pin.GOAL ? cell : goal;
            searchAgain();
        }
    }

    Moves moves() {
        return moves;
    }

    void setMoves(Moves moves) {
        this.moves = moves;
        finder = PathFinder.on(maze(), moves);
        searchAgain();
    }

    /** Returns the search for the route between the pins. */
    Quest quest() {
        return quest;
    }

    /** Says in a few words how that search stands. */
    String verdict() {
        if (!maze().isOpen(start.row(), start.col())) {
            return "No route: the start is in a wall";
        }
        if (!maze().isOpen(goal.row(), goal.col())) {
            return "No route: the goal is in a wall";
        }
        if (quest.isUnreachable()) {
            return "No route: walls part the start from the goal";
        }
        String effort = Figures.count(quest.reached()) + " turning points";
        return quest.route()
                .map(route ->
                        "Route: " + Figures.count(route.cells().size() - 1L) + " steps, cost " + Figures.cost(route))
                .orElse(quest.isOver() ? "Gave up after " + effort : "Searching: " + effort);
    }

    Optional<Race> race() {
        return Optional.ofNullable(race);
    }

    /** Starts the race, from the beginning. */
    void watch() {
        race = new Race(maze(), finder, start, goal);
        setPaused(false);
    }

    void stopWatching() {
        race = null;
        listener.run();
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        listener.run();
    }

    /** Holds the race, one round further on. */
    void stepRace() {
        race().ifPresent(Race::playRound);
        setPaused(true);
    }

    /** Sets the race to so many times its usual speed. */
    void setSpeed(double speed) {
        this.speed = speed;
    }

    boolean hasWork() {
        return !quest.isOver() || (race != null && !paused && !race.isOver());
    }

    /** Searches for the route while there is time. */
    void seekRoute(BooleanSupplier hasTime) {
        while (!quest.isOver() && hasTime.getAsBoolean()) {
            quest.advance(STEPS_BETWEEN_LOOKS_AT_THE_CLOCK, cell -> {});
        }
    }

    /** Plays the race on for a frame of so many seconds, unless it is paused. */
    void playRace(double seconds, BooleanSupplier hasTime) {
        if (race != null && !paused) {
            race.play(speed * seconds, hasTime);
        }
    }

    private void edit(Runnable change) {
        long version = maze().getVersion();
        try {
            change.run();
        } finally {
            if (maze().getVersion() == version) {
                listener.run();
            } else {
                searchAgain();
            }
        }
    }

    private void searchAgain() {
        quest = new Quest(finder.begin(start, goal));
        if (race != null) {
            race = new Race(maze(), finder, start, goal);
        }
        listener.run();
    }
}
