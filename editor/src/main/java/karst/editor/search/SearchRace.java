package karst.editor.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import karst.editor.document.MapDocument;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.Search.Algorithm;
import karst.view.map.Areas;
import karst.view.map.GridTopology;

/** Runs several algorithms side by side: in each round, every one that has not ended expands one cell. */
public final class SearchRace {
    private static final double FIRST_ROUNDS_PER_SECOND = 40;

    /** The race accelerates, so that small and large maps both take seconds. */
    private static final double SECONDS_TO_DOUBLE = 0.9;

    private final List<Lane> lanes;
    private final boolean weighted;
    private long rounds;

    /** The part of a round that is due, but not yet played. */
    private double owed;

    /** One search, and the cells that it has expanded. */
    public static final class Lane {
        private final Algorithm algorithm;
        private final SearchTask search;
        private final ChunkedMaze expandedCells;
        private Area extent;

        private Lane(Algorithm algorithm, SearchTask search, ChunkedMaze maze, Cell start) {
            this.algorithm = algorithm;
            this.search = search;
            this.expandedCells = new ChunkedMaze(maze.getWidth(), maze.getHeight());
            this.extent = Area.between(start, start);
        }

        public Algorithm algorithm() {
            return algorithm;
        }

        public SearchTask search() {
            return search;
        }

        /** Returns a maze whose walls are the expanded cells, so that it is stored and drawn as any map is. */
        public ChunkedMaze expandedCells() {
            return expandedCells;
        }

        /** Returns a rectangle that holds the expanded cells. */
        public Area extent() {
            return extent;
        }

        private void mark(Cell cell) {
            expandedCells.setCell(cell.row(), cell.col(), false);
            extent = Areas.including(extent, cell);
        }
    }

    /** Jump point search is left out if there are costs or the cells are not squares. */
    public SearchRace(MapDocument document, PathFinder finder, GridTopology topology, Pins pins) {
        weighted = document.terrain().costs().isPresent();
        boolean plain = canJumpOn(document);
        lanes = Arrays.stream(Algorithm.values())
                .filter(algorithm -> plain || algorithm != Algorithm.JUMP_POINT)
                .map(algorithm -> new Lane(
                        algorithm,
                        new SearchTask(finder.begin(pins.start(), pins.goals(), algorithm), topology),
                        document.maze(),
                        pins.start()))
                .toList();
    }

    /** Tells whether jump point search suits a map. */
    public static boolean canJumpOn(MapDocument document) {
        return document.terrain().costs().isEmpty()
                && document.moves().map(Moves::isSquare).orElse(true);
    }

    /** Returns why jump point search is left out, if it is. */
    public String reasonToSitOut() {
        return weighted ? "it cannot weigh costs" : "it needs square cells";
    }

    public List<Lane> lanes() {
        return lanes;
    }

    /** Returns an algorithm's search, unless it is left out. */
    public Optional<SearchTask> searchOf(Algorithm algorithm) {
        return lanes.stream()
                .filter(lane -> lane.algorithm == algorithm)
                .findFirst()
                .map(Lane::search);
    }

    /** Returns the route, once one of the searches has found it. */
    public RoutePolyline polyline() {
        return lanes.stream()
                .map(lane -> lane.search.polyline())
                .filter(RoutePolyline::exists)
                .reduce((earlier, later) -> later)
                .orElse(RoutePolyline.NONE);
    }

    public boolean isOver() {
        return lanes.stream().allMatch(lane -> lane.search.isOver());
    }

    /** Plays the rounds that are due in so many seconds of the race, or as many of them as there is time for. */
    public void play(double seconds, BooleanSupplier hasTime) {
        owed += seconds * (FIRST_ROUNDS_PER_SECOND + rounds * Math.log(2) / SECONDS_TO_DOUBLE);
        for (; owed >= 1 && !isOver() && hasTime.getAsBoolean(); owed--) {
            playRound();
        }
        owed %= 1;
    }

    public void playRound() {
        rounds++;
        for (Lane lane : lanes) {
            lane.search.advance(1, lane::mark);
        }
    }
}
