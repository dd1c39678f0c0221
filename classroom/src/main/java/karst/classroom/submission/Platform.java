package karst.classroom.submission;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How learning platforms name the files of a class's download. The first whose pattern fits a name is taken. */
enum Platform {
    /** {@code Grace Hopper_502_assignsubmission_file_}, as a folder or before a file's name; or typed text. */
    MOODLE(
            "(?<name>.+)_(?<id>\\d+)_assignsubmission_(?:file|onlinetext)(?:_(?<own>.*))?",
            ".+_\\d+_assignsubmission_.*") {
        @Override
        Upload read(Path path, Matcher name) {
            Student student = new Student(name.group("name"), name.group("id"), null);
            return new Upload(path, student.name() + "_" + student.id(), student, own(name), 0);
        }
    },

    /** {@code Lab3_ghopper_attempt_2026-10-01-10-00-00_Steps.java}, beside a receipt. */
    BLACKBOARD(".+?_(?<id>[^_]+)" + Platform.ATTEMPT + "_(?<own>.+)", ".+" + Platform.ATTEMPT + "\\.txt") {
        @Override
        Upload read(Path path, Matcher name) {
            // An underscore may be the assignment's or the user's, so only the receipt knows where the id begins.
            String key = name.group().substring(0, name.end("id"));
            Path receipt = path.resolveSibling(name.group().substring(0, name.end("when")) + ".txt");
            Matcher named = RECEIPT.matcher(SourceHeads.of(receipt));
            Student student = named.find()
                    ? new Student(named.group(1), named.group(2), null)
                    : new Student(null, name.group("id"), null);
            return new Upload(
                    path,
                    key,
                    student,
                    own(name),
                    Long.parseLong(name.group("when").replace("-", "")));
        }
    },

    /** {@code 12345-67890 - Grace Hopper - Oct 3, 2026 1012 AM}, as a folder or before a file's name. */
    BRIGHTSPACE("(?<id>\\d+)-\\d+ - (?<name>.+?) ?- (?<when>[^-]*\\d{4}[^-]*?)(?: - (?<own>.+))?", "index\\.html") {
        @Override
        Upload read(Path path, Matcher name) {
            Student student = new Student(name.group("name"), name.group("id"), null);
            return new Upload(
                    path, student.name() + "_" + student.id(), student, own(name), minutes(name.group("when")));
        }
    },

    /** {@code hoppergrace_LATE_1002_90003_Steps-1.java}: the student, the upload, and the file's own name. */
    CANVAS(
            "(?<name>.+?)(?<late>_LATE|_late)?_(?<id>\\d+)_(?:(?<upload>\\d{1,18})_(?<own>.+)|(?:text|link)\\.html)",
            "") {
        @Override
        Upload read(Path path, Matcher name) {
            Student student = new Student(name.group("name"), name.group("id"), name.group("late") != null);
            long order = Long.parseLong(Objects.requireNonNullElse(name.group("upload"), "0"));
            return new Upload(path, student.name() + "_" + student.id(), student, own(name), order);
        }
    };

    private static final String ATTEMPT = "_attempt_(?<when>\\d{4}(?:-\\d\\d){5})";
    private static final Pattern RECEIPT = Pattern.compile("\\AName: *(.+) \\((\\S+)\\)");

    private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
    private static final Pattern TIME = Pattern.compile(
            "(?i)(?:(?<day>\\d\\d?) )?(?<month>[a-z]{3})[a-z.]*(?: (?<dayAfter>\\d\\d?))?,? (?<year>\\d{4})"
                    + "[ ,]+(?<hour>\\d\\d?)\\D?(?<minute>\\d\\d)\\D?(?:(?<half>[ap])\\.? ?m\\.?)?");

    private final Pattern upload;
    private final Pattern bookkeeping;

    Platform(String upload, String bookkeeping) {
        this.upload = Pattern.compile(upload);
        this.bookkeeping = Pattern.compile(bookkeeping);
    }

    abstract Upload read(Path path, Matcher name);

    /** Returns what a file's name says, if it is in this platform's manner. */
    Optional<Upload> uploadAt(Path path) {
        Matcher name = upload.matcher(FileNames.of(path));
        return name.matches() ? Optional.of(read(path, name)) : Optional.empty();
    }

    /** Tells whether a file is the platform's own, and no work: a receipt, an index, or a typed comment. */
    boolean isBookkeeping(Path path) {
        return bookkeeping.matcher(FileNames.of(path)).matches();
    }

    private static String own(Matcher name) {
        return Objects.requireNonNullElse(name.group("own"), "");
    }

    /** Returns a number that grows with a time such as {@code Oct 3, 2026 1012 AM}, or 0 if it is none in English. */
    private static long minutes(String when) {
        Matcher time = TIME.matcher(when);
        if (!time.matches()) {
            return 0;
        }
        int month = MONTHS.indexOf(time.group("month").toLowerCase(Locale.ROOT)) / 3;
        int day = Integer.parseInt(
                Objects.requireNonNullElse(time.group("day"), Objects.requireNonNullElse(time.group("dayAfter"), "0")));
        int hour = Integer.parseInt(time.group("hour"));
        if (time.group("half") != null) {
            hour = hour % 12 + (time.group("half").equalsIgnoreCase("p") ? 12 : 0);
        }
        long days = (Long.parseLong(time.group("year")) * 12 + month) * 32 + day;
        return (days * 24 + hour) * 60 + Integer.parseInt(time.group("minute"));
    }
}
