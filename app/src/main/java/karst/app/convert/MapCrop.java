package karst.app.convert;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.app.cli.Values;
import karst.formats.MapFile;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.EditVisitor;
import karst.path.Moves;
import karst.text.Refusal;
import picocli.CommandLine.ITypeConverter;

/** Cuts a rectangle out of a map. It costs what the map stores, not the rectangle's area, unless the map is endless. */
final class MapCrop implements EditVisitor<RuntimeException> {
    private static final long MAX_COMPUTED_CELLS = 1L << 30;

    private final Area area;
    private final ChunkedMaze part;

    private MapCrop(Area area, boolean defaultValue) {
        this.area = area;
        this.part = new ChunkedMaze(area.right() - area.left() + 1, area.bottom() - area.top() + 1, defaultValue);
    }

    /** Returns the part of a map that is in an area, with an origin that says where it lay. */
    static MapFile of(MapFile map, Area area) {
        ChunkedMaze maze = map.maze();
        if (area.top() < 0 || area.left() < 0 || area.bottom() >= maze.getHeight() || area.right() >= maze.getWidth()) {
            throw new Refusal("--crop reaches outside the map, which has rows 0 to " + (maze.getHeight() - 1)
                    + " and columns 0 to " + (maze.getWidth() - 1));
        }
        Cell origin = new Cell(
                moved(map.origin().row(), area.top()), moved(map.origin().col(), area.left()));
        MapCrop crop = new MapCrop(area, maze.getDefaultValue());
        if (maze.getBackground().isPresent()) {
            crop.copyComputed(maze);
        } else {
            maze.describeTo(crop);
        }
        return MapFile.of(crop.part)
                .withCosts(map.costs().map(costs -> CostCrop.of(costs, area)).orElse(null))
                .withMoves(map.moves().map(moves -> movesWithin(area, moves)).orElse(null))
                .withOrigin(origin);
    }

    /** A part that begins at an odd row or column has its even ones where the map had its odd ones. */
    private static Moves movesWithin(Area area, Moves whole) {
        if (whole.isSquare()) {
            return whole;
        }
        return Arrays.stream(Moves.values())
                .filter(part -> !part.isSquare() && part.isHex() == whole.isHex())
                .filter(part -> part.shiftsRows() == whole.shiftsRows())
                .filter(part -> part.isShifted(0, 0) == whole.isShifted(area.top(), area.left()))
                .findFirst()
                .orElseThrow();
    }

    private static int moved(int origin, int distance) {
        if ((long) origin + distance > Integer.MAX_VALUE) {
            throw new Refusal("--crop would put the origin past the limit of " + Integer.MAX_VALUE);
        }
        return origin + distance;
    }

    private void copyComputed(ChunkedMaze maze) {
        if ((long) part.getWidth() * part.getHeight() > MAX_COMPUTED_CELLS) {
            throw new Refusal("--crop of " + part.getWidth() + " x " + part.getHeight()
                    + " is over the limit of 2^30 cells for an endless maze, whose cells are all computed");
        }
        // Down a column of words, a chunk is computed once and then read 64 times, however wide the crop is.
        for (int col = 0; col < part.getWidth(); col += Long.SIZE) {
            for (int row = 0; row < part.getHeight(); row++) {
                part.setOpenBits(row, col, maze.getOpenBits(area.top() + row, area.left() + col));
            }
        }
    }

    @Override
    public void fill(Area filled) {
        filled.overlap(area)
                .ifPresent(kept -> part.fill(
                        new Cell(kept.top() - area.top(), kept.left() - area.left()),
                        new Cell(kept.bottom() - area.top(), kept.right() - area.left()),
                        !part.getDefaultValue()));
    }

    /** The maze ignores the bits that fall outside it. */
    @Override
    public void flip(int top, int left, long[] words) {
        int col = left - area.left();
        for (int line = 0; line < words.length; line++) {
            int row = top + line - area.top();
            if (words[line] != 0) {
                part.setOpenBits(row, col, part.getOpenBits(row, col) ^ words[line]);
            }
        }
    }

    /** Reads the value of {@code --crop}. */
    static final class Corners implements ITypeConverter<Area> {
        private static final String CELL = " *(-?[0-9]+) *, *(-?[0-9]+) *";
        private static final Pattern CORNERS = Pattern.compile(CELL + ":" + CELL);

        @Override
        public Area convert(String text) {
            Matcher corners = CORNERS.matcher(text);
            if (!corners.matches()) {
                throw Values.isNot(text, "two corners, ROW,COL:ROW,COL, such as 0,0:99,199");
            }
            try {
                return Area.between(cellAt(corners, 1), cellAt(corners, 3));
            } catch (NumberFormatException tooLong) {
                throw Values.isNot(text, "within 0 to " + Integer.MAX_VALUE);
            }
        }

        private static Cell cellAt(Matcher corners, int group) {
            return new Cell(Integer.parseInt(corners.group(group)), Integer.parseInt(corners.group(group + 1)));
        }
    }
}
