package karst.classroom.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.io.Failures;
import karst.text.Texts;

/** Finds the source files of a submission, wherever they lie in its folders and zips. It follows no link inside it. */
public final class SubmissionScanner {
    private static final int MOST_ZIPS_DEEP = 4;
    private static final int MOST_SOURCES = 2_000;
    private static final int MOST_SOURCE_MEGABYTES = 16;
    private static final int OTHERS_NAMED = 3;

    private final Path scratch;
    private final Predicate<Path> isLeftOut;
    private final Unzipper unzipper = Unzipper.forSubmission(Unzipper.MOST_BYTES);
    private final List<SubmittedFile> sources = new ArrayList<>();
    private final SortedSet<String> others = new TreeSet<>();
    private final List<String> readErrors = new ArrayList<>();
    private long sourceBytes;
    private int zips;
    private int age;

    /** Looks through a submission, and unpacks its zips below a folder that need not exist yet. */
    public SubmissionScanner(Submission submission, Path scratch, Predicate<Path> isLeftOut) {
        this.scratch = scratch;
        this.isLeftOut = isLeftOut;
        for (Path part : submission.parts()) {
            String name = FileNames.of(part);
            try {
                if (Files.isDirectory(part)) {
                    searchFolder(part, "", 0);
                } else {
                    searchFile(part, name, 0);
                }
            } catch (IOException failure) {
                note(name, failure);
            }
            age++;
        }
    }

    /** Returns the sources, or says in a phrase why there are none to compile. */
    public List<SubmittedFile> sources() throws IOException {
        if (sources.size() > MOST_SOURCES || sourceBytes > MOST_SOURCE_MEGABYTES << 20) {
            throw new IOException("a submission may have at most " + MOST_SOURCES + " .java files, of "
                    + MOST_SOURCE_MEGABYTES + " MiB in all");
        }
        if (!sources.isEmpty()) {
            return sources;
        }
        if (!readErrors.isEmpty()) {
            throw new IOException(readErrors.get(0));
        }
        if (others.isEmpty()) {
            throw new IOException("it is empty");
        }
        throw new IOException(
                "it has no .java file, only " + Texts.listed(List.copyOf(others), OTHERS_NAMED, name -> name, "and"));
    }

    /** Returns a phrase for each zip, folder or file that could not be read. */
    public List<String> readErrors() {
        return readErrors;
    }

    private void searchFolder(Path folder, String prefix, int zipsDeep) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                if (!FileNames.isJunk(FileNames.of(entry)) && !isLeftOut.test(entry)) {
                    search(entry, prefix + FileNames.of(entry), zipsDeep);
                }
            }
        }
    }

    private void search(Path entry, String label, int zipsDeep) {
        try {
            if (Files.isSymbolicLink(entry)) {
                throw new IOException("it is a link");
            }
            if (Files.isDirectory(entry, NOFOLLOW_LINKS)) {
                searchFolder(entry, label + "/", zipsDeep);
            } else {
                searchFile(entry, label, zipsDeep);
            }
        } catch (IOException failure) {
            note(label, failure);
        }
    }

    private void searchFile(Path file, String label, int zipsDeep) throws IOException {
        if (Files.isRegularFile(file) && FileNames.isSource(label)) {
            sourceBytes += Files.size(file);
            sources.add(new SubmittedFile(file, label, age));
        } else if (Files.isRegularFile(file) && FileNames.isZip(label)) {
            if (zipsDeep == MOST_ZIPS_DEEP) {
                throw new IOException("zips may nest at most " + MOST_ZIPS_DEEP + " deep");
            }
            Path folder = Files.createDirectories(scratch.resolve("zip-" + zips++));
            others.addAll(unzipper.unpack(file, folder));
            searchFolder(folder, label + "/", zipsDeep + 1);
        } else {
            others.add(FileNames.of(file));
        }
    }

    private void note(String label, IOException failure) {
        readErrors.add("cannot read " + label + ": " + Failures.reasonOf(failure));
    }
}
