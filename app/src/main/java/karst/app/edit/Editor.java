package karst.app.edit;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.PathFinder;
import karst.path.PathOptions;
import org.jspecify.annotations.Nullable;

/**
 * A map being edited, the route between its pins, and a race or a field if one is on show. Only {@link #seekRoute} and
 * {@link #playRace} search, for as long as they are allowed. Whatever changes the question starts the searches again.
 */
final class Editor {
    private static final int STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 16;

    /** A pin that is dropped where the mover does not fit slides this far to where it does. */
    private static final int PIN_SLIDE = 2;

    private final FieldKeeper fieldKeeper;
    private Draft draft;
    private Mover mover = Mover.USUAL;
    private PathFinder finder;
    private Pins pins;
    private Quest quest;
    private boolean showsSight;
    private List<Sight> sights = List.of();
    private @Nullable Flow flow;
    private @Nullable Race race;
    private boolean paused;
    private double speed = 1;
    private Runnable listener = () -> {};

    Editor(Draft draft) {
        this(draft, FieldKeeper::inBackground);
    }

    /** Makes an editor whose fields are made by a worker. */
    Editor(Draft draft, Executor worker) {
        this.fieldKeeper = new FieldKeeper(worker);
        this.draft = draft;
        this.finder = mover.finderOn(draft.maze(), draft.terrain().costs());
        this.pins = Pins.firstOn(draft.maze());
        this.quest = new Quest(finder.begin(pins.start(), pins.goals()));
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
        pins = Pins.firstOn(maze());
        race = null;
        fieldKeeper.drop();
        setMover(mover);
    }

    /** Opens or blocks some rectangles, as part of one edit that lasts until {@link #commit}. */
    void fill(List<Area> areas, boolean open) {
        edit(() -> areas.forEach(area -> draft.history().fill(area, open)));
    }

    /** Sets the cost of some rectangles, likewise. */
    void fillCost(List<Area> areas, double cost) {
        edit(() -> areas.forEach(area -> draft.history().fill(draft.terrain(), area, cost)));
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

    Pins pins() {
        return pins;
    }

    Cell placeOf(Pin pin) {
        return pins.placeOf(pin);
    }

    void move(Pin pin, Cell wanted) {
        setPins(pins.moved(pin, slide(wanted, cell -> holds(pin, cell))));
    }

    /** Adds a goal, beside any pin that is there already. */
    void addGoal(Cell wanted) {
        setPins(pins.withGoal(
                slide(wanted, cell -> holds(Pin.GOAL, cell) && !pins.places().contains(cell))));
    }

    void remove(Pin pin) {
        setPins(pins.without(pin));
    }

    Mover mover() {
        return mover;
    }

    void setMover(Mover next) {
        mover = next;
        finder = mover.finderOn(maze(), draft.terrain().costs());
        searchAgain();
    }

    boolean fits(Cell cell) {
        return finder.fits(cell);
    }

    /** Tells whether the mover is clear of walls at a cell. No cost bars it from ground that it is on already. */
    boolean canStartAt(Cell cell) {
        return finder.with(PathOptions.DEFAULT.withMoverSize(mover.size())).fits(cell);
    }

    /** Returns the search for the route between the pins. */
    Quest quest() {
        return quest;
    }

    /** Returns the route to draw: the flight from the goals, or the race's once it is found, or else the usual one. */
    Track track() {
        if (shows(Flow.FLEE)) {
            return fieldKeeper.outcome().map(FieldKeeper.Outcome::track).orElse(Track.NONE);
        }
        return race == null ? quest.track() : race.track();
    }

    boolean showsSight() {
        return showsSight;
    }

    void showSight(boolean shown) {
        showsSight = shown;
        lookAgain();
        listener.run();
    }

    /** Returns the line of sight from the start to each goal, or none if they are not on show. */
    List<Sight> sights() {
        return sights;
    }

    FieldKeeper fieldKeeper() {
        return fieldKeeper;
    }

    boolean shows(Flow wanted) {
        return flow == wanted;
    }

    /** Shows a field, in place of any other or of the race. */
    void showField(Flow wanted) {
        race = null;
        flow = wanted;
        fieldKeeper.drop();
        fieldKeeper.ask(draft, mover, pins, wanted);
        listener.run();
    }

    void hideField() {
        flow = null;
        fieldKeeper.drop();
        listener.run();
    }

    Optional<Race> race() {
        return Optional.ofNullable(race);
    }

    /** Starts the race, from the beginning, in place of any field. */
    void watch() {
        race = new Race(draft, finder, pins);
        paused = false;
        hideField();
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
        return !quest.isOver() || fieldKeeper.isBusy() || (race != null && !paused && !race.isOver());
    }

    /** Searches for the route while there is time, and looks in on the field. */
    void seekRoute(BooleanSupplier hasTime) {
        fieldKeeper.attend();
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

    /** A mover that settles for the nearest cell may be sent to a wall, as to a chest. */
    private boolean holds(Pin pin, Cell cell) {
        return (mover.settles() && !pin.isStart()) || fits(cell);
    }

    private Cell slide(Cell wanted, Predicate<Cell> willDo) {
        return Pin.cellNear(maze(), wanted, PIN_SLIDE, willDo).orElse(wanted);
    }

    private void setPins(Pins next) {
        if (!next.equals(pins)) {
            pins = next;
            searchAgain();
        }
    }

    private void edit(Runnable change) {
        long version = draft.version();
        boolean hadCosts = draft.terrain().costs().isPresent();
        try {
            change.run();
        } finally {
            if (draft.version() == version) {
                listener.run();
            } else if (draft.terrain().costs().isPresent() == hadCosts) {
                searchAgain();
            } else {
                setMover(mover);
            }
        }
    }

    private void searchAgain() {
        quest = new Quest(finder.begin(pins.start(), pins.goals()));
        if (race != null) {
            race = new Race(draft, finder, pins);
        }
        if (flow != null) {
            fieldKeeper.ask(draft, mover, pins, flow);
        }
        lookAgain();
        listener.run();
    }

    private void lookAgain() {
        List<Cell> goals = showsSight ? pins.goals() : List.of();
        sights = goals.stream()
                .map(goal -> Sight.between(finder, pins.start(), goal))
                .toList();
    }
}
