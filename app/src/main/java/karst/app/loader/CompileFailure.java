package karst.app.loader;

/** A program does not compile. The message is what javac printed, or for an {@link Assignment} one line. */
public final class CompileFailure extends Exception {
    private static final long serialVersionUID = 1L;

    CompileFailure(String report) {
        super(report);
    }
}
