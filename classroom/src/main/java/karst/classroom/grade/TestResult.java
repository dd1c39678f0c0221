package karst.classroom.grade;

import java.io.Serializable;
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
record TestResult(
        String name,
        double worth,
        @Nullable String failure,
        @Nullable String place,
        String output) implements Serializable {

    boolean isPassed() {
        return failure == null;
    }

    double points() {
        return isPassed() ? worth : 0;
    }
}
