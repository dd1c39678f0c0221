import org.jspecify.annotations.NullMarked;

/** Reads maps, scenarios and edge lists. */
@NullMarked
module karst.formats {
    requires transitive karst.core;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.dataformat.csv;
    requires static org.jspecify;

    exports karst.formats;
}
