package karst.runner.compile;

import java.util.List;

/** A program does not compile. The message is what javac printed, or its first error on one line. */
public final class CompileFailure extends Exception {
    private static final long serialVersionUID = 1L;

    @SuppressWarnings("serial") // List.copyOf returns a serializable list.
    private final List<String> errors;

    /** Takes the text to show to the user. */
    public CompileFailure(String report) {
        this(report, List.of());
    }

    /** Takes the text to show to the user, and the {@link #errors} that it sums up. */
    public CompileFailure(String report, List<String> errors) {
        super(report);
        this.errors = List.copyOf(errors);
    }

    /**
     * Returns up to 100 errors as javac lays them out: the place and the message, the source line, a caret, and any
     * details. It is empty if the message says all that is known.
     */
    public List<String> errors() {
        return errors;
    }
}
