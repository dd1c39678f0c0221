package karst.app.path;

import java.io.IOException;
import java.io.PrintWriter;
import karst.console.Format;
import karst.view.Picture;

/** What {@code karst path} found out about some cells of a map. */
interface Answer {

    /** Tells whether there is what was asked for. */
    boolean isYes();

    void print(Format format, PrintWriter out) throws IOException;

    Picture picture();
}
