package karst.formats.csv;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds which character separates the fields of a CSV file. */
public final class CsvSeparators {
    /** In order of preference: a file that uses one of these may well have the later ones inside its fields. */
    private static final String IN_TEXT = "\t;,|";

    /** In order of preference: a file that uses one of the others may have decimal commas. */
    private static final String IN_NUMBERS = "\t;|,";

    private static final int LINES_TO_SAMPLE = 50;
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\"?sep=(.?)\"?[,;]*+", Pattern.CASE_INSENSITIVE);

    private CsvSeparators() {}

    /** Returns the separator that a line such as Excel's {@code sep=;} declares. A tab may have been stripped. */
    public static Optional<Character> declaredBy(String line) {
        Matcher declared = SEPARATOR_LINE.matcher(line);
        return declared.matches()
                ? Optional.of(
                        declared.group(1).isEmpty() ? '\t' : declared.group(1).charAt(0))
                : Optional.empty();
    }

    /** Returns the separator that is found in the most lines. */
    static char likeliestIn(List<String> lines) {
        List<String> sample = lines.stream()
                .filter(line -> !line.isBlank())
                .limit(LINES_TO_SAMPLE)
                .map(line -> QUOTED.matcher(line).replaceAll("x").strip())
                .toList();
        char best = ',';
        long bestCount = 0;
        for (int index = 0; index < IN_TEXT.length(); index++) {
            char candidate = IN_TEXT.charAt(index);
            long count =
                    sample.stream().filter(line -> line.indexOf(candidate) >= 0).count();
            if (count > bestCount) {
                best = candidate;
                bestCount = count;
            }
        }
        return best;
    }

    /** Returns the separator of a line of numbers. */
    public static char ofNumbers(String line) {
        return (char) IN_NUMBERS
                .chars()
                .filter(mark -> line.indexOf(mark) >= 0)
                .findFirst()
                .orElse(',');
    }
}
