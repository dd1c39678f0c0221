package karst.formats.tiled;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;
import static karst.formats.file.InvalidFileException.quote;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.ReadSettings;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.SequenceReader;

/** Reads a {@code .tmx} file, the XML form of a {@link TiledMap}, with the JDK's StAX parser. */
public final class TmxReader implements MapReader {
    /** Even with DTDs turned off, the parser walks through one, and on a damaged one prints to stderr. */
    private static final Pattern INTERNAL_DTD = Pattern.compile("<!DOCTYPE(?:[^\\[>'\"]++|'[^']*+'|\"[^\"]*+\")*+\\[");

    /** The text is decoded already, and the parser would refuse a declaration below a blank line. */
    private static final Pattern DECLARATION = Pattern.compile("(?s)\\s*+<\\?xml.*?\\?>");

    @Override
    public boolean recognises(InputFile source) throws IOException {
        return source.firstLine().startsWith("<");
    }

    @Override
    public Set<ReadSettings.Setting> settingsUsed() {
        return Set.of(ReadSettings.Setting.LAYERS);
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        Matcher dtd = INTERNAL_DTD.matcher(source.headText());
        if (dtd.find()) {
            long line = source.headText().substring(0, dtd.start() + 1).lines().count();
            throw source.error((int) line, "the XML is damaged, or has a DTD of its own, which Karst does not load");
        }
        try (Reader text = source.characters()) {
            return new Parser(source, staxReaderOf(withDeclarationBlanked(text, source.headText())))
                    .readMap()
                    .toMapData(settings);
        } catch (XMLStreamException malformed) {
            // The parser's own words are left out, because they depend on the locale.
            Location place = malformed.getLocation();
            String cause = "the XML is cut off or damaged";
            throw (place == null || place.getLineNumber() < 1)
                    ? source.error(cause)
                    : source.error(place.getLineNumber(), cause + " at character " + place.getColumnNumber());
        }
    }

    /** Spaces take its place, so that errors keep their lines and columns. */
    private static Reader withDeclarationBlanked(Reader text, String head) throws IOException {
        Matcher declaration = DECLARATION.matcher(head);
        String blanks = declaration.lookingAt() ? declaration.group().replaceAll("[^\r\n]", " ") : "";
        IOUtils.skipFully(text, blanks.length());
        return new SequenceReader(new StringReader(blanks), text);
    }

    private static XMLStreamReader staxReaderOf(Reader text) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty("jdk.xml.maxElementDepth", 0); // Newer JDKs would refuse before Karst can say why.
        return factory.createXMLStreamReader(text);
    }

    /** One pass over a file. Each method begins at an element's start tag, and ends at its end tag. */
    private static final class Parser {
        /** No tile's number is this long, so no more of one is kept. */
        private static final int LONGEST_NUMBER = 24;

        private final InputFile source;
        private final XMLStreamReader xml;
        private final TiledMap map;
        private boolean infinite;
        private int depth;

        Parser(InputFile source, XMLStreamReader xml) {
            this.source = source;
            this.xml = xml;
            this.map = new TiledMap(source);
        }

        TiledMap readMap() throws XMLStreamException, InvalidFileException {
            nextChild();
            if (!at("map")) {
                throw source.error(
                        at("tileset")
                                ? TiledMap.TILESET
                                : "this is XML, but not a Tiled map: it begins with " + quote(xml.getLocalName()));
            }
            map.orientation = attribute("orientation", map.orientation);
            infinite = attribute("infinite", "0").matches("1|true");
            readLayers("", number("width", 0), number("height", 0));
            return map;
        }

        private void readLayers(String groups, int width, int height) throws XMLStreamException, InvalidFileException {
            while (nextChild()) {
                if (at("group")) {
                    readLayers(groups + attribute("name", "") + "/", width, height);
                } else if (at("layer")) {
                    readLayer(groups, number("width", width), number("height", height));
                } else {
                    skip();
                }
            }
        }

        private void readLayer(String groups, int width, int height) throws XMLStreamException, InvalidFileException {
            TileLayer layer = new TileLayer();
            layer.groups = groups;
            layer.name = attribute("name", "");
            map.layers.add(layer);
            TileChunk whole = new TileChunk(source, line());
            whole.width = width;
            whole.height = height;
            while (nextChild()) {
                if (at("data")) {
                    layer.compression = attribute("compression", "");
                    readTiles(layer, whole, encoding());
                } else {
                    skip();
                }
            }
            if (!whole.isEmpty() || (!infinite && layer.chunks.isEmpty())) {
                layer.chunks.add(whole);
            }
        }

        private String encoding() throws InvalidFileException {
            String encoding = attribute("encoding", "");
            if (!encoding.matches("|csv|base64")) {
                throw source.error(line(), "the encoding " + quote(encoding) + " is neither csv nor base64");
            }
            return encoding;
        }

        /** Reads a {@code data} or {@code chunk} element, whose text may come in any number of pieces. */
        private void readTiles(TileLayer layer, TileChunk chunk, String encoding)
                throws XMLStreamException, InvalidFileException {
            StringBuilder number = new StringBuilder();
            for (int line = line(); next() != END_ELEMENT; line = line()) {
                if (xml.isStartElement()) {
                    readPart(layer, chunk, encoding);
                } else if (xml.isCharacters() && encoding.equals("base64")) {
                    chunk.addBase64(xml.getText());
                } else if (xml.isCharacters()) {
                    addListed(xml.getText(), line, number, chunk);
                }
            }
            addListed(",", line(), number, chunk);
        }

        private void readPart(TileLayer layer, TileChunk parent, String encoding)
                throws XMLStreamException, InvalidFileException {
            if (at("chunk")) {
                TileChunk chunk = new TileChunk(source, line());
                chunk.left = number("x", 0);
                chunk.top = number("y", 0);
                chunk.width = number("width", 0);
                chunk.height = number("height", 0);
                layer.chunks.add(chunk);
                readTiles(layer, chunk, encoding);
                return;
            }
            if (at("tile")) {
                parent.addTile(attribute("gid", "0"), line());
            }
            skip();
        }

        /** Adds the numbers in a piece of text, and leaves the last in {@code number} if it may go on. */
        private static void addListed(String text, int firstLine, StringBuilder number, TileChunk chunk)
                throws InvalidFileException {
            int line = firstLine;
            for (int index = 0; index < text.length(); index++) {
                char symbol = text.charAt(index);
                if (symbol != ',' && symbol > ' ') {
                    number.append(symbol).setLength(Math.min(number.length(), LONGEST_NUMBER));
                } else if (!number.isEmpty()) {
                    chunk.addTile(number, line);
                    number.setLength(0);
                }
                line += symbol == '\n' ? 1 : 0;
            }
        }

        private void skip() throws XMLStreamException, InvalidFileException {
            while (nextChild()) {
                skip();
            }
        }

        /** Moves to the next start tag and returns true, or to the next end tag and returns false. */
        private boolean nextChild() throws XMLStreamException, InvalidFileException {
            int event = next();
            while (event != START_ELEMENT && event != END_ELEMENT) {
                event = next();
            }
            return event == START_ELEMENT;
        }

        private int next() throws XMLStreamException, InvalidFileException {
            int event = xml.next();
            depth += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
            if (depth > FileLimits.MAX_NESTING) {
                throw source.error(line(), FileLimits.TOO_DEEP);
            }
            return event;
        }

        private boolean at(String element) {
            return xml.getLocalName().equals(element);
        }

        private String attribute(String name, String otherwise) {
            return Objects.requireNonNullElse(xml.getAttributeValue(null, name), otherwise);
        }

        private int number(String name, int otherwise) throws InvalidFileException {
            return map.wholeNumber(name, attribute(name, Integer.toString(otherwise)), line());
        }

        private int line() {
            return xml.getLocation().getLineNumber();
        }
    }
}
