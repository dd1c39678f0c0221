package karst.classroom.submission;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Classifies the files of a submission by their names. */
final class FileNames {
    private static final Pattern JUNK = Pattern.compile("(?is)\\..*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini");
    private static final Pattern SOURCE = Pattern.compile("(?is).*(?<!-info)\\.java((\\W.*)?\\.txt)?");
    private static final Pattern COPY_NUMBER = Pattern.compile("(?:-(\\d{1,2})| ?\\((\\d{1,4})\\))(?= - |\\.|$)");
    private static final Pattern ZIP = Pattern.compile("(?is).*\\.zip");
    private static final Pattern RESOURCE = Pattern.compile("(?is).*\\.(gif|png|jpe?g|svg|wav|txt|csv|dat|properties)");

    private FileNames() {}

    static String of(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** Returns a file's name without its extension. */
    static String stemOf(Path path) {
        return of(path).replaceFirst("(?i)(\\.java)?\\.\\w+$", "");
    }

    /** Returns the stem as it was before a platform or a browser numbered it: Steps, of {@code Steps (1).java.txt}. */
    static String originalStem(String name) {
        return COPY_NUMBER
                .matcher(name.replaceFirst("(?s)\\..*", ""))
                .replaceAll("")
                .replaceFirst("(?i)( -)? copy( \\d+)?$", "");
    }

    /** Returns that number, which is higher for a later file, or 0. */
    static int copyNumber(String name) {
        Matcher number = COPY_NUMBER.matcher(name);
        return number.find() ? Integer.parseInt(number.group(number.group(1) == null ? 2 : 1)) : 0;
    }

    /** Tells whether a file or folder is hidden, or was left by an operating system or by Word. */
    static boolean isJunk(String name) {
        return JUNK.matcher(name).matches();
    }

    /** A source may end in {@code .java.txt}, as some editors and platforms make it. */
    static boolean isSource(String name) {
        return SOURCE.matcher(name).matches();
    }

    static boolean isZip(String name) {
        return ZIP.matcher(name).matches();
    }

    /** Tells whether it is of a kind that a program may load from beside its classes. */
    static boolean isResource(String name) {
        return RESOURCE.matcher(name).matches();
    }
}
