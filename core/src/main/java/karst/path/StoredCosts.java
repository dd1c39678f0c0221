package karst.path;

/** Costs from a {@link CostMap}. */
record StoredCosts(CostMap map) implements Costs {
    @Override
    public double least() {
        return Math.min(map.getLeastCost(), CostMap.HIGHEST_COST);
    }

    @Override
    public double get(int row, int col) {
        return map.get(row, col);
    }

    @Override
    public long version() {
        return map.version();
    }

    @Override
    public boolean mayBar() {
        return map.everBarred();
    }
}
