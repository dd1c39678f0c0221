package karst.classroom.submission;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The files that one student handed in.
 *
 * @param name of its row
 * @param student who handed it in
 * @param parts one folder or file; or the several that a platform has named after one student, the latest first
 */
public record Submission(String name, Student student, List<Path> parts) {
    /** Alphabetical, whatever the locale and however the file system spells an accent. */
    public static final Comparator<Submission> BY_NAME = Comparator.comparing((Submission one) ->
                    Normalizer.normalize(one.name, Normalizer.Form.NFD).toLowerCase(Locale.ROOT))
            .thenComparing(Submission::name);

    /** Returns the submission that is one folder, zip or file. */
    public static Submission of(Path path) {
        return new Submission(FileNames.of(path), Student.UNKNOWN, List.of(path));
    }

    public Submission withStudent(Student other) {
        return new Submission(name, other, parts);
    }
}
