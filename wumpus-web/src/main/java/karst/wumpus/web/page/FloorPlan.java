package karst.wumpus.web.page;

import java.util.List;
import java.util.stream.IntStream;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.ui.view.Dodecahedron;

/**
 * Where a cave's rooms lie on the page. A room is one unit across. Tunnels other than Yob's first lie in rows, by
 * number.
 */
final class FloorPlan {
    /** For the dodecahedron, whose rooms are this much closer than in the window. */
    private static final double SHRUNK = 0.8;

    /** From one numbered room to the next in a row. */
    private static final double PITCH = 1.35;

    final double width;
    final double height;

    /** The places that can be drawn. On a grid that is all of them, so that none gives away that it is rock. */
    final List<Integer> places;

    private final Cave cave;
    private final int columns;
    private final boolean isDodecahedron;

    FloorPlan(Cave cave) {
        this.cave = cave;
        this.places = (cave instanceof GridCave ? IntStream.range(0, cave.places()) : cave.rooms())
                .boxed()
                .toList();
        this.isDodecahedron = Dodecahedron.is(cave);
        if (cave instanceof GridCave grid) {
            columns = grid.lattice().width();
            width = columns;
            height = grid.lattice().height();
        } else {
            columns = (int) Math.ceil(Math.sqrt(places.size()));
            width = isDodecahedron ? 2 * SHRUNK * Dodecahedron.xOf(2) + 1.1 : PITCH * columns;
            height = isDodecahedron
                    ? SHRUNK * (Dodecahedron.yOf(3) - Dodecahedron.yOf(1)) + 1.3
                    : PITCH * Math.ceil((double) places.size() / columns);
        }
    }

    boolean isGrid() {
        return cave instanceof GridCave;
    }

    /** Tells whether all known tunnels can be drawn without a tangle. */
    boolean isPlanar() {
        return isGrid() || isDodecahedron;
    }

    /** Tells whether it is a grid whose rooms are smaller than a fingertip on a small phone. */
    boolean needsArrows() {
        return isGrid() && (width > 8 || height > 9);
    }

    double x(int room) {
        if (isDodecahedron) {
            return width / 2 + SHRUNK * Dodecahedron.xOf(room);
        }
        return isGrid() ? room % columns + 0.5 : PITCH * (places.indexOf(room) % columns + 0.5);
    }

    double y(int room) {
        if (isDodecahedron) {
            return 0.6 + SHRUNK * (Dodecahedron.yOf(room) - Dodecahedron.yOf(1));
        }
        int row = (isGrid() ? room : places.indexOf(room)) / columns;
        return (isGrid() ? 1 : PITCH) * (row + 0.5);
    }

    String pointOf(int room) {
        return Markup.numberOf(x(room)) + "," + Markup.numberOf(y(room));
    }
}
