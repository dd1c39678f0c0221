package karst.app.path;

import java.io.IOException;
import java.io.PrintWriter;
import karst.console.Format;
import karst.view.Picture;

/** The result of one query of {@code karst path}, as it is printed and drawn. */
interface QueryReport {

    /** Tells whether what was asked for exists, which decides the exit status. */
    boolean isFound();

    void print(Format format, PrintWriter out) throws IOException;

    Picture picture();
}
