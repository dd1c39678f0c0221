package karst.formats;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A file whose format is not yet known. Its start can be looked at, and it can be read any number of times. */
final class Source {
    private static final int HEAD_BYTES = 1 << 16;

    private final Path path;

    /** All that a pipe gave, since it gives it only once; or null for a plain file. */
    private final byte @Nullable [] piped;

    private final byte[] head;
    private final Charset charset;
    private final boolean text;
    private final String firstLine;

    private Source(Path path, byte @Nullable [] piped) throws IOException {
        this.path = path;
        this.piped = piped;
        try (InputStream in = bytes()) {
            head = in.readNBytes(HEAD_BYTES);
        }
        charset = TextFile.unicodeCharsetOf(head);
        String opening = new String(head, charset).replace(TextFile.BYTE_ORDER_MARK, "");
        text = opening.indexOf(0) < 0;
        firstLine = text ? opening.strip().lines().findFirst().orElse("").strip() : "";
    }

    static Source of(Path path) throws IOException {
        TextFile.checkOpenable(path);
        if (Files.isRegularFile(path)) {
            return new Source(path, null);
        }
        try (InputStream pipe = Files.newInputStream(path)) {
            byte[] all = pipe.readNBytes((int) Limits.MAX_BYTES + 1);
            if (all.length > Limits.MAX_BYTES) {
                throw new FormatException(path, Limits.TOO_LARGE);
            }
            return new Source(path, all);
        }
    }

    Path path() {
        return path;
    }

    boolean hasExtension(String extension) {
        return hasExtension(path, extension);
    }

    static boolean hasExtension(Path path, String extension) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Tells whether the file begins with a signature, or is cut off inside it. */
    boolean hasSignature(byte[] signature) {
        int length = Math.min(head.length, signature.length);
        return length > 0 && Arrays.equals(head, 0, length, signature, 0, length);
    }

    boolean isText() {
        return text;
    }

    /** Returns the start of the first line that is not blank, without the space around it; or nothing, if not text. */
    String firstLine() {
        return firstLine;
    }

    InputStream bytes() throws IOException {
        return piped == null ? new BufferedInputStream(Files.newInputStream(path)) : new ByteArrayInputStream(piped);
    }

    TextFile lines() throws IOException {
        return TextFile.open(path, bytes());
    }

    /** Opens the file as UTF-8 or UTF-16, after any byte order mark, for a parser that has no use for lines. */
    BufferedReader characters() throws IOException {
        InputStream in = bytes();
        byte[] mark = TextFile.BYTE_ORDER_MARK.getBytes(charset);
        in.skipNBytes(head.length >= mark.length && hasSignature(mark) ? mark.length : 0);
        return new BufferedReader(new InputStreamReader(in, charset));
    }

    FormatException error(String cause) {
        return new FormatException(path, cause);
    }

    FormatException error(int line, String cause) {
        return new FormatException(path, line, cause);
    }
}
