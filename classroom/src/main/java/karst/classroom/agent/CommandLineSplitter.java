package karst.classroom.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.text.Refusal;
import karst.text.Texts;

/**
 * Splits {@code --agent-command} into words as a shell would, but expands nothing except a leading {@code ~/}. A
 * backslash is special only before a space or a quote, so that Windows paths need no doubling. The curly quotes of a
 * word processor count as straight ones.
 */
final class CommandLineSplitter {
    private static final Pattern PIECE = Pattern.compile(String.join(
            "|",
            "(?<gap>[\\s\\h]++)",
            "\"(?<weak>(?:\\\\\"|[^\"])*+)\"",
            "(?<strong>'[^']*+'|“[^”]*+”|‘[^’]*+’)",
            "\\\\(?<escaped>[ '\"])",
            "(?<unclosed>['\"“‘])",
            "(?<operator>[|&;<>]++)",
            "(?s:.)"));

    private CommandLineSplitter() {}

    /** Returns at least one word, or refuses the text. */
    static List<String> split(String text) {
        List<StringBuilder> words = new ArrayList<>();
        boolean inWord = false;
        for (Matcher piece = PIECE.matcher(text); piece.find(); inWord = piece.group("gap") == null) {
            if (piece.group("gap") != null) {
                continue;
            }
            if (!inWord) {
                words.add(new StringBuilder());
            }
            boolean isHome = !inWord && text.startsWith("~/", piece.start());
            words.get(words.size() - 1).append(isHome ? System.getProperty("user.home") : meaningOf(piece));
        }
        if (words.isEmpty() || words.get(0).isEmpty()) {
            throw new Refusal("--agent-command names no program; try --agent-command \"python3 bot.py\"");
        }
        return words.stream().map(StringBuilder::toString).toList();
    }

    private static String meaningOf(Matcher piece) {
        String text = piece.group();
        if (piece.group("unclosed") != null) {
            throw new Refusal("--agent-command has a " + text + " that is never closed");
        }
        if (piece.group("operator") != null) {
            throw new Refusal("--agent-command runs no shell, so it cannot do " + Texts.quoted(text)
                    + "; use a script, or sh -c '...'");
        }
        if (piece.group("weak") != null) {
            return piece.group("weak").replace("\\\"", "\"");
        }
        if (piece.group("strong") != null) {
            return text.substring(1, text.length() - 1);
        }
        return piece.group("escaped") != null ? piece.group("escaped") : text;
    }
}
