package karst.formats.text;

/**
 * How the lines of a text map are cut into cells.
 *
 * @param kind what stands between two cells
 * @param separator in {@link Kind#FIELDS}, the character that does
 * @param indent how many characters of a {@link Kind#SPACED} line, or how many fields, come before its first cell
 */
record TextLayout(Kind kind, char separator, int indent) {
    enum Kind {
        /** Nothing: every character is a cell. */
        CHARACTERS,
        /** One space, so that another space can be a cell. */
        SPACED,
        /** Any white space or none, as between the letters {@code T} and {@code F}. */
        LETTERS,
        /** White space, however much. */
        WORDS,
        /** A separator, as in CSV. An empty field is a blank cell. */
        FIELDS
    }

    static TextLayout of(Kind kind) {
        return new TextLayout(kind, ' ', 0);
    }

    static TextLayout spacedFrom(int indent) {
        return new TextLayout(Kind.SPACED, ' ', indent);
    }

    static TextLayout separatedBy(char separator) {
        return new TextLayout(Kind.FIELDS, separator, 0);
    }

    /** Tells whether the cells are listed rather than drawn: a cell may be a number, and an empty line is no row. */
    boolean isTable() {
        return kind != Kind.CHARACTERS && kind != Kind.SPACED;
    }
}
