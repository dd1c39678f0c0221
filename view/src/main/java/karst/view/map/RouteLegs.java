package karst.view.map;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Cell;
import karst.path.Route;

/**
 * A route split into polylines at its links and at joined edges.
 *
 * @param legs the corners of each polyline. One that crosses an edge ends or begins with a cell outside the map
 * @param links the links that the route takes, in order
 */
public record RouteLegs(List<List<Cell>> legs, List<DrawnLink> links) {

    /** Splits a route that has cells. Among squares the time follows its waypoints, however many steps lie between. */
    public static RouteLegs of(Route route, GridTopology topology) {
        List<Cell> corners = route.waypoints();
        if (topology.links().isEmpty() && !topology.wrap().joinsAny()) {
            return new RouteLegs(List.of(corners), List.of());
        }
        List<List<Cell>> legs = new ArrayList<>();
        List<DrawnLink> links = new ArrayList<>();
        List<Cell> leg = new ArrayList<>(List.of(corners.get(0)));
        int corner = 1;
        int index = 1;
        while (index < route.size()) {
            Cell previous = route.cells().get(index - 1);
            Cell cell = route.cells().get(index);
            boolean isLink = topology.isLink(previous, cell);
            Cell copy = topology.copyBeside(cell, previous);
            if (isLink || !copy.equals(cell)) {
                leg.add(previous);
                legs.add(leg);
                if (isLink) {
                    links.add(new DrawnLink(previous, cell));
                    leg = new ArrayList<>(List.of(cell));
                } else {
                    leg.add(copy);
                    leg = new ArrayList<>(List.of(topology.copyBeside(previous, cell), cell));
                }
            }
            if (cell.equals(corners.get(corner))) {
                leg.add(corners.get(corner++));
                index++;
            } else {
                index += topology.moves().isSquare() ? leastSteps(cell, corners.get(corner)) : 1;
            }
        }
        legs.add(leg);
        return new RouteLegs(legs, links);
    }

    /** Links and joined edges lie between two waypoints, so the steps on to the next one are plain. */
    private static int leastSteps(Cell from, Cell to) {
        return Math.max(Math.abs(from.row() - to.row()), Math.abs(from.col() - to.col()));
    }

    /** Returns the straight line between two cells, which goes the shorter way around. */
    public static RouteLegs straight(Cell from, Cell to, WrapAround wrap) {
        Cell copy = wrap.nearestCopy(to, from);
        List<List<Cell>> legs = new ArrayList<>();
        for (int down : List.of(0, to.row() - copy.row())) {
            for (int across : List.of(0, to.col() - copy.col())) {
                legs.add(List.of(
                        new Cell(from.row() + down, from.col() + across),
                        new Cell(copy.row() + down, copy.col() + across)));
            }
        }
        return new RouteLegs(legs.stream().distinct().toList(), List.of());
    }
}
