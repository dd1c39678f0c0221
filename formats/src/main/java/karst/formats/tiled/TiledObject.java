package karst.formats.tiled;

/** An object of an object layer, a template or a tile's collision shapes. Lengths are in pixels. */
final class TiledObject {
    private static final double[] NO_POINTS = {};

    /** A {@code MARKER} is a point or a text, which blocks nothing. */
    enum Shape {
        RECTANGLE,
        ELLIPSE,
        POLYGON,
        POLYLINE,
        MARKER
    }

    final TiledTraits traits = new TiledTraits();
    final int line;

    Shape shape = Shape.RECTANGLE;
    double x;
    double y;

    /** Not a number while it is unsaid, like the height and rotation, since a template may then give it. */
    double width = Double.NaN;

    double height = Double.NaN;

    /** Clockwise about the position, in degrees. */
    double rotation = Double.NaN;

    /** The x and y of each vertex of a polygon or polyline, from the position. */
    double[] points = NO_POINTS;

    /** The tile that it shows, or zero. */
    int gid;

    /** The file of its template, until that has been read. */
    String template = "";

    TiledObject(int line) {
        this.line = line;
    }

    /** Takes whatever is unsaid here from a template, whose tile has some gid in this map. */
    void inherit(TiledObject original, int originalGid) {
        traits.inherit(original.traits);
        width = Double.isNaN(width) ? original.width : width;
        height = Double.isNaN(height) ? original.height : height;
        rotation = Double.isNaN(rotation) ? original.rotation : rotation;
        gid = gid == 0 ? originalGid : gid;
        if (shape == Shape.RECTANGLE) {
            shape = original.shape;
            points = original.points;
        }
        template = "";
    }

    /** Tells whether it has a length or an area, or may have by a template that is unread. */
    boolean hasExtent() {
        return switch (shape) {
            case RECTANGLE, ELLIPSE -> gid != 0 || Math.abs(width) > 0 || Math.abs(height) > 0 || !template.isEmpty();
            case POLYGON, POLYLINE -> points.length > 2;
            case MARKER -> false;
        };
    }
}
