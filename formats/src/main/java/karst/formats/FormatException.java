package karst.formats;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Optional;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.AmbiguousMapException;
import karst.io.Failures;
import karst.maze.MazeException;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** A file cannot be read or written as what it should be. The message is one line: {@code file:line: cause}. */
public final class FormatException extends IOException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Ambiguity ambiguity;

    FormatException(InvalidFileException refusal) {
        super(refusal.getMessage());
        setStackTrace(refusal.getStackTrace());
        ambiguity = refusal instanceof AmbiguousMapException open ? new Ambiguity(open.question()) : null;
    }

    /** Returns the question to ask, if the file is a sound map that can be read in more than one way. */
    public Optional<Ambiguity> ambiguity() {
        return Optional.ofNullable(ambiguity);
    }

    /** Runs a reader, and throws whatever it finds wrong with the file as this exception. */
    static <T> T reading(Path path, IOFunction<InputFile, T> reader) throws IOException {
        try {
            return reader.apply(InputFile.of(path));
        } catch (InvalidFileException refusal) {
            throw new FormatException(refusal);
        } catch (CharacterCodingException undecodable) {
            throw new FormatException(new InvalidFileException(path, Failures.reasonOf(undecodable)));
        } catch (MazeException tooLarge) {
            throw new FormatException(new InvalidFileException(path, String.valueOf(tooLarge.getMessage())));
        } catch (OutOfMemoryError pastEveryEstimate) {
            throw new FormatException(new InvalidFileException(path, Failures.explain(pastEveryEstimate)));
        }
    }
}
