package karst.app.path;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import karst.app.cli.MovesConverter;
import karst.app.cli.Values;
import karst.formats.MapFile;
import karst.formats.map.MoveNames;
import karst.maze.Cell;
import karst.path.Corners;
import karst.path.Links;
import karst.path.Moves;
import karst.path.PathOptions;
import karst.text.Refusal;
import karst.view.map.DrawnLink;
import karst.view.map.GridTopology;
import karst.view.map.WrapAround;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that say which steps there are: the moves, corners, joined edges, links and occupied cells. */
final class GridOptions {
    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            converter = MovesConverter.class,
            description = "4, 8, 8-uniform (a diagonal costs 1), or hex- or staggered- with odd-rows, even-rows,"
                    + " odd-cols or even-cols. Default: the map's, or 8.")
    private @Nullable Moves moves;

    @Option(
            names = "--corners",
            paramLabel = "RULE",
            converter = CornersConverter.class,
            description = "When a diagonal may cut a corner: never (the default), one-wall or always.")
    private Corners corners = Corners.NEVER;

    @Option(
            names = "--wrap",
            paramLabel = "rows|cols|both",
            converter = WrapConverter.class,
            description = "Join the last row or column to the first.")
    private List<Wrap> wraps = new ArrayList<>();

    @Option(
            names = "--link",
            paramLabel = "FROM:TO[:COST]",
            converter = LinkConverter.class,
            description = "A one-way step, as in 1,2:7,9:0.5. May be repeated.")
    private List<PricedLink> links = new ArrayList<>();

    @Option(names = "--occupied", paramLabel = "ROW,COL", description = "A cell to keep off. May be repeated.")
    private List<Cell> occupied = new ArrayList<>();

    private enum Wrap {
        ROWS,
        COLS,
        BOTH
    }

    private record PricedLink(DrawnLink ends, double cost) {}

    /** Returns the moves that are given, or else the map's, and refuses those for cells of another shape. */
    Moves movesOn(MapFile map) {
        return MovesConverter.movesOn(map, moves, Moves.EIGHT);
    }

    /** Names the moves for a refusal: as the option that was typed, or as the map's. */
    String describeMoves(MapFile map) {
        return moves == null
                ? "the map's moves (" + MoveNames.of(movesOn(map)) + ")"
                : "--moves " + MoveNames.of(moves);
    }

    List<Cell> occupied() {
        return occupied;
    }

    /** Of two links between the same cells, the later counts. */
    GridTopology topologyOf(MapFile map) {
        Map<DrawnLink, Double> costs = new LinkedHashMap<>();
        links.forEach(link -> costs.put(link.ends(), link.cost()));
        WrapAround periods = new WrapAround(
                joins(Wrap.ROWS) ? map.maze().getHeight() : 0,
                joins(Wrap.COLS) ? map.maze().getWidth() : 0);
        return new GridTopology(movesOn(map), periods, costs);
    }

    /** Returns the finder's options for these steps, and refuses those that the map's moves have no use for. */
    PathOptions pathOptionsOn(MapFile map) {
        Moves taken = movesOn(map);
        if (corners != Corners.NEVER && (taken == Moves.FOUR || taken.isHex())) {
            throw new Refusal("--corners " + Values.nameOf(corners) + " needs diagonals, so it goes without "
                    + describeMoves(map));
        }
        int shifted = taken.shiftsRows() ? map.maze().getHeight() : map.maze().getWidth();
        if (!taken.isSquare() && joins(taken.shiftsRows() ? Wrap.ROWS : Wrap.COLS) && shifted % 2 == 1) {
            throw new Refusal(describeWrap() + " with " + describeMoves(map) + " needs an even number of "
                    + (taken.shiftsRows() ? "rows" : "columns") + ", and the map has " + shifted);
        }
        PathOptions options = PathOptions.DEFAULT.withCorners(corners).withWrap(joins(Wrap.ROWS), joins(Wrap.COLS));
        Links table = new Links();
        links.forEach(link -> table.add(link.ends().from(), link.ends().to(), link.cost()));
        return links.isEmpty() ? options : options.withLinks(table);
    }

    String describeWrap() {
        return wraps.stream().map(wrap -> "--wrap " + Values.nameOf(wrap)).collect(Collectors.joining(" "));
    }

    private boolean joins(Wrap lines) {
        return wraps.contains(lines) || wraps.contains(Wrap.BOTH);
    }

    static final class CornersConverter implements ITypeConverter<Corners> {
        @Override
        public Corners convert(String text) {
            return Values.choice(Corners.class, text);
        }
    }

    private static final class WrapConverter implements ITypeConverter<Wrap> {
        @Override
        public Wrap convert(String text) {
            return Values.choice(Wrap.class, text);
        }
    }

    private static final class LinkConverter implements ITypeConverter<PricedLink> {
        @Override
        public PricedLink convert(String text) {
            String[] parts = text.split(":", -1);
            if (parts.length < 2 || parts.length > 3) {
                throw Values.isNot(text, "ROW,COL:ROW,COL:COST, such as 1,2:7,9:0.5");
            }
            DrawnLink ends = new DrawnLink(Values.cell(parts[0]), Values.cell(parts[1]));
            if (ends.from().equals(ends.to())) {
                throw Values.isNot(text, "a link between two different cells");
            }
            String cost = parts.length == 2 ? "1" : parts[2].strip();
            if (!cost.matches(Values.NUMBER) || Double.parseDouble(cost) > Links.HIGHEST_COST) {
                throw Values.isNot(cost, "a cost from 0 to " + (long) Links.HIGHEST_COST);
            }
            return new PricedLink(ends, Double.parseDouble(cost));
        }
    }
}
