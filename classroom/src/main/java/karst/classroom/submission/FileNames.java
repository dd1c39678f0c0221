package karst.classroom.submission;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** Classifies the files of a submission by their names. */
final class FileNames {
    private static final Pattern JUNK = Pattern.compile("(?is)\\..*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini");
    private static final Pattern SOURCE = Pattern.compile("(?is).*(?<!-info)\\.java");
    private static final Pattern ZIP = Pattern.compile("(?is).*\\.zip");
    private static final Pattern RESOURCE = Pattern.compile("(?is).*\\.(gif|png|jpe?g|svg|wav|txt|csv|dat|properties)");

    private FileNames() {}

    static String of(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** Returns a file's name without its extension. */
    static String stemOf(Path path) {
        return of(path).replaceFirst("\\.\\w+$", "");
    }

    /** Tells whether a file or folder is hidden, or was left by an operating system or by Word. */
    static boolean isJunk(String name) {
        return JUNK.matcher(name).matches();
    }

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
