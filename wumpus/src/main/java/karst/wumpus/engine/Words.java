package karst.wumpus.engine;

import java.util.List;

/** Small pieces of English. */
public final class Words {
    private Words() {}

    /** Returns text such as "a, b and c". */
    public static String listed(List<?> items, String conjunction) {
        List<String> words = items.stream().map(String::valueOf).toList();
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }

    /** Returns text such as "1 pit" or "3 pits". */
    public static String counted(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Gives a phrase its capital and its full stop. */
    public static String sentence(String phrase) {
        return Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1) + ".";
    }
}
