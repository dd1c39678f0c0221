package karst.classroom.submission;

import org.jspecify.annotations.Nullable;

/**
 * Who handed in a submission, as far as its file names or a roster say.
 *
 * @param name as the platform or the roster spells it
 * @param id the platform's number or login
 * @param isLate whether the platform has marked the work late, if it marks any
 */
public record Student(
        @Nullable String name,
        @Nullable String id,
        @Nullable Boolean isLate) {
    public static final Student UNKNOWN = new Student(null, null, null);
}
