package karst.formats.tiled;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.input.ProxyReader;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;

/** A {@link TiledCursor} over the JDK's StAX parser. It loads no DTD and no entity. */
final class XmlCursor implements TiledCursor {
    /** Even with DTDs turned off, the parser walks through one, and on a damaged one prints to stderr. */
    private static final Pattern INTERNAL_DTD = Pattern.compile("<!DOCTYPE(?:[^\\[>'\"]++|'[^']*+'|\"[^\"]*+\")*+\\[");

    /** The text is decoded already, and the parser would refuse a declaration below a blank line. */
    private static final Pattern DECLARATION = Pattern.compile("(?s)\\s*+<\\?xml.*?\\?>");

    /** Karst has its own limit on depth. With no DTD, an entity is one escaped character, and harmless. */
    private static final List<String> LIFTED_LIMITS =
            List.of("jdk.xml.maxElementDepth", "jdk.xml.maxGeneralEntitySizeLimit", "jdk.xml.totalEntitySizeLimit");

    /** The parser holds a tag or a comment whole, in several copies while it grows. */
    private static final long LONGEST_EVENT = ReadBudget.LONGEST_VALUE / 2;

    private final InputFile source;
    private final XMLStreamReader xml;
    private String rootName = "";
    private int depth;
    private int line = 1;
    private long charactersInEvent;

    /** The attribute or text that the cursor is at; null at an element. */
    private @Nullable String value;

    private XmlCursor(InputFile source, Reader text) throws InvalidFileException {
        this.source = source;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty("jdk.xml.cdataChunkSize", 1 << 13);
        LIFTED_LIMITS.forEach(limit -> factory.setProperty(limit, 0));
        try {
            xml = factory.createXMLStreamReader(new EventLimiter(text));
        } catch (XMLStreamException malformed) {
            throw refusalOf(malformed);
        }
    }

    static <T> T parse(InputFile source, IOFunction<TiledCursor, T> parser) throws IOException {
        Matcher dtd = INTERNAL_DTD.matcher(source.headText());
        if (dtd.find()) {
            long line = source.headText().substring(0, dtd.start() + 1).lines().count();
            throw source.error((int) line, "the XML is damaged, or has a DTD of its own, which Karst does not load");
        }
        try (Reader text = source.characters()) {
            XmlCursor cursor = new XmlCursor(source, withDeclarationBlanked(text, source.headText()));
            while (cursor.depth == 0) {
                cursor.next();
            }
            cursor.rootName = cursor.xml.getLocalName();
            return parser.apply(cursor);
        }
    }

    /** Spaces take its place, so that errors keep their lines and columns. */
    private static Reader withDeclarationBlanked(Reader text, String head) throws IOException {
        Matcher declaration = DECLARATION.matcher(head);
        String blanks = declaration.lookingAt() ? declaration.group().replaceAll("[^\r\n]", " ") : "";
        IOUtils.skipFully(text, blanks.length());
        return new SequenceReader(new StringReader(blanks), text);
    }

    @Override
    public String rootName() {
        return rootName;
    }

    @Override
    public Kind kind() {
        return value == null ? Kind.RECORD : Kind.VALUE;
    }

    @Override
    public String text() {
        return Objects.requireNonNullElse(value, "");
    }

    @Override
    public void forEachField(IOConsumer<String> reader) throws IOException {
        if (value != null) {
            return;
        }
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            readValue(xml.getAttributeLocalName(index), xml.getAttributeValue(index), reader);
        }
        int ownDepth = depth;
        while (next() != END_ELEMENT) {
            if (xml.isStartElement()) {
                reader.accept(xml.getLocalName());
                while (depth > ownDepth) {
                    next();
                }
            } else if (xml.isCharacters()) {
                readValue(TEXT, xml.getText(), reader);
            }
        }
    }

    private void readValue(String name, String text, IOConsumer<String> reader) throws IOException {
        value = text;
        reader.accept(name);
        value = null;
    }

    @Override
    public void forEachItem(IORunnable reader) throws IOException {
        reader.run();
    }

    @Override
    public int line() {
        return xml.isStartElement() ? xml.getLocation().getLineNumber() : line;
    }

    private int next() throws InvalidFileException {
        line = xml.getLocation().getLineNumber();
        charactersInEvent = 0;
        int event;
        try {
            event = xml.next();
        } catch (XMLStreamException malformed) {
            throw refusalOf(malformed);
        }
        depth += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
        if (depth > FileLimits.MAX_NESTING) {
            throw source.error(line(), FileLimits.TOO_DEEP);
        }
        return event;
    }

    /** The parser's own words are left out, because they depend on the locale. */
    private InvalidFileException refusalOf(XMLStreamException malformed) {
        if (charactersInEvent > LONGEST_EVENT) {
            return source.error(line, ReadBudget.tooMuchForHeap("a tag or comment"));
        }
        Location place = malformed.getLocation();
        String cause = "the XML is cut off or damaged";
        return (place == null || place.getLineNumber() < 1)
                ? source.error(cause)
                : source.error(place.getLineNumber(), cause + " at character " + place.getColumnNumber());
    }

    /** Stops the parser before one event fills the heap. */
    private final class EventLimiter extends ProxyReader {
        EventLimiter(Reader text) {
            super(text);
        }

        @Override
        protected void afterRead(int count) throws IOException {
            charactersInEvent += count;
            if (charactersInEvent > LONGEST_EVENT) {
                throw new IOException("too long");
            }
        }
    }
}
