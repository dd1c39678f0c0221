package karst.classroom.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import karst.classroom.submission.Submission;
import karst.text.Refusal;

/**
 * Whom a class's report has rows for.
 *
 * @param submissions the work to grade, in the order of its rows
 */
record ClassList(List<Submission> submissions) {

    /** Reads what {@code --each} names, apart from the teacher's own files. */
    static ClassList of(GradingPlan plan, Path unpacked, Predicate<Path> isTeachers) throws IOException {
        Path folder = plan.submissions();
        if (!Files.isDirectory(folder)) {
            throw new Refusal(
                    "--each " + folder + " is not a folder; give one with a folder, zip or file for each student");
        }
        List<Submission> submissions = Submission.allIn(folder, isTeachers);
        if (submissions.isEmpty()) {
            throw new Refusal("--each " + folder + " has no submissions in it");
        }
        return new ClassList(submissions);
    }
}
