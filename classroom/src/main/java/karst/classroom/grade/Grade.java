package karst.classroom.grade;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of one submission.
 *
 * @param result in a word or two
 * @param step at which it failed or first differed, with 0 for the world as main left it
 * @param difference the first cell that differed in that step, if one did
 * @param remarks phrases to hand back, the weightiest first
 */
record Grade(Result result, @Nullable Long step, @Nullable CellDifference difference, List<String> remarks) {
    enum Result {
        FINE,
        DIFFERS,
        COMPILE_ERROR,
        EXCEPTION,
        TIMEOUT;

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    static Grade of(Result result, String remark) {
        return new Grade(result, null, null, List.of(remark));
    }

    Grade withRemarks(List<String> more) {
        List<String> all =
                Stream.concat(remarks.stream(), more.stream()).distinct().toList();
        return new Grade(result, step, difference, all);
    }

    /** Returns the same with no mention of a scratch folder, nor of the folder in it that a zip was unpacked to. */
    Grade without(Path scratch) {
        String prefix = Pattern.quote(scratch.toString()) + "[/\\\\][^/\\\\]+[/\\\\]";
        return new Grade(
                result,
                step,
                difference,
                remarks.stream().map(remark -> remark.replaceAll(prefix, "")).toList());
    }

    String detail() {
        return String.join("; ", remarks);
    }
}
