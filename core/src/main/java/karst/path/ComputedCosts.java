package karst.path;

/** Costs from the user's own code, which are checked as they are read. */
record ComputedCosts(double least, CellCost source) implements Costs {
    @Override
    public double get(int row, int col) {
        return CostMap.checked(source.get(row, col), least, row, col);
    }

    @Override
    public long version() {
        return 0;
    }

    @Override
    public boolean mayBar() {
        return true;
    }
}
