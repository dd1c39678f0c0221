package karst.console.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * Joins, pads, cuts and wraps styled text. Widths are in columns, of which a letter of a user's text may take two.
 */
public final class Typesetter {
    /** The grey of the mark that a text was cut, which reads on black and on white. */
    public static final AttributedStyle GREY = AttributedStyle.DEFAULT.foreground(244);

    private static final Pattern WORD = Pattern.compile("\\S+");

    private Typesetter() {}

    /** Returns so many spaces, or none. */
    public static AttributedString blank(int width) {
        return new AttributedString(" ".repeat(Math.max(0, width)));
    }

    /** Joins parts with nothing between them. */
    public static AttributedString join(AttributedString... parts) {
        return join(0, List.of(parts));
    }

    /** Joins the parts that are not empty, with so many spaces between them. */
    public static AttributedString join(int gap, List<AttributedString> parts) {
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (AttributedString part : parts) {
            line.append(blank(line.length() == 0 || part.length() == 0 ? 0 : gap))
                    .append(part);
        }
        return line.toAttributedString();
    }

    /** Cuts off whatever is beyond a width. */
    public static AttributedString cut(AttributedString text, int width) {
        return text.columnLength() <= width ? text : text.columnSubSequence(0, Math.max(0, width));
    }

    /** Cuts a text to a width, and shows that it did. */
    public static AttributedString shortened(AttributedString text, int width) {
        return text.columnLength() <= width || width < 1
                ? cut(text, width)
                : join(cut(text, width - 1), new AttributedString("…", GREY));
    }

    /** Returns a text at the left of exactly so many columns. */
    public static AttributedString left(AttributedString text, int width) {
        AttributedString kept = cut(text, width);
        return join(kept, blank(width - kept.columnLength()));
    }

    /** Returns a text at the right of at least so many columns. */
    public static AttributedString right(AttributedString text, int width) {
        return join(blank(width - text.columnLength()), text);
    }

    /** Returns a text in the middle of exactly so many columns. */
    public static AttributedString centred(AttributedString text, int width) {
        return left(join(blank((width - text.columnLength()) / 2), text), width);
    }

    /** Breaks a text between words. A word that is wider than a line is broken too. */
    public static List<AttributedString> wrapped(AttributedString text, int width) {
        return wrapped(text, width, WORD);
    }

    /** Breaks a text likewise, between the matches of a pattern. */
    public static List<AttributedString> wrapped(AttributedString text, int width, Pattern words) {
        List<AttributedString> lines = new ArrayList<>();
        int start = 0;
        int end = 0;
        for (Matcher word = words.matcher(text); word.find(); end = word.end()) {
            if (end > start && text.subSequence(start, word.end()).columnLength() > width) {
                lines.add(text.subSequence(start, end));
                start = word.start();
            }
            while (text.subSequence(start, word.end()).columnLength() > width) {
                int fitting = Math.max(
                        1, cut(text.subSequence(start, word.end()), width).length());
                lines.add(text.subSequence(start, start + fitting));
                start += fitting;
            }
        }
        if (end > start) {
            lines.add(text.subSequence(start, end));
        }
        return lines;
    }

    /** Returns exactly so many lines: the first of these, and then empty ones. */
    public static List<AttributedString> filling(List<AttributedString> lines, int rows) {
        List<AttributedString> filled = new ArrayList<>(lines.subList(0, Math.min(rows, lines.size())));
        filled.addAll(Collections.nCopies(rows - filled.size(), AttributedString.EMPTY));
        return filled;
    }

    /** Sets entries of the same height in columns of one width, each filled from the top before the next. */
    public static List<AttributedString> inColumns(List<List<AttributedString>> entries, int perColumn, int width) {
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < Math.min(perColumn, entries.size()); row++) {
            for (int line = 0; line < entries.get(row).size(); line++) {
                AttributedStringBuilder text = new AttributedStringBuilder();
                for (int entry = row; entry < entries.size(); entry += perColumn) {
                    text.append(left(entries.get(entry).get(line), width));
                }
                lines.add(text.toAttributedString());
            }
        }
        return lines;
    }

    /** Returns how many groups of a size it takes to hold so many things. */
    public static int groups(int things, int size) {
        return (things + size - 1) / size;
    }
}
