package karst.classroom.result;

import java.io.Serializable;
import java.util.function.UnaryOperator;
import karst.classroom.junit.TestMethod;
import org.jspecify.annotations.Nullable;

/**
 * How a submission fared in one of the teacher's tests.
 *
 * @param name as the student sees it
 * @param worth its points, of which the student gets all or none
 * @param failure why it failed, in a line or a few; or null if it passed
 * @param place where it failed, such as {@code BoxBug.java:14}, if that is known
 * @param output the start of what was printed while it ran
 */
public record TestResult(
        String name,
        double worth,
        @Nullable String failure,
        @Nullable String place,
        String output) implements Serializable {

    /** Returns the result of a test that could not be started. */
    public static TestResult failed(TestMethod test, String failure) {
        return new TestResult(test.name(), test.points(), failure, null, "");
    }

    /** Returns the same with its failure, if it has one, in other words. */
    public TestResult reworded(UnaryOperator<String> rewording) {
        return failure == null ? this : new TestResult(name, worth, rewording.apply(failure), place, output);
    }

    /** Returns a failed test in one line, such as {@code StackTest.pops (Stack.java:9): threw ...}. */
    public String summary() {
        return name + (place == null ? "" : " (" + place + ")") + ": "
                + String.valueOf(failure).replaceAll("\\s*\\R\\s*", " ");
    }

    public boolean isPassed() {
        return failure == null;
    }

    public double points() {
        return isPassed() ? worth : 0;
    }
}
