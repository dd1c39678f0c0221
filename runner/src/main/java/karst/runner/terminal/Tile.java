package karst.runner.terminal;

import java.awt.Color;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn for one cell, or in an overview for a square of cells. It holds nothing of the occupant itself.
 *
 * @param kind what is there
 * @param text an occupant's symbol and arrow, or its label
 * @param ink the text's colour, if it has one
 * @param fill the colour behind it, if it has one
 */
record Tile(
        Kind kind,
        String text,
        @Nullable Color ink,
        @Nullable Color fill) {
    static final Tile FLOOR = new Tile(Kind.FLOOR);
    static final Tile WALL = new Tile(Kind.WALL);
    static final Tile UNSEEN = new Tile(Kind.UNSEEN);

    /** The things that a cell can show. Fog hides what is unseen, and dims what is only remembered. */
    enum Kind {
        FLOOR,
        WALL,
        REMEMBERED_FLOOR,
        REMEMBERED_WALL,
        UNSEEN,
        OCCUPANT
    }

    Tile(Kind kind) {
        this(kind, "", null, null);
    }
}
