package karst.formats.file;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import karst.io.TextFiles;
import org.jspecify.annotations.Nullable;

/**
 * A file to be read, whose format is not yet known. Readers recognise their format by its head, the first 64 KiB, and
 * may open it any number of times, even if it is a pipe.
 */
public final class InputFile {
    /** How much of it is the head. */
    public static final int HEAD_BYTES = 1 << 16;

    private final Path path;

    /** The whole content of a pipe or an archive's entry; null for a plain file, which is streamed. */
    private final byte @Nullable [] content;

    private final byte[] head;

    /** Decoded on first use, which a file with a known signature never comes to. */
    private @Nullable String decodedHead;

    private InputFile(Path path, byte @Nullable [] content) throws IOException {
        this.path = path;
        this.content = content;
        try (InputStream in = bytes()) {
            head = in.readNBytes(HEAD_BYTES);
        }
    }

    /** Reads the head of a file, and refuses a folder or a file that is over the limit. */
    public static InputFile of(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new InvalidFileException(path, "this is a folder, not a file");
        }
        FileLimits.checkSize(Files.size(path), path);
        if (Files.isRegularFile(path) && path.getFileSystem().equals(FileSystems.getDefault())) {
            return new InputFile(path, null);
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] content = in.readNBytes((int) FileLimits.MAX_BYTES + 1);
            FileLimits.checkSize(content.length, path);
            return new InputFile(path, content);
        }
    }

    public Path path() {
        return path;
    }

    /** Returns its length in bytes. */
    public long size() throws IOException {
        return content == null ? Files.size(path) : content.length;
    }

    /** Tells whether its name ends in an extension, which is given in lower case. */
    public boolean hasExtension(String extension) {
        return hasExtension(path, extension);
    }

    /** Tells the same of any path. */
    public static boolean hasExtension(Path path, String extension) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Tells whether the file begins with a signature, or is cut off inside it. */
    public boolean hasSignature(byte[] signature) {
        int length = Math.min(head.length, signature.length);
        return length > 0 && Arrays.equals(head, 0, length, signature, 0, length);
    }

    /** Tells whether the head is free of the character NUL, which no text has. */
    public boolean isText() throws IOException {
        return decodedHead().indexOf(0) < 0;
    }

    /** Returns the head as text, which may end in the middle of a line. It is empty if the file is not text. */
    public String headText() throws IOException {
        return isText() ? decodedHead() : "";
    }

    /** Returns the first line of {@link #headText} that is not blank, without the space around it. */
    public String firstLine() throws IOException {
        try (LineReader lines = headLines()) {
            return Objects.requireNonNullElse(lines.nextNonBlank(), "");
        }
    }

    /** Opens the file as bytes. */
    public InputStream bytes() throws IOException {
        return content == null
                ? new BufferedInputStream(Files.newInputStream(path))
                : new ByteArrayInputStream(content);
    }

    /** Opens the file as text. Detecting the encoding may take a pass over all of it, so a reader does this once. */
    public BufferedReader characters() throws IOException {
        if (!isText()) {
            throw error(LineReader.NOT_TEXT);
        }
        return content == null ? TextFiles.open(path) : TextFiles.open(content);
    }

    /** Opens the file as {@link #characters} does, to be read line by line. */
    public LineReader lines() throws IOException {
        return new LineReader(path, characters());
    }

    /** Opens only {@link #headText}, to be read line by line. */
    public LineReader headLines() throws IOException {
        return new LineReader(path, new StringReader(headText()));
    }

    /** Returns an exception that blames the file. */
    public InvalidFileException error(String cause) {
        return new InvalidFileException(path, cause);
    }

    /** Returns an exception that blames a line, counted from 1. */
    public InvalidFileException error(int line, String cause) {
        return new InvalidFileException(path, line, cause);
    }

    private String decodedHead() throws IOException {
        if (decodedHead == null) {
            StringWriter text = new StringWriter();
            TextFiles.open(head).transferTo(text);
            decodedHead = text.toString();
        }
        return decodedHead;
    }
}
