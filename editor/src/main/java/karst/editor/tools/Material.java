package karst.editor.tools;

import java.util.List;
import java.util.stream.IntStream;
import karst.editor.document.EditableCosts;
import karst.editor.model.EditorModel;
import karst.maze.Area;
import karst.maze.Cell;
import karst.text.Refusal;

/**
 * What the tools draw: walls, or terrain of some cost. Drawing or erasing the one leaves the other as it is.
 *
 * @param cost from 1 to {@link EditableCosts#HIGHEST_PAINTED}, or 0 for walls
 */
public record Material(int cost) {

    public static final Material WALL = new Material(0);
    public static final List<Material> ALL = IntStream.rangeClosed(0, EditableCosts.HIGHEST_PAINTED)
            .mapToObj(Material::new)
            .toList();

    public boolean isWall() {
        return equals(WALL);
    }

    public String label() {
        return isWall() ? "Wall" : "Cost " + cost;
    }

    /** Draws or erases some rectangles, as part of the edit under way. */
    public void apply(EditorModel model, List<Area> areas, boolean erase) {
        if (isWall()) {
            model.fill(areas, erase);
        } else {
            model.fillCost(areas, erase ? EditableCosts.PLAIN : cost);
        }
    }

    /**
     * Draws or erases all the cells that look like one and are joined to it, likewise.
     *
     * @throws Refusal if they are too many, or if terrain is to flood a wall; nothing has changed then
     */
    void flood(EditorModel model, Cell first, boolean erase) {
        boolean open = model.maze().isOpen(first.row(), first.col());
        if (isWall()) {
            if (open != erase) {
                model.flood(first, erase);
            }
            return;
        }
        if (!open) {
            throw new Refusal("terrain floods only open ground: click an open cell");
        }
        double wanted = erase ? EditableCosts.PLAIN : cost;
        if (model.document().terrain().costAt(first.row(), first.col()) != wanted) {
            model.floodCost(first, wanted);
        }
    }
}
