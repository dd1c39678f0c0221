package karst.classroom.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import karst.classroom.result.Grade;
import karst.classroom.submission.Submission;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;

/** The folder of {@code --feedback}, which gets one HTML page for each student, named after the student's row. */
final class FeedbackPages {
    /** Even at four bytes each, these leave room in a file name for a number, an extension and a draft's suffix. */
    private static final int LONGEST_NAME = 48;

    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

    private final Path folder;

    /** In one letter case, since many file systems tell no others apart. */
    private final Set<String> taken = new HashSet<>();

    /** Refuses, before any work is done, a folder that could not be made or written in. */
    FeedbackPages(Path folder) {
        this.folder = folder;
        Path nearest = folder.toAbsolutePath();
        while (!Files.exists(nearest, LinkOption.NOFOLLOW_LINKS) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        if (!Files.isDirectory(nearest)) {
            throw new Refusal("--feedback " + folder + ": " + nearest.getFileName() + " is not a folder");
        }
        if (!Files.isWritable(nearest)) {
            throw new Refusal("cannot write " + folder + ": permission denied");
        }
    }

    /** Writes a student's page. Pages are to be written in the order of the rows, which settles their names. */
    void write(Submission submission, Grade grade) {
        String stem = stemOf(submission.name());
        String name = stem;
        for (int number = 2; !taken.add(name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT)); number++) {
            name = stem + "-" + number;
        }
        Path file = folder.resolve(name + ".html");
        byte[] page = new FeedbackPage(submission, grade).html().getBytes(UTF_8);
        try {
            Files.createDirectories(folder);
            WholeFile.write(file, out -> out.write(page));
        } catch (IOException failure) {
            throw Failures.cannotWrite(file, failure);
        }
    }

    private String stemOf(String row) {
        String name = Normalizer.normalize(row, Normalizer.Form.NFC).replaceFirst("(?i)(\\.(java|txt|zip))+$", "");
        try {
            return folder.getFileSystem().getPath(safe(name)).toString();
        } catch (InvalidPathException notInThisLocale) {
            return safe(Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\P{ASCII}", ""));
        }
    }

    /** Keeps only letters, digits and underscores, with a hyphen for whatever lies between them. */
    private static String safe(String name) {
        String words = name.replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-")
                .replaceFirst("^-?(.{0," + LONGEST_NAME + "}).*", "$1")
                .replaceFirst("-$", "");
        return words.isEmpty() || WINDOWS_DEVICE.matcher(words).matches() ? "student" + words : words;
    }
}
