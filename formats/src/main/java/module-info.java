import org.jspecify.annotations.NullMarked;

/** Reads and writes maps, reads scenarios and graphs, and writes DOT. */
@NullMarked
module karst.formats {
    requires transitive karst.core;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.dataformat.csv;
    requires java.desktop;
    requires java.xml;
    requires static org.jspecify;

    exports karst.formats;
}
