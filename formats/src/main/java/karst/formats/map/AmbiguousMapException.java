package karst.formats.map;

import java.util.List;
import java.util.function.BiFunction;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/** A map can be read in more than one way. Its message names the option that settles it, and a window can ask. */
public final class AmbiguousMapException extends InvalidFileException {
    private static final long serialVersionUID = 1L;

    private final transient Question question;

    /**
     * What to ask the user.
     *
     * @param text a sentence, such as "Which tiles are walls?"
     * @param choices a label for each
     * @param allowsSeveral whether any number may be chosen, rather than just one
     * @param resolver adds the choices at some indexes to the settings
     */
    public record Question(
            String text,
            List<String> choices,
            boolean allowsSeveral,
            BiFunction<ReadSettings, List<Integer>, ReadSettings> resolver) {}

    public AmbiguousMapException(InputFile source, String cause, Question question) {
        super(source.path(), cause);
        this.question = question;
    }

    /** Blames a line, counted from 1. */
    public AmbiguousMapException(InputFile source, int line, String cause, Question question) {
        super(source.path(), line, cause);
        this.question = question;
    }

    public Question question() {
        return question;
    }
}
