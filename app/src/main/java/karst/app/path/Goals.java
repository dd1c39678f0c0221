package karst.app.path;

import java.util.List;
import java.util.stream.Stream;
import karst.app.cli.Values;
import karst.maze.Area;
import karst.maze.Cell;
import karst.text.Refusal;
import karst.view.map.Areas;
import picocli.CommandLine.ITypeConverter;

/** The cells and areas that {@code --to} names. A cell is an area of one. */
record Goals(List<Area> areas) {
    /** The most cells that are listed one by one, as every query but a route to one area needs them. */
    private static final int MOST_LISTED = 1 << 20;

    Goals {
        areas = areas.stream().distinct().toList();
    }

    static Goals of(Cell cell) {
        return new Goals(List.of(Area.between(cell, cell)));
    }

    /** Formats a goal as {@code --to} takes it. */
    static String format(Area area) {
        return SearchSpace.format(Areas.first(area))
                + (Areas.cells(area) == 1 ? "" : ":" + SearchSpace.format(Areas.last(area)));
    }

    /** Names a lone goal, and counts several. */
    String format(String plural) {
        return areas.size() == 1 ? format(areas.get(0)) : areas.size() + " " + plural;
    }

    boolean isEmpty() {
        return areas.isEmpty();
    }

    boolean isOneCell() {
        return count() == 1;
    }

    boolean isOneArea() {
        return areas.size() == 1 && !isOneCell();
    }

    boolean canBeListed() {
        return count() <= MOST_LISTED;
    }

    List<Cell> cells() {
        return cellsOfEach().flatMap(List::stream).distinct().toList();
    }

    Stream<List<Cell>> cellsOfEach() {
        if (!canBeListed()) {
            throw new Refusal("--to may name " + MOST_LISTED + " cells, or more as the one area of a route");
        }
        return areas.stream().map(Area::cells);
    }

    /** Returns the cells that are named in the options. */
    Stream<Cell> corners() {
        return areas.stream().flatMap(area -> Stream.of(Areas.first(area), Areas.last(area)));
    }

    private double count() {
        return areas.stream().mapToDouble(Areas::cells).sum();
    }

    static final class Converter implements ITypeConverter<Area> {
        @Override
        public Area convert(String text) {
            String[] corners = text.split(":", -1);
            if (corners.length > 2 || (corners.length == 2 && (corners[0].isBlank() || corners[1].isBlank()))) {
                throw Values.isNot(text, "a cell or two corners, such as 3,14 or 3,4:6,9");
            }
            return Area.between(Values.cell(corners[0]), Values.cell(corners[corners.length - 1]));
        }
    }
}
