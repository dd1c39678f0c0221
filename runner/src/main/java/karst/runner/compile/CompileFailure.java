package karst.runner.compile;

/** A program does not compile. The message is what javac printed, or its first error on one line. */
public final class CompileFailure extends Exception {
    private static final long serialVersionUID = 1L;

    /** Takes the text to show to the user. */
    public CompileFailure(String report) {
        super(report);
    }
}
