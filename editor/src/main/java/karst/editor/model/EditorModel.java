package karst.editor.model;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import karst.crowd.Unit;
import karst.editor.document.FloodRegion;
import karst.editor.document.MapDocument;
import karst.editor.document.Placements;
import karst.editor.search.CrowdRun;
import karst.editor.search.FieldDirection;
import karst.editor.search.FlowFieldWorker;
import karst.editor.search.MoverOption;
import karst.editor.search.MoverSettings;
import karst.editor.search.Pin;
import karst.editor.search.Pins;
import karst.editor.search.RoutePolyline;
import karst.editor.search.SearchRace;
import karst.editor.search.SearchTask;
import karst.editor.search.Surroundings;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.path.Moves;
import karst.path.PathFinder;
import org.jspecify.annotations.Nullable;

/**
 * The editor's state: the document, the route between its pins, a crowd, and any race, flow field, range or view. Only
 * {@link #advanceSearch} and {@link #advanceRace} search, for as long as they are allowed. Any change to the map, the
 * pins or the mover restarts the searches.
 */
public final class EditorModel {
    private static final int STEPS_PER_CLOCK_CHECK = 16;

    /** A pin that is dropped where the mover does not fit slides this far to where it does. */
    private static final int SNAP_DISTANCE = 2;

    private final FlowFieldWorker fieldWorker;
    private final Surroundings surroundings = new Surroundings();
    private MapDocument document;
    private MoverSettings mover = MoverSettings.DEFAULT;

    /** The steps that were last chosen on squares, for a map that has no moves of its own. */
    private Moves squareMoves = mover.moves();

    private PathFinder unoccupied;
    private PathFinder finder;
    private Pins pins;
    private SearchTask search;
    private CrowdRun crowd;
    private @Nullable FieldDirection direction;
    private @Nullable SearchRace race;
    private boolean paused;
    private double speed = 1;
    private Runnable listener = () -> {};
    private Consumer<String> onDropped = reason -> {};

    public EditorModel(MapDocument document) {
        this(document, FlowFieldWorker::inBackground);
    }

    /** Makes an editor whose fields are computed by an executor. */
    public EditorModel(MapDocument document, Executor executor) {
        this.fieldWorker = new FlowFieldWorker(executor);
        this.document = document;
        this.mover = mover.withMoves(document.moves().orElse(squareMoves));
        this.unoccupied = mover.finderOn(document.maze(), document.terrain().costs(), document.placements());
        this.finder = unoccupied.avoiding(document.placements().occupied());
        this.pins = Pins.firstOn(document.maze());
        this.search = new SearchTask(finder.begin(pins.start(), pins.goals()), mover.topologyOf(document));
        this.crowd = new CrowdRun(finder, pins.goals());
    }

    /** Sets the listener that is called when there is something new to show, or new work. */
    public void onChange(Runnable listener) {
        this.listener = listener;
    }

    /** Sets the listener that is told why an option has been turned off, in a phrase. */
    public void onDropped(Consumer<String> listener) {
        this.onDropped = listener;
    }

    public MapDocument document() {
        return document;
    }

    public ChunkedMaze maze() {
        return document.maze();
    }

    /** Replaces the document. */
    public void load(MapDocument next) {
        document = next;
        pins = Pins.firstOn(maze());
        race = null;
        crowd = new CrowdRun(PathFinder.on(maze(), Moves.FOUR), pins.goals());
        fieldWorker.discard();
        renewFinder();
    }

    /** Opens or blocks some rectangles, as part of one edit that lasts until {@link #commit}. */
    public void fill(List<Area> areas, boolean open) {
        edit(() -> areas.forEach(area -> document.history().fill(area, open)));
    }

    /** Sets the cost of some rectangles, likewise. */
    public void fillCost(List<Area> areas, double cost) {
        edit(() -> areas.forEach(area -> document.history().fill(document.terrain(), area, cost)));
    }

    /** Opens or blocks the {@link FloodRegion} around a cell, likewise. */
    public void flood(Cell first, boolean open) {
        edit(() -> document.history().flood(FloodRegion.around(document, mover.moves(), first), open));
    }

    /** Sets the cost of the region around an open cell, likewise. */
    public void floodCost(Cell first, double cost) {
        edit(() ->
                document.history().flood(document.terrain(), FloodRegion.around(document, mover.moves(), first), cost));
    }

    /** Changes the links or the occupied cells, likewise. */
    public void place(UnaryOperator<Placements> change) {
        edit(() -> document.place(change.apply(document.placements())));
    }

    public void commit() {
        edit(document.history()::commit);
    }

    public void undo() {
        edit(document.history()::undo);
    }

    public void redo() {
        edit(document.history()::redo);
    }

    public Pins pins() {
        return pins;
    }

    public Cell placeOf(Pin pin) {
        return pins.placeOf(pin);
    }

    public void move(Pin pin, Cell wanted) {
        setPins(pins.moved(pin, snap(wanted, cell -> canPlace(pin, cell))));
    }

    /** Adds a goal, beside any pin that is there already. */
    public void addGoal(Cell wanted) {
        setPins(pins.withGoal(
                snap(wanted, cell -> canPlace(Pin.GOAL, cell) && !pins.places().contains(cell))));
    }

    public void remove(Pin pin) {
        setPins(pins.without(pin));
    }

    public MoverSettings mover() {
        return mover;
    }

    /** Sets the options, but for any that have no meaning together. Another shape of cell is an edit of the map. */
    public void setMover(MoverSettings next) {
        mover = next;
        squareMoves = next.moves().isSquare() ? next.moves() : squareMoves;
        document.setMoves(next.moves());
        renewFinder();
    }

    /** Sets the moves as if the map had come with them. */
    public void assume(Moves moves) {
        document.assume(moves);
        setMover(mover.withMoves(moves));
    }

    /** Tells whether the mover can stand at a cell. At a pin it may share one that is occupied. */
    public boolean fits(Cell cell) {
        return unoccupied.fits(cell);
    }

    /** Tells whether the mover is clear of walls at a cell. No cost bars it from ground that it is on already. */
    boolean canStartAt(Cell cell) {
        return unoccupied.with(mover.options()).fits(cell);
    }

    /** Returns the search for the route between the pins. */
    public SearchTask search() {
        return search;
    }

    /** Returns the route to draw: the flight from the goals, or the race's once it is found, or else the usual one. */
    public RoutePolyline polyline() {
        if (shows(FieldDirection.FLEE)) {
            return fieldWorker.result().map(FlowFieldWorker.Result::polyline).orElse(RoutePolyline.NONE);
        }
        return race == null ? search.polyline() : race.polyline();
    }

    public Surroundings surroundings() {
        return surroundings;
    }

    /** Changes what is shown from the start. A range or a view takes the place of any field or race. */
    public void changeSurroundings(Consumer<Surroundings> change) {
        change.accept(surroundings);
        if (surroundings.shown().isPresent()) {
            race = null;
            direction = null;
            fieldWorker.discard();
        }
        surroundings.update(maze(), mover, finder, pins);
        listener.run();
    }

    public CrowdRun crowd() {
        return crowd;
    }

    public void changeCrowd(Consumer<CrowdRun> change) {
        try {
            change.accept(crowd);
        } finally {
            listener.run();
        }
    }

    /** Plays the crowd on for a frame of so many seconds. One that needs more memory than there is, is dropped. */
    public void advanceCrowd(double seconds) {
        try {
            crowd.play(seconds);
        } catch (MazeException tooLarge) {
            crowd.remove(crowd.units().stream().map(Unit::cell).toList());
            onDropped.accept("the crowd is removed: " + tooLarge.getMessage());
        }
    }

    public FlowFieldWorker fieldWorker() {
        return fieldWorker;
    }

    public boolean shows(FieldDirection wanted) {
        return direction == wanted;
    }

    /** Shows a field, in place of any other or of the race. */
    public void showField(FieldDirection wanted) {
        race = null;
        direction = wanted;
        fieldWorker.discard();
        fieldWorker.request(document, mover, pins, wanted);
        changeSurroundings(around -> around.show(null));
    }

    public void hideField() {
        direction = null;
        fieldWorker.discard();
        changeSurroundings(around -> around.show(null));
    }

    public Optional<SearchRace> race() {
        return Optional.ofNullable(race);
    }

    /** Starts the race, from the beginning, in place of any field. */
    public void startRace() {
        race = new SearchRace(document, finder, mover.topologyOf(document), pins);
        paused = false;
        hideField();
    }

    public void stopRace() {
        race = null;
        listener.run();
    }

    public boolean isPaused() {
        return paused;
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
        listener.run();
    }

    /** Plays one round of the race, and pauses it. */
    public void stepRace() {
        race().ifPresent(SearchRace::playRound);
        setPaused(true);
    }

    /** Sets the race to so many times its usual speed. */
    public void setSpeed(double speed) {
        this.speed = speed;
    }

    public boolean hasWork() {
        return !search.isOver()
                || fieldWorker.isBusy()
                || crowd.isBusy()
                || (race != null && !paused && !race.isOver());
    }

    /** Searches for the route while there is time, and polls the field. */
    public void advanceSearch(BooleanSupplier hasTime) {
        fieldWorker.poll();
        while (!search.isOver() && hasTime.getAsBoolean()) {
            search.advance(STEPS_PER_CLOCK_CHECK, cell -> {});
        }
    }

    /** Plays the race on for a frame of so many seconds, unless it is paused. */
    public void advanceRace(double seconds, BooleanSupplier hasTime) {
        if (race != null && !paused) {
            race.play(speed * seconds, hasTime);
        }
    }

    /** If the nearest cell will do, a goal may be in a wall, as a chest is. */
    private boolean canPlace(Pin pin, Cell cell) {
        return (mover.nearest() && !pin.isStart()) || fits(cell);
    }

    private Cell snap(Cell wanted, Predicate<Cell> accepts) {
        return Pin.cellNear(maze(), wanted, SNAP_DISTANCE, accepts).orElse(wanted);
    }

    private void setPins(Pins next) {
        if (!next.equals(pins)) {
            pins = next;
            crowd.sendTo(pins.goals());
            restartSearches();
        }
    }

    private void edit(Runnable change) {
        long version = document.version();
        List<?> setup = finderSetup();
        try {
            change.run();
        } finally {
            if (!finderSetup().equals(setup)) {
                renewFinder();
            } else if (document.version() != version) {
                restartSearches();
            } else {
                listener.run();
            }
        }
    }

    /** Returns what a finder takes from the document once, and does not follow. */
    private List<?> finderSetup() {
        return List.of(document.terrain().costs().isPresent(), document.moves(), document.placements());
    }

    private void renewFinder() {
        mover = MoverOption.allowedOf(mover.withMoves(document.moves().orElse(squareMoves)), maze(), onDropped);
        unoccupied = mover.finderOn(maze(), document.terrain().costs(), document.placements());
        finder = unoccupied.avoiding(document.placements().occupied());
        MoverSettings unit = mover.withSize(1, 1).withNearest(false).withSmoothing(false);
        crowd.use(unit.finderOn(maze(), document.terrain().costs(), document.placements())
                .avoiding(document.placements().occupied()));
        restartSearches();
    }

    private void restartSearches() {
        search = new SearchTask(finder.begin(pins.start(), pins.goals()), mover.topologyOf(document));
        if (race != null) {
            race = new SearchRace(document, finder, mover.topologyOf(document), pins);
        }
        if (direction != null) {
            fieldWorker.request(document, mover, pins, direction);
        }
        surroundings.update(maze(), mover, finder, pins);
        listener.run();
    }
}
