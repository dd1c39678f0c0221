package karst.classroom.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The files that shape or receive the report on a class, besides its table.
 *
 * @param roster the list of all students, if there is one
 * @param gradebook the file for that list with the points, if it is wanted
 * @param feedback the folder for a page for each student, if they are wanted
 * @param gradescope the file for Gradescope's results, in which case there is one submission
 */
public record ReportFiles(
        @Nullable Path roster,
        @Nullable Path gradebook,
        @Nullable Path feedback,
        @Nullable Path gradescope) {

    /** Refuses those that do not go together. */
    public ReportFiles {
        if (gradebook != null && roster == null) {
            throw new Refusal("--gradebook needs --roster FILE, the list of students that your gradebook exports");
        }
        if (gradescope != null && roster != null) {
            throw new Refusal("--gradescope grades one submission, so it goes without --roster");
        }
    }

    /** Returns those that are named. None is a student's, or is copied into a working folder. */
    public List<Path> all() {
        return named(roster, gradebook, feedback, gradescope);
    }

    /** Refuses a report that could not be saved, or would replace another or the roster. */
    void checkOutputs(@Nullable Path table) throws IOException {
        List<Path> taken = new ArrayList<>(named(roster));
        for (Path file : named(table, gradebook, gradescope)) {
            for (Path other : taken) {
                if (isSame(file, other)) {
                    throw new Refusal(file + " is named twice, so one file would replace the other");
                }
            }
            taken.add(file);
            try {
                WholeFile.checkWritable(file);
            } catch (IOException failure) {
                throw Failures.cannotWrite(file, failure);
            }
        }
    }

    private static boolean isSame(Path one, Path other) throws IOException {
        return (Files.exists(one) && Files.exists(other))
                ? Files.isSameFile(one, other)
                : one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    private static List<Path> named(@Nullable Path... paths) {
        return Stream.of(paths)
                .flatMap(path -> Optional.ofNullable(path).stream())
                .toList();
    }
}
