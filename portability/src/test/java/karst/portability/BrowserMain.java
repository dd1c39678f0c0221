package karst.portability;

import org.teavm.jso.JSBody;

/** The program that TeaVM compiles: it runs the {@link Cases} and hands the results to {@code index.html}. */
public final class BrowserMain {
    private BrowserMain() {}

    public static void main(String[] args) {
        try {
            Cases.run(BrowserMain::report);
        } catch (RuntimeException | AssertionError failure) {
            report("thrown: " + failure);
        }
    }

    @JSBody(params = "line", script = "results.push(line);")
    private static native void report(String line);
}
