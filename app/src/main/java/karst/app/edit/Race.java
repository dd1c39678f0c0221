package karst.app.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.PathFinder;
import karst.path.Search.Algorithm;

/** The searches, run side by side: in each round every one that is not over expands one cell. */
final class Race {
    private static final double FIRST_ROUNDS_PER_SECOND = 40;

    /** The race gathers pace, so that small and large maps both take seconds. */
    private static final double SECONDS_TO_DOUBLE = 0.9;

    private final List<Lane> lanes;
    private long rounds;

    /** The part of a round that is due, but not yet played. */
    private double owed;

    /** One search, and the cells that it has expanded. */
    static final class Lane {
        private final Algorithm algorithm;
        private final Quest quest;
        private final ChunkedMaze trail;
        private Area extent;

        private Lane(Algorithm algorithm, Quest quest, ChunkedMaze maze, Cell start) {
            this.algorithm = algorithm;
            this.quest = quest;
            this.trail = new ChunkedMaze(maze.getWidth(), maze.getHeight());
            this.extent = Area.between(start, start);
        }

        Algorithm algorithm() {
            return algorithm;
        }

        Quest quest() {
            return quest;
        }

        /** Returns a maze whose walls are the expanded cells, so that it is stored and drawn as any map is. */
        ChunkedMaze trail() {
            return trail;
        }

        /** Returns a rectangle that holds the trail. */
        Area extent() {
            return extent;
        }

        private void mark(Cell cell) {
            trail.setCell(cell.row(), cell.col(), false);
            extent = Areas.including(extent, cell);
        }
    }

    /** Jump point search sits out if there are costs, since it leaps over ground on the trust that all is alike. */
    Race(Draft draft, PathFinder finder, Pins pins) {
        boolean plain = draft.terrain().costs().isEmpty();
        lanes = Arrays.stream(Algorithm.values())
                .filter(algorithm -> plain || algorithm != Algorithm.JUMP_POINT)
                .map(algorithm -> new Lane(
                        algorithm,
                        new Quest(finder.begin(pins.start(), pins.goals(), algorithm)),
                        draft.maze(),
                        pins.start()))
                .toList();
    }

    List<Lane> lanes() {
        return lanes;
    }

    /** Returns an algorithm's search, unless it sits out. */
    Optional<Quest> questOf(Algorithm algorithm) {
        return lanes.stream()
                .filter(lane -> lane.algorithm == algorithm)
                .findFirst()
                .map(Lane::quest);
    }

    /** Returns the route, once one of the searches has found it. */
    Track track() {
        return lanes.stream()
                .map(lane -> lane.quest.track())
                .filter(Track::exists)
                .reduce((earlier, later) -> later)
                .orElse(Track.NONE);
    }

    boolean isOver() {
        return lanes.stream().allMatch(lane -> lane.quest.isOver());
    }

    /** Plays the rounds that are due in so many seconds of the race, or as many of them as there is time for. */
    void play(double seconds, BooleanSupplier hasTime) {
        owed += seconds * (FIRST_ROUNDS_PER_SECOND + rounds * Math.log(2) / SECONDS_TO_DOUBLE);
        for (; owed >= 1 && !isOver() && hasTime.getAsBoolean(); owed--) {
            playRound();
        }
        owed %= 1;
    }

    void playRound() {
        rounds++;
        for (Lane lane : lanes) {
            lane.quest.advance(1, lane::mark);
        }
    }
}
