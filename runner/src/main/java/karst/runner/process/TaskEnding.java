package karst.runner.process;

import java.io.Serializable;

/**
 * How a {@link ChildTask} ended. After anything but {@link Kind#COMPLETED}, its JVM is gone.
 *
 * @param kind in a word
 * @param phrase reads on from the name of whoever was running, such as "ran out of memory"
 */
public record TaskEnding(Kind kind, String phrase) implements Serializable {
    static final TaskEnding COMPLETED = new TaskEnding(Kind.COMPLETED, "completed");

    /** The ways to end. */
    public enum Kind {
        /** It returned. */
        COMPLETED,
        /** Some thread found the heap full. */
        OUT_OF_MEMORY,
        /** It reported nothing for too long, and was killed. */
        TIMED_OUT,
        /** It threw, or its JVM ended under it. */
        CRASHED
    }

    /** Tells whether the task returned. */
    public boolean isCompleted() {
        return kind == Kind.COMPLETED;
    }
}
