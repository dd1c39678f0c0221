import org.jspecify.annotations.NullMarked;

/** Reads and writes maps, and reads scenarios and graphs. */
@NullMarked
module karst.formats {
    requires transitive karst.core;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.dataformat.csv;
    requires java.desktop;
    requires java.xml;
    requires karst.io;
    requires org.apache.commons.io;
    requires static org.jspecify;

    exports karst.formats;
}
