package karst.classroom.submission;

import java.io.Serializable;
import java.nio.file.Path;

/**
 * A source file that a student handed in.
 *
 * @param path where it can be read
 * @param label where the student would look for it, such as {@code work.zip/src/BoxBug.java}
 */
public record SubmittedFile(Path path, String label) implements Serializable {}
