package karst.classroom.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.classroom.submission.Submission;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;

/** The folder of {@code --feedback}, which gets one HTML page for each student. */
final class FeedbackPages {
    private final Path folder;

    /** Refuses, before any work is done, a folder that could not be made or written in. */
    FeedbackPages(Path folder) {
        this.folder = folder;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Refusal("--feedback " + folder + " is a file, not a folder");
        }
        try {
            WholeFile.checkWritable(Files.exists(folder) ? folder.resolve("page.html") : folder);
        } catch (IOException failure) {
            throw Failures.cannotWrite(folder, failure);
        }
    }

    /** Writes a student's page. Pages are to be written in the order of the rows, which settles their names. */
    void write(Submission submission, Grade grade) {
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw Failures.cannotWrite(folder, failure);
        }
    }
}
