package karst.wumpus.web.page;

import java.util.ArrayDeque;
import java.util.Deque;

/** Writes HTML and SVG. Every text and every attribute's value is escaped, so whatever it holds stays text. */
final class Markup {
    private static final double HUNDREDTHS = 100;

    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    /**
     * Begins an element. Its attributes come in pairs of a name and a value, and one whose value is empty is left out.
     */
    Markup open(String tag, Object... attributes) {
        out.append('<').append(tag);
        for (int index = 0; index < attributes.length; index += 2) {
            Object value = attributes[index + 1];
            String text = value instanceof Double number ? numberOf(number) : value.toString();
            if (!text.isEmpty()) {
                out.append(' ').append(attributes[index]).append("=\"");
                text(text).out.append('"');
            }
        }
        out.append('>');
        open.push(tag);
        return this;
    }

    Markup text(String text) {
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            switch (letter) {
                case '<' -> out.append("&lt;");
                case '&' -> out.append("&amp;");
                case '"' -> out.append("&quot;");
                default -> out.append(letter);
            }
        }
        return this;
    }

    Markup close() {
        out.append("</").append(open.pop()).append('>');
        return this;
    }

    /** Writes an element that has only some text, or none. */
    Markup leaf(String tag, String text, Object... attributes) {
        return open(tag, attributes).text(text).close();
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
