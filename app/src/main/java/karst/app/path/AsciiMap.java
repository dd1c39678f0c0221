package karst.app.path;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Moves;
import karst.view.map.Areas;
import karst.view.map.DrawnLink;

/**
 * A part of a map as text, a character for each cell, on which to mark an answer. Hexes and diamonds are spaced out, so
 * that every other row or column can be shifted by half a cell.
 */
final class AsciiMap {
    /** A larger one would not fit a terminal. */
    private static final int WIDEST = 120;

    private static final int TALLEST = 60;

    private final SearchSpace space;
    private final Moves moves;
    private final Area area;
    private final char[][] symbols;

    /** Draws the walls, the water, and the mover's costs rounded down to digits. */
    AsciiMap(SearchSpace space, Area area) {
        this.space = space;
        this.moves = space.topology().moves();
        this.area = area;
        this.symbols = new char[Areas.height(area) * linesPerRow(moves)][Areas.width(area) * charsPerColumn(moves)];
        Arrays.stream(symbols).forEach(line -> Arrays.fill(line, ' '));
        markEach(cell -> symbolAt(cell, true));
    }

    static boolean fits(SearchSpace space, Area area) {
        Moves moves = space.topology().moves();
        return Areas.width(area) <= WIDEST / charsPerColumn(moves)
                && Areas.height(area) <= TALLEST / linesPerRow(moves);
    }

    /** Prints the whole map if it fits, or else the bounds of an answer. */
    static void print(SearchSpace space, Area bounds, PrintWriter out, Consumer<AsciiMap> marks) {
        printPart(space, fits(space, space.whole()) ? space.whole() : bounds, out, marks);
    }

    /** Prints a part of the map, or what to do instead if it is too large. */
    static void printPart(SearchSpace space, Area area, PrintWriter out, Consumer<AsciiMap> marks) {
        if (!fits(space, area)) {
            out.println("It is too large to show here: -o draws it, and --format csv lists every cell.");
            return;
        }
        if (!area.equals(space.whole())) {
            out.println("The top left is " + SearchSpace.format(Areas.first(area)) + ".");
        }
        AsciiMap ascii = new AsciiMap(space, area);
        marks.accept(ascii);
        ascii.print(out);
    }

    /** Returns the symbol of a cell. Plain ground is blank, or a dot where the cells are spaced out. */
    char symbolAt(Cell cell, boolean showsCost) {
        if (!space.maze().isOpen(cell.row(), cell.col())) {
            return space.map().isWater(cell) ? '~' : '#';
        }
        double cost = space.costAt(cell.row(), cell.col());
        if (Double.isInfinite(cost)) {
            return '#';
        }
        if (showsCost && cost != 1) {
            return (char) ('0' + (int) Math.min(9, cost));
        }
        return moves.isSquare() ? ' ' : '.';
    }

    void markEach(Function<Cell, Character> symbol) {
        area.cells().forEach(cell -> mark(cell, symbol.apply(cell)));
    }

    /** Marks cells and areas. The walls and the occupied cells in an area still show. */
    void mark(List<Area> places, char symbol) {
        for (Area place : places) {
            place.overlap(area).stream()
                    .flatMap(part -> part.cells().stream())
                    .filter(cell -> Areas.cells(place) == 1 || isFree(cell))
                    .forEach(cell -> mark(cell, symbol));
        }
    }

    /** Marks a cell, if it is in the area. */
    void mark(Cell cell, char symbol) {
        if (Areas.contains(area, cell)) {
            symbols[lineOf(cell)][placeOf(cell)] = symbol;
        }
    }

    private int lineOf(Cell cell) {
        boolean isLower = !moves.shiftsRows() && moves.isShifted(cell.row(), cell.col());
        return (cell.row() - area.top()) * linesPerRow(moves) + (isLower ? 1 : 0);
    }

    private int placeOf(Cell cell) {
        boolean isIndented = moves.shiftsRows() && moves.isShifted(cell.row(), cell.col());
        return (cell.col() - area.left()) * charsPerColumn(moves) + (isIndented ? charsPerColumn(moves) / 2 : 0);
    }

    /** Marks a route with the occupied cells and the links, and the cells that a large mover covers at its ends. */
    void markRoute(List<Cell> route) {
        route.forEach(cell -> mark(cell, '*'));
        space.occupied().forEach(cell -> mark(cell, 'x'));
        if (!route.isEmpty() && !space.footprint().isOneCell()) {
            space.coveredAt(route.get(route.size() - 1)).forEach(cell -> mark(cell, 'g'));
            space.coveredAt(route.get(0)).forEach(cell -> mark(cell, 's'));
        }
        space.topology().links().keySet().stream().map(DrawnLink::to).forEach(cell -> mark(cell, '<'));
        space.topology().links().keySet().stream().map(DrawnLink::from).forEach(cell -> mark(cell, '>'));
    }

    void print(PrintWriter out) {
        for (char[] line : symbols) {
            out.println(moves.isSquare() ? new String(line) : new String(line).stripTrailing());
        }
        List<String> key = new ArrayList<>();
        if (area.cells().stream().anyMatch(this::showsRoundedCost)) {
            key.add("A digit is a cost, rounded down to at most 9.");
        }
        if (!space.occupied().isEmpty()) {
            key.add("x is occupied.");
        }
        if (!space.topology().links().isEmpty()) {
            key.add("A link begins at > and ends at <.");
        }
        if (!key.isEmpty()) {
            out.println(String.join(" ", key));
        }
    }

    private boolean showsRoundedCost(Cell cell) {
        char shown = symbols[lineOf(cell)][placeOf(cell)];
        return Character.isDigit(shown)
                && shown == symbolAt(cell, true)
                && shown - '0' != space.costAt(cell.row(), cell.col());
    }

    private boolean isFree(Cell cell) {
        return symbolAt(cell, false) != '#' && !space.occupied().contains(cell);
    }

    /** A character is about half as wide as it is tall. */
    private static int charsPerColumn(Moves moves) {
        if (moves.isSquare()) {
            return 1;
        }
        return moves.isHex() ? (moves.shiftsRows() ? 2 : 3) : (moves.shiftsRows() ? 4 : 2);
    }

    private static int linesPerRow(Moves moves) {
        return moves.isSquare() || moves.shiftsRows() ? 1 : 2;
    }
}
