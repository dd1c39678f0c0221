package karst.app.loader;

/** Unwinds a program's code after its run was cancelled or called {@code System.exit}. It is no failure. */
public final class Stopped extends Error {
    private static final long serialVersionUID = 1L;

    Stopped() {
        super("the run has ended", null, false, false);
    }
}
