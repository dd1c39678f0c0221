package karst.formats.tiled;

/** What a property or a name says about walking through a tile, an object or a layer. */
enum Passability {
    UNSAID,
    OPEN,
    WALL;

    /** Returns this if it says anything, and otherwise the other. */
    Passability or(Passability other) {
        return this == UNSAID ? other : this;
    }
}
