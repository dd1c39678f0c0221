package karst.app.loader;

/** A program does not compile. The message is what javac printed, in several lines. */
public final class CompileFailure extends Exception {
    private static final long serialVersionUID = 1L;

    CompileFailure(String report) {
        super(report);
    }
}
