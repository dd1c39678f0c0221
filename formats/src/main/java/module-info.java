import org.jspecify.annotations.NullMarked;

/** Reads and writes maps, and reads scenarios and graphs. */
@NullMarked
@SuppressWarnings({"requires-automatic", "module"})
module karst.formats {
    requires transitive karst.core;
    requires aircompressor;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.dataformat.csv;
    requires java.desktop;
    requires java.xml;
    requires jdk.unsupported; // For aircompressor, which cannot say so itself.
    requires karst.io;
    requires org.apache.commons.io;
    requires static org.jspecify;

    exports karst.formats;
    exports karst.formats.csv to
            karst.classroom;
    exports karst.formats.file to
            karst.classroom;
    exports karst.formats.map to
            karst.app;
}
