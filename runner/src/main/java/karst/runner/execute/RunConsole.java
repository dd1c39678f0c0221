package karst.runner.execute;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.Consumer;

/**
 * Where the text of a run goes.
 *
 * @param out gets what the program prints to {@code System.out}
 * @param err likewise for {@code System.err}
 * @param notes gets Karst's own remarks on the run, a phrase at a time
 */
public record RunConsole(PrintWriter out, PrintWriter err, Consumer<String> notes) {
    /** Returns one that drops everything. */
    public static RunConsole silent() {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return new RunConsole(nowhere, nowhere, note -> {});
    }
}
