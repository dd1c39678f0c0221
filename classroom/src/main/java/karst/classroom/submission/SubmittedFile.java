package karst.classroom.submission;

import java.io.Serializable;
import java.nio.file.Path;

/**
 * A source file that a student handed in.
 *
 * @param path where it can be read
 * @param label where the student would look for it, such as {@code work.zip/src/BoxBug.java}
 * @param age 0 if it is from the student's latest upload, and more for an earlier one
 */
public record SubmittedFile(Path path, String label, int age) implements Serializable {}
