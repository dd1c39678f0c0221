package karst.formats.tiled;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.io.IOException;
import karst.formats.file.InvalidFileException;
import karst.formats.tiled.TiledObject.Shape;
import karst.formats.tiled.Tileset.Tile;

/**
 * Turns Tiled's pixels into outlines on the grid, where x is the column, y is the row, and a cell is 1 x 1. For
 * hexes and diamonds, see {@link StaggeredGrid}.
 *
 * <p>Tiled has two kinds of pixel, which differ in an isometric map. An object's position and shape run along the axes
 * of the grid. Its rotation, a tile's image and a layer's offset are on the screen.
 */
final class TiledGeometry {
    private static final int MOST_ELLIPSE_CORNERS = 1024;

    /** Takes the x and y of each vertex of a polygon, or of a polyline if it is not closed. It may change them. */
    interface OutlineSink {
        void accept(double[] points, boolean isClosed) throws IOException;
    }

    /**
     * A whole number of cells.
     *
     * @param isOdd whether it is by an odd number of a {@link StaggeredGrid}'s staggered rows or columns. A tile in a
     *     shifted one then goes one cell further along it
     */
    record Shift(long rows, long cols, boolean isOdd) {
        static final Shift NONE = new Shift(0, 0, false);
    }

    private final TiledMap map;

    TiledGeometry(TiledMap map) {
        this.map = map;
    }

    /** Returns how far a layer's offset moves its tiles: each goes to the cell whose centre it covers. */
    Shift shiftOf(TiledLayer layer) throws InvalidFileException {
        if (layer.offsetX == 0 && layer.offsetY == 0) {
            return Shift.NONE;
        }
        Point2D offset = screenToGrid(layer).deltaTransform(new Point2D.Double(layer.offsetX, layer.offsetY), null);
        return map.stagger != null
                ? map.stagger.shiftBy(offset.getX(), offset.getY(), map)
                : new Shift((long) Math.ceil(offset.getY() - 0.5), (long) Math.ceil(offset.getX() - 0.5), false);
    }

    /** Tells whether a tile in a tile layer blocks by its shapes, being larger than a cell, or just blocks its cell. */
    boolean blocksByShapes(int gid) {
        Tile tile = map.tileOf(gid);
        return !tile.shapes.isEmpty()
                && map.isRectangular()
                && !map.tilesetOf(gid).fitsGrid
                && Math.min(map.tileWidth, map.tileHeight) > 0
                && (tile.width > map.tileWidth || tile.height > map.tileHeight);
    }

    /** Traces the collision shapes of a tile in a tile layer, whose image stands on its cell's bottom left corner. */
    void traceTile(TiledLayer layer, long row, long col, int gid, OutlineSink sink) throws IOException {
        Tile tile = map.tileOf(gid);
        int drawnHeight = (gid & Gid.FLIPPED_DIAGONALLY) != 0 ? tile.width : tile.height;
        AffineTransform toGrid = screenToGrid(layer);
        toGrid.translate((double) col * map.tileWidth, (row + 1.0) * map.tileHeight - drawnHeight);
        traceImage(gid, tile.width, tile.height, toGrid, sink);
    }

    void traceObject(TiledLayer layer, TiledObject object, OutlineSink sink) throws IOException {
        if (!object.template.isEmpty()) {
            throw map.source.error(
                    object.line,
                    "the shape of this wall is unknown, since its template "
                            + InvalidFileException.quote(object.template)
                            + " is missing or damaged; restore it, or name other walls with --layer or --walls");
        }
        AffineTransform toGrid = screenToGrid(layer);
        Point2D position = objectToScreen().transform(new Point2D.Double(object.x, object.y), null);
        toGrid.translate(position.getX(), position.getY());
        toGrid.rotate(Math.toRadians(orZero(object.rotation)));
        if (object.gid != 0) {
            traceTileObject(object, toGrid, sink);
        } else {
            toGrid.concatenate(objectToScreen());
            traceShape(object, toGrid, sink);
        }
    }

    /** Without collision shapes it blocks its image; or unless cells are rectangles, the diamond at its foot. */
    private void traceTileObject(TiledObject object, AffineTransform toGrid, OutlineSink sink) throws IOException {
        Tile tile = map.tileOf(object.gid);
        Tileset tileset = map.tilesetOf(object.gid);
        double imageWidth = tile.width > 0 ? tile.width : map.tileWidth;
        double imageHeight = tile.height > 0 ? tile.height : map.tileHeight;
        double width = object.width > 0 ? object.width : imageWidth;
        double height = object.height > 0 ? object.height : imageHeight;
        String alignment = tileset.objectAlignment;
        if (alignment.equals("unspecified")) {
            alignment = map.isIsometric() ? "bottom" : "bottomleft";
        }
        toGrid.translate(
                -width * (alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5),
                -height * (alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5));
        if (!tile.shapes.isEmpty()) {
            toGrid.scale(width / imageWidth, height / imageHeight);
            traceImage(object.gid, imageWidth, imageHeight, toGrid, sink);
            return;
        }
        toGrid.translate(tileset.offsetX * width / imageWidth, tileset.offsetY * height / imageHeight);
        double waist = height - width * map.tileHeight / map.tileWidth / 2;
        double[] diamond = {width / 2, height, 0, waist, width / 2, 2 * waist - height, width, waist};
        emit(map.isRectangular() ? rectangle(width, height) : diamond, true, toGrid, sink);
    }

    /** Traces a tile's collision shapes, given where its image's top left corner is. Tiled flips diagonally first. */
    private void traceImage(int gid, double width, double height, AffineTransform toGrid, OutlineSink sink)
            throws IOException {
        boolean isTransposed = (gid & Gid.FLIPPED_DIAGONALLY) != 0;
        toGrid.translate(map.tilesetOf(gid).offsetX, map.tilesetOf(gid).offsetY);
        if ((gid & Gid.FLIPPED_HORIZONTALLY) != 0) {
            toGrid.concatenate(new AffineTransform(-1, 0, 0, 1, isTransposed ? height : width, 0));
        }
        if ((gid & Gid.FLIPPED_VERTICALLY) != 0) {
            toGrid.concatenate(new AffineTransform(1, 0, 0, -1, 0, isTransposed ? width : height));
        }
        if (isTransposed) {
            toGrid.concatenate(new AffineTransform(0, 1, 1, 0, 0, 0));
        }
        for (TiledObject shape : map.tileOf(gid).shapes) {
            AffineTransform shapeToGrid = new AffineTransform(toGrid);
            shapeToGrid.translate(shape.x, shape.y);
            shapeToGrid.rotate(Math.toRadians(orZero(shape.rotation)));
            traceShape(shape, shapeToGrid, sink);
        }
    }

    private void traceShape(TiledObject object, AffineTransform toGrid, OutlineSink sink) throws IOException {
        double[] points = switch (object.shape) {
            case POLYGON, POLYLINE -> object.points.clone();
            case ELLIPSE -> ellipse(orZero(object.width), orZero(object.height));
            case RECTANGLE, MARKER -> rectangle(orZero(object.width), orZero(object.height));
        };
        emit(points, object.shape != Shape.POLYLINE, toGrid, sink);
    }

    private static void emit(double[] points, boolean isClosed, AffineTransform toGrid, OutlineSink sink)
            throws IOException {
        toGrid.transform(points, 0, points, 0, points.length / 2);
        sink.accept(points, isClosed);
    }

    private static double[] rectangle(double width, double height) {
        return new double[] {0, 0, width, 0, width, height, 0, height};
    }

    /** The polygon is within a hundredth of a cell of any ellipse that is up to 4,000 cells across. */
    private double[] ellipse(double width, double height) {
        double cells = Math.max(Math.abs(width), Math.abs(height)) / Math.min(map.tileWidth, map.tileHeight);
        int corners = (int) Math.min(MOST_ELLIPSE_CORNERS, 16 + 16 * Math.ceil(Math.sqrt(cells)));
        double[] points = new double[2 * corners];
        for (int corner = 0; corner < corners; corner++) {
            double angle = 2 * Math.PI * corner / corners;
            points[2 * corner] = width / 2 * (1 + StrictMath.cos(angle));
            points[2 * corner + 1] = height / 2 * (1 + StrictMath.sin(angle));
        }
        return points;
    }

    private AffineTransform screenToGrid(TiledLayer layer) throws InvalidFileException {
        if (map.tileWidth < 1 || map.tileHeight < 1) {
            throw map.source.error(layer + " is measured in pixels, but the map has no tilewidth and tileheight");
        }
        double across = 1.0 / map.tileWidth;
        double down = 1.0 / map.tileHeight;
        AffineTransform toGrid = AffineTransform.getScaleInstance(across, down);
        if (map.stagger != null) {
            toGrid = map.stagger.screenToGrid(map);
        } else if (map.isIsometric()) {
            toGrid = new AffineTransform(across, -across, down, down, 0, 0);
        }
        toGrid.translate(layer.offsetX, layer.offsetY);
        return toGrid;
    }

    /** Along either axis of an isometric grid, a cell is as many pixels long as a tile is high. */
    private AffineTransform objectToScreen() {
        double across = map.tileWidth / 2.0 / map.tileHeight;
        return map.isIsometric() ? new AffineTransform(across, 0.5, -across, 0.5, 0, 0) : new AffineTransform();
    }

    private static double orZero(double number) {
        return Double.isNaN(number) ? 0 : number;
    }
}
