package karst.path;

/** Where a mover's terrain costs come from. */
sealed interface Costs {

    /** Returns a cost that no cell is below. */
    double least();

    /** Returns the cost of an open cell. */
    double get(int row, int col);

    /** Returns a number that changes when the costs do, as far as that can be known. */
    long version();

    /** Tells whether any cost may be infinite. */
    boolean mayBar();

    /** Costs from a {@link CostMap}. */
    record Stored(CostMap map) implements Costs {
        @Override
        public double least() {
            return Math.min(map.least(), CostMap.HIGHEST_COST);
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

    /** Costs from the user's own code, which are checked as they are read. */
    record Computed(double least, CellCost source) implements Costs {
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
}
