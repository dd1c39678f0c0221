package karst.runner.execute;

/**
 * The error that unwinds a program's code after its run was cancelled or called {@code System.exit}. It is no failure.
 */
public final class RunStopped extends Error {
    private static final long serialVersionUID = 1L;

    RunStopped() {
        super("the run has ended", null, false, false);
    }
}
