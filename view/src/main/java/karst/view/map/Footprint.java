package karst.view.map;

/** The rectangle of cells that a mover covers, from its north-west cell. */
public record Footprint(int width, int height) {
    public static final Footprint ONE_CELL = new Footprint(1, 1);

    public boolean isOneCell() {
        return equals(ONE_CELL);
    }
}
