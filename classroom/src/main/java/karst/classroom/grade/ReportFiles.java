package karst.classroom.grade;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files that shape or receive the report on a class, besides its table.
 *
 * @param roster the list of all students, if there is one
 * @param feedback the folder for a page for each student, if they are wanted
 * @param gradescope the file for Gradescope's results, in which case there is one submission
 */
public record ReportFiles(
        @Nullable Path roster,
        @Nullable Path feedback,
        @Nullable Path gradescope) {

    /** Returns those that are named. None is a student's, or is copied into a working folder. */
    public List<Path> all() {
        return Stream.of(roster, feedback, gradescope)
                .filter(Objects::nonNull)
                .map(Objects::requireNonNull)
                .toList();
    }
}
