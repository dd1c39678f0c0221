package karst.classroom.submission;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.runner.compile.Javac;
import karst.runner.compile.SourceOutline;

/**
 * The teacher's files that call a student's code: a runner, or tests. A student's class of the same name never takes
 * the place of one of theirs.
 *
 * @param noun how a message names them, in the singular
 * @param mainClass the runner's; or empty for tests
 * @param entries the files to compile
 * @param helpers those to compile only if they are used
 * @param isPart whether it is one of several test files, and so need not use a student's class
 * @param jars the libraries that they need, beyond Karst
 */
record TeacherCode(
        String noun,
        String mainClass,
        List<SourceOutline> entries,
        List<SourceOutline> helpers,
        boolean isPart,
        List<Path> jars)
        implements Serializable {

    /** Returns the entries, and then the helpers. */
    List<SourceOutline> all() {
        return Stream.concat(entries.stream(), helpers.stream()).distinct().toList();
    }

    TeacherCode withHelpers(List<SourceOutline> more) {
        return new TeacherCode(
                noun,
                mainClass,
                entries,
                Stream.concat(helpers.stream(), more.stream()).toList(),
                isPart,
                jars);
    }

    /** Returns the same with one entry, and the others as helpers. */
    TeacherCode only(SourceOutline entry) {
        return new TeacherCode(FileNames.of(entry.file().path()), mainClass, List.of(entry), all(), true, jars);
    }

    /** Tells whether a name stands in any entry. */
    boolean mentions(String name) {
        return entries.stream().anyMatch(entry -> entry.mentions(name));
    }

    /** Tells whether a compiler's error is on one of their lines. */
    boolean hasLineOf(String error) {
        return all().stream()
                .anyMatch(source -> error.startsWith(source.file().path().getFileName() + ":"));
    }

    Javac openCompiler() throws IOException {
        return new Javac(jars);
    }
}
