package karst.app;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import karst.app.testing.Outcome;

/** Runs the {@code karst} command without starting another Java. */
final class InProcess {
    private InProcess() {}

    static Outcome karst(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        int status = Karst.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Outcome(status, out.toString(), err.toString());
    }
}
