package karst.formats.csv;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds which character separates the fields of a CSV file. */
public final class CsvSeparators {
    /** In order of preference: a file that uses one of these may well have the later ones inside its fields. */
    private static final String IN_TEXT = "\t;,|";

    /** In order of preference: a file that uses one of the others may have decimal commas. */
    private static final String IN_NUMBERS = "\t;|,";

    private static final int LINES_TO_SAMPLE = 50;
    private static final Pattern COMMENT_OR_QUOTED = Pattern.compile("(?m)^[#%](?: .*+|[^\t;,|\r\n]*+$)|\"[^\"]*+\"");
    private static final Pattern SPACE = Pattern.compile("\\h+");
    private static final Pattern NUMBERS = Pattern.compile("[-+0-9.eE\\h]*+");
    private static final Pattern SPACED_DIGITS = Pattern.compile("[0-9] ++[0-9]");

    /** Such as {@code A B 2,5}. */
    private static final Pattern DECIMAL_COMMA_ROW = Pattern.compile(" *+(?:[^ ,]++ ++){2}[0-9]++,[0-9]++ *+");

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

    /** Returns the separator that is found in the most of a file's first lines, or else {@link CsvTable#SPACES}. */
    static char likeliestIn(String head) {
        List<String> sample = COMMENT_OR_QUOTED
                .matcher(head)
                .replaceAll(found -> found.group().startsWith("\"") ? "x" : "")
                .lines()
                .filter(line -> line.chars().anyMatch(symbol -> symbol > ' '))
                .limit(LINES_TO_SAMPLE)
                .toList();
        char best = ',';
        long bestCount = 0;
        for (int index = 0; index < IN_TEXT.length(); index++) {
            char candidate = IN_TEXT.charAt(index);
            long count = count(sample, line -> line.strip().indexOf(candidate) >= 0);
            if (count > bestCount) {
                best = candidate;
                bestCount = count;
            }
        }
        return !sample.isEmpty() && spacesFitBetter(sample, best) ? CsvTable.SPACES : best;
    }

    private static boolean spacesFitBetter(List<String> sample, char rival) {
        Predicate<String> onlySpaces = line -> line.indexOf(rival) < 0 && wordsIn(line) > 1;
        if (count(sample, onlySpaces) > count(sample, line -> line.indexOf(rival) >= 0)
                && onlySpaces.test(sample.get(sample.size() - 1))) {
            return true;
        }
        if (rival == '\t') {
            return tabsOnlyAlign(sample);
        }
        return rival == ','
                && sample.stream().anyMatch(DECIMAL_COMMA_ROW.asMatchPredicate())
                && sample.stream().allMatch(onlySpaces.or(DECIMAL_COMMA_ROW.asMatchPredicate()));
    }

    /** Tells whether all lines have as many words, and yet pad with runs of tabs or mix them with spaces. */
    private static boolean tabsOnlyAlign(List<String> sample) {
        if (!allAgree(sample, CsvSeparators::wordsIn) || count(sample, line -> line.startsWith("\t")) > 0) {
            return false;
        }
        return sample.stream().allMatch(NUMBERS.asMatchPredicate())
                ? count(sample, SPACED_DIGITS.asPredicate()) > 0
                : allAgree(sample, line -> line.strip().split("\t+").length)
                        && !allAgree(sample, line -> line.split("\t", -1).length)
                        && count(sample, line -> line.strip().contains(" ")) == 0;
    }

    private static boolean allAgree(List<String> lines, ToIntFunction<String> measure) {
        return lines.stream().mapToInt(measure).distinct().count() == 1;
    }

    private static int wordsIn(String line) {
        return SPACE.split(line.strip()).length;
    }

    private static long count(List<String> lines, Predicate<String> test) {
        return lines.stream().filter(test).count();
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
