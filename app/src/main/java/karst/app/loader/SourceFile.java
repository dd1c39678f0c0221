package karst.app.loader;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;

/** A source file's text, in whichever encoding a school's editor saved it. */
class SourceFile extends SimpleJavaFileObject {
    private static final int MOST_MEGABYTES = 16;

    private final Path path;
    private final String text;

    SourceFile(Path path, String text) {
        super(URI.create("source:/"), Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    static SourceFile read(Path path) throws IOException {
        if (Files.size(path) > MOST_MEGABYTES << 20) {
            throw new IOException(path + ": a source file may have at most " + MOST_MEGABYTES + " MiB");
        }
        return new SourceFile(path, decode(Files.readAllBytes(path)));
    }

    static boolean isReadable(Path path, long size) {
        return size <= MOST_MEGABYTES << 20 && Files.isReadable(path);
    }

    private static String decode(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return new String(bytes, UTF_16);
        }
        int start = (mark == 0xEFBB && bytes.length > 2 && bytes[2] == (byte) 0xBF) ? 3 : 0;
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes, start, bytes.length - start))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, start, bytes.length - start, Charset.forName("windows-1252"));
        }
    }

    Path path() {
        return path;
    }

    String text() {
        return text;
    }

    Path folder() {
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
}
