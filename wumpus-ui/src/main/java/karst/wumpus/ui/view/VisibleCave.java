package karst.wumpus.ui.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.RoomSet;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Hunter;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;
import karst.wumpus.engine.Wumpus;

/**
 * The fog of war: a level as far as the hunter can know it, and the whole of it once the game is decided. A
 * {@link State} holds every secret, so front ends draw from this instead. It copies nothing, so making one is free.
 */
public final class VisibleCave {
    private final State state;
    private final Set<Journal.Mark> marks;

    VisibleCave(State state, Set<Journal.Mark> marks) {
        this.state = state;
        this.marks = marks;
    }

    /** Returns the cave, for its size, names and layout. Show the ways out of a room only if it {@link #isKnown}. */
    public Cave cave() {
        return state.cave();
    }

    /** Returns the cave, which must lie on a grid. */
    public GridCave grid() {
        return state.level().grid();
    }

    /** Tells whether the game is decided, so that nothing is hidden any more. */
    public boolean isRevealed() {
        return state.isDecided();
    }

    /** Tells whether another view is of the same level of the same deal. */
    public boolean isSameLevel(VisibleCave other) {
        return state.level().equals(other.state.level());
    }

    /** Tells whether another view is of the same level, explored just as far. */
    public boolean isEquallyExplored(VisibleCave other) {
        return isSameLevel(other) && state.memory().equals(other.state.memory());
    }

    /** Returns the hunter. */
    public Hunter hunter() {
        return state.hunter();
    }

    /** Returns the hunter's room. */
    public int here() {
        return state.hunter().room();
    }

    /** Returns how the hunter has died, in a game that is lost. */
    public Optional<Event.Death> death() {
        return state.first(Event.Death.class);
    }

    /** Tells whether the wumpus lives. Its death is heard everywhere. */
    public boolean isWumpusAlive() {
        return state.wumpus().isAlive();
    }

    /**
     * Returns the wumpus, if the cave is revealed or it lies dead in a visited room. Of a pack, it is the one that ate
     * the hunter.
     */
    public Optional<Wumpus> wumpus() {
        return Optional.of(state.wumpus())
                .filter(wumpus -> isPack()
                        ? death().isPresent()
                        : isRevealed() || (!wumpus.isAlive() && hasVisited(wumpus.room())));
    }

    /** Returns where the wumpus was before it came for the hunter; but {@link Cave#NOWHERE} until that is revealed. */
    public int lair() {
        return isRevealed() ? state.lair() : Cave.NOWHERE;
    }

    /** Tells whether the hunter has stood in a room. */
    public boolean hasVisited(int room) {
        return state.hasVisited(room);
    }

    /** Returns the rooms that the hunter has stood in. */
    public IntStream visitedRooms() {
        return state.memory().visited().stream();
    }

    /** Returns the rooms from which bats have carried the hunter off. They do not count as visited. */
    public RoomSet roosts() {
        return state.memory().roosts();
    }

    /** Tells whether a place is a room whose inside and ways out may be shown. */
    public boolean isKnown(int place) {
        return isRevealed() ? cave().isRoom(place) : hasVisited(place);
    }

    /** Tells whether it is a pack's cave, whose rooms and doors are all shown from the start. */
    public boolean isPack() {
        return state.rules().controls() == Rules.Controls.ROOMS;
    }

    /** Tells whether a place is a room whose ways out may be shown. */
    public boolean showsExitsOf(int place) {
        return isPack() ? cave().isRoom(place) : isKnown(place);
    }

    /** Tells whether a place is known to be solid rock. */
    public boolean isRock(int place) {
        return (isRevealed() || isPack()) && !cave().isRoom(place);
    }

    /** Tells whether a place is a room that has not been visited, and that one that has leads to. */
    public boolean isOnFrontier(int place) {
        if (!cave().isRoom(place) || hasVisited(place)) {
            return false;
        }
        // A tunnel may lead one way only.
        return cave() instanceof GridCave
                ? cave().exits(place).stream().anyMatch(this::hasVisited)
                : visitedRooms().anyMatch(room -> cave().exits(room).contains(place));
    }

    /** Returns the number that a place shows, if it is an open room of a pack's cave. */
    public OptionalInt numberIn(int place) {
        return isPack() && hasVisited(place) && !state.hasPackWumpusIn(place)
                ? OptionalInt.of(state.numberIn(place))
                : OptionalInt.empty();
    }

    /**
     * Returns the unvisited places that the clue in a place speaks of, in rising order: where the wumpuses of a number
     * may be, where a warning may come from, or what a clean room rules out.
     */
    public List<Integer> spokenOfBy(int place) {
        if (!hasVisited(place) || isRevealed()) {
            return List.of();
        }
        Set<Integer> places = new TreeSet<>(isPack() ? cave().withinTwoDoors(place) : exitsOf(place));
        if (state.rules().controls() == Rules.Controls.DOORS
                && (smells(place) || warningsIn(place).isEmpty())) {
            for (int between : exitsOf(place)) {
                // Behind a room that has not been visited, a smell may have come through any door.
                places.addAll(
                        smells(place) && !hasVisited(between) ? grid().lattice().around(between) : exitsOf(between));
            }
        }
        return places.stream().filter(room -> !hasVisited(room)).toList();
    }

    /** Tells whether it is known where a place lies: always on a grid, and else once a known tunnel leads there. */
    public boolean isOnMap(int place) {
        if (cave() instanceof GridCave) {
            return place != Cave.NOWHERE;
        }
        return cave().isRoom(place)
                && (isKnown(place)
                        || visitedRooms().anyMatch(room -> cave().exits(room).contains(place)));
    }

    /** Returns a room's exits, or none if they are not known. */
    public List<Integer> exitsOf(int room) {
        return showsExitsOf(room) ? cave().exits(room) : List.of();
    }

    /** Tells whether a tunnel is known to have none that leads back. */
    public boolean isOneWay(int from, int to) {
        return isKnown(to) && !cave().exits(to).contains(from);
    }

    /** Tells whether a place is known to have a feature. */
    public boolean has(int place, Feature feature) {
        Level level = state.level();
        return switch (feature) {
            case WUMPUS ->
                (isWumpusAlive() && showsWumpusIn(place))
                        || (isRevealed() && state.hasPackWumpusIn(place) && place != lair());
            case DEAD_WUMPUS ->
                (!isWumpusAlive() && showsWumpusIn(place))
                        || state.memory().kills().contains(place);
            case LAIR ->
                isRevealed() && place == lair() && place != state.wumpus().room();
            case PIT -> isRevealed() && level.pits().contains(place);
            case BATS -> (isRevealed() ? level.bats() : roosts()).contains(place);
            case GOLD -> place == level.gold() && isKnown(place) && !hunter().hasGold();
            case EXIT -> place == level.start() && state.rules().controls() == Rules.Controls.TURNS;
            case MARK -> isMarked(place, false);
            case SAFE_MARK -> isMarked(place, true);
        };
    }

    /** A room of a pack's cave loses its mark when it opens. */
    private boolean isMarked(int place, boolean isSafe) {
        return marks.contains(new Journal.Mark(state.depth(), place, isSafe)) && !(isPack() && hasVisited(place));
    }

    private boolean showsWumpusIn(int place) {
        return place == state.wumpus().room() && wumpus().isPresent();
    }

    /** Returns what is known to be sensed in a place. Under the classic rules a warning comes once for each hazard. */
    public List<Warning> warningsIn(int place) {
        List<Warning> warnings = new ArrayList<>();
        if (isKnown(place)) {
            state.knownSensesIn(place).forEach(sense -> Warning.of(sense).ifPresent(warnings::add));
        }
        return warnings;
    }

    /** Tells whether a place is known to smell of the wumpus. */
    public boolean smells(int place) {
        return warningsIn(place).contains(Warning.SMELL);
    }

    /** Tells whether the wumpus has woken since a room was visited, so that it is open again whether it smells. */
    public boolean isSmellStale(int room) {
        return !isRevealed() && hasVisited(room) && !state.memory().sniffed().contains(room);
    }

    /**
     * Returns the rooms that the latest turn's arrow went through, the hunter's first, or none if it shot none. Until
     * the cave is revealed the path ends where it would tell where a tunnel leads, or where the arrow struck.
     */
    public List<Integer> arrowPath() {
        List<Integer> path =
                state.first(Event.ArrowFlew.class).map(Event.ArrowFlew::path).orElse(List.of());
        if (isRevealed() || isPack() || path.isEmpty()) {
            return path;
        }
        int seen = 1;
        while (cave() instanceof TunnelCave && seen < path.size() && hasVisited(path.get(seen - 1))) {
            seen++;
        }
        return path.subList(0, seen);
    }
}
