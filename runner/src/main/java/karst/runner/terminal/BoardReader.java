package karst.runner.terminal;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import karst.actors.art.BeanProperties;
import karst.actors.game.DisplaySettings;
import karst.actors.game.FogOfWar;
import karst.actors.runtime.ClassLabels;
import karst.maze.Area;
import karst.runner.headless.WorldState;
import karst.text.Texts;

/** Takes the {@link BoardSnapshot}s of one world. It calls the program's code, and belongs to the world's thread. */
final class BoardReader {
    private static final int LONGEST_MESSAGE = 2_000;

    private final World<?> world;
    private final BoardViewport viewport;
    private final OccupantLegend legend = new OccupantLegend();

    BoardReader(World<?> world, BoardViewport viewport) {
        this.world = world;
        this.viewport = viewport;
    }

    BoardSnapshot read(BoardViewport.Room room) {
        Grid<?> grid = world.getGrid();
        List<Location> occupied = occupiedInSight(grid);
        List<OccupantLegend.Entry> entries = legend.survey(occupied.stream()
                .<Object>map(grid::get)
                .filter(Objects::nonNull)
                .toList());
        BoardViewport.Frame frame = viewport.frame(grid, occupied, room, legend.widestLabel());
        List<List<Tile>> tiles = terrain(grid, frame);
        for (Location cell : occupied) {
            Object occupant = frame.contains(cell) ? grid.get(cell) : null;
            if (occupant != null) {
                tiles.get((int) frame.rowOf(cell)).set((int) frame.colOf(cell), legend.tileOf(occupant));
            }
        }
        String caption = viewport.selection().map(cell -> describe(grid, cell)).orElseGet(() -> describe(grid, frame));
        String message = Texts.shortened(Objects.requireNonNullElse(WorldState.messageOf(world), ""), LONGEST_MESSAGE);
        return new BoardSnapshot(frame, tiles, entries, viewport.selection(), caption, message);
    }

    /** Returns the occupied cells that no fog hides. */
    static List<Location> occupiedInSight(Grid<?> grid) {
        return grid.getOccupiedLocations().stream().filter(inSight(grid)).toList();
    }

    static Predicate<Location> inSight(Grid<?> grid) {
        Optional<FogOfWar> fog = DisplaySettings.current().fogOn(grid);
        return fog.isEmpty() ? cell -> true : fog.get()::isLit;
    }

    /** Where a tile covers several cells, one sample of a maze would be noise, so there are no walls. */
    private static List<List<Tile>> terrain(Grid<?> grid, BoardViewport.Frame frame) {
        Optional<FogOfWar> fog = DisplaySettings.current().fogOn(grid);
        Set<Location> seen = new HashSet<>();
        if (fog.isPresent() && frame.rows() > 0 && frame.cols() > 0) {
            Location first = frame.cellAt(0, 0);
            Location last = frame.cellAt(frame.rows() - 1L, frame.cols() - 1L);
            Area area = new Area(first.getRow(), first.getCol(), last.getRow(), last.getCol());
            fog.get().visitSeen(area, (cell, light) -> seen.add(cell));
        }
        List<List<Tile>> tiles = new ArrayList<>();
        for (int row = 0; row < frame.rows(); row++) {
            List<Tile> line = new ArrayList<>();
            for (int col = 0; col < frame.cols(); col++) {
                Location cell = frame.cellAt(row, col);
                boolean isFloor = frame.scale() > 1 || grid.isValid(cell);
                if (fog.isEmpty() || fog.get().isLit(cell)) {
                    line.add(isFloor ? Tile.FLOOR : Tile.WALL);
                } else if (seen.contains(cell)) {
                    line.add(new Tile(isFloor ? Tile.Kind.REMEMBERED_FLOOR : Tile.Kind.REMEMBERED_WALL));
                } else {
                    line.add(Tile.UNSEEN);
                }
            }
            tiles.add(line);
        }
        return tiles;
    }

    private static String describe(Grid<?> grid, Location cell) {
        if (!inSight(grid).test(cell)) {
            return cell + " is out of sight";
        }
        if (!grid.isValid(cell)) {
            return cell + " is not valid";
        }
        Object occupant = grid.get(cell);
        if (occupant == null) {
            return cell + " is empty";
        }
        String direction = BeanProperties.property(occupant, "direction") instanceof Integer degrees
                ? ", direction " + degrees
                : "";
        return cell + " " + Texts.asLabel(ClassLabels.nameOf(occupant.getClass())) + direction;
    }

    private static String describe(Grid<?> grid, BoardViewport.Frame frame) {
        boolean isBounded = grid.getNumRows() >= 0 && grid.getNumCols() >= 0;
        String whole = isBounded ? "a grid of " + grid.getNumCols() + "x" + grid.getNumRows() : "an unbounded grid";
        if (frame.isOverview()) {
            return "Overview of " + whole
                    + (frame.scale() == 1 ? "" : ", " + frame.scale() + "x" + frame.scale() + " cells to a dot");
        }
        boolean isWhole = frame.rows() == grid.getNumRows() && frame.cols() == grid.getNumCols();
        return isWhole || DisplaySettings.current().followedIn(grid).isPresent()
                ? ""
                : "Part of " + whole + ": arrows look around, z zooms out";
    }
}
