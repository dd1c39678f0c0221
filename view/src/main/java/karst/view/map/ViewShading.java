package karst.view.map;

import java.awt.Color;
import java.util.List;
import karst.sight.FieldOfView;

/** Lights the cells of a field of view, and greys out the rest. */
record ViewShading(MoverMap map, FieldOfView view) implements CellShading {
    private static final Color LIT = new Color(0xFFE594);
    private static final Color HIDDEN = new Color(0xE7E5EA);
    private static final Color HIDDEN_WALL = new Color(0xB4B0BF);

    @Override
    public List<ColorLegend> legends() {
        List<String> labels = List.of("ground", "wall");
        return List.of(
                new ColorLegend("In view", List.of(LIT, MapPicture.INK), labels),
                new ColorLegend("Hidden", List.of(HIDDEN, HIDDEN_WALL), labels));
    }

    @Override
    public Color colorAt(int row, int col) {
        if (view.isVisible(row, col)) {
            return LIT;
        }
        return map.isWall(row, col) ? HIDDEN_WALL : HIDDEN;
    }

    @Override
    public boolean inksWallAt(int row, int col) {
        return view.isVisible(row, col);
    }
}
