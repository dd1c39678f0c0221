package karst.classroom.submission;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Unpacks the zips of one submission, which share its limits, or a download. It makes no link, so none leads out. */
final class Unzipper {
    static final long MOST_BYTES = 1L << 30;
    static final int MOST_ENTRIES = 20_000;
    private static final int MOST_FOLDERS_DEEP = 100;

    /** A download may be so many times as large as a submission. */
    private static final int DOWNLOAD_FACTOR = 16;

    static final long MOST_DOWNLOAD_BYTES = DOWNLOAD_FACTOR * MOST_BYTES;

    private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");

    /** Windows drops a name's last dots and spaces, so none of these names a file of its own. */
    private static final Pattern NO_NAME = Pattern.compile("[. ]*|[A-Za-z]:");

    private final byte[] buffer = new byte[1 << 16];
    private final boolean isDownload;
    private long bytesLeft;
    private int entriesLeft;

    private Unzipper(boolean isDownload, long mostBytes) {
        this.isDownload = isDownload;
        bytesLeft = mostBytes;
        entriesLeft = mostEntries();
    }

    static Unzipper forSubmission(long mostBytes) {
        return new Unzipper(false, mostBytes);
    }

    /** It also makes each folder, and an empty file for each that it skips, so that every student has an entry. */
    static Unzipper forDownload(long mostBytes) {
        return new Unzipper(true, mostBytes);
    }

    /**
     * Unpacks the sources, the resources and the zips, and returns the names of what else there is.
     *
     * @throws IOException with a reason that reads on from the zip's name
     */
    List<String> unpack(Path file, Path folder) throws IOException {
        if (Files.size(file) > gibibytes() * MOST_BYTES) {
            throw new IOException("it is larger than " + gibibytes() + " GiB");
        }
        List<String> skipped = new ArrayList<>();
        try (ZipFile zip = open(file)) {
            if (zip.size() > entriesLeft) {
                throw new IOException(subject() + "'s zips may have at most " + mostEntries() + " entries");
            }
            entriesLeft -= zip.size();
            for (ZipEntry entry : Collections.list(zip.entries())) {
                List<String> steps = stepsTo(entry);
                if (!steps.isEmpty() && steps.stream().noneMatch(FileNames::isJunk)) {
                    extract(zip, entry, folder.resolve(String.join("/", steps)), skipped);
                }
            }
        } catch (InvalidPathException failure) {
            throw new IOException("it holds a name that no file can have here", failure);
        } catch (ZipException | EOFException | IllegalArgumentException failure) {
            throw new IOException(explain(String.valueOf(failure.getMessage())), failure);
        }
        return skipped;
    }

    private void extract(ZipFile zip, ZipEntry entry, Path target, List<String> skipped) throws IOException {
        String name = FileNames.of(target);
        if (entry.isDirectory() || entry.getName().endsWith("\\")) {
            if (isDownload) {
                Files.createDirectories(target);
            }
        } else if (FileNames.isSource(name) || FileNames.isZip(name) || FileNames.isResource(name)) {
            copy(zip, entry, target);
        } else if (isDownload) {
            touch(target);
        } else {
            skipped.add(name);
        }
    }

    /** Names that are not marked as UTF-8 are in code page 437, the format says; but macOS leaves the mark out. */
    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException perhapsNotUtf8) {
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    private static String explain(String complaint) {
        if (complaint.contains("encrypted")) {
            return "it needs a password";
        }
        return complaint.contains("compression method")
                ? "it is compressed by a method that Java cannot read"
                : "it is damaged, or is no zip";
    }

    /** Returns the names on the way to a file, without any that would lead up or to a root. */
    private static List<String> stepsTo(ZipEntry entry) throws IOException {
        List<String> steps = SEPARATOR
                .splitAsStream(entry.getName())
                .filter(step -> !NO_NAME.matcher(step).matches())
                .map(step -> step.replaceAll("[\\p{Cc}:*?\"<>|]", "_"))
                .toList();
        if (steps.size() > MOST_FOLDERS_DEEP) {
            throw new IOException("its folders nest more than " + MOST_FOLDERS_DEEP + " deep");
        }
        return steps;
    }

    /** Of two entries with one name, the first counts. A header may refuse an entry early, but never admits one. */
    private void copy(ZipFile zip, ZipEntry entry, Path target) throws IOException {
        if (Files.exists(target)) {
            return;
        }
        checkRoomFor(entry.getSize());
        Files.createDirectories(target.getParent());
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
                OutputStream out = Files.newOutputStream(target, CREATE_NEW)) {
            for (int count; (count = in.read(buffer)) >= 0; bytesLeft -= count) {
                checkRoomFor(count);
                out.write(buffer, 0, count);
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
        }
    }

    private static void touch(Path target) throws IOException {
        Files.createDirectories(target.getParent());
        Files.write(target, new byte[0], CREATE, APPEND);
    }

    private String subject() {
        return isDownload ? "a download" : "a submission";
    }

    private int gibibytes() {
        return isDownload ? DOWNLOAD_FACTOR : 1;
    }

    private int mostEntries() {
        return (isDownload ? DOWNLOAD_FACTOR : 1) * MOST_ENTRIES;
    }

    private void checkRoomFor(long bytes) throws IOException {
        if (bytes > bytesLeft) {
            throw new IOException(subject() + " may unpack to at most " + gibibytes() + " GiB");
        }
    }
}
