package karst.wumpus.web.page;

import java.util.ArrayDeque;
import java.util.Deque;

/** Writes HTML and SVG. Every text and every attribute's value is escaped, so whatever it holds stays text. */
final class Markup {
    private static final double HUNDREDTHS = 100;

    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    /** Whether the latest element can still take attributes. */
    private boolean isInTag;

    /** Begins an element. */
    Markup open(String tag) {
        endTag();
        out.append('<').append(tag);
        open.push(tag);
        isInTag = true;
        return this;
    }

    Markup open(String tag, String classes) {
        return open(tag).with("class", classes);
    }

    /** Gives an attribute to the element that has just been begun, unless its value is empty. */
    Markup with(String name, Object value) {
        String text = value instanceof Double number ? numberOf(number) : value.toString();
        if (!text.isEmpty()) {
            out.append(' ').append(name).append("=\"");
            escape(text);
            out.append('"');
        }
        return this;
    }

    /** Gives it an attribute such as {@code hidden}, if that holds. */
    Markup flag(String name, boolean holds) {
        return with(name, holds ? name : "");
    }

    Markup text(String text) {
        endTag();
        escape(text);
        return this;
    }

    Markup close() {
        endTag();
        out.append("</").append(open.pop()).append('>');
        return this;
    }

    /** Ends an element with some text. */
    Markup close(String text) {
        return text(text).close();
    }

    private void endTag() {
        if (isInTag) {
            out.append('>');
            isInTag = false;
        }
    }

    private void escape(String text) {
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            switch (letter) {
                case '<' -> out.append("&lt;");
                case '&' -> out.append("&amp;");
                case '"' -> out.append("&quot;");
                default -> out.append(letter);
            }
        }
    }

    /** Writes a number with two decimals at most. */
    static String numberOf(double number) {
        int hundredths = (int) Math.abs(Math.rint(number * HUNDREDTHS));
        return (number < 0 ? "-" : "") + hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10;
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
