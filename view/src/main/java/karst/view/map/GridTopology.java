package karst.view.map;

import java.awt.geom.Point2D;
import java.util.Map;
import karst.maze.Cell;
import karst.path.Moves;

/**
 * How the cells of a map are joined: by steps, over its edges and by links.
 *
 * @param links the cost of each link, in the order in which to draw them
 */
public record GridTopology(Moves moves, WrapAround wrap, Map<DrawnLink, Double> links) {
    public CellLayout layout() {
        return CellLayout.of(moves);
    }

    /** Tells whether a step of a cheapest route is a link. One to a neighbour is not, if it costs more than walking. */
    public boolean isLink(Cell from, Cell to) {
        Double cost = links.get(new DrawnLink(from, to));
        if (cost == null) {
            return false;
        }
        Cell copy = copyBeside(to, from);
        return !moves.neighbors(from).contains(copy) || cost <= moves.distance(from, copy);
    }

    /** Returns the direction of a step that is no link, in radians clockwise from east. */
    public double angleOf(Cell from, Cell to) {
        Point2D tail = layout().centreOf(from);
        Point2D head = layout().centreOf(copyBeside(to, from));
        return Math.atan2(head.getY() - tail.getY(), head.getX() - tail.getX());
    }

    /** Returns the cell that a step enters, or if the step crosses a joined edge, its copy beyond that edge. */
    Cell copyBeside(Cell to, Cell from) {
        return !wrap.joinsAny() || moves.neighbors(from).contains(to) ? to : wrap.nearestCopy(to, from);
    }
}
