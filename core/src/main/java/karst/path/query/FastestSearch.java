package karst.path.query;

import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.PricedPath;
import karst.path.grid.SearchAlgorithm;
import karst.path.grid.SearchState;
import karst.path.grid.StepGraph;
import karst.path.jps.JumpPointSearch;
import karst.path.jps.LazyOccupancySearch;
import karst.path.jps.PricedCells;
import karst.path.weighted.WeightedSearch;

/** For squares with stored costs: each search jumps if few cells are priced by then, and else goes cell by cell. */
final class FastestSearch implements SearchAlgorithm {
    private final TerrainCache terrain;
    private final StepGraph graph;
    private final JumpPointSearch jumps;
    private final SearchAlgorithm jumping;
    private final SearchAlgorithm stepping;
    private SearchAlgorithm chosen;

    FastestSearch(QuerySettings settings, StepGraph graph) {
        this.terrain = settings.terrain();
        this.graph = graph;
        this.jumps = new JumpPointSearch(graph, settings.cache()::tiles);
        this.jumping = new LazyOccupancySearch(graph, jumps);
        this.stepping = new WeightedSearch(graph, WeightedSearch.Order.FASTEST);
        this.chosen = stepping;
    }

    @Override
    public void begin(Cell start, CellList goals) {
        PricedCells priced = graph.isStartBarred() ? null : terrain.pricedCells(graph);
        if (priced != null) {
            jumps.price(priced);
        }
        chosen = priced != null ? jumping : stepping;
        chosen.begin(start, goals);
    }

    @Override
    public int advance(int steps) {
        return chosen.advance(steps);
    }

    @Override
    public SearchState state() {
        return chosen.state();
    }

    @Override
    public Cell current() {
        return chosen.current();
    }

    @Override
    public long reached() {
        return chosen.reached();
    }

    @Override
    public long bytes() {
        return chosen.bytes();
    }

    @Override
    public PricedPath path() {
        return chosen.path();
    }
}
