package karst.runner.compile;

import java.io.IOException;
import java.io.Reader;
import java.io.Serializable;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;
import karst.io.TextFiles;

/** A source file's path and text, as javac takes them. */
@SuppressWarnings("serial") // Its superclass has no constructor for deserializing, but a SerialForm takes its place.
public class SourceFile extends SimpleJavaFileObject implements Serializable {
    private static final int MOST_MEGABYTES = 16;

    private final transient Path path;
    private final transient String text;

    private record SerialForm(Path path, String text) implements Serializable {
        private Object readResolve() {
            return new SourceFile(path, text);
        }
    }

    SourceFile(Path path, String text) {
        super(URI.create("source:/"), Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    /** Reads a file in the encoding that {@link TextFiles} detects, or refuses one that is too large. */
    public static SourceFile read(Path path) throws IOException {
        if (Files.size(path) > MOST_MEGABYTES << 20) {
            throw new IOException(path + ": a source file may have at most " + MOST_MEGABYTES + " MiB");
        }
        StringWriter text = new StringWriter();
        try (Reader in = TextFiles.open(Files.readAllBytes(path))) { // The path may be in a jar.
            in.transferTo(text);
        } catch (CharacterCodingException unknown) {
            throw new IOException(path + ": Java cannot read its encoding; save it as UTF-8", unknown);
        }
        return new SourceFile(path, text.toString());
    }

    static boolean isReadable(Path path, long size) {
        return size <= MOST_MEGABYTES << 20 && Files.isReadable(path);
    }

    /** Returns the path as it was given, which is how javac names the file. */
    public Path path() {
        return path;
    }

    /** Returns the decoded text. */
    public String text() {
        return text;
    }

    /** Returns the absolute folder that holds it. */
    public Path folder() {
        return path.toAbsolutePath().resolve("..").normalize();
    }

    @Override
    public URI toUri() {
        return path.toUri();
    }

    @Override
    public String getName() {
        return path.toString();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind other) {
        return other == Kind.SOURCE && String.valueOf(path.getFileName()).equals(simpleName + other.extension);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    final Object writeReplace() {
        return new SerialForm(path, text);
    }
}
