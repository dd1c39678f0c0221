package karst.actors.scene;

import info.gridworld.grid.Location;
import java.util.ArrayList;
import java.util.List;
import karst.actors.cells.GridAreas;
import karst.actors.game.FogOfWar;
import karst.actors.scene.TerrainLayer.Strip;
import karst.actors.scene.TerrainLayer.Surface;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import org.jspecify.annotations.Nullable;

/** Reads the {@link TerrainLayer} of an area. The cost follows the screen, however many cells are in view. */
final class TerrainSampler {
    private static final long MOST_CELLS_DRAWN = 70_000;
    private static final int LONGEST_SHADING = 1_200;

    /** An endless maze has to be computed to be seen, which for more cells than this would take seconds. */
    private static final long MOST_CELLS_COMPUTED = 1L << 25;

    private static final int SOLID = 255;

    private TerrainSampler() {}

    static TerrainLayer walls(ChunkedMaze maze, Area area) {
        long cells = (long) widthOf(area) * heightOf(area);
        if (cells <= MOST_CELLS_DRAWN) {
            List<Strip> strips = new ArrayList<>();
            GridAreas.cellsOf(area).forEach(cell -> {
                Surface surface = surfaceAt(maze, cell);
                if (surface != Surface.FLOOR) {
                    append(strips, new Strip(cell.getRow(), cell.getCol(), 1, surface, 1));
                }
            });
            return new TerrainLayer.Strips(strips);
        }
        return (maze.getBackground().isPresent() && cells > MOST_CELLS_COMPUTED)
                ? new TerrainLayer.Shading(area, 1, 1, new byte[] {SOLID / 2})
                : shading(maze, area);
    }

    /** Returns what has been seen of an area, in a maze if there is one. */
    static TerrainLayer seen(@Nullable ChunkedMaze maze, Area area, FogOfWar fog) {
        List<Strip> strips = new ArrayList<>();
        fog.visitSeen(area, (cell, light) -> {
            Surface surface = maze == null ? Surface.FLOOR : surfaceAt(maze, cell);
            append(strips, new Strip(cell.getRow(), cell.getCol(), 1, surface, light));
        });
        return new TerrainLayer.Strips(strips);
    }

    private static Surface surfaceAt(ChunkedMaze maze, Location cell) {
        if (maze.isOpen(cell.getRow(), cell.getCol())) {
            return Surface.FLOOR;
        }
        return (maze.getOpenBits(cell.getRow() + 1, cell.getCol()) & 1) != 0 ? Surface.WALL_WITH_FACE : Surface.WALL;
    }

    private static void append(List<Strip> strips, Strip next) {
        Strip last = strips.isEmpty() ? null : strips.get(strips.size() - 1);
        if (last != null
                && next.equals(new Strip(last.row(), last.col() + last.length(), 1, last.surface(), last.light()))) {
            strips.set(
                    strips.size() - 1,
                    new Strip(last.row(), last.col(), last.length() + 1, last.surface(), last.light()));
        } else {
            strips.add(next);
        }
    }

    /** Where a pixel covers several cells it reads two rows, since every other row of a maze is mostly wall. */
    private static TerrainLayer shading(ChunkedMaze maze, Area area) {
        int longer = Math.max(widthOf(area), heightOf(area));
        double cellsToAPixel = longer > LONGEST_SHADING
                ? (double) longer / LONGEST_SHADING
                : 1.0 / Math.floorDiv(LONGEST_SHADING, longer);
        int width = (int) Math.max(1, Math.round(widthOf(area) / cellsToAPixel));
        int height = (int) Math.max(1, Math.round(heightOf(area) / cellsToAPixel));
        int across = (int) Math.min(Math.min(Long.SIZE, widthOf(area)), Math.ceil(cellsToAPixel));
        int down = (int) Math.min(Math.min(2, heightOf(area)), Math.ceil(cellsToAPixel));
        byte[] shares = new byte[width * height];
        for (int y = 0; y < height; y++) {
            int row = area.top() + (int) Math.min((long) y * heightOf(area) / height, heightOf(area) - down);
            for (int x = 0; x < width; x++) {
                int col = area.left() + (int) Math.min((long) x * widthOf(area) / width, widthOf(area) - across);
                int walls = 0;
                for (int line = 0; line < down; line++) {
                    walls += Long.bitCount(~maze.getOpenBits(row + line, col) << (Long.SIZE - across));
                }
                shares[y * width + x] = (byte) (SOLID * walls / (across * down));
            }
        }
        return new TerrainLayer.Shading(area, width, height, shares);
    }

    private static int widthOf(Area area) {
        return area.right() - area.left() + 1;
    }

    private static int heightOf(Area area) {
        return area.bottom() - area.top() + 1;
    }
}
