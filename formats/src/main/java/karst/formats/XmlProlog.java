package karst.formats;

import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps what comes before the root element of an XML file from the parser. Even when it is told to load no DTD, the
 * JDK's parser walks through one, and on a damaged one prints to stderr or throws what it does not declare.
 */
final class XmlProlog {
    private static final int LONGEST = 1 << 16;

    /** White space, a declaration, a comment, or a DOCTYPE that declares nothing itself. */
    private static final Pattern HARMLESS = Pattern.compile("(?s)\\s++|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^\\[>]*+>");

    private XmlProlog() {}

    /** Returns a reader of the same text, with everything in the prolog but its line breaks made into spaces. */
    static Reader blanked(Reader text, Source source) throws IOException {
        char[] head = new char[LONGEST];
        int length = 0;
        for (int count = 0; count >= 0 && length < LONGEST; count = text.read(head, length, LONGEST - length)) {
            length += count;
        }
        String opening = new String(head, 0, length);
        Matcher part = HARMLESS.matcher(opening);
        int end = 0;
        while (part.region(end, length).lookingAt()) {
            end = part.end();
        }
        if (opening.startsWith("<!", end)) {
            int line = (int) opening.substring(0, end + 1).lines().count();
            throw source.error(line, "the XML is damaged, or has a DTD of its own, which Karst does not load");
        }
        for (int index = 0; index < end; index++) {
            head[index] = (head[index] == '\n' || head[index] == '\r') ? head[index] : ' ';
        }
        PushbackReader whole = new PushbackReader(text, LONGEST);
        whole.unread(head, 0, length);
        return whole;
    }
}
